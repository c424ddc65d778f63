"""Reviews of tables' matches and of uploads, on a real server."""

import asyncio
import json
import random
import threading
from collections import Counter
from unittest import mock

import pytest

import jukras
from jukras import bots, records
from jukras.host import archive
from jukras.records.players import Player
from jukras.rules.errors import Refusal
from jukras.server.coaching import cache
from tests.support.browsers import PATIENCE, Browser, code_of, http
from tests.support.decisions import match_by
from tests.support.files import exported
from tests.support.house_rules import poor_deal
from tests.support.serving import serving_in_thread, shared_workers

pytestmark = pytest.mark.usefixtures("ready_coach")


def uploaded(site, text):
    return "/api/reviews/" + site.post("/api/uploads", content=text).json()["id"]


def test_a_tables_review_fills_in_and_can_be_played_again(url, site):
    with Browser(url).create(variant="american", name="Jonas") as player:
        player.connect()
        review = f"/api/reviews/{player.table}-1"
        player.play(until=lambda: player["prompt"])
        assert code_of(site.get(review)) == (422, "coach.nothing_to_review")
        player.play(until=lambda: player["result"] and player["prompt"])
    whole = site.get(review).json()
    assert (len(whole["deals"]), whole["names"]) == (1, ["Jonas", None, None, None])
    assert code_of(site.get(f"{review}/deals/2")) == (404, "coach.no_such_deal")
    assert site.get(f"{review}/summary").json()["done"] == []
    steps = site.get(f"{review}/deals/1").json()["steps"]
    assert [[step["seat"], step["move"]] for step in steps[:-1]] == player["result"]["moves"]
    assert all(bool(step["decision"]) != bool(step["skipped"]) for step in steps[:-1])
    assert site.get(f"{review}/summary").json()["done"] == [1]
    assert records.parse_record(site.get(f"{review}/games/1.egn").content).deals[0].finished

    with Browser(url) as again:
        wanted = {"token": again.token, "deal": 1, "step": 2, "seat": steps[2]["seat"]}
        again.table = site.post(f"{review}/again", json=wanted).json()["id"]
        again.connect()
        assert again["hand"] == steps[2]["picture"]["hands"][wanted["seat"]] and again["prompt"]
        assert code_of(site.post(f"{review}/again", json=wanted | {"step": 99})) == (
            422,
            "coach.cannot_replay",
        )


def test_an_upload_shows_no_card_that_its_file_does_not_state(site):
    match = next(m for seed in range(99) if (m := match_by("club", "american", 1, seed)).deals[0].sitting_out)
    [game] = exported(match)
    game["deals"][0]["initialState"].pop("playerCards")
    game["deals"][0]["phases"][0].pop("discard", None)
    placeholders = records.parse_record(json.dumps(game)).deals[0].placeholders
    steps = site.get(uploaded(site, json.dumps(game)) + "/deals/1").json()["steps"]
    for step in steps:
        del step["picture"]["deal"]["trumps"], step["picture"]["deal"]["marks"]
        assert not step["again"]
        if step["decision"]:
            del step["decision"]["advice"]["phrases"]  # It may name an unseen card as unseen.
    assert len(placeholders) >= 5 and [card for card in placeholders if card in json.dumps(steps)] == []


def test_a_bad_upload_is_refused_with_its_fault(site):
    assert code_of(site.post("/api/uploads", content=b"{")) == (422, "file_cut")
    assert code_of(site.get("/api/reviews/upload-0")) == (404, "coach.upload_gone")
    assert code_of(site.get("/api/reviews/nonsense")) == (404, "table.no_such_match")


def test_a_table_plays_on_while_a_review_is_held_up(url, site):
    review = uploaded(site, jukras.dumps(match_by("club", "two-handed", deals=1)))
    begun, let_go = threading.Event(), threading.Event()

    async def stuck(_):
        begun.set()
        await asyncio.to_thread(let_go.wait, PATIENCE)
        raise Refusal("coach.nothing_to_review")

    with mock.patch.object(shared_workers(), "review", stuck), Browser(url).create() as player:
        reviewing = threading.Thread(target=site.get, args=(f"{review}/deals/1",))
        reviewing.start()
        assert begun.wait(PATIENCE)
        player.connect()
        player.play(until=lambda: player["result"])
        assert reviewing.is_alive()
        let_go.set()
        reviewing.join()


def test_uploads_are_bounded_and_the_longest_unused_goes_first(tmp_path, monkeypatch):
    monkeypatch.setattr(cache, "KEPT_DEALS", 5)
    texts = [jukras.dumps(match_by("club", "american", 2, seed), secrets=False) for seed in range(3)]
    with serving_in_thread(tmp_path) as url, http(url) as site:
        first, second = uploaded(site, texts[0]), uploaded(site, texts[1])
        site.get(f"{first}/summary")
        third = uploaded(site, texts[2])
        assert [site.get(f"{each}/summary").status_code for each in (first, second, third)] == [200, 404, 200]


def decisions_by_seat(site, review, deal):
    steps = site.get(f"{review}/deals/{deal}").json()["steps"]
    return Counter(step["seat"] for step in steps if step["decision"])


