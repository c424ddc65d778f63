"""Hints, a set-up hand, reviews and the lesson. The bots' figures change, so none is pinned."""

import json
import re
import time

import httpx
import pytest
from playwright.sync_api import expect

import jukras
from jukras import bots, records
from tests.support.audits import cut_names, faults
from tests.support.visitors import CONTINUE, DEAL_END, DEALT, MATCH_END, MOVE, PHONE, SIDEWAYS, stop_time

WARM_UP_SECONDS = 600
LITHUANIAN_DARK = {"locale": "lt-LT", "color_scheme": "dark"}
NAMES = ["Žydrūnė", "<img src=x onerror=alert(1)>", "Ona", "Petras"]
HANDS = ["7C 8C 7D 8S 9S", "JH JD AH KC QC", "AS KS QD TC 9C", "KH QH AC AD KD"]
TOP_TRUMPS = "/advice?variant=american&hand=JS,JC,AS,KS,QS&upcard=9S"


def two_deals():
    """In the first, seat 0 goes alone with no trump and no honour."""
    match, bot = jukras.Match.start(jukras.variant(), auto_deal=False), bots.load("club", seed=1)
    hands = [hand.split() for hand in HANDS]
    for dealer, opening in ((3, "order alone"), (None, "order")):
        match = match.next_deal(hands=hands, upcard="TH", dealer=dealer).apply(opening)
        while match.turn is not None:
            match = match.apply(bot.choose(match.view(match.turn)))
    return records.dumps(match, secrets=False, names=NAMES)


@pytest.fixture(scope="module")
def review(site):
    """The path of a review of `two_deals`, once the coach has compiled all that it needs."""
    with httpx.Client(base_url=site, trust_env=False, timeout=WARM_UP_SECONDS) as client:
        review = client.post("/api/uploads", content=two_deals()).json()["id"]
        deadline = time.monotonic() + WARM_UP_SECONDS
        while (answer := client.get(f"/api/reviews/{review}/deals/1")).status_code == 503:
            assert time.monotonic() < deadline
        answer.raise_for_status()
    return f"/review/{review}"


@pytest.fixture
def open_at(visit, site, review):
    return lambda path, **options: visit(site + path, **options)


def values(visitor, attribute, within=""):
    found = visitor(f"{within} [data-{attribute}]")
    return found.evaluate_all(f"parts => parts.map(part => part.dataset.{attribute})")


def face_up(visitor, seat):
    return set(values(visitor, "card", f'[data-diagram] [data-seat="{seat}"]'))


def upload(visitor, name, text):
    file = {"name": name, "mimeType": "application/octet-stream", "buffer": text.encode()}
    visitor("input[type=file]").set_input_files(file)
    return visitor


def test_a_hint_waits_out_a_busy_coach_points_at_a_move_and_lasts_one_turn(open_at):
    player = open_at("/", settings={"variant": "two-handed"}).do("play-now").play_until("[data-prompt=play]")
    legal = player.wait(MOVE).moves
    warming = {"error": {"code": "coach.warming", "values": {}}}
    player.page.route("**/hint", lambda route: route.fulfill(status=503, json=warming), times=1)
    advised = player.do("hint").wait("[data-hint] [data-reason]")("[data-hint]").get_attribute("data-hint")
    expect(player(".stressed")).to_have_attribute("data-move", advised)
    expect(player("[data-announcements]")).to_contain_text(player("[data-reason]").inner_text())
    assert faults(player) == []
    priced = values(player.do("compare").wait("dialog"), "priced")
    assert priced[0] == advised and sorted(priced) == sorted(legal)
    expect(player("[data-priced]").first).to_contain_text(re.compile(r"\d\.\d\d ±0\.\d\d\d+\.\d% ±\d+\.\d"))
    player.do("close").move(advised)
    expect(player(".hint")).to_have_count(0)


def test_among_people_there_is_no_hint_until_the_host_allows_it_and_all_are_told(open_at, visit):
    host = open_at("/").set_up("Ona", "two-handed").do("create").wait("[data-code]")
    guest = visit(host.link).sit("Jonas", 1)
    for player in (host.do("start"), guest):
        expect(player.wait(DEALT)("[data-action=hint]")).to_have_count(0)
    host.do("menu", "open-table_rules", "open-options")("[name=hints]").check()
    host.do("save")
    expect(guest("[data-announcements]")).to_contain_text("Hints")
    expect(guest("[data-action=hint]")).to_be_visible()


