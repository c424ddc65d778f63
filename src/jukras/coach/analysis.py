"""Every legal move, played out on the same weighted deals of the cards that a seat cannot see."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import cycle, islice
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from jukras.bots.base import stable_hash, view_seed
from jukras.bots.expert import Expert
from jukras.bots.heuristic.tracker import CardTracker
from jukras.bots.strong import Strong
from jukras.coach.assumptions import PEOPLE, Assumptions
from jukras.coach.small_cards import known
from jukras.kernel.record import Floats, Records
from jukras.model.beliefs import Beliefs, Sample
from jukras.model.decided import is_decided
from jukras.model.endings import undominated
from jukras.model.match_equity import win_by_outcome, worth_by_outcome
from jukras.model.outcomes import net_points_by_outcome
from jukras.model.playouts import play_outs
from jukras.model.population import population_of
from jukras.rules import Move, View

NEGLIGIBLE = 0.02
"""A difference in worth that is too small to speak of, however well it is measured."""
SLIGHT = 0.05
"""The most by which the advised move may trail another, and then only within the margin."""
WIDEST_MARGIN = 0.3
"""No move's net points should be less sure than this."""
_Z_95 = 1.96
_LEAST_STAKE = 0.0005
"""If the deal cannot move the chance of winning by this much, no figure would show it, and points decide."""
_HANDS_A_DRAW = 16


class Estimate(NamedTuple):
    mean: float
    margin: float
    """Half the 95% interval."""

    @property
    def is_clear(self) -> bool:
        return abs(self.mean) > max(self.margin, NEGLIGIBLE)


