"""Version 0 of the actions and observations. Trained models depend on it: a change needs a new version."""

import math

import numpy as np
from numpy.typing import NDArray

from jukras.rules import Move, View
from jukras.rules.cards import HAND_SIZE

_SUITS = "CDHS"
_CARDS = tuple(rank + suit for suit in _SUITS for rank in "789TJQKA")
_CARD_INDEX = {card: index for index, card in enumerate(_CARDS)}
_PHASES = (
    "round_one",
    "round_two",
    "partner_alone",
    "exchange",
    "give",
    "put_aside",
    "defend_alone",
    "play",
    "over",
)
_SEATS = 4

ACTIONS: tuple[Move, ...] = tuple(
    map(
        Move,
        (
            *_CARDS,
            *(f"discard {card}" for card in _CARDS),
            *(f"give {card}" for card in _CARDS),
            *("pass", "order", "order alone"),
            *(f"call {suit}{alone}" for suit in _SUITS for alone in ("", " alone")),
            *("play alone", "defend alone"),
        ),
    )
)
_ACTION_INDEX = {move: index for index, move in enumerate(ACTIONS)}

SHAPES: dict[str, tuple[int, ...]] = {
    "hand": (len(_CARDS),),
    "upcard": (len(_CARDS),),
    "phase": (len(_PHASES),),
    "dealer": (_SEATS,),
    "turn": (_SEATS,),
    "trump": (len(_SUITS),),
    "ordered": (1,),
    "bidder": (_SEATS,),
    "maker": (_SEATS,),
    "sitting_out": (_SEATS,),
    "passes": (_SEATS, 3),
    "discarded": (2, len(_CARDS)),
    "gift": (len(_CARDS),),
    "tricks_won": (_SEATS, HAND_SIZE),
    "trick": (_SEATS, len(_CARDS)),
    "leaders": (HAND_SIZE, _SEATS),
    "played": (HAND_SIZE, _SEATS, len(_CARDS)),
}
SIZE = sum(map(math.prod, SHAPES.values()))


def observe(view: View) -> dict[str, NDArray[np.int8]]:
    """What an agent is given. It is made from a `View`, so it cannot show a hidden card."""
    mask = np.zeros(len(ACTIONS), np.int8)
    mask[[_ACTION_INDEX[move] for move in view.legal_moves]] = 1
    parts = {name: np.zeros(shape, np.int8) for name, shape in SHAPES.items()}
    _mark_table(parts, view)
    _mark_history(parts, view)
    return {"observation": np.concatenate([part.ravel() for part in parts.values()]), "action_mask": mask}


def _place(view: View, seat: int) -> int:
    """Seats are counted clockwise from the observer, so that one policy serves in all of them."""
    return (seat - view.seat) % view.rules.players


def _mark_table(parts: dict[str, NDArray[np.int8]], view: View) -> None:
    parts["hand"][[_CARD_INDEX[card] for card in view.hand]] = 1
    parts["upcard"][_CARD_INDEX[view.upcard]] = 1
    parts["phase"][_PHASES.index(view.phase)] = 1
    if view.trump:
        parts["trump"][_SUITS.index(view.trump)] = 1
    for name, seat in (("dealer", view.dealer), ("turn", view.turn), ("maker", view.maker)):
        if seat is not None:
            parts[name][_place(view, seat)] = 1
    for seat in view.sitting_out:
        parts["sitting_out"][_place(view, seat)] = 1
    for seat, won in enumerate(view.tricks_won):
        parts["tricks_won"][_place(view, seat), :won] = 1
    for seat, card in view.trick:
        parts["trick"][_place(view, seat), _CARD_INDEX[card]] = 1
    for number, trick in enumerate((*view.flow.tricks, view.trick)):
        for seat, card in trick:
            parts["leaders"][number, _place(view, trick[0][0])] = 1
            parts["played"][number, _place(view, seat), _CARD_INDEX[card]] = 1


def _mark_history(parts: dict[str, NDArray[np.int8]], view: View) -> None:
    discards = 0
    for number, (seat, move) in enumerate(view.history):
        if move.kind == "pass":
            stage = 2 if parts["bidder"].any() else number // view.rules.players
            parts["passes"][_place(view, seat), stage] = 1
        elif move.kind in ("order", "call"):
            parts["bidder"][_place(view, seat)] = 1
            parts["ordered"][0] = move.kind == "order"
        elif move.kind == "give" and move.card:
            parts["gift"][_CARD_INDEX[move.card]] = 1
        elif move.kind == "discard" and move.card:
            parts["discarded"][discards, _CARD_INDEX[move.card]] = 1
            discards += 1