def test_a_hand_is_tapped_together_and_its_link_gives_another_reader_the_same_figures(open_at, visit):
    asker = open_at("/", size=PHONE).do("setup")
    for card in ("JS", "7D", "JC", "7D", "AS", "9H", "KD"):
        asker(f'[data-pick="{card}"]').click()
    expect(asker("[data-action=ask]")).to_be_disabled()
    asker('[data-pick="9S"]').click()
    asker('input[value="4"]').check()
    asker("[name=score-1]").select_option("3")
    assert faults(asker) == []
    asker.do("ask").wait("[data-answer]")
    assert sorted(values(asker, "priced")) == ["order", "order alone", "pass"]
    link = asker("[data-link]").input_value()
    assert link.endswith("/advice?variant=classic&hand=JS,JC,AS,9H,KD&upcard=9S&position=4&score=0:3")

    reader = visit(link, **LITHUANIAN_DARK).wait("[data-answer]")
    theirs, ours = (visitor(".worth b").all_inner_texts() for visitor in (reader, asker))
    assert theirs == [figure.replace(".", ",") for figure in ours]
    assert faults(reader) == []
    reader('[data-next="order"]').click()
    assert len(values(reader.wait('[data-priced="discard 9H"]'), "priced")) == 6
    expect(reader('[data-priced="discard 9H"] .card-name')).to_have_text("9")
    assert reader.link.endswith("moves=pass,pass,pass,order&score=0:3")


def test_a_kind_of_hand_is_advised_for_people_or_bots_and_for_the_match_or_points(open_at):
    asker = open_at("/advice?variant=american&position=4&score=9:9", size=PHONE)
    for card in ("JS", "JC", "AS"):
        asker(f'[data-pick="{card}"]').click()
    asker.do("small-card").do("small-card")('[data-card="x"]').first.click()
    asker.do("small-card")('[data-pick="KS"]').click()
    assert asker.misfits() == []
    expect(asker.do("ask")("[data-answer]")).to_have_text("Yes, order it up")
    assert face_up(asker, 3) == {"JS", "JC", "AS"}
    expect(asker(".odds > small")).to_contain_text("winning the match, among people")
    asker("[value=bots]").check()
    asker("[value=points]").check()
    expect(asker(".odds > small")).to_contain_text("at points, among bots")
    assert "hand=JS,JC,AS,x,x" in asker.link and "table=bots&aim=points" in asker.link


def test_a_damaged_link_says_what_is_wrong_and_keeps_the_rest(open_at):
    reader = open_at("/advice?variant=american&hand=JS,JS,7C,ZZ,AS&position=9&rules=pack:31")
    expect(reader("[data-announcements]")).to_contain_text("could not be read")
    expect(reader("[role=alert]")).to_contain_text("must be one of 24, 25, 28, 32")
    assert values(reader, "card") == ["JS", "AS"]
    reader.page.goto(reader.url.split("/advice")[0] + f"{TOP_TRUMPS}&position=2&moves=call+H")
    expect(reader(".fault")).to_contain_text(re.compile(r"Move 1 \(call H\): \w+ \w+"))
    reader.do("drop-moves")('[data-next="pass"]').click()
    expect(reader("[data-answer]")).to_contain_text("Yes")


def test_a_review_is_a_click_from_a_deals_end_a_matchs_end_and_the_home_page(open_at):
    player = open_at("/").set_up("", "cutthroat", game_points=1, rubber_target=1).do("play-bots")
    dealt = player.wait(MOVE).hand
    player.play_until(DEAL_END).do("review").wait("[data-diagram]")
    player('[data-step="0"]').click()
    expect(player(".study")).to_have_attribute("data-at-step", "0")
    assert len(face_up(player, 0) & set(dealt)) == 5
    expect(player("[data-diagram]")).to_contain_text("Mantas")
    player.do("to-table").play_until(MATCH_END).do("review")
    expect(player("[data-split] dt")).to_have_count(5)
    address = player.link
    expect(player("[data-action=egn]")).to_have_count(0)
    expect(player("[name=player] option")).to_have_text(["You", "Mantas", "Rūta"])
    player("[name=player]").select_option("1")
    expect(player("[data-received] th[scope=row]")).to_have_text(["Player", "You", "Rūta"])
    player("[name=player]").select_option("0")
    player(".brand").click()
    assert player.wait("[data-matches=past]").do("review").wait("[data-chart]").link == address