class Analysis:
    """The figures of a position, and the move that they advise.

    The preferred move, a sound player's, settles what the figures cannot tell apart, so that noise does not
    pick a card that would puzzle a partner.
    """

    def __init__(
        self,
        view: View,
        preferred: Move,
        assumed: Assumptions = PEOPLE,
        *,
        seed: int | str = 0,
        other_hands: Sequence[View] = (),
    ) -> None:
        """With `other_hands`, the figures are means over a kind of hand."""
        self.view, self.preferred, self.advised, self.assumed = view, preferred, preferred, assumed
        self.known = known([view, *other_hands])
        self.population = population_of(assumed.levels)
        self.is_decided = is_decided(view)
        groups = _equal_moves(view, preferred)
        self._moves = [group[0] for group in groups]
        self._column = {move: column for column, group in enumerate(groups) for move in group}
        self._sound = undominated(view, self._moves, view_seed(seed, view))
        self._seed, self._hands = seed, cycle([view, *other_hands])
        self._hands_a_draw = min(1 + len(other_hands), _HANDS_A_DRAW)
        self._beliefs: dict[View, Beliefs] = {}

        self.points = net_points_by_outcome(view.rules, view.seat)
        self.wins = win_by_outcome(view) if assumed.has_target else None
        at_stake = assumed.for_the_match and np.ptp(win_by_outcome(view)) >= _LEAST_STAKE
        self.worth = worth_by_outcome(view) if at_stake else self.points
        """What moves are ranked by: the chance of winning the match on the scale of points, or the points."""

        self._samples: list[Sample] = []
        self.shares = np.zeros(0)
        self._outcomes = np.zeros((0, len(self._moves)), np.int8)

    @property
    def worlds(self) -> Records:
        return self.sample.worlds

    @property
    def work(self) -> int:
        """What the deals have cost so far, in play-outs."""
        return self._outcomes.size + int(sum(beliefs.work for beliefs in self._beliefs.values()))

    @property
    def widest_margin(self) -> float:
        return max(self.value(move, self.points).margin for move in self.view.legal_moves)

    def add_deals(self, size: int) -> None:
        drawn = _joined(
            [self._draw(view, size // self._hands_a_draw) for view in islice(self._hands, self._hands_a_draw)]
        )
        outcomes = play_outs(self.view, drawn, self._moves, self.population)
        self._outcomes = np.vstack([self._outcomes, outcomes])
        self._samples.append(drawn)
        self.sample = _joined(self._samples)
        self.shares = self.sample.weights / self.sample.weights.sum()
        self.advised = next(move for move in self._by_preference() if not self._is_outdone(move))

    def is_like_advised(self, move: Move) -> bool:
        """Whether it is the advised move, or a card that nothing in play separates from it."""
        return self._column[move] == self._column[self.advised]

    def outcomes(self, move: Move) -> NDArray[np.int8]:
        return self._outcomes[:, self._column[move]]

    def percent(self, holds: NDArray[np.bool_]) -> int:
        """The weight of the deals in which something holds."""
        return round(100 * float(self.shares @ holds))

    def value(self, move: Move, by_outcome: Floats) -> Estimate:
        return self._estimate(by_outcome[self.outcomes(move)], by_outcome)

    def lead(self, move: Move, other: Move, by_outcome: Floats) -> Estimate:
        """What a move gains over another, deal by deal, so that the luck of a deal drops out."""
        if self._column[move] == self._column[other]:
            return Estimate(0.0, 0.0)
        return self._estimate(by_outcome[self.outcomes(move)] - by_outcome[self.outcomes(other)], by_outcome)

    def cost(self, move: Move, by_outcome: Floats) -> Estimate:
        return self.lead(self.advised, move, by_outcome)

    def is_about_equal(self, move: Move) -> bool:
        return not self.cost(move, self.worth).is_clear

    def may_hide_a_cost(self, size: float) -> bool:
        """Whether a move that passes for about equal could yet prove this much worse."""
        costs = (self.cost(move, self.worth) for move in self.view.legal_moves)
        return any(not cost.is_clear and cost.mean + cost.margin > size for cost in costs)

    def ranked(self) -> list[Move]:
        """The advised move, and then the others from best to worst."""
        return sorted(
            self.view.legal_moves,
            key=lambda move: (
                move != self.advised,
                not self.is_like_advised(move),
                self.cost(move, self.worth).mean,
            ),
        )

    def _draw(self, view: View, size: int) -> Sample:
        if view not in self._beliefs:
            seed = stable_hash("coach", view_seed(self._seed, view))
            self._beliefs[view] = Beliefs(view, seed, self.population)
        sample = self._beliefs[view].draw(size)
        if self._hands_a_draw == 1:
            return sample
        # Each hand's beliefs weigh on a scale of their own, and all hands of a kind count alike.
        return sample._replace(weights=sample.weights / sample.weights.sum())

    def _by_preference(self) -> list[Move]:
        """A card that another dominates comes last, and a bid with the partner before a lone one."""
        worth = dict(zip(self._moves, self.shares @ self.worth[self._outcomes], strict=True))
        return sorted(
            self._moves,
            key=lambda move: (move not in self._sound, move != self.preferred, move.alone, -worth[move]),
        )

    def _is_outdone(self, move: Move) -> bool:
        leads = (self.lead(other, move, self.worth) for other in self._moves)
        return any(lead.mean > min(lead.margin, SLIGHT) for lead in leads)

    def _estimate(self, results: Floats, by_outcome: Floats) -> Estimate:
        mean = float(self.shares @ results)
        if self.is_decided:
            return Estimate(mean, 0.0)
        variance = np.sum((self.shares * (results - mean)) ** 2)
        # As if one more deal had gone differently: equal results so far do not prove a certainty.
        surprise = np.ptp(by_outcome) / 4 * np.sum(self.shares**2)
        return Estimate(mean, _Z_95 * float(np.sqrt(variance + surprise**2)))


def experts_move(view: View, assumed: Assumptions, made: Move | None = None) -> Move:
    """The seed is fixed, so that one position always gets one piece of advice.

    A move that was made, and that `strong` would make too, is sound enough to spare the search.
    """
    if not assumed.for_the_match:
        # At the start of a match, to play for it is to play for points.
        zeros = (0,) * view.rules.players
        view = replace(view, score=zeros, rubber_points=zeros, deals_left=view.rules.game_deals)
    return made if made and made == Strong(0).choose(view) else Expert(0).choose(view)


def _joined(samples: Sequence[Sample]) -> Sample:
    return Sample._make(np.concatenate(parts, dtype=parts[0].dtype) for parts in zip(*samples, strict=True))


def _equal_moves(view: View, preferred: Move) -> list[list[Move]]:
    """The legal moves, with the cards that no card in play separates in one group, the one to use first."""
    others = [move for move in view.legal_moves if move != preferred]
    if preferred.card is None:
        return [[move] for move in (preferred, *others)]
    order, unseen = view.ranking, CardTracker(view).unseen
    on_the_table = [order.winning(view.trick)[1]] if view.trick else []
    others.sort(key=lambda move: order.strength[move.card or move], reverse=preferred.kind == "give")
    groups: dict[tuple[str, int], list[Move]] = {}
    for move in (preferred, *others):
        card = move.card or move
        suit = order.suit[card]
        above = sum(order.beats(other, card) for other in (*unseen[suit], *on_the_table))
        groups.setdefault((suit, above), []).append(move)
    return list(groups.values())
