"""What any file loads as, whether it is a save, a record or EGN."""

from dataclasses import dataclass, field
from functools import cached_property
from itertools import pairwise
from operator import add
from typing import Any, Literal

from jukras.records.players import Player, Seating, distinct
from jukras.records.replaying import positions_of
from jukras.rules import Card, Deal, Match, Move, Rules
from jukras.rules.moves import UNSEEN

UNKNOWN = "?"


@dataclass(frozen=True)
class RecordedDeal:
    """A deal as far as its file goes. Where EGN is silent, placeholders let `Deal` judge the moves."""

    number: int
    """Its place in the file, from 1."""
    end: Deal
    score: tuple[int, ...]
    """Per seat, before this deal, as are the rubber points."""
    rubber_points: tuple[int, ...]
    placeholders: frozenset[Card] = frozenset()
    """Cards whose place the file does not state. Never show them, or use them as fact."""
    guessed_moves: frozenset[int] = frozenset()
    """Indexes into `moves` of those whose card the file does not state."""
    shuffle: dict[str, Any] | None = None
    """What a table wrote down to prove its shuffle."""
    players: Seating = ()
    """Who sat where in this deal."""
    deals_left: int | None = None
    """Of a game of `game_deals`, this one included."""
    ends_game: bool = False
    upcard_stated: bool = True
    """If not, `end.upcard` is a placeholder, and no seat's view of the deal is known."""

    @property
    def start(self) -> Deal:
        return Deal.start(self.end.rules, self.end.dealer, self.end.dealt, self.end.upcard)

    @property
    def moves(self) -> tuple[Move, ...]:
        return tuple(move for _, move in self.end.history)

    @property
    def finished(self) -> bool:
        return self.end.is_over

    @property
    def points(self) -> tuple[int, ...]:
        return self.end.points

    @property
    def score_after(self) -> tuple[int, ...]:
        return tuple(map(add, self.score, self.points))

    @cached_property
    def positions(self) -> tuple[Deal, ...]:
        """The deal before each move, and after the last."""
        return positions_of(self.end)

    @property
    def stated_history(self) -> tuple[tuple[int, str], ...]:
        """The (seat, move) pairs, with "?" for each card that the file does not state."""
        return tuple(
            (seat, UNSEEN.get(move.kind, UNKNOWN) if index in self.guessed_moves else move)
            for index, (seat, move) in enumerate(self.end.history)
        )

    def stated_hand(self, seat: int, index: int = 0) -> tuple[Card, ...]:
        """The cards that the file shows a seat to have held before move `index`: its hand, or part of it."""
        history = self.end.history
        if self._may_hold_unstated_upcard(seat) and index <= max(self.guessed_moves, default=index):
            return ()
        guessed = {at: history[at] for at in self.guessed_moves}
        gifts = [at for at, (by, move) in guessed.items() if move.kind == "give" and by == (seat + 2) % 4]
        # Any card that it played may have been the unrecorded gift.
        if any(at >= index for at in gifts):
            return ()
        hand = set(self.positions[index].hands[seat]) - self.placeholders
        # After an unrecorded discard, only the cards that it went on to show were surely kept.
        if gifts or any(at < index and by == seat for at, (by, _) in guessed.items()):
            hand &= {move.card for at, (by, move) in enumerate(history) if by == seat and at not in guessed}
        return tuple(sorted(hand))

    def knows_hand(self, seat: int, index: int = 0) -> bool:
        """Whether a seat's whole hand before move `index` is fact."""
        return self.upcard_stated and self.stated_hand(seat, index) == self.positions[index].hands[seat]

    def _may_hold_unstated_upcard(self, seat: int) -> bool:
        taken = not self.upcard_stated and self.end.upcard_taken
        return taken and seat in (self.end.dealer, *self.end.upcard_holders)


@dataclass(frozen=True)
class Record:
    kind: Literal["save", "record", "egn"]
    rules: Rules
    names: tuple[str, ...]
    """Per seat at the end, and empty where the file gives none. This is other people's text."""
    deals: tuple[RecordedDeal, ...]
    """The last one of a save is still being played, and any one of EGN may have been abandoned."""
    score: tuple[int, ...]
    """Per seat, after the last deal, as are the rubber points."""
    rubber_points: tuple[int, ...]
    winners: tuple[int, ...]
    """Empty unless the match ended, and where players who changed seats have no winner among them."""
    finished: bool
    match: Match | None = None
    """None for EGN, whose deals need not make a match."""
    has_target: bool = True
    """False for EGN whose end our rules cannot state: `rules.game_points` then means nothing."""
    terminal: dict[str, Any] = field(default_factory=dict)
    """How `jukras play` had seated the table, if it wrote the file."""

    @property
    def players(self) -> tuple[Player, ...]:
        """Everyone who played a deal."""
        return distinct(deal.players for deal in self.deals)

    @property
    def games(self) -> tuple[tuple[RecordedDeal, ...], ...]:
        """The deals of each game. The last game may be unfinished."""
        ends = [place for place, deal in enumerate(self.deals[:-1], 1) if deal.ends_game]
        return tuple(filter(None, (self.deals[start:end] for start, end in pairwise([0, *ends, None]))))
