"""Deals of the unseen cards, weighted by how well they explain what the other seats did."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from jukras.bots.neural.knowledge import alike_cards, distinct_moves, is_settled, stand_in, unseen_cards
from jukras.bots.neural.policy import Mind, new_mind, score_moves, total_odds
from jukras.bots.neural.weights import Weights
from jukras.kernel.bits import count
from jukras.kernel.bridge import state_of, table_of
from jukras.kernel.chance import Stream, fraction, new_stream
from jukras.kernel.flow import apply, begin
from jukras.kernel.jit import inlined, inner
from jukras.kernel.layout import CARDS, PLAY, STATE, State, Table
from jukras.kernel.sampler import Sampler, draw, sampler_of
from jukras.rules import View

# The others are taken to play like the network, but less sharply, and now and then to make any move at all.
# Without that floor, one odd move would leave no deal that fits.
_TEMPERATURE = 2.5
_FLOOR = 0.03
_CHANCE_OF_THE_CUSTOMARY_CARD = 0.85

_FIRST_THRESHOLD = 0.1
_TRIES_A_DEAL = 60
_MEMO = np.dtype([("key", np.int64), ("likelihood", np.float64), ("low", np.float64)])
_MEMO_SIZE = 4093


class Beliefs:
    """A stream of weighted deals that fit a view. Weights from all its draws are on one scale."""

    def __init__(self, weights: Weights, view: View, seed: int) -> None:
        self._known = weights, table_of(view.rules), state_of(view), sampler_of(view)
        self._room = np.zeros(_MEMO_SIZE, _MEMO), np.zeros(1, STATE), new_mind(), new_stream(seed)
        self._threshold = _FIRST_THRESHOLD

    def draw(self, size: int) -> tuple[NDArray[np.void], NDArray[np.float64]]:
        """About `size` states and their weights."""
        worlds, weights, found = np.zeros(size, STATE), np.zeros(size), 0
        while 2 * found < size:
            found += _sift(*self._known, self._threshold, worlds[found:], weights[found:], *self._room)
            if found < size:
                self._threshold /= 4
        return worlds[:found], weights[:found]


@inner
def _sift(
    net: Weights,
    table: Table,
    seen: State,
    sampler: Sampler,
    threshold: float,
    worlds: Any,
    weights: Any,
    memo: Any,
    spare: Any,
    mind: Mind,
    stream: Stream,
) -> int:
    """Draw until enough deals are kept. One lighter than the threshold is kept by lot, at that weight."""
    found = 0
    for _ in range(_TRIES_A_DEAL * len(worlds)):
        worlds[found] = seen
        world, weight, bar = worlds[found], 1.0, fraction(stream) * threshold
        draw(sampler, world, stream)
        # The maker comes first, because his bid rules out the most.
        for step in range(table.players):
            seat = (max(seen.maker, 0) + step) % table.players
            if seat != sampler.viewer and weight > bar:
                key = _secrets(world, seat)
                note = memo[key % _MEMO_SIZE]
                # A likelihood that was cut short is an upper limit, of use only if it refuses this deal too.
                if note.key != key or bar / weight < note.likelihood <= note.low:
                    note.key, note.low = key, bar / weight
                    note.likelihood = _likelihood(net, table, world, seat, note.low, spare[0], mind)
                weight *= note.likelihood
        if weight > bar:
            weights[found] = max(weight, threshold)
            found += 1
            if found == len(worlds):
                break
    return found


@inlined
def _secrets(world: State, seat: int) -> int:
    """All that a seat knows and the viewer may not, as one number."""
    key: int = world.dealt[seat] << 2 | seat
    for step in range(world.length):
        if world.phases[step] == PLAY:
            break
        if world.moves[step] < CARDS and world.movers[step] & 1 == seat & 1:
            key = key << 5 | world.moves[step]
    return key


@inner
def _likelihood(
    net: Weights, table: Table, world: State, seat: int, low: float, state: State, mind: Mind
) -> float:
    """The chance that a seat makes the moves it made with this deal's cards. Work stops once it is `low`."""
    for other in range(4):
        state.dealt[other] = world.dealt[other]
    begin(table, state, world.dealer, world.upcard)
    likelihood = 1.0
    for step in range(world.length):
        move = np.int64(world.moves[step])
        if state.turn == seat and not is_settled(table, state):
            likelihood *= _chance_of(net, table, state, move, mind)  # type: ignore[arg-type]
            if likelihood <= low:
                break
        apply(table, state, move)  # type: ignore[arg-type]
    return likelihood


@inlined
def _chance_of(net: Weights, table: Table, state: State, move: int, mind: Mind) -> float:
    moves, usual, chance = distinct_moves(table, state), stand_in(table, state, move), 1.0
    if not moves >> usual & 1:
        return _FLOOR
    if count(moves) > 1:
        best = score_moves(net, table, state, moves, mind)
        odds = np.exp((mind.scores[usual] - mind.scores[best]) / _TEMPERATURE)
        chance = (1 - _FLOOR) * odds / total_odds(mind, moves, best, _TEMPERATURE) + _FLOOR / count(moves)
    alike = count(alike_cards(table, state, unseen_cards(table, state), move)) if move < CARDS else 1
    if alike > 1:
        chance *= (
            _CHANCE_OF_THE_CUSTOMARY_CARD
            if move == usual
            else (1 - _CHANCE_OF_THE_CUSTOMARY_CARD) / (alike - 1)
        )
    return chance
