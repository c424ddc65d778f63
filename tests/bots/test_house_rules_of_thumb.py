"""The levels below `strong`, under the house rules that no variant has."""

import random
from dataclasses import replace

import pytest

from jukras import bots
from jukras.bots.heuristic import Heuristic, club_choice
from jukras.bots.heuristic.tracker import CardTracker
from jukras.rules import Deal, variant
from jukras.rules.cards import PACKS
from tests.support.deals import after
from tests.support.house_rules import any_house_rules, positions_of_a_poor_deal

LEVELS = ["novice", "club", "pimc"]
ROUND_ONE = "pass, pass, pass, pass"


def view_of(hand, upcard, moves="", seat=0, name="american", **house_rules):
    """The last seat deals, and the others hold the rest of the pack in order."""
    rules = variant(name, **house_rules)
    rest = [card for card in PACKS[rules.pack] if card not in (*hand.split(), upcard)]
    hands = [rest[5 * other : 5 * other + 5] for other in range(rules.players - 1)]
    hands.insert(seat, hand.split())
    return after(Deal.start(rules, rules.players - 1, hands, upcard), moves).view(seat)


def choice(level, *position, **house_rules):
    return bots.load(level, seed=1).choose(view_of(*position, **house_rules))


@pytest.mark.parametrize("level", ["random", *LEVELS])
def test_there_is_a_legal_move_under_any_mix(level):
    chance, bot, kinds = random.Random(1), bots.load(level, seed=1), set()
    for _ in range(120):
        rules = any_house_rules(chance)
        for deal in list(positions_of_a_poor_deal(rules, chance))[:-1]:
            move = bot.choose(replace(deal.view(deal.turn), deals_left=rules.game_deals))
            assert move in deal.legal_moves
            kinds.add(move.kind)
    assert kinds > {"throw in", "under"}


@pytest.mark.parametrize("level", LEVELS)
def test_a_hopeless_hand_is_thrown_in_or_goes_under(level):
    assert choice(level, "9C TC 9D TD 9H", "KS", throw_in="farmer") == "throw in"
    assert choice(level, "9C TC 9D TD AH", "KS", throw_in="ace-no-face", must_hold_trump="any") == "throw in"
    assert choice(level, "9C 9D TD QC KH", "KS", go_under=True) == "under 9C 9D TD"


@pytest.mark.parametrize("level", LEVELS)
def test_low_trumps_that_make_a_good_bid_are_kept(level):
    dealer = "pass, pass, pass", 3
    assert choice(level, "9S TS AS 9D TD", "JS", *dealer, throw_in="ace-no-face").kind == "order"
    assert choice(level, "9S TS JS JC 9D", "KS", go_under=True).kind == "order"


@pytest.mark.parametrize("level", ["club", "pimc"])
def test_going_under_improves_a_good_hand_and_spares_its_trump(level):
    assert choice(level, "JS 9S 9C 9D TH", "KS", go_under=True) == "under 9C 9D TH"


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("name", ["american", "classic", "cutthroat", "two-handed"])
def test_four_aces_call_no_trump(level, name):
    players = variant(name).players
    for seat in range(players):
        for fifth in ("9C", "KD", "QH"):
            passes = ", ".join(["pass"] * (players + seat))
            assert choice(level, f"AC AD AH AS {fifth}", "TS", passes, seat, name, no_trump=True).suit == "N"


@pytest.mark.parametrize("level", LEVELS)
def test_bowers_do_not_call_no_trump_and_neither_does_a_stuck_dealer_with_nothing(level):
    assert choice(level, "JH JD AH 9H AC", "TS", ROUND_ONE, no_trump=True).suit == "H"
    assert (
        choice(level, "JH 9H 9C TC 9D", "TS", f"{ROUND_ONE}, pass, pass, pass", 3, no_trump=True).suit != "N"
    )


@pytest.mark.parametrize("level", LEVELS)
def test_with_no_trumps_a_jack_is_only_a_jack(level):
    lead = choice(level, "AD KD JS JC AH", "TS", f"{ROUND_ONE}, call N", no_trump=True)
    assert lead in ("AD", "KD", "AH")
    hands = ["QS AC KC AD KD", "JS JC 9S KS 9D", "AH KH QH JH TH", "9C TC QC TD QD"]
    deal = after(Deal.start(variant("american", no_trump=True), 3, hands, "AS"), f"{ROUND_ONE}, call N, QS")
    assert bots.load(level, seed=1).choose(deal.view(1)) == "KS"


@pytest.mark.parametrize("level", LEVELS)
def test_a_freed_dealer_names_a_suit(level):
    passes = f"{ROUND_ONE}, pass, pass, pass"
    assert choice(level, "9H TH QH KH AH", "JH", passes, 3, must_hold_trump="any").kind == "call"


def test_club_counts_the_cards_that_went_under_as_gone():
    hands = ["9C TC 9D AD KS", "JC QC KC AC JD", "QD KD TD TH JH", "QH KH AH 9S TS"]
    deal = Deal.start(variant("american", go_under=True), 3, hands, "JS")
    view = after(deal, "under 9C 9D TC, order, discard 9S").view(1)
    assert CardTracker(view).may_hold([0, 2], "C") == []


def at_score(ours, theirs, hand="JS JC AS KS AH", deals_left=None, **house_rules):
    view = view_of(hand, "9S", "pass, pass, pass", 3, **house_rules)
    return club_choice(replace(view, score=(theirs, ours) * 2, deals_left=deals_left))


def test_club_knows_how_far_the_end_is_when_a_game_is_won_by_two():
    assert at_score(8, 9) == ("order", Heuristic.NO_NEED_TO_GO_ALONE)
    assert at_score(8, 9, win_by_two=True).move == "order alone"
    assert at_score(14, 15, win_by_two=True).move == "order alone"
    assert at_score(15, 15, win_by_two=True).move == "order"


def test_club_bids_on_past_the_games_points_in_a_game_of_so_many_deals():
    assert at_score(12, 30, deals_left=3, game_deals=20).move == "order alone"
    assert at_score(30, 12, "9C TC 9D TD 9H", deals_left=3, game_deals=20).move == "pass"


def test_in_the_last_deal_club_goes_alone_when_nothing_less_wins():
    hand = "JS AS KH QD 9D"
    assert at_score(5, 8, hand, deals_left=1, game_deals=8).move == "order alone"
    assert at_score(8, 8, hand, deals_left=1, game_deals=8).move == "order"
