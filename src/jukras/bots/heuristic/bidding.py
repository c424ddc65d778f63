"""Bidding: count the hand, price each bid at this table's payoffs and score, and compare with a pass."""

import math

from jukras.bots.heuristic import point_count
from jukras.bots.heuristic.choice import Choice, Heuristic
from jukras.bots.heuristic.tracker import CardTracker
from jukras.rules import Move, Rules, View
from jukras.rules.cards import NO_TRUMP, SUITS
from jukras.rules.flow import Phase
from jukras.rules.moves import DEFEND_ALONE, PASS, PLAY_ALONE
from jukras.rules.scoring import TRICKS_TO_MAKE

# The chance of making the point, with a partner if there is one, below which a bid is not considered.
LEAST_CHANCE = 0.35
LEAST_CHANCE_ALONE = 0.72
LEAST_CHANCE_WITH_A_GIFT = 0.55


class Stakes:
    """What points are worth to one seat: those beyond the end of the game are worth nothing."""

    def __init__(self, view: View) -> None:
        rules = self.rules = view.rules
        rivals = [side for side in range(rules.sides) if side != rules.side(view.seat)]
        self.rivals = len(rivals)
        self.we_need, *self.they_need = (
            view.points_to_win(side) or math.inf for side in (view.seat, *rivals)
        )
        self.last_deal = view.deals_left == 1
        self.lead = view.score[view.seat] - max(view.score[side] for side in rivals)

    def gain(self, points: int) -> float:
        return self._last_deals_worth(points) if self.last_deal else min(points, self.we_need)

    def loss(self, points: int) -> float:
        """The cost of every opposing side scoring this."""
        if self.last_deal:
            return -self._last_deals_worth(-points)
        return sum(min(points, need) for need in self.they_need) / self.rivals

    def _last_deals_worth(self, points: int) -> float:
        """What counts is who ends ahead. The points count a little, so that a settled game is still bid."""
        before, after = (max(-1, min(lead, 1)) for lead in (self.lead, self.lead + points))
        return after - before + math.copysign(min(abs(points), self.rules.march), points) / 10

    @property
    def lone_hand_pays(self) -> bool:
        return self.gain(self.rules.lone_march) > self.gain(self.rules.march)

    def of_bid(self, features: point_count.Features, alone: bool) -> float:
        rules = self.rules
        make, march = point_count.chances(rules, features, alone)
        return (
            (make - march) * self.gain(rules.made)
            + march * self.gain(rules.lone_march if alone else rules.march)
            - (1 - make) * self.loss(rules.lone_euchre if alone else rules.euchre)
        )

    def range_of_pass(self) -> tuple[float, float]:
        """The typical results of a deal that goes badly, and of one that goes well."""
        rules = self.rules
        bad = -(self.loss(rules.made) + self.loss(rules.march)) / 2 / self.rivals
        good = (self.gain(rules.made) + self.gain(rules.euchre)) / 2
        return bad, good


def bid(view: View) -> Choice:
    stakes, may_pass = Stakes(view), PASS in view.legal_moves
    hands = counted_hands(view)
    bids = [move for move in hands if is_thinkable(view.rules, hands[move], move.alone)]
    if not stakes.lone_hand_pays:
        bids = [move for move in bids if not move.alone] or bids
    if not bids and may_pass:
        return Choice(PASS, Heuristic.TOO_WEAK)
    bids = bids or [move for move in hands if not move.alone]
    values = {move: stakes.of_bid(hands[move], move.alone) for move in bids}
    best = max(values, key=values.__getitem__)
    if may_pass and _pass_value(view, stakes) >= values[best]:
        return Choice(PASS, Heuristic.BETTER_TO_WAIT if values[best] > 0 else Heuristic.TOO_WEAK)
    if best.alone:
        return Choice(best, Heuristic.GO_ALONE)
    if values[best] <= 0:
        return Choice(best, Heuristic.BETTER_THAN_DEFENDING if may_pass else Heuristic.STUCK)
    if best.suit == NO_TRUMP:
        return Choice(best, Heuristic.NO_TRUMP)
    forgone = view.rules.players == 4 and stakes.we_need <= view.rules.march
    return Choice(best, Heuristic.NO_NEED_TO_GO_ALONE if forgone else Heuristic.STRONG_ENOUGH)


def counted_hands(view: View) -> dict[Move, point_count.Features]:
    """The hand as each legal bid would make it."""
    bids = [move for move in view.legal_moves if move.kind in ("order", "call")]
    ordering, suits = view.phase is Phase.ROUND_ONE, {move.suit for move in bids}
    hands = {suit: point_count.as_maker(view, suit or view.upcard.suit, ordering) for suit in suits}
    return {move: hands[move.suit] for move in bids}


def is_thinkable(rules: Rules, hand: point_count.Features, alone: bool) -> bool:
    """The count is fitted to hands that a player would think about, and says nothing of hopeless ones."""
    bower_to_partner = not alone and hand.get("upcard to partner") == 1
    if hand.get("trumps", hand.get(point_count.WINNERS, 0)) + bower_to_partner < 2:
        return False
    lone_least = LEAST_CHANCE_WITH_A_GIFT if rules.partners_best else LEAST_CHANCE_ALONE
    least = lone_least if alone else LEAST_CHANCE
    return point_count.chances(rules, hand, alone=False).make > least


def best_call(view: View) -> float:
    """How likely the hand's best suit of round two is to make, from -1 to 1."""
    if view.phase is not Phase.ROUND_ONE:
        return 0.0
    suits = SUITS if view.rules.turned_down_suit else SUITS.replace(view.upcard.suit, "")
    suits += NO_TRUMP * view.rules.no_trump
    hands = (point_count.as_maker(view, suit, ordering=False) for suit in suits)
    return 2 * max(point_count.chances(view.rules, hand, alone=False).make for hand in hands) - 1


def _pass_value(view: View, stakes: Stakes) -> float:
    if view.phase is Phase.ROUND_TWO and view.seat == view.dealer:
        return 0.0
    bad, good = stakes.range_of_pass()
    return bad + (good - bad) * point_count.total(
        view.rules, "pass", point_count.as_passer(view, best_call(view))
    )


def take_over(view: View) -> Choice:
    """Play the partner's suit alone if that beats the march that two such hands would probably make."""
    contract, stakes = view.flow.contract, Stakes(view)
    assert contract is not None
    hand = point_count.as_maker(view, contract.trump, contract.ordered)
    if stakes.lone_hand_pays and stakes.of_bid(hand, alone=True) > stakes.gain(view.rules.march):
        return Choice(PLAY_ALONE, Heuristic.GO_ALONE)
    return Choice(PASS, Heuristic.KEEP_PARTNER)


def defend_alone(view: View) -> Choice:
    tracker, stakes, rules = CardTracker(view), Stakes(view), view.rules
    pays = stakes.gain(rules.lone_defence) > stakes.gain(rules.lone_euchre)
    if pays and tracker.sure_trump_tricks(tracker.trumps) >= TRICKS_TO_MAKE:
        return Choice(DEFEND_ALONE, Heuristic.THREE_SURE_TRICKS)
    return Choice(PASS, Heuristic.KEEP_PARTNER)
