"""Advice for one decision, from a seat's view alone."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from jukras.coach.analysis import WIDEST_MARGIN, Analysis, Estimate, experts_move
from jukras.coach.assumptions import PEOPLE, Assumptions, TableKind
from jukras.coach.reasons import elsewhere, reason_for
from jukras.coach.results import Advice, Priced
from jukras.kernel.sampler import NoDealFits, sampler_of
from jukras.rules import Move, View
from jukras.rules.errors import Refusal


class Budget(NamedTuple):
    """Sampling stops at the margin wanted, or when the work is done. Time never comes into it."""

    margin: float
    work: int


FULL = Budget(margin=0.1, work=18_000)
HINT = Budget(margin=0.1, work=8_000)

_ROUND = 256
_MOST_WORK = 300_000
"""The budget while a margin is still too wide, as under house rules that pay a great deal."""


def advise(views: Sequence[View], assumed: Assumptions = PEOPLE, budget: Budget = FULL) -> Advice:
    """For one view, or for several that stand for a kind of hand."""
    analysis = analyse(views, experts_move(views[0], assumed), assumed, budget)
    return with_other_table(advice_from(analysis), analysis, views, budget)


def with_other_table(advice: Advice, analysis: Analysis, views: Sequence[View], budget: Budget) -> Advice:
    """With one more sentence, if the other kind of table has another best move."""
    if analysis.is_decided or all(map(analysis.is_like_advised, views[0].legal_moves)):
        return advice
    other_table: TableKind = "bots" if advice.table == "people" else "people"
    there = analyse(views, analysis.preferred, analysis.assumed.at(other_table), budget).advised
    if analysis.is_like_advised(there):
        return advice
    return replace(advice, phrases=(*advice.phrases, elsewhere(analysis, other_table, there)))


def analyse(views: Sequence[View], preferred: Move, assumed: Assumptions, budget: Budget) -> Analysis:
    analysis = Analysis(views[0], preferred, assumed, other_hands=views[1:])
    while True:
        analysis.add_deals(1 if analysis.is_decided else _ROUND)
        widest = analysis.widest_margin
        allowed = _MOST_WORK if widest > WIDEST_MARGIN else budget.work
        is_sure = widest <= budget.margin and not analysis.may_hide_a_cost(budget.margin)
        if is_sure or analysis.work >= allowed:
            return analysis


def advice_from(analysis: Analysis, made: Move | None = None) -> Advice:
    """The reason sets the advised move against the one that was made, or else against the next best."""
    view, assumed = analysis.view, analysis.assumed
    return Advice(
        moves=tuple(_priced(analysis, move) for move in analysis.ranked()),
        phrases=reason_for(analysis, made),
        deals=len(analysis.worlds),
        table=assumed.table(view),
        aim="match" if assumed.for_the_match else "points",
        joker=view.rules.joker,
    )


def possible(described: Sequence[Sequence[View]]) -> list[View]:
    """The last view of each hand for which some deal of the unseen cards allows the moves."""
    if found := [views[-1] for views in described if _fits(views[-1])]:
        return found
    number, view = next((number, view) for number, view in enumerate(described[0]) if not _fits(view))
    raise Refusal("coach.no_deal_fits", number=number, move=view.history[-1][1])


def _fits(view: View) -> bool:
    try:
        sampler_of(view)
    except NoDealFits:
        return False
    return True


def _priced(analysis: Analysis, move: Move) -> Priced:
    points, margin = _rounded(analysis.value(move, analysis.points))
    cost, cost_margin = _rounded(analysis.cost(move, analysis.points))
    win = win_margin = win_cost = win_cost_margin = None
    if analysis.wins is not None:
        win, win_margin = _rounded(analysis.value(move, analysis.wins))
        win_cost, win_cost_margin = _rounded(analysis.cost(move, analysis.wins))
    equal = analysis.is_about_equal(move)
    return Priced(move, points, margin, win, win_margin, cost, cost_margin, win_cost, win_cost_margin, equal)


def _rounded(estimate: Estimate) -> tuple[float, float]:
    # Adding zero turns -0.0 into 0.0.
    return round(estimate.mean, 5) + 0.0, round(estimate.margin, 5) + 0.0
