"""The search: what a score is worth and how it behaves."""

import random
from dataclasses import replace

import numpy as np
import pytest

from jukras import Match, Move, arena, bots, variant
from jukras.bots.conventions import clubs_move, is_needless_solo
from jukras.model.beliefs import Beliefs
from jukras.model.endings import undominated
from jukras.model.match_equity import worth_by_outcome
from jukras.model.playouts import play_outs
from jukras.model.population import strangers
from jukras.model.prior import Prior
from jukras.model.trained_rules import has_trained_payoffs
from jukras.model.weights import load_weights
from jukras.rules.flow import Phase
from jukras.rules.shuffle import seeded_deal
from jukras.rules.variants import VARIANTS
from tests.support.deals import after, played
from tests.support.decisions import decisions
from tests.support.positions import any_rules, positions_of_a_deal


@pytest.mark.parametrize("level", ["strong", "expert"])
def test_a_choice_is_legal_and_repeats_wherever_random_play_leads_under_any_house_rules(level):
    chance = random.Random(3)
    for _ in range(12):
        deals = list(positions_of_a_deal(any_rules(chance), chance))[:-1]
        for deal in chance.sample(deals, 4):
            view = deal.view(deal.turn)
            move = bots.load(level, seed=1).choose(view)
            assert move in view.legal_moves
            assert move == bots.load(level, seed=1).choose(view)


def least_lead(view, move, others, deals):
    """On fresh deals, among the players that `expert` expects."""
    sample = Beliefs(view, 99, strangers()).draw(deals)
    outcomes = play_outs(view, sample, [move, *others], strangers())
    ours, *theirs = np.average(worth_by_outcome(view)[outcomes], axis=0, weights=sample.weights)
    return ours - max(theirs)


@pytest.fixture(scope="module")
def overruled():
    """(view, expert's card, the network's) wherever the two differ."""
    strong, expert = bots.load("strong"), bots.load("expert", seed=1)
    views = (view for _, view in decisions(seed=5, count=3500) if view.phase is Phase.PLAY)
    cards = ((view, expert.choose(view), strong.choose(view)) for view in views)
    return [(view, move, first_thought) for view, move, first_thought in cards if move != first_thought]


def test_where_it_overrules_the_network_in_the_play_fresh_deals_bear_it_out(overruled):
    gains = [
        least_lead(view, move, [first], deals=400) for view, move, first in overruled if view.flow.tricks
    ]
    assert np.mean(gains) > 2 * np.std(gains) / len(gains) ** 0.5


@pytest.mark.parametrize("bot", ["strong", "expert"])
def test_it_bids_more_when_a_euchre_costs_no_more_than_passing_and_not_alone_when_a_point_wins(bot):
    rules, expert = variant("american"), bots.load(bot, seed=1)

    def bids(score):
        match = Match.start(rules, score=score * 2, auto_deal=False)
        deals = (seeded_deal(rules, "by score", number) for number in range(120))
        starts = (match.next_deal(deal.hands, deal.upcard, dealer=3) for deal in deals)
        return [expert.choose(after(start, "pass, pass, pass").view(3)) for start in starts]

    level, desperate, one_from_home = bids((0, 0)), bids((9, 7)), bids((0, 9))
    assert desperate.count("pass") < level.count("pass")
    assert "order alone" in level
    assert "order alone" not in one_from_home


def test_under_payoffs_that_it_never_met_strong_still_bids_to_suit_them():
    ruinous = variant("two-handed", euchre=40)
    assert not has_trained_payoffs(ruinous)
    assert all(map(has_trained_payoffs, VARIANTS.values()))
    assert arena.run("strong", "novice", rules=ruinous, deals=400, seed=1, workers=1).a.euchred < 0.08


@pytest.mark.parametrize("name", VARIANTS)
def test_strong_beats_novice_in_paired_deals(name):
    result = arena.run("strong", "novice", rules=name, deals=250, seed="ladder", workers=1)
    assert result.points > result.margin


