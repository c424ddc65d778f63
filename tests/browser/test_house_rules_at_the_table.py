"""Throwing in, going under, no trump, the joker, the other scores, and taking the rest."""

import re
from itertools import count

import pytest
from playwright.sync_api import expect

import jukras
from jukras.host import live
from jukras.table import decisions, fairness
from tests.support.audits import faults
from tests.support.visitors import DEAL_END, MATCH_END, MOVE, PHONE, SIDEWAYS, card

# With the ten of hearts up, the undealt cards are the queen, king and ace of hearts.
POOR, *OTHERS = ["9C TC 9D TD 9S", "JH JD AD KD QD", "AS KS QS JS TS", "AC KC QC JC 9H"]
# Seat 0 takes every trick with hearts.
SURE = ["JH JD AH KH QH", "AD KD TS 9S QC", "AS KS 9D TC QD", "KC 9H AC JS TD"]
LITHUANIAN_DARK = {"locale": "lt-LT", "color_scheme": "dark"}
PHONES = SIDEWAYS, PHONE


def test_three_cards_are_picked_by_touch_to_go_under(tables):
    tables.stack(dealer=3, hands=["9C TC 9D TD JH", "9S JD AD KD QD", *OTHERS[1:]])
    player = tables.solo("american", {"go_under": True}, size=PHONE, has_touch=True).wait(MOVE)
    assert player.moves == ["pass", "order", "order alone"]
    player.do("under")(card("9C")).tap()
    assert player.do("cancel").moves == ["pass", "order", "order alone"]
    player.do("under")
    for name in ("JH", "9C", "TC", "9D", "TD", "TC"):  # No jack, and no fourth card.
        player(card(name)).tap(force=True)
    assert sorted(player("[aria-pressed=true]").evaluate_all("all => all.map(one => one.dataset.card)")) == [
        "9C",
        "9D",
    ]
    assert player.moves == []
    player(card("TD")).tap()
    assert faults(player, PHONES) == []
    player(MOVE).tap()
    player.wait(card("AH"))
    assert sorted(player.hand) == ["AH", "JH", "KH", "QH", "TC"]
    assert player.wait(MOVE).moves == ["pass", "order", "order alone"]


def test_going_under_by_keyboard_in_lithuanian(tables):
    tables.stack(dealer=3, hands=[POOR, *OTHERS])
    player = tables.solo("american", {"go_under": True, "throw_in": "farmer"}, **LITHUANIAN_DARK)
    player.wait(f"{MOVE}:focus")
    assert faults(player, PHONES) == []
    player.press(*["ArrowRight"] * 4, "Enter").wait("[data-card]:focus")
    player.press("Shift", "Space", "ArrowRight", "Space", "ArrowRight", "Space", *["ArrowLeft"] * 3)
    expect(player(":focus")).to_have_attribute("aria-label", re.compile("^Keisti į likčius .+, .+ ir "))
    player.press("Enter")
    expect(player("[data-announcements]")).to_contain_text(
        re.compile("keičiu į likčius .* Jūsų kortos: .*čirvų tūzas")
    )


def test_the_others_see_the_cards_that_went_under_until_play_begins(tables):
    tables.stack(dealer=0, hands=[OTHERS[0], POOR, *OTHERS[1:]])
    [host] = tables.gather(["Ona"], "american", {"go_under": True})
    tables.bots_play(lambda view: next((move for move in view.legal_moves if move.kind == "under"), "pass"))
    player = tables.open(host, settings={"pace": "quick"}, size=PHONE, reduced_motion="reduce").do("start")
    player.wait(".prompt .card-row")
    assert player(".prompt").evaluate(
        "panel => [panel.innerText, panel.querySelectorAll('[role=img]').length]"
    ) == [
        "Mantas goes under with these",
        3,
    ]
    expect(player.wait(MOVE)('[data-seat="1"] .bubble')).to_have_text(re.compile(r"Went under (9|10){3}Pass"))
    assert faults(player, PHONES) == []
    expect(player.do("history")(".bidding")).to_contain_text("Mantas went under with the ")


def test_the_shuffle_is_still_verified_after_a_throw_in_and_after_going_under(tables, monkeypatch):
    """The cards are honestly shuffled: the secret is one of those that give seat 0 a poor hand."""
    share, rules = "01" * 16, jukras.variant("american")

    def secrets_giving_a_poor_hand(dealer):
        for number in count():
            deal = fairness.Proof(f"{number:064x}", [share, None, None, None]).deal(rules, dealer)
            if deal.dealer == 3 and all(name[0] in "9T" for name in deal.dealt[0]):
                yield f"{number:064x}"

    first = next(secrets_giving_a_poor_hand(None))
    second = next(secret for secret in secrets_giving_a_poor_hand(3) if secret != first)
    shares = [[fairness.digest(secret), share] for secret in (first, second)]
    monkeypatch.setattr(decisions, "SHARE_SECONDS", 60)
    monkeypatch.setattr(live, "new_secret", lambda: first)
    [host] = tables.gather([""], "american", {"go_under": True, "throw_in": "farmer"})
    player = tables.open(host, settings={"shares": shares}).do("start").move("throw in")
    expect(player(".verdict")).to_contain_text("You threw the hand in, so the same dealer deals again.")
    expect(player("[data-shuffle]")).to_have_attribute("data-shuffle", "verified")

    monkeypatch.setattr(live, "new_secret", lambda: second)
    player.do("continue", "under").wait('[data-seat="3"] .dealer')
    for name in player.hand[:3]:
        player(card(name)).click()
    player(MOVE).click()
    player.wait('[data-move="pass"]').play_until(DEAL_END)
    expect(player(".shown-hands")).to_contain_text("You went under with the ")
    expect(player("[data-shuffle]")).to_have_attribute("data-shuffle", "verified")
    expect(player.do("score")("dialog tbody th").first).to_have_text("1. Thrown in")


