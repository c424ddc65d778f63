"""Advice for one decision, from a seat's view alone."""

from dataclasses import dataclass
from typing import NamedTuple

from jukras.coach.evidence import WIDEST_MARGIN, Evidence, experts_move
from jukras.coach.phrases import Phrase
from jukras.coach.reasons import reason_for
from jukras.rules import Move, View


class Budget(NamedTuple):
    """Sampling stops at the margin wanted, or when the work is done. Time never comes into it."""

    margin: float
    work: int


FULL = Budget(margin=0.1, work=18_000)
HINT = Budget(margin=0.1, work=8_000)

_ROUND = 256
_MOST_WORK = 60_000
"""The budget while a margin is still too wide, as under house rules that pay a great deal."""


@dataclass(frozen=True)
class Priced:
    move: Move
    points: float
    margin: float
    win: float | None
    cost: float
    cost_margin: float
    win_cost: float | None
    win_cost_margin: float | None
    equal: bool


@dataclass(frozen=True)
class Advice:
    moves: tuple[Priced, ...]
    """The advised move first."""
    reason: tuple[Phrase, ...]
    deals: int


def advise(view: View, budget: Budget = FULL) -> Advice:
    evidence = Evidence(view, experts_move(view))
    evidence.add_deals(1 if evidence.settled else _ROUND)
    while True:
        widest = evidence.widest_margin
        allowed = _MOST_WORK if widest > WIDEST_MARGIN else budget.work
        is_sure = widest <= budget.margin and not evidence.may_hide_a_cost(budget.margin)
        if is_sure or evidence.work >= allowed:
            return advice_from(evidence)
        evidence.add_deals(_ROUND)


def advice_from(evidence: Evidence, made: Move | None = None) -> Advice:
    """The reason sets the advised move against the one that was made, or else against the next best."""
    moves = tuple(_priced(evidence, move) for move in evidence.ranked())
    return Advice(moves, reason_for(evidence, made), len(evidence.worlds))


def _priced(evidence: Evidence, move: Move) -> Priced:
    points, margin = _rounded(evidence.value(move, evidence.points))
    cost, cost_margin = _rounded(evidence.cost(move, evidence.points))
    win = win_cost = win_cost_margin = None
    if evidence.wins is not None:
        win, _ = _rounded(evidence.value(move, evidence.wins))
        win_cost, win_cost_margin = _rounded(evidence.cost(move, evidence.wins))
    equal = evidence.is_about_equal(move)
    return Priced(move, points, margin, win, cost, cost_margin, win_cost, win_cost_margin, equal)


def _rounded(numbers: tuple[float, float]) -> tuple[float, float]:
    # Adding zero turns -0.0 into 0.0.
    return round(numbers[0], 5) + 0.0, round(numbers[1], 5) + 0.0