def test_the_table_looks_the_same_after_a_review(open_at):
    player = open_at("/").do("play-now").play_until(DEAL_END)
    looks = """parts => parts.map(part => getComputedStyle(part))
        .map(({color, background, padding, alignItems}) => [color, background, padding, alignItems])"""
    names = player(".who, .who bdi")
    before = names.evaluate_all(looks)
    player.do("review").wait("[data-diagram]").do("to-table").wait(DEAL_END)
    assert names.evaluate_all(looks) == before


def test_the_advice_page_looks_the_same_after_a_review(open_at, review):
    looks = "stage => ['display', 'position', 'gap'].map(name => getComputedStyle(stage)[name])"
    fresh = open_at(TOP_TRUMPS).wait(".answered .stage")
    reader = open_at(f"{review}/1").wait("[data-diagram]")
    # With no new load, which would drop the review's styles.
    go = "to => { history.pushState(null, '', to); dispatchEvent(new PopStateEvent('popstate')); }"
    reader.page.evaluate(go, TOP_TRUMPS)
    assert reader.wait(".answered .stage")(".stage").evaluate(looks) == fresh(".stage").evaluate(looks)


def test_a_review_fills_in_and_its_overview_adds_up(open_at, review):
    held = []
    reader = open_at(review, before=lambda page: page.route("**/deals/2", lambda route: held.append(route)))
    expect(reader(".filling")).to_contain_text("1 of 2")
    expect(reader("[data-costliest] li").first).to_contain_text("Order it up, alone")
    expect(reader("[data-analysed=false]")).to_have_count(1)
    while not held:
        reader.page.wait_for_timeout(20)
    with reader.page.expect_response("**/summary"):
        held[0].continue_()
    expect(reader(".filling")).to_have_count(0)
    assert faults(reader) == []
    reader.turn_to(SIDEWAYS)

    *parts, result = (float(text.replace("−", "-")) for text in reader("[data-split] b").all_inner_texts())
    assert sum(parts) == pytest.approx(result, abs=0.151) and parts[1] < 0
    assert reader("[data-chart]").get_attribute("aria-label").count("%") == 3
    # Twice both red jacks and an ace, with hearts turned up; the other 31 cards hold 2 bowers and 4 aces.
    expect(reader("[data-received] tbody tr").nth(1)).to_have_text(f"{NAMES[1]}4 (0.65)2 (1.29)")
    reader("[data-chart]").click(position={"x": 400, "y": 20})
    expect(reader("[name=deal]")).to_have_value("1")


def test_a_deal_is_stepped_through_with_ones_own_cards_or_all_and_played_again(open_at, review):
    reader = open_at(review, **LITHUANIAN_DARK)
    reader("[data-costliest] a").first.click()
    expect(reader("[data-verdict]")).to_have_attribute("data-verdict", re.compile("mistake|blunder"))
    expect(reader("[data-cost]")).to_contain_text(re.compile(r"\d,\d\d ± \d,\d\d"))
    expect(reader("th.hindsight")).to_have_text("Viską žinant")
    assert [face_up(reader, seat) for seat in range(4)] == [set(HANDS[0].split()), set(), set(), set()]
    assert faults(reader) == []

    reader.page.keyboard.press("ArrowRight")
    expect(reader(".judgement h2")).to_have_text("Petras: dedu kortą į šalį")
    assert values(reader, "priced") == []
    reader("[name=all_cards]").check()
    expect(reader("[data-priced]")).to_have_count(6)
    assert face_up(reader, 3) == {*HANDS[3].split(), "TH"}

    reader.do("earlier", "again").wait("[data-prompt=round_one]")
    assert set(reader.hand) == set(HANDS[0].split())


def test_egn_is_downloaded_and_uploaded_and_cards_that_it_leaves_out_stay_face_down(open_at, review):
    reader = open_at(review)
    with reader.page.expect_download() as download:
        reader("[data-action=egn]").first.click()
    game = json.loads(download.value.path().read_text(encoding="utf-8"))
    game["deals"] = game["deals"][:1]
    del game["deals"][0]["initialState"]["playerCards"]
    reader(".brand").click()
    upload(reader.do("upload"), "evening.egn", json.dumps(game)).do("deals")("[name=all_cards]").check()
    expect(reader('[data-seat="1"] [data-card]')).to_have_count(5)
    assert (face_up(reader, 1), face_up(reader, 2)) == (set(HANDS[1].split()), set())
    expect(reader("[data-action=again]")).to_have_count(0)


