"""The rule sheet's own examples, and its tables of points."""

import pytest

from jukras.rules.cards import PACKS
from jukras.rules.ranking import ranking
from tests.support.deals import waiting, with_tricks


def from_the_top(pack, trump, suit):
    order = ranking(pack, trump)
    cards = [card for card in PACKS[pack] if order.suit[card] == suit]
    return " ".join(sorted(cards, key=lambda card: sum(order.beats(other, card) for other in cards)))


def test_with_hearts_as_trump_the_two_red_jacks_stand_above_the_ace():
    assert from_the_top(32, "H", "H") == "JH JD AH KH QH TH 9H 8H 7H"
    assert from_the_top(32, "H", "D") == "AD KD QD TD 9D 8D 7D"
    assert from_the_top(32, "H", "C") == "AC KC QC JC TC 9C 8C 7C"


def test_with_spades_as_trump_the_gaugaras_stands_above_the_bowers():
    assert from_the_top(25, "S", "S") == "7H JS JC AS KS QS TS 9S"
    assert from_the_top(25, "S", "H") == "AH KH QH JH TH 9H"


@pytest.mark.parametrize(
    ("name", "house_rules", "bids", "by_tricks"),
    [
        ("classic", {}, "order", [-2, -2, -2, 1, 1, 2]),
        ("classic", {}, "order alone", [-2, -2, -2, 1, 1, 4]),
        ("american", {}, "order alone", [-2, -2, -2, 1, 1, 4]),
        ("railroad", {}, "order", [-2, -2, -2, 1, 1, 2]),
        ("railroad", {}, "order alone", [-4, -4, -4, 1, 1, 4]),
        ("railroad", {}, "order alone, defend alone", [-4, -4, -4, 1, 1, 4]),
        ("railroad", {"lone_euchre": 2}, "order alone", [-2, -2, -2, 1, 1, 4]),
        ("railroad", {"lone_euchre": 2}, "order alone, defend alone", [-4, -4, -4, 1, 1, 4]),
        ("railroad", {"defenders_march": 3}, "order alone", [-4, -4, -4, 1, 1, 4]),
        ("cutthroat", {}, "order", [-2, -2, -2, 1, 1, 3]),
        ("two-handed", {}, "order", [-2, -2, -2, 1, 1, 2]),
        ("two-handed", {"euchre": 1, "defenders_march": 2}, "order", [-2, -1, -1, 1, 1, 2]),
    ],
)
def test_the_makers_tricks_pay_as_the_table_says(name, house_rules, bids, by_tricks):
    """Negative points go to each opposing side."""
    for tricks, paid in enumerate(by_tricks):
        deal = with_tricks(waiting(name, **house_rules), tricks, bids).deal
        makers = (0, 2) if deal.rules.players == 4 else (0,)
        assert deal.makers_tricks == tricks
        assert deal.points == tuple(
            max(paid if seat in makers else -paid, 0) for seat in range(deal.rules.players)
        )


@pytest.mark.parametrize(("losers", "earned"), [(0, 3), (1, 2), (2, 2), (3, 1), (4, 1)])
def test_a_game_earns_more_balai_the_fewer_points_the_losers_have(losers, earned):
    match = with_tricks(waiting(score=(4, losers, 4, losers)), 3)
    assert match.games == ((5, losers, 5, losers),)
    assert match.rubber_points == (earned, 0, earned, 0)


def test_a_three_handed_game_that_ends_5_3_2_earns_its_winner_3():
    match = with_tricks(waiting("cutthroat", score=(4, 3, 2)), 4)
    assert match.games == ((5, 3, 2),)
    assert match.rubber_points == (3, 0, 0)


def test_two_defenders_who_reach_5_against_a_player_with_1_earn_2_each():
    match = with_tricks(waiting("cutthroat", score=(1, 3, 3)), 2)
    assert match.games == ((1, 5, 5),)
    assert match.rubber_points == (0, 2, 2)