def test_each_deal_of_an_upload_is_graded_for_those_who_played_it_and_bots_keep_their_names(site):
    ona, jonas, bot = Player("Ona", None, 0), Player("Jonas", None, 1), Player("Tadas", "club", 2)
    match = match_by("club", "two-handed", deals=2)
    review = uploaded(site, records.dumps(match, False, players=[(ona, jonas), (bot, ona)]))
    whole = site.get(review).json()
    assert [(each["name"], each["bot"]) for each in whole["players"]] == [
        *(("Ona", False), ("Jonas", False), ("Tadas", True))
    ]
    assert ([deal["players"] for deal in whole["deals"]], whole["names"]) == (
        [[0, 1], [2, 0]],
        ["Tadas", "Ona"],
    )
    first, second = (decisions_by_seat(site, review, deal) for deal in (1, 2))
    totals = site.get(f"{review}/summary").json()["players"]
    assert [each["decisions"] for each in totals] == [first[0] + second[1], first[1], second[0]]


def test_after_a_swap_of_seats_a_tables_review_follows_the_person(url, site):
    with Browser(url).create(friends=True, variant="two-handed", name="Ona") as host:
        host.connect(), host.do("start")
        host.play(until=lambda: host["result"])
        bot = host["table"]["seats"][1]["player"]["name"]
        assert "code" not in host.do("swap", seats=[0, 1])
        host.play(until=lambda: host["result"]["number"] == 2)
    review = f"/api/reviews/{host.table}-1"
    whole = site.get(review).json()
    names = [[whole["players"][index]["name"] for index in deal["players"]] for deal in whole["deals"]]
    assert names[0] == ["Ona", bot] and names[1][1] == "Ona" and bot
    first, second = (decisions_by_seat(site, review, deal) for deal in (1, 2))
    assert site.get(f"{review}/summary").json()["players"][0]["decisions"] == first[0] + second[1]


def test_a_review_is_read_and_judged_once_until_its_match_or_a_name_changes(url, site):
    def look():
        return [site.get(f"{review}{part}").json() for part in ("", "/deals/1", "/summary", "/games/1.egn")]

    with Browser(url).create(variant="american", name="Jonas") as player:
        review = f"/api/reviews/{player.table}-1"
        player.connect()
        player.play(until=lambda: player["result"] and player["prompt"])
        first = look()
        with (
            mock.patch.object(archive, "replayed", side_effect=AssertionError),
            mock.patch.object(records, "parse_record", side_effect=AssertionError),
            mock.patch.object(records, "export_egn", side_effect=AssertionError),
            mock.patch.object(shared_workers(), "_for_the_coach", side_effect=AssertionError),
        ):
            assert look() == first
        player.play(until=lambda: player["result"]["number"] == 2)
        with mock.patch.object(shared_workers(), "review", side_effect=AssertionError):
            assert len(look()[0]["deals"]) == 2
        assert "Jonas" in json.dumps(look())
        player.do("forget")
        assert "Jonas" not in json.dumps(look())


def one_deal_with(move, **house_rules):
    """A match of one deal, in which a move that starts so was made. Gives the move's step too."""
    rules, chance, club = jukras.variant("american", **house_rules), random.Random(1), bots.load("club", 1)
    while True:
        deal = poor_deal(rules, chance)
        match = jukras.Match.start(rules, auto_deal=False).next_deal(deal.dealt, deal.upcard, deal.dealer)
        while "pass" in match.legal_moves and not any(each.startswith(move) for each in match.legal_moves):
            match = match.apply("pass")
        if found := [each for each in match.legal_moves if each.startswith(move)]:
            step, match = len(match.deal.history), match.apply(found[0])
            while match.turn is not None:
                match = match.apply(club.choose(match.view(match.turn)))
            return match, step


@pytest.mark.parametrize(
    ("move", "rules", "in_egn"),
    [
        ("throw in", {"throw_in": "farmer"}, False),
        ("under", {"go_under": True}, False),
        ("call N", {"no_trump": True}, True),
        ("order", {"pack": 25, "joker": True}, True),
        ("order", {"pack": 28, "game_deals": 4}, True),
        ("call", {"must_hold_trump": "natural", "win_by_two": True}, True),
    ],
    ids=str,
)
def test_a_deal_under_house_rules_is_reviewed_played_again_and_exported_or_refused(
    url, site, move, rules, in_egn
):
    match, at = one_deal_with(move, **rules)
    review = uploaded(site, jukras.dumps(match, secrets=False))
    whole, steps = site.get(review).json(), site.get(f"{review}/deals/1").json()["steps"]
    assert rules.items() <= whole["rules"].items() and whole["deals"][0]["reason"] == match.deals[0].outcome
    step, made = steps[at], match.deals[0].history[at][1]
    assert step["told"] == [made] * 4 and made in [
        each["move"] for each in step["decision"]["advice"]["moves"]
    ]
    assert site.get(f"{review}/summary").json()["done"] == [1]

    with Browser(url) as again:
        wanted = {"token": again.token, "deal": 1, "step": at, "seat": step["seat"]}
        again.table = site.post(f"{review}/again", json=wanted).json()["id"]
        assert again.connect()["table"]["rules"] == whole["rules"]
        assert "code" not in again.do("move", move=made)
        assert again["result"] or again["hand"] == steps[at + 1]["picture"]["hands"][step["seat"]]

    egn = site.get(f"{review}/games/1.egn")
    assert any(not game["error"] for game in whole["egn"]) == egn.is_success == in_egn
    if in_egn:
        assert (
            records.parse_record(egn.content).deals[0].moves
            == records.parse_record(jukras.dumps(match)).deals[0].moves
        )
    else:
        assert code_of(egn) == (422, whole["egn"][0]["error"]["code"])


def test_a_face_down_card_is_told_to_its_own_seat_alone(site):
    match, at = one_deal_with("order")
    dealer, discard = match.deals[0].history[at + 1]
    step = site.get(uploaded(site, jukras.dumps(match)) + "/deals/1").json()["steps"][at + 1]
    assert step["told"] == [discard if seat == dealer else "discard ?" for seat in range(4)]