def test_a_file_that_cannot_be_reviewed_is_refused_with_the_reason(open_at):
    reader = open_at("/review")
    record = json.loads(two_deals())
    record["deals"][1]["moves"][0] = "call H"
    expect(upload(reader, "a.json", json.dumps(record))(".fault")).to_contain_text(
        re.compile("[Dd]eal 2.*call H")
    )
    assert "object" not in reader(".fault").inner_text()
    expect(upload(reader, "film.mp4", "x" * 3_000_000)(".fault")).to_contain_text("film.mp4 is too large")
    assert faults(reader) == []
    reader.page.goto(f"{reader.url}/upload-0123")
    expect(reader(".fault")).to_contain_text("upload it again")


def test_the_lesson_is_played_by_keyboard_and_every_step_fits_a_sideways_phone(open_at):
    learner, topics = open_at("/", before=stop_time, **LITHUANIAN_DARK).do("tutor"), []
    told = learner("[data-told]")
    while not learner.wait(f"{CONTINUE}, {MOVE}, .tutor .primary")(".tutor [data-action=play-now]").count():
        topics.append(learner("[data-topic]").get_attribute("data-topic"))
        text = told.inner_text()
        assert learner.misfits() == [] and told.evaluate(
            "text => text.scrollHeight <= text.clientHeight + 1"
        ), text
        if "pass" in learner.moves:
            assert learner.axe_violations() == []
            learner.enter()
            expect(told).to_have_class("missed")
        while learner.moves and not learner(".stressed:focus").count():
            learner.press("ArrowRight")
        expect(learner(".primary:focus, .stressed:focus")).to_have_count(1)
        learner.enter()
        expect(told).not_to_have_text(text)
    assert list(dict.fromkeys(topics)) == ["deal", "trumps", "bowers", "bid", "follow", "play", "score"]
    expect(learner("[data-points]")).to_have_text(["1", "0"])
    learner.do("play-now").wait("[data-action=hint]").do("menu", "open-table_rules")
    expect(learner("[data-rule=pack] dd")).to_have_text("24")


def test_the_lesson_goes_on_where_it_was_after_a_reload(open_at):
    learner = open_at("/lesson").do("continue", "continue", "continue")
    topic, text = learner("[data-topic]").get_attribute("data-topic"), learner("[data-told]").inner_text()
    assert topic != "deal"
    learner.page.reload()
    expect(learner(f"[data-topic={topic}] [data-told]")).to_have_text(text)


def test_entered_moves_outlast_a_change_of_score_or_seat_and_can_be_stepped_through(open_at):
    moves = "pass,order,discard+%3F,JS,TS,9H,9S"
    reader = open_at(f"{TOP_TRUMPS}&position=1&moves={moves}")
    tricks = reader("[data-earlier-tricks] li")
    expect(tricks).to_have_text(["RightYou", "Left", "Partner", "Right"])
    expect(reader("[data-earlier-tricks] h3")).to_contain_text("You took the trick")
    reader("[name=score-1]").select_option("9")
    expect(reader("[data-tally=points]")).to_contain_text("They 9")
    reader.do("edit")("[name=score-0]").select_option("7")
    expect(reader.do("ask")("[data-tally=points]")).to_contain_text("We 7")
    assert reader.link.endswith(f"moves={moves}&score=7:9")

    # From the third seat he cannot have led, which is said. Nothing is lost by looking.
    reader('input[value="3"]').check()
    expect(reader(".fault")).to_contain_text("Move 4")
    reader('input[value="1"]').check()
    expect(tricks).to_have_count(4)

    reader.do("take-back", "take-back")
    expect(reader("[data-diagram] .middle li")).to_have_count(2)
    expect(tricks).to_have_count(0)
    reader.do("forward", "forward")
    expect(tricks).to_have_count(4)
    expect(reader("[data-action=forward]")).to_be_disabled()


def test_a_hand_goes_under_on_the_advice_page_and_is_advised_with_the_cards_that_it_took(open_at):
    rules = "variant=american&rules=go_under:true,throw_in:farmer,game_deals:8"
    asker = open_at(f"/advice?{rules}&hand=9C,TC,9D,TD,9H&upcard=AS&deals-left=3", size=PHONE)
    assert {"throw in", "under 9C 9D TC"} <= set(values(asker.wait("[data-answer]"), "priced"))
    expect(asker("[name=deals_left]")).to_have_value("3")
    asker('[data-next="under 9C 9D TC"]').click()
    expect(asker('[data-drawn] [data-pick="AS"]')).to_be_disabled()
    assert asker.misfits() == []
    for card in ("JS", "JC", "KS"):
        asker(f'[data-pick="{card}"]').click()
    assert sorted(values(asker.wait("[data-answer]"), "priced")) == ["order", "order alone", "pass"]
    assert face_up(asker, 0) == {"JS", "JC", "KS", "TD", "9H"} and "drawn=JS,JC,KS" in asker.link
    asker.do("take-back").wait('[data-next="throw in"]')('[data-next="throw in"]').click()
    expect(asker(".next-move h2")).to_have_text("The deal is over.")