@pytest.mark.parametrize("name", ["american", "cutthroat"])
def test_last_to_play_it_wins_cheaply_and_throws_low_and_leaves_a_friends_trick_alone(name):
    rules, club, expert, seen = variant(name), bots.load("club"), bots.load("expert", seed=1), 0
    match = Match.start(rules, seed="conventions")
    while seen < 60:
        match = Match.start(rules, seed=seen) if match.is_over else match
        view = match.view(match.turn)
        order, last = view.ranking, len(view.trick) == rules.players - len(view.sitting_out) - 1
        if last and len(view.flow.tricks) >= 3 and len(view.legal_moves) > 1:
            seen += 1
            move, (leader, best) = expert.choose(view), order.winning(view.trick)
            makers = (view.maker, rules.partner(view.maker))
            ours = (leader in makers) == (view.seat in makers)
            alike = [card for card in view.legal_moves if order.suit[card] == order.suit[move]]
            alike = [card for card in alike if order.beats(card, best) == order.beats(move, best)]
            assert move == min(alike, key=order.strength.get), view
            has_a_plain_card = any(order.suit[card] != view.trump for card in view.legal_moves)
            assert not (ours and has_a_plain_card and order.suit[move] == view.trump), view
        match = match.apply(club.choose(view))


@pytest.mark.parametrize("level", ["strong", "expert"])
def test_nobody_orders_without_a_trump_as_a_signal_or_a_block_and_play_goes_on_if_another_does(level):
    hands, bot = "9C TC QH KD 9D / AD TD KH QC TH / JS AS AC KC AH / JC KS QS JD JH", bots.load(level, seed=1)
    assert bot.choose(played("railroad", hands, "TS", "").view(0)) == "pass"
    assert bot.choose(played("railroad", hands, "TS", "pass").view(1)) == "pass"
    view = played("railroad", hands, "TS", "pass, order").view(3)
    assert bot.choose(view) in view.legal_moves


@pytest.mark.parametrize("name", VARIANTS)
def test_a_bid_is_weighed_exactly_when_the_bidder_would_hold_a_trump(name):
    left_out = 0
    for number in range(40):
        deal = seeded_deal(variant(name), "a trump", number)
        while "pass" in deal.legal_moves:
            view = deal.view(deal.turn)
            weighed = Prior(load_weights(), view).costs
            for bid in set(view.legal_moves) - {"pass", "order alone"}:  # which may be pointless
                bidder = deal.apply(bid).view(view.seat)
                has_a_trump = any(bidder.ranking.suit[card] == bidder.trump for card in bidder.hand)
                assert (bid in weighed) == has_a_trump, (view, bid)
                assert has_a_trump or f"{bid} alone" not in weighed
                left_out += not has_a_trump
            deal = deal.apply("pass")
    assert left_out > 10


def test_a_stuck_dealer_with_no_trump_in_any_suit_still_calls():
    hands = "9C TC QH KD 9D / AD TD KH QC TH / JD 9H AC KC AH / 9S TS QS KS AS"
    view = played("american", hands, "JS", ", ".join(["pass"] * 7)).view(3)
    assert "pass" not in view.legal_moves
    assert bots.load("expert", seed=1).choose(view) in view.legal_moves


def test_a_card_that_neither_club_nor_the_network_would_play_is_hardly_ever_needless(overruled):
    gains = []
    for view, move, _ in overruled:
        prior = Prior(load_weights(), view)
        prior.keep(undominated(view, view.legal_moves, seed=1))
        usual = clubs_move(view, prior), prior.best
        if move not in usual:
            gains.append(least_lead(view, move, usual, deals=1000))
    assert len(gains) >= 8
    assert np.mean(np.less(gains, 0.01)) < 0.2


def at_score(view, score, rubber_points=(0, 0)):
    return replace(view, score=score * 2, rubber_points=rubber_points * 2)


@pytest.mark.parametrize(("level", "seed"), [("strong", 0), *(("expert", seed) for seed in range(4))])
def test_it_donates_without_a_trump_at_nine_seven_and_not_at_love_all(level, seed):
    hands = "9S TS QC 9C TD / AD KD KH QH TC / JS AS AC KC AH / JC KS QS JD TH"
    view, bot = played("american", hands, "JH").view(0), bots.load(level, seed)
    assert bot.choose(at_score(view, (9, 7))) == "order"
    assert bot.choose(view) == "pass"


def test_it_defends_alone_for_the_partners_best_card_though_a_plain_euchre_would_win():
    hands = "9S AC AH JD KD / AD TD KH QH TC / JS AS 9C KC 9H / JC KS QS JH TH"
    view = played(
        "railroad", hands, "7H", "pass, pass, pass, order alone, discard KS, give KH, discard QS"
    ).view(0)
    assert is_needless_solo(at_score(view, (1, 0)), Move("defend alone"))
    chosen = [bots.load("expert", seed).choose(at_score(view, (1, 0), (0, 3))) for seed in range(6)]
    assert chosen.count("defend alone") >= 5
