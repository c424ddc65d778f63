"""What every bot shares: the protocol, the check of the turn, and randomness that depends on the view."""

import hashlib
from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import Protocol

from jukras.rules import Move, View

Seed = int | str


class Bot(Protocol):
    """Anything that picks a move from what one seat can see."""

    def choose(self, view: View) -> Move:
        """One of `view.legal_moves`."""


@dataclass(frozen=True)
class SeededBot(ABC):
    """A bot whose only state is its seed, so that any process repeats its choices."""

    seed: Seed

    def choose(self, view: View) -> Move:
        moves = moves_on_turn(view)
        return moves[0] if len(moves) == 1 else self.decide(view)

    @abstractmethod
    def decide(self, view: View) -> Move:
        """The choice among two or more legal moves."""

    def warm_up(self, opening: View) -> None:
        """Compile or load all that the bot needs, given a deal's first view."""
        self.choose(opening)

    def needs_compiling(self) -> bool:
        return False


def moves_on_turn(view: View) -> tuple[Move, ...]:
    """The view's legal moves, or a ValueError that says why there are none."""
    moves = view.legal_moves
    if not moves:
        reason = "the deal is over" if view.turn is None else f"it is seat {view.turn}'s turn"
        raise ValueError(f"seat {view.seat} has no move to choose: {reason}")
    return moves


def stable_hash(*parts: object) -> int:
    """63 bits from the parts' text, the same on every platform, which `hash` is not."""
    text = "|".join(map(str, parts))
    return int.from_bytes(hashlib.blake2b(text.encode(), digest_size=8).digest()) >> 1


def view_seed(seed: Seed, view: View) -> int:
    """63 bits that depend on a bot's seed and on this position as its seat sees it."""
    history = ",".join(f"{seat}{move}" for seat, move in view.history)
    return stable_hash(seed, view.seat, view.dealer, view.upcard, *view.hand, history, *view.score)
