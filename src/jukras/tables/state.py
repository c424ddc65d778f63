"""All that is stored of a table. It never changes: an event gives the next state."""

from collections.abc import Mapping
from enum import StrEnum
from typing import NamedTuple

from jukras.rules import Match, Rules
from jukras.tables.fairness import Proof


class Stage(StrEnum):
    LOBBY = "lobby"
    SHUFFLING = "shuffling"
    PLAYING = "playing"
    RESULT = "result"
    OVER = "over"


class Options(NamedTuple):
    rules: Rules
    level: str
    hints: bool = False
    clock: int | None = None


class Roster(NamedTuple):
    """People are numbered from 0 as they join. A key is the hash of a browser's token."""

    seats: tuple[int | None, ...]
    names: tuple[str, ...] = ()
    keys: Mapping[str, int] = {}
    moved_keys: frozenset[str] = frozenset()
    left: frozenset[int] = frozenset()
    removed: frozenset[int] = frozenset()
    stood_in_for: frozenset[int] = frozenset()
    host: int | None = None
    absent_host: int | None = None
    """Who lost the role by being away, and gets it back on return."""

    def member(self, key: str) -> int | None:
        """The person with this key, unless they have left."""
        person = self.keys.get(key)
        return None if person in self.left else person

    def seat_of(self, person: int | None) -> int | None:
        return self.seats.index(person) if person is not None and person in self.seats else None

    def player(self, seat: int) -> int | None:
        """The person who makes a seat's moves. None where a bot does."""
        person = self.seats[seat]
        return None if person in self.stood_in_for else person

    def names_of(self, seats: tuple[int | None, ...]) -> list[str | None]:
        return [None if person is None else self.names[person] for person in seats]

    @property
    def is_solo(self) -> bool:
        return len(self.seats) - self.seats.count(None) == 1


class Game(NamedTuple):
    match: Match
    proofs: tuple[Proof | None, ...] = ()
    """One for each deal, the live one too. None for a deal that was set up."""
    secret: str | None = None
    """The coming deal's, from when its hash is published until the cards are dealt."""
    ready: frozenset[int] = frozenset()
    choices: tuple[Match, ...] = ()
    """This deal's positions in which a person had a choice: what undo goes back to."""
    seen: frozenset[tuple[int, int]] = frozenset()
    """(person, seat) for those who gave up a hand in this deal."""
    scorers: tuple[int | None, ...] = ()
    """Who sat where when the last deal ended, since seats may change while its result is shown."""


class Standing(NamedTuple):
    """A match's score after its last finished deal, stored so that it can be listed without its moves."""

    score: tuple[int, ...]
    rubber_points: tuple[int, ...]
    games: tuple[tuple[int, ...], ...]
    winners: tuple[int, ...]

    @classmethod
    def of(cls, match: Match) -> "Standing":
        return cls(match.score, match.rubber_points, match.games, match.winners)


class SheetLine(NamedTuple):
    number: int
    seats: tuple[int | None, ...]
    standing: Standing


class State(NamedTuple):
    game: Game | None
    sequence: int
    version: int
    """The sequence of the last event that changed the game."""
    options: Options
    roster: Roster
    code: str | None
    """The short code of a table for friends."""
    bot_seed: str
    match_number: int = 0
    standing: Standing | None = None
    paused: bool = False
    sheet: tuple[SheetLine, ...] = ()
    chat: tuple[tuple[int, str], ...] = ()

    def after_move(self, game: Game, sequence: int) -> "State":
        """What `_replace` would give, at a fraction of its cost."""
        return State(game, sequence, sequence, *self[3:])

    @property
    def stage(self) -> Stage:
        if self.game is None:
            return Stage.LOBBY
        if self.game.match.turn is not None:
            return Stage.PLAYING
        if self.game.secret is not None:
            return Stage.SHUFFLING
        return Stage.OVER if self.game.match.is_over else Stage.RESULT

    @property
    def turn(self) -> int | None:
        """The seat that may move now."""
        deal = None if self.game is None or self.paused else self.game.match.deal
        return None if deal is None else deal.flow.turn

    @property
    def allows_hints(self) -> bool:
        return self.options.hints or self.roster.is_solo

    def can_undo(self, seat: int | None) -> bool:
        if self.game is None or not self.game.choices or self.turn is None:
            return False
        return self.roster.is_solo and self.game.choices[-1].turn == seat
