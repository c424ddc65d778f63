"""The solver on the kernel's states, for other compiled code."""

from typing import Any

import numpy as np

from jukras.kernel.bits import count, lowest
from jukras.kernel.jit import inlined, inner
from jukras.kernel.layout import OVER, State, Table
from jukras.solver.lanes import LANE_WIDTH, MOST_TRUMPS
from jukras.solver.search import leaders_tricks

POSITION = np.dtype(
    [
        ("first", np.int64),
        ("second", np.int64),
        ("third", np.int64),
        ("fourth", np.int64),
        ("forced", np.int64),
        ("makers_lead", np.bool_),
        ("taken", np.int8),  # by the makers, so far
    ],
    align=True,
)
Position = tuple[int, int, int, int, int, bool, int]
"""The fields of `POSITION`."""


@inner
def _in_lanes(table: Table, trump: int, cards: int) -> int:
    lanes = 0
    while cards:
        card = lowest(cards)
        cards &= cards - 1
        suit = table.suit_of[trump, card]
        higher = count(table.beaters[trump, card] & table.suit_cards[trump, suit])
        lanes |= 1 << (suit ^ trump ^ 3) * LANE_WIDTH + MOST_TRUMPS - 1 - higher
    return lanes


@inlined
def _place(table: Table, state: State, seat: int) -> int:
    """Where a seat is in a ring of four that starts at the maker. Of three, the third place is empty."""
    place: int = (seat - state.maker) % table.players
    return 3 if table.players == 3 and place == 2 else place


@inner
def position_of(table: Table, state: State) -> Position:
    """A state in play, as the search takes it. No history is needed."""
    trump = state.trump & 3
    lead = _place(table, state, state.leader)
    have_played = (_place(table, state, state.turn) - lead) & 3
    first = second = third = fourth = forced = 0
    for seat in range(table.players):
        if state.out >> seat & 1:
            continue
        order = (_place(table, state, seat) - lead) & 3
        hand = _in_lanes(table, trump, state.hands[seat])
        if order < have_played:
            # A beaten card matters only for the suit that it leads, so any lower one will do. The lowest
            # bit of a plain suit's lane is no real card's.
            if seat == state.best_seat:
                card = _in_lanes(table, trump, 1 << state.best_card)
            elif order == 0:
                gone = _in_lanes(table, trump, state.played & table.suit_cards[trump, state.led])
                card = gone & -gone
            else:
                card = 1 << order * LANE_WIDTH
            hand |= card
            forced |= card
        first |= hand if order == 0 else 0
        second |= hand if order == 1 else 0
        third |= hand if order == 2 else 0
        fourth |= hand if order == 3 else 0
    return first, second, third, fourth, forced, lead & 1 == 0, int(state.makers_tricks)


@inlined
def _final_tricks(position: Position) -> int:
    first, second, third, fourth, forced, makers_lead, taken = position
    tricks = leaders_tricks(first, second, third, fourth, forced)
    return taken + (tricks if makers_lead else count(first) - tricks)


@inner
def open_tricks(table: Table, state: State) -> int:
    """The makers' final tricks from a state in play or just played out, when both sides are perfect."""
    return int(state.makers_tricks) if state.phase == OVER else _final_tricks(position_of(table, state))


@inner
def solve_all(positions: Any, tricks: Any) -> None:
    for index in range(len(positions)):
        at = positions[index]
        tricks[index] = _final_tricks(
            (at.first, at.second, at.third, at.fourth, at.forced, at.makers_lead, at.taken)
        )
