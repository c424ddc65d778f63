"""Points for a deal, and rubber points for a game."""

from collections.abc import Sequence
from typing import NamedTuple

from jukras.rules.cards import HAND_SIZE
from jukras.rules.variants import Rules

TRICKS_TO_MAKE = 3


class Payoff(NamedTuple):
    rule: str
    """The name of the rule that pays."""
    to_makers: bool
    points: int


def payoff(rules: Rules, makers_tricks: int, alone: bool, lone_defender: bool) -> Payoff:
    if makers_tricks == HAND_SIZE:
        rule = "lone_march" if alone else "march"
    elif makers_tricks >= TRICKS_TO_MAKE:
        rule = "made"
    else:
        rule = "lone_defence" if lone_defender else "lone_euchre" if alone else "euchre"
        if makers_tricks == 0 and (rules.defenders_march or 0) > getattr(rules, rule):
            rule = "defenders_march"
    return Payoff(rule, makers_tricks >= TRICKS_TO_MAKE, getattr(rules, rule))


def points_by_seat(rules: Rules, maker: int, paid: Payoff) -> tuple[int, ...]:
    return tuple(
        paid.points if (rules.side(seat) == rules.side(maker)) == paid.to_makers else 0
        for seat in range(rules.players)
    )


def net_points(rules: Rules, points: Sequence[float], seat: int) -> float:
    """A side's points less the mean of the other sides'."""
    return points[seat] - (sum(points[: rules.sides]) - points[seat]) / (rules.sides - 1)


def rubber_points_for(rules: Rules, losers_points: int) -> int:
    """What a game's winner earns for one losing side."""
    if losers_points == 0:
        return 3
    return 2 if 2 * losers_points < rules.game_points else 1


def rubber_award(rules: Rules, final_score: Sequence[int]) -> tuple[int, ...]:
    """The rubber points that a finished game gives each seat."""
    losers = [points for points in final_score[: rules.sides] if points < rules.game_points]
    earned = sum(rubber_points_for(rules, points) for points in losers)
    return tuple(earned if points >= rules.game_points else 0 for points in final_score)
