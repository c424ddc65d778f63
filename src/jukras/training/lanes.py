"""Self-play cut into steps, so that a GPU can take the same step in a great many deals at once.

A lane is one deal that waits for a network's scores. The method is that of `selfplay`. Each step's first
argument is the number of the thread that runs it.
"""

from typing import Any, TypeAlias

import numpy as np

from jukras.bots.neural.bidding_sight import encode_bidding
from jukras.bots.neural.claims import claim
from jukras.bots.neural.knowledge import distinct_moves, is_settled
from jukras.bots.neural.play_sight import encode_play
from jukras.bots.neural.policy import read_scores
from jukras.bots.neural.sight import SIGHT
from jukras.kernel.bits import count, lowest, nth_bit
from jukras.kernel.chance import STREAM
from jukras.kernel.flow import apply, deal_at_random, net_points
from jukras.kernel.jit import inlined, inner
from jukras.kernel.layout import MOVES, PLAY, STATE, Table
from jukras.training.selfplay import draw_looseness, is_worth_a_try, loose_move

OVER, IN_BIDDING, IN_PLAY = range(3)
_NONE = -1
# Whole numbers from 0 in bfloat16, which Numba knows only as bits.
_COUNTS = (np.arange(8, dtype=np.float32).view(np.int32) >> 16).astype(np.int16)

Lane: TypeAlias = Any
"""A record of `LANE`."""
LANE = np.dtype(
    [
        ("state", STATE),
        ("sight", SIGHT),
        ("stream", STREAM),
        ("scores", np.float32, (MOVES,)),
        ("waits", np.int64),
        ("table", np.int64),
        ("looseness", np.int64),
        ("moves", np.int64),
        # A copy of a lane is kept for each decision, and the rest describes that.
        ("best", np.int64),
        ("made", np.int64),
        ("rivals", np.int64),
        ("to_try", np.int64),  # the moves that need a play-out of their own
        ("trials", np.int64),  # their number
        ("first_trial", np.int64),
        ("previous", np.int64),  # the number of the deal's decision before this
    ],
    align=True,
)


@inner
def deal(thread: int, tables: Any, games: Any) -> None:
    game = games[thread]
    # Threads side by side run fastest under the same rules.
    game.table = thread * len(tables) // len(games)
    game.looseness, game.previous = draw_looseness(game.stream), _NONE
    deal_at_random(tables[game.table], game.state, 0, game.stream)
    _reach_a_choice(tables[game.table], game, False)


@inner
def show_lane(thread: int, tables: Any, lanes: Any, waiting: Any, rows: Any) -> None:
    lane = lanes[waiting[thread]]
    if lane.waits == IN_PLAY:
        encode_play(tables[lane.table], lane.state, lane.sight)
    else:
        encode_bidding(tables[lane.table], lane.state, lane.sight)
    _count_features(lane.sight, rows[thread])


@inner
def show_lesson(thread: int, lessons: Any, rows: Any) -> None:
    _count_features(lessons[thread], rows[thread])


@inner
def decide(thread: int, games: Any, waiting: Any, scores: Any) -> None:
    game = games[waiting[thread]]
    game.best = read_scores(game, scores[thread], game.moves)
    game.made = loose_move(game, game.moves, game.best, game.looseness, game.state.turn, game.stream)
    game.rivals, moves = 0, game.moves & ~(1 << game.best)
    while moves:
        move = lowest(moves)
        moves &= moves - 1
        if is_worth_a_try(game.scores[game.best] - game.scores[move], game.stream):
            game.rivals |= 1 << move
    game.to_try = (game.rivals | 1 << game.best) & ~(1 << game.made)
    game.trials = count(game.to_try)


@inner
def make_the_move(thread: int, tables: Any, games: Any, waiting: Any, earlier_decisions: int) -> None:
    game = games[waiting[thread]]
    game.previous = earlier_decisions + thread
    apply(tables[game.table], game.state, game.made)
    _reach_a_choice(tables[game.table], game, False)


@inner
def start_trial(thread: int, tables: Any, trials: Any) -> None:
    trial = trials[thread]
    apply(tables[trial.table], trial.state, lowest(nth_bit(trial.to_try, thread - trial.first_trial)))
    _reach_a_choice(tables[trial.table], trial, True)


@inner
def go_on_with_trial(thread: int, tables: Any, trials: Any, waiting: Any, scores: Any) -> None:
    trial = trials[waiting[thread]]
    apply(tables[trial.table], trial.state, read_scores(trial, scores[thread], trial.moves))
    _reach_a_choice(tables[trial.table], trial, True)


@inner
def write_lessons(thread: int, tables: Any, games: Any, decisions: Any, trials: Any, lessons: Any) -> None:
    """A deal's lessons, last first: the end after one best move is the end after the move made before it."""
    game = games[thread]
    table, end, number = tables[game.table], game.state, game.previous
    while number != _NONE:
        decision, lesson = decisions[number], lessons[number]
        sight, seat, after_made = decision.sight, decision.state.turn, end
        end = _end_after(decision, decision.best, trials, after_made)
        of_best, moves = net_points(table, end, seat, end.makers_tricks), decision.rivals
        while moves:
            move = lowest(moves)
            moves &= moves - 1
            other = _end_after(decision, move, trials, after_made)
            lesson.rival[lesson.rivals] = sight.outputs[move]
            lesson.gain[lesson.rivals] = net_points(table, other, seat, other.makers_tricks) - of_best
            lesson.rivals += 1
        lesson.size, lesson.best = sight.size, sight.outputs[decision.best]
        lesson.in_play = decision.waits == IN_PLAY
        for place in range(sight.size):
            lesson.on[place] = sight.on[place]
        number = decision.previous


@inlined
def _end_after(decision: Lane, move: int, trials: Any, after_made: Any) -> Any:
    if move == decision.made:
        return after_made
    return trials[decision.first_trial + count(decision.to_try & (1 << move) - 1)].state


@inner
def _reach_a_choice(table: Table, lane: Lane, may_claim: bool) -> None:
    state = lane.state
    while not (claim(table, state) if may_claim else is_settled(table, state)):
        lane.moves = distinct_moves(table, state)
        if count(lane.moves) > 1:
            lane.waits = IN_PLAY if state.phase == PLAY else IN_BIDDING
            return
        apply(table, state, lowest(lane.moves))
    lane.waits = OVER


@inlined
def _count_features(sight: Any, row: Any) -> None:
    for place in range(sight.size):
        feature, times = sight.on[place], 0
        while row[feature] != _COUNTS[times]:
            times += 1
        row[feature] = _COUNTS[times + 1]