@pytest.mark.parametrize(
    ("look", "words"), [({}, "No trump"), (LITHUANIAN_DARK, "Be kozirių")], ids=["en", "lt"]
)
def test_no_trump_is_called_beside_four_suits_and_marks_no_bower(tables, look, words):
    player = tables.stack(dealer=3).solo(rules={"no_trump": True}, **look).move("pass")
    expect(player('[data-move="call N"]')).to_have_text(words)
    assert len(player.wait(MOVE).moves) == 11
    assert faults(player, PHONES) == []
    expect(player.move("call N")("[data-trump]")).to_have_text(words)
    expect(player("[data-hand] .card-mark")).to_have_count(0)


def test_a_bid_that_needs_a_trump_in_hand_is_not_offered_and_the_prompt_says_why(tables):
    tables.stack(dealer=3, hands=[OTHERS[1], POOR, OTHERS[0], OTHERS[2]])
    player = tables.solo("american", {"must_hold_trump": "any"}).wait(MOVE)
    assert player.moves == ["pass"]
    expect(player("[data-prompt]")).to_contain_text(
        "You cannot bid hearts: here a bid needs a trump in hand."
    )
    expect(player.move("pass")("[data-prompt=round_two]")).to_contain_text("You cannot bid diamonds:")
    assert player.wait(MOVE).moves == ["pass", "call C", "call S", "call C alone", "call S alone"]
    assert faults(player, PHONES) == []


def test_the_joker_has_its_own_face_and_name(tables):
    tables.stack(dealer=3, hands=["7H JD AH KC 9D", *SURE[1:2], "AS KS QH TC QD", "KH 9H AC JS TD"])
    player = tables.solo("american", {"pack": 25, "joker": True}, faces=True).wait(MOVE)
    expect(player(card("7H"))).to_have_attribute("aria-label", "Joker")
    expect(player(f"{card('7H')} img")).to_have_attribute("src", "/cards/joker.svg")
    expect(player(f"{card('7H')} img")).not_to_have_js_property("naturalWidth", 0)
    player.move("order", "7H")
    expect(player("[data-announcements]")).to_contain_text("You played the joker.")
    expect(player("[data-announcements]")).not_to_contain_text("seven")


def test_a_game_to_be_won_by_two_says_why_it_goes_on(tables):
    player = tables.stack(dealer=0).solo("american", {"game_points": 1, "win_by_two": True})
    player.move("order", "discard KC").play_until(DEAL_END)
    expect(player(".scoreboard > span")).to_have_text(["We 1 of 1, by 2", "They 0 of 1, by 2"])
    expect(player(".verdict")).to_contain_text("Play goes on until a side leads by two.")
    expect(player.do("score")("dialog")).to_contain_text("A game must be won by two points.")


def test_a_game_of_fixed_deals_counts_them_down_and_can_end_in_a_tie(tables):
    player = tables.stack(dealer=0).solo("american", {"game_deals": 2, "stick_the_dealer": False}, size=PHONE)
    for left in ("2 deals left", "1 deal left"):
        expect(player(".deals-left")).to_have_text(left)
        player.move("pass").wait("[data-prompt=round_two]").move("pass").do("continue")
    expect(player(f"{MATCH_END} h2")).to_have_text("The match is tied")
    assert faults(player, PHONES) == []


def test_the_rest_is_taken_with_one_tap_and_only_when_it_is_sure(tables):
    player = tables.stack(dealer=3, hands=SURE).solo("american", size=PHONE, has_touch=True).wait(MOVE)
    expect(player("[data-action=claim]")).to_have_count(0)
    expect(player.move("order")("[data-prompt=play]")).to_contain_text(
        "Your cards win every trick that is left."
    )
    assert len(player.wait(MOVE).moves) == 5
    assert faults(player, PHONES) == []
    player("[data-action=claim]").tap()
    expect(player(".verdict")).to_contain_text("We score 2 pointsA march")
    expect(player(".shown-hands")).to_contain_text("You took the rest with the jack of hearts")


def test_the_rest_is_taken_by_itself_if_the_player_wants(tables):
    player = tables.stack(dealer=3, hands=SURE).solo("american").wait(MOVE)
    player.do("menu", "open-settings")("[name=auto_claim]").check()
    expect(player.do("close").move("order")(".shown-hands")).to_contain_text("You took the rest")


def test_a_bot_lays_its_cards_down_for_three_seconds_before_the_result(tables):
    tables.stack(dealer=0, hands=[SURE[1], SURE[0], *SURE[2:]]).bots_say({1: "order"})
    player = tables.solo("american", before=lambda page: page.clock.install()).wait("[data-prompt=exchange]")
    player.do("menu", "open-settings")("input[value=normal]").check()
    player.do("close").page.clock.pause_at(player.page.evaluate("() => Date.now()") / 1000 + 1)
    player.move("discard TH")
    for _ in range(100):
        if player(".prompt .card-row").count():
            break
        player.page.clock.run_for(100)
    player.page.clock.run_for(2800)
    expect(player(".prompt b")).to_have_text("Mantas takes the rest")
    expect(player(".prompt .card")).to_have_count(5)
    expect(player(".scoreboard [data-points]")).to_have_text(["0", "0"])
    player.page.clock.resume()
    expect(player(".shown-hands")).to_contain_text("Mantas took the rest with the jack of hearts")