def test_the_advice_page_knows_no_trump_28_cards_and_the_joker(open_at):
    passes = ",".join(["pass"] * 4)
    asker = open_at(
        f"/advice?variant=american&rules=pack:28,no_trump:true&hand=AS,AH,AD,AC,8S&upcard=8H&moves={passes}"
    )
    expect(asker("[data-answer]")).to_contain_text("Call no trump")
    asker('[data-next="call N"]').click()
    expect(asker("[data-diagram] .corner-note").first).to_contain_text("no trump")
    expect(asker.do("edit")("[data-pick]")).to_have_count(28)
    asker("[data-group=rules] > summary").click()
    asker("[value=cornwall]").check()
    expect(asker('[data-pick="7H"]')).to_have_attribute("aria-label", "Joker")
    expect(asker("[data-pick]")).to_have_count(25)


def played(match, *openings, hands, upcard):
    """The match after one deal for each opening, which `club` plays out."""
    bot = bots.load("club", seed=1)
    for opening in openings:
        match = match.next_deal(
            hands=[hand.split() for hand in hands], upcard=upcard, dealer=match.next_dealer or 3
        )
        for move in opening:
            match = match.apply(move)
        while match.turn is not None:
            match = match.apply(bot.choose(match.view(match.turn)))
    return match


def test_a_review_shows_a_throw_in_going_under_and_no_trump(open_at):
    rules = jukras.variant("american", throw_in="farmer", go_under=True, no_trump=True)
    hands = ["9C TC 9D TD 9H", "AS AH AD AC KS", "JH JD KH QH TH", "JS JC QS TS KC"]
    openings = ["throw in"], ["under 9C 9D TC", *["pass"] * 5, "call N"]
    match = played(jukras.Match.start(rules, auto_deal=False), *openings, hands=hands, upcard="9S")
    reader = upload(open_at("/review"), "a.json", records.dumps(match, secrets=False, names=NAMES))
    expect(reader("[data-deals] li").first).to_contain_text("Thrown in")
    reader("[data-deals] a").last.click()
    reader('[data-step="0"]').click()
    expect(reader(".judgement h2")).to_contain_text("You went under with the")
    assert "throw in" in values(reader, "priced")
    reader('[data-step="6"]').click()
    expect(reader(".judgement h2")).to_contain_text("called no trump")
    assert face_up(reader, 0) == {"TD", "9H", "QC", "QD", "KD"}
    expect(reader("[data-diagram] .said")).to_have_count(2)
    assert reader.misfits() == []


def test_a_review_follows_a_player_who_changed_seats_and_keeps_an_uploads_bots(open_at):
    ona, jonas = records.Player("Ona", None, 0), records.Player("Jonas Ilgapavardis-Vandenžolis", None, 1)
    robots = records.Player("Robotukas", "club", 2), records.Player("Geležinė", "club", 3)
    match = jukras.Match.start(jukras.variant(), auto_deal=False)
    for dealer in (3, None):
        match = match.next_deal(hands=[hand.split() for hand in HANDS], upcard="TH", dealer=dealer)
        match = (
            match.apply("order alone")
            if dealer
            else match.apply("pass").apply("pass").apply("pass").apply("order alone")
        )
        while match.turn is not None:
            match = match.apply(match.view(match.turn).legal_moves[0])
    text = records.dumps(match, secrets=False, players=[(ona, jonas, *robots), (jonas, ona, *robots)])
    reader = upload(open_at("/review", size=PHONE), "a.json", text)
    expect(reader("[name=player] option")).to_have_text([each.name for each in (ona, jonas, *robots)])
    expect(reader("[data-deals] bdi")).to_have_text(["You", jonas.name])
    expect(reader("[data-deals] b")).to_have_text(["They score 2 points", "We score 2 points"])
    assert cut_names(reader) == []
    reader("[data-deals] a").last.click()
    expect(reader("[data-diagram] .who bdi")).to_have_text([jonas.name, "You", "Robotukas", "Geležinė"])
    assert (face_up(reader, 0), face_up(reader, 1)) == (set(), set(HANDS[1].split()))
    assert cut_names(reader) == []
