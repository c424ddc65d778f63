"""How deals end when the networks play them out.

An outcome is a number that stands for the makers' side, the seats sitting out and the makers' tricks. Play
stops once the points are settled, so the tricks are the fewest that give those points.
"""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from jukras.bots.neural.beliefs import Sample
from jukras.bots.neural.claims import claim
from jukras.bots.neural.policy import Mind, best_move, new_mind, play_out
from jukras.bots.neural.weights import Styles, Weights, load_weights, styles_of
from jukras.kernel.bits import count
from jukras.kernel.bridge import table_of
from jukras.kernel.chance import Stream, new_stream
from jukras.kernel.flow import apply, deal_at_random
from jukras.kernel.jit import inlined, inner
from jukras.kernel.layout import NOBODY, STATE, State, Table, new_state
from jukras.rules import Rules
from jukras.rules.scoring import net_points, payoff, points_by_seat

SHAPE = (3, 3, 6)
"""An outcome is a flat index into (makers' side, seats sitting out, makers' tricks), or `PASSED_OUT`."""
PASSED_OUT = 54
_USUAL_DEALS = 6000


def play_outs(net: Weights, rules: Rules, sample: Sample, moves: Sequence[int]) -> NDArray[np.int8]:
    """The outcome of each move in each deal, with shape (deals, moves)."""
    outcomes = np.zeros((len(sample.worlds), len(moves)), np.int8)
    room = np.zeros(1, STATE), new_mind()
    _play_outs(styles_of(net), table_of(rules), sample, np.array(moves, np.int64), outcomes, *room)
    return outcomes


@lru_cache(maxsize=256)
def points_by_outcome(rules: Rules) -> NDArray[np.int64]:
    """What each outcome gives each side."""
    points = np.zeros((PASSED_OUT + 1, rules.sides), np.int64)
    for outcome, (makers, sitting_out, tricks) in enumerate(np.ndindex(rules.sides, *SHAPE[1:])):
        paid = payoff(rules, tricks, sitting_out >= 1, sitting_out == 2)
        points[outcome] = points_by_seat(rules, makers, paid)[: rules.sides]
    return points


@lru_cache(maxsize=256)
def net_points_by_outcome(rules: Rules, seat: int) -> NDArray[np.float64]:
    return np.array(
        [net_points(rules, points, rules.side(seat)) for points in points_by_outcome(rules).tolist()]
    )


@lru_cache(maxsize=256)
def usual_outcomes(rules: Rules) -> NDArray[np.float64]:
    """How often each outcome ends a deal by side 0, when the network plays itself."""
    times = np.zeros(PASSED_OUT + 1)
    _count_outcomes(load_weights(), table_of(rules), times, new_state(), new_mind(), new_stream(0))
    return times / _USUAL_DEALS


@inlined
def _outcome(table: Table, state: State) -> int:
    if state.maker == NOBODY:
        return PASSED_OUT
    return int((state.maker % table.sides * SHAPE[1] + count(state.out)) * SHAPE[2] + state.makers_tricks)


@inner
def _play_outs(
    styles: Styles, table: Table, sample: Sample, moves: Any, outcomes: Any, spare: Any, mind: Mind
) -> None:
    state = spare[0]
    for world in range(len(outcomes)):
        for move in range(len(moves)):
            spare[0] = sample.worlds[world]
            apply(table, state, moves[move])
            while not claim(table, state):
                net = styles[sample.by_habit[world] >> state.turn & 1]
                apply(table, state, best_move(net, table, state, mind))
            outcomes[world, move] = _outcome(table, state)


@inner
def _count_outcomes(net: Weights, table: Table, times: Any, state: State, mind: Mind, stream: Stream) -> None:
    for _ in range(_USUAL_DEALS):
        deal_at_random(table, state, 0, stream)
        play_out(net, table, state, best_move(net, table, state, mind), mind)
        times[_outcome(table, state)] += 1
