"""All that is stored of a table. It never changes: an event gives the next state."""

from collections.abc import Mapping
from typing import NamedTuple, Self

from jukras.protocol.sections import Player, Stage
from jukras.rules import Match, Move, Rules
from jukras.table.fairness import Proof
from jukras.table.names import names_for_bots
from jukras.table.options import Options

MOST_PEOPLE = 200

Seats = tuple[int | None, ...]
"""The person in each seat. None where a bot sits."""


class Roster(NamedTuple):
    """People are numbered from 0 as they join. A key is the hash of a browser's token."""

    seats: Seats
    names: tuple[str, ...] = ()
    bot_names: tuple[str, ...] = names_for_bots(())
    last_seats: Mapping[int, int] = {}
    """Where each person sits in this match, or last sat."""
    keys: Mapping[str, int] = {}
    moved_keys: frozenset[str] = frozenset()
    left: frozenset[int] = frozenset()
    removed: frozenset[int] = frozenset()
    stood_in_for: frozenset[int] = frozenset()
    unseated: frozenset[int] = frozenset()
    """Those who lost their seats to a variant for fewer players, until they sit again."""
    queue: tuple[int, ...] = ()
    """Those who came to a listed table during a deal, and wait for a bot's seat."""
    host: int | None = None
    absent_host: int | None = None
    """Who lost the role by being away, and gets it back on return."""

    def member(self, key: str) -> int | None:
        """The person with this key, unless they have left."""
        person = self.keys.get(key)
        return None if person in self.left else person

    def seat_of(self, person: int | None) -> int | None:
        return self.seats.index(person) if person is not None and person in self.seats else None

    def mover(self, seat: int) -> int | None:
        """The person who makes a seat's moves. None where a bot does."""
        person = self.seats[seat]
        return None if person in self.stood_in_for else person

    def seats_for(self, person: int | None) -> list[int]:
        """The bots' seats. If he gave one of them up, only that: nobody crosses to the winning side."""
        free = [seat for seat, sitter in enumerate(self.seats) if sitter is None]
        own = None if person is None else self.last_seats.get(person)
        return [own] if own is not None and own in free else free

    @property
    def is_solo(self) -> bool:
        return len(self.seats) - self.seats.count(None) == 1

    @property
    def players(self) -> list[Player]:
        return [
            {"name": bot if person is None else self.names[person], "bot": person is None, "person": person}
            for person, bot in zip(self.seats, self.bot_names, strict=False)
        ]

    def seating(self, seats: Seats) -> Self:
        held = {person: seat for seat, person in enumerate(seats) if person is not None}
        return self._replace(
            seats=seats,
            last_seats={**self.last_seats, **held},
            stood_in_for=self.stood_in_for.intersection(held),
            unseated=self.unseated.difference(held),
        )

    def naming(self, person: int, name: str) -> Self:
        names = (*self.names[:person], name, *self.names[person + 1 :])
        return self._replace(names=names, bot_names=names_for_bots(names))


class Lineup(NamedTuple):
    """Who was at the table when a deal ended, and the level of its bots."""

    roster: Roster
    level: str


class Choice(NamedTuple):
    """A move that a lone player made by hand, and the match before it."""

    match: Match
    move: Move


class CurrentMatch(NamedTuple):
    match: Match
    proofs: tuple[Proof | None, ...] = ()
    """One for each deal, the live one too. None for a deal that was set up."""
    lineups: tuple[Lineup, ...] = ()
    """One for each finished deal."""
    secret: str | None = None
    """The coming deal's, from when its hash is published until the cards are dealt."""
    ready: frozenset[int] = frozenset()
    choices: tuple[Choice, ...] = ()
    """This deal's, which undo takes back."""
    seen: frozenset[tuple[int, int]] = frozenset()
    """(person, seat) for those who gave up a hand in this deal."""


class Standing(NamedTuple):
    """A match's score after its last finished deal, stored so that it can be listed without its moves."""

    score: tuple[int, ...]
    rubber_points: tuple[int, ...]
    games: tuple[tuple[int, ...], ...]
    winners: tuple[int, ...]

    @classmethod
    def of(cls, match: Match) -> Self:
        return cls(match.score, match.rubber_points, match.games, match.winners)


class PastMatch(NamedTuple):
    number: int
    rules: Rules
    ended: int
    roster: Roster
    standing: Standing
    level: str


class Fixture(NamedTuple):
    """A match that something else arranged, such as the day's deals. Its seats and options are fixed."""

    kind: str
    name: str
    """Which one of its kind."""
    secret: str | None = None
    """Tables with the same secret get the same cards, and the same answers from their bots."""


class State(NamedTuple):
    options: Options
    roster: Roster
    code: str | None
    """The short code of a table for friends."""
    bot_seed: str
    fixture: Fixture | None = None
    sequence: int = 1
    version: int = 0
    """The sequence of the last event that changed the cards or the moves."""
    revision: int = 0
    """The sequence of the last event that could change which deals are finished, or a name in them."""
    updated: int = 0
    """When the last event was stored."""
    current: CurrentMatch | None = None
    match_number: int = 0
    standing: Standing | None = None
    paused: bool = False
    sheet: tuple[PastMatch, ...] = ()
    chat: tuple[tuple[int, str], ...] = ()

    @property
    def stage(self) -> Stage:
        if self.current is None:
            return "lobby"
        if self.current.match.turn is not None:
            return "playing"
        if self.current.secret is not None:
            return "shuffling"
        return "over" if self.current.match.is_over else "result"

    @property
    def is_between_matches(self) -> bool:
        return self.current is None or self.current.match.is_over

    @property
    def turn(self) -> int | None:
        """The seat that may move now."""
        return None if self.current is None or self.paused else self.current.match.turn

    @property
    def allows_hints(self) -> bool:
        return self.options.hints or (self.roster.is_solo and self.fixture is None)

    @property
    def given_cards(self) -> bool:
        return self.fixture is not None and self.fixture.secret is not None

    def can_undo(self, seat: int | None) -> bool:
        if self.current is None or not self.current.choices or self.turn is None or self.fixture:
            return False
        return self.roster.is_solo and self.current.choices[-1].match.turn == seat

    def open_seats(self, person: int | None) -> list[int]:
        """The seats that a person may take unasked.

        During a match a watcher may only go back, or take a bot's seat between the deals of a listed table.
        """
        roster = self.roster
        free = [seat for seat, sitter in enumerate(roster.seats) if sitter is None]
        if self.fixture:
            return []
        if self.is_between_matches:
            return free
        if self.options.listed and self.stage != "playing" and roster.seat_of(person) is None:
            return roster.seats_for(person)
        return [seat for seat in free if person is not None and seat == roster.last_seats.get(person)]
