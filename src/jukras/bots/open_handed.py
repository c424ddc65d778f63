"""What each move is worth over sampled deals, when every one of them is then played with open hands."""

from typing import Any, NamedTuple

import numpy as np

from jukras.kernel.bits import count, lowest
from jukras.kernel.bridge import MOVE_NUMBER, state_of, table_of
from jukras.kernel.chance import Stream, new_stream
from jukras.kernel.flow import apply_before_play, net_points, play_card, same_side
from jukras.kernel.jit import inlined, inner
from jukras.kernel.layout import (
    DEFEND_ALONE,
    GIVE,
    PARTNER_ALONE,
    PASS,
    PLAY,
    STATE,
    State,
    Table,
)
from jukras.kernel.sampler import Sampler, draw, sampler_of
from jukras.rules import Move, View
from jukras.rules.cards import HAND_SIZE, RANKS
from jukras.solver.states import open_tricks

_ACE = RANKS.index("A")


class Worth(NamedTuple):
    """Means for the viewer's side. The tricks are counted for both defenders, when there are two."""

    points: float
    tricks: float


def worth_of_moves(view: View, worlds: int, seed: int) -> dict[Move, Worth]:
    """Every move is tried on the same deals. A `pass` before trump is made has no open-hand value."""
    moves = [move for move in view.legal_moves if move != "pass" or view.maker is not None]
    states = np.zeros(3, STATE)
    states[0] = state_of(view)
    totals = np.zeros((len(moves), 2))
    numbers = np.array([MOVE_NUMBER[move] for move in moves], np.int64)
    add_up_worlds(table_of(view.rules), sampler_of(view), new_stream(seed), worlds, states, numbers, totals)
    return {move: Worth(*means) for move, means in zip(moves, (totals / worlds).tolist(), strict=True)}


@inner
def add_up_worlds(
    table: Table, sampler: Sampler, stream: Stream, worlds: int, states: Any, moves: Any, totals: Any
) -> None:
    """The three states are the view's, and room for a world and for a move tried in it."""
    seen, world, state = states[0], states[1], states[2]
    for _ in range(worlds):
        states[1] = seen
        draw(sampler, world, stream)
        for index in range(len(moves)):
            states[2] = world
            if state.phase == PLAY:
                play_card(table, state, moves[index])
            else:
                apply_before_play(table, state, moves[index])
            while state.phase < PLAY:
                apply_before_play(table, state, usual_move(table, state))
            tricks = open_tricks(table, state)
            totals[index, 0] += net_points(table, state, seen.turn, tricks)
            totals[index, 1] += tricks if same_side(table, seen.turn, state.maker) else HAND_SIZE - tricks


@inlined
def usual_move(table: Table, state: State) -> int:
    """What a seat does between the bid and the lead, looking at its own hand only."""
    if state.phase in (PARTNER_ALONE, DEFEND_ALONE):
        return PASS
    hand = left = state.hands[state.turn]
    choice, highest = 0, -100
    while left:
        card = lowest(left)
        left &= left - 1
        appeal = table.strength[state.trump, card]
        if state.phase != GIVE:
            # A discard is the weakest card, unless a plain suit can be emptied without losing an ace.
            singleton = count(hand & table.suit_cards[state.trump, table.suit_of[state.trump, card]]) == 1
            appeal = _ACE * (singleton and appeal < _ACE) - appeal
        if appeal > highest:
            choice, highest = card, appeal
    return choice
