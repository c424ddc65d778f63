"""What a contest found."""

import math
from dataclasses import asdict, dataclass
from typing import Any

from jukras.arena.contest import Contest
from jukras.arena.tally import Tally


@dataclass(frozen=True)
class SideRates:
    """`makes` is a share of the deals. The rest are shares of the deals in which this side made trump."""

    name: str
    makes: float
    alone: float
    marches: float
    euchred: float


@dataclass(frozen=True)
class Result:
    """A's result. A margin is half a 95% interval."""

    points: float
    margin: float
    win_rate: float
    win_margin: float
    a: SideRates
    b: SideRates
    variant: str
    seed: str
    unit: str
    """`deals` or `matches`."""
    rounds: int
    """How many of them were played, each from every side."""
    deals_played: int
    passed_out: int
    abandoned: int
    complete: bool

    def to_dict(self) -> dict[str, Any]:
        return asdict(self)


def summarise(contest: Contest, tally: Tally) -> Result:
    rules, events = contest.rules, tally.events
    # Plays of a deal typically differ by a point made against a euchre, which a match's deals average down.
    deals_in_a_play = events["deals"] / (tally.points.rounds * rules.sides)
    swing = (rules.made + rules.euchre) / rules.sides / math.sqrt(deals_in_a_play)
    return Result(
        points=tally.points.mean,
        margin=tally.points.margin(swing),
        win_rate=tally.wins.mean,
        win_margin=min(1.0, tally.wins.margin(swing=1 / rules.sides)),
        a=_rates(contest.a.name, "a", tally, copies=1),
        b=_rates(contest.b.name, "b", tally, copies=rules.sides - 1),
        variant=rules.name,
        seed=contest.seed,
        unit="matches" if contest.matches else "deals",
        rounds=tally.points.rounds,
        deals_played=events["deals"],
        passed_out=events["passed_out"],
        abandoned=events["abandoned"],
        complete=tally.points.rounds == contest.rounds,
    )


def _rates(name: str, side: str, tally: Tally, copies: int) -> SideRates:
    """With three players B fills two sides, and its rate of making trump is that of one."""
    bids = tally.events[f"{side}.makes"]
    shares = (tally.events[f"{side}.{event}"] / max(bids, 1) for event in ("alone", "marches", "euchred"))
    return SideRates(name, bids / (copies * tally.events["deals"]), *shares)
