"""All that is stored of an evening. It never changes: an event gives the next state."""

from collections.abc import Mapping
from typing import Any, Literal, NamedTuple, Self

from jukras.nights import rotation
from jukras.protocol.night_commands import ByeScore
from jukras.table.options import Options

KIND = "night"
"""Of the fixtures that are an evening's online tables."""


class Settings(NamedTuple):
    name: str
    options: Options
    rounds: int
    pairs: bool
    online: bool
    same_deals: bool
    bye: ByeScore
    minutes: int | None
    joining: bool
    pause: int | None

    @classmethod
    def read(cls, data: dict[str, Any]) -> Self:
        return cls(**data)._replace(options=Options.read(data["options"]))

    def stored(self) -> dict[str, Any]:
        return self._asdict() | {"options": self.options.stored()}


class Person(NamedTuple):
    name: str
    key: str | None = None
    """The hash of his phone's token."""
    present: bool = True
    partner: int | None = None


class Score(NamedTuple):
    points: tuple[int, ...] | None
    """Each side's. None if the table has no result, and its players score as for a bye."""
    lone: tuple[int, ...] = (0, 0, 0, 0)
    """For each seat, the lone hands that took all five tricks."""
    by: int | None = None
    """The player who entered it, until it is confirmed."""
    doubted: bool = False
    """The rules cannot give it, and whoever entered it was sure."""


class Sitting(NamedTuple):
    """One table in one round."""

    seats: tuple[int, ...]
    """People clockwise. Bots are numbered below 0."""
    score: Score | None = None
    version: int = 0
    """The sequence of the last event that changed its score."""
    id: str | None = None
    """Of an online table, once it is open."""

    @property
    def is_done(self) -> bool:
        return self.score is not None and self.score.by is None


class Round(NamedTuple):
    tables: tuple[Sitting, ...]
    byes: tuple[int, ...]
    started: int
    secret: str | None = None
    """Gives every table the same deals."""
    scored: int = 0
    """When its last score came."""
    released: Mapping[str, int] = {}
    """Whose each phone was that has been let go of during it."""

    @property
    def is_done(self) -> bool:
        return all(table.is_done for table in self.tables)

    @property
    def is_sealed(self) -> bool:
        """Whether its cards and scores would tell someone about a deal that he has yet to play."""
        return self.secret is not None and not self.is_done

    @property
    def seating(self) -> rotation.Round:
        return seating([table.seats for table in self.tables], self.byes)


def seating(tables: Any, byes: Any) -> rotation.Round:
    return rotation.Round(tuple(map(tuple, tables)), tuple(byes))


class NightState(NamedTuple):
    settings: Settings
    key: str
    """The hash of the organiser's."""
    seed: int
    season: str
    """The id of its season's first evening. Empty if that is this one."""
    people: Mapping[int, Person] = {}
    newest: int = 0
    """People are numbered from 1 as they come, and no number is used twice."""
    rounds: tuple[Round, ...] = ()
    plan: tuple[rotation.Round, ...] = ()
    sequel: str | None = None
    sequence: int = 1

    @property
    def stage(self) -> Literal["gathering", "playing", "between", "over"]:
        if not self.rounds:
            return "gathering"
        if not self.rounds[-1].is_done:
            return "playing"
        return "between" if len(self.rounds) < self.settings.rounds else "over"

    @property
    def tables(self) -> tuple[Sitting, ...]:
        """The latest round's."""
        return self.rounds[-1].tables if self.rounds else ()

    def person_with(self, key: str) -> int | None:
        return next((number for number, person in self.people.items() if person.key == key), None)

    @property
    def seated(self) -> set[int]:
        """Those who are in any round so far, if only with a bye."""
        return {person for each in self.rounds for person in each.seating.players}
