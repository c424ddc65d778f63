"""Moves, and their text."""

from typing import Any, Final, Self

from jukras.rules.cards import ALL_CARDS, SUITS, Card, plain
from jukras.rules.errors import NotAMove, quoted


class Move(str):
    """A move, which equals its text. Case and spacing are free, and cards are read as `Card` reads them."""

    kind: str
    """`pass`, `order`, `call`, `play alone`, `discard`, `give`, `defend alone` or `card`."""
    card: Card | None
    """The card played, discarded or given; None for one that was not seen."""
    suit: str | None
    """The suit called."""
    alone: bool

    def __new__(cls, text: str) -> Self:
        move = None
        if isinstance(text, str):
            move = _MOVES.get(text) or _BY_PLAIN_TEXT.get(" ".join(plain(text).split()))
        if not isinstance(move, cls):
            raise NotAMove("not_a_move", text=quoted(text))
        return move

    def __setattr__(self, name: str, value: object) -> None:
        raise AttributeError("a move cannot be changed")

    def __reduce__(self) -> tuple[Any, ...]:
        return Move, (str(self),)


_MOVES: dict[str, Move] = {}


def _define(text: str, kind: str, card: Card | None = None, suit: str | None = None) -> Move:
    move = str.__new__(Move, text)
    vars(move).update(kind=kind, card=card, suit=suit, alone=text.endswith("alone"))
    _MOVES[str(text)] = move
    return move


PASS: Final = _define("pass", "pass")
ORDER: Final = _define("order", "order")
ORDER_ALONE: Final = _define("order alone", "order")
CALLS: Final = tuple(
    _define(f"call {suit}{alone}", "call", suit=suit) for suit in SUITS for alone in ("", " alone")
)
PLAY_ALONE: Final = _define("play alone", "play alone")
DEFEND_ALONE: Final = _define("defend alone", "defend alone")
PLAYS: Final = {card: _define(card, "card", card) for card in ALL_CARDS}
DISCARDS: Final = {card: _define(f"discard {card}", "discard", card) for card in ALL_CARDS}
GIFTS: Final = {card: _define(f"give {card}", "give", card) for card in ALL_CARDS}
UNSEEN: Final = {kind: _define(f"{kind} ?", kind) for kind in ("discard", "give")}

_BY_PLAIN_TEXT = {plain(text): move for text, move in _MOVES.items()}

History = tuple[tuple[int, Move], ...]
"""(seat, move) pairs, in the order made."""
