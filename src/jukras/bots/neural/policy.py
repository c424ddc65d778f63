"""The network at work: scoring moves, and playing a deal out.

Few features are on and most units are off, so each layer adds up only the rows that count.
"""

from typing import Any, TypeAlias

import numpy as np

from jukras.bots.neural.encoding import BIDDING_FEATURES, MOST_ON, PLAY_FEATURES, SIGHT, encode, output_of
from jukras.bots.neural.knowledge import distinct_moves, is_settled
from jukras.bots.neural.vectors import BLOCK, sum_rows
from jukras.bots.neural.weights import Weights
from jukras.kernel.bits import count, lowest
from jukras.kernel.chance import Stream, fraction
from jukras.kernel.flow import apply
from jukras.kernel.jit import inlined, inner
from jukras.kernel.layout import MOVES, PLAY, State, Table

WIDEST = 512

Mind: TypeAlias = Any
"""A record of `MIND`: room to think in, one for each thread."""
MIND = np.dtype(
    [
        ("units", np.float32, (WIDEST,)),
        ("scales", np.float32, (WIDEST + 1,)),
        ("ones", np.float32, (MOST_ON,)),
        ("scores", np.float32, (MOVES,)),  # by move: the logarithm of its odds
        ("rows", np.int16, (WIDEST + 1,)),
        ("sight", SIGHT),
    ],
    align=True,
)


def new_mind() -> Mind:
    mind = np.zeros(1, MIND)[0]
    mind["ones"] = 1
    return mind


@inner
def _forward(matrix: Any, features: int, mind: Mind) -> None:
    width, units, rows, scales = matrix.shape[1], mind.units, mind.rows, mind.scales
    for column in range(0, width, BLOCK):
        sum_rows(matrix, column, mind.sight.on, mind.ones, mind.sight.size, units)
    for first in range(features, len(matrix), width + 1):
        size = np.uint64(0)
        for unit in range(width):
            value = units[np.uint64(unit)]
            rows[size], scales[size] = first + unit, value
            size += np.uint64(value > 0)
        rows[size], scales[size] = first + width, 1
        for column in range(0, BLOCK if first + width + 1 == len(matrix) else width, BLOCK):
            sum_rows(matrix, column, rows, scales, int(size) + 1, units)


@inner
def score_moves(weights: Weights, table: Table, state: State, moves: int, mind: Mind) -> int:
    """Fill `mind.scores` for a mask of moves, and return the best of them."""
    encode(table, state, mind.sight)
    in_play = state.phase == PLAY
    _forward(
        weights.play if in_play else weights.bidding, PLAY_FEATURES if in_play else BIDDING_FEATURES, mind
    )
    best = lowest(moves)
    while moves:
        move = lowest(moves)
        moves &= moves - 1
        mind.scores[move] = mind.units[output_of(mind.sight, move)]
        if mind.scores[move] > mind.scores[best]:
            best = move
    return best


@inlined
def total_odds(mind: Mind, moves: int, best: int, temperature: float) -> float:
    """The sum of the scored moves' odds against the best."""
    total = 0.0
    while moves:
        total += np.exp((mind.scores[lowest(moves)] - mind.scores[best]) / temperature)
        moves &= moves - 1
    return total


@inlined
def draw_move(mind: Mind, moves: int, best: int, temperature: float, stream: Stream) -> int:
    """One of the scored moves, by its odds."""
    goal = fraction(stream) * total_odds(mind, moves, best, temperature)
    while moves:
        goal -= np.exp((mind.scores[lowest(moves)] - mind.scores[best]) / temperature)
        if goal < 0:
            return lowest(moves)
        moves &= moves - 1
    return best


@inner
def best_move(weights: Weights, table: Table, state: State, mind: Mind) -> int:
    moves = distinct_moves(table, state)
    return lowest(moves) if count(moves) == 1 else score_moves(weights, table, state, moves, mind)


@inner
def play_out(weights: Weights, table: Table, state: State, move: int, mind: Mind) -> None:
    """Make a move, then each seat's best from its own view, until the points are settled."""
    while True:
        apply(table, state, move)
        if is_settled(table, state):
            return
        move = best_move(weights, table, state, mind)
