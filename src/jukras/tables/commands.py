"""What a client may say to a table, and its limits."""

import unicodedata
from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field, StringConstraints, TypeAdapter

from jukras import bots
from jukras.rules import Rules, variant
from jukras.rules.errors import BadRules, quoted
from jukras.rules.variants import RULE_NAMES
from jukras.tables.fairness import SHARE_PATTERN
from jukras.tables.refusals import refused
from jukras.tables.state import Options

NAME_LENGTH = 40
CHAT_LENGTH = 300

Token = Annotated[str, StringConstraints(pattern="^[0-9a-f]{32,64}$"), Field(repr=False)]
Seat = Annotated[int, Field(ge=0, le=3)]

# Embeddings and overrides would reorder the text around a name.
_DIRECTION_CONTROLS = frozenset("\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069")


def checked_text(text: str, what: Literal["name", "chat"]) -> str:
    """A name or a chat line as typed, less the space around it."""
    text, most = text.strip(), NAME_LENGTH if what == "name" else CHAT_LENGTH
    if len(text) > most:
        raise refused(f"{what}_too_long", most=most)
    if any(unicodedata.category(letter) in ("Cc", "Cs") or letter in _DIRECTION_CONTROLS for letter in text):
        raise refused("control_characters")
    return text


class Message(BaseModel):
    model_config = ConfigDict(strict=True, frozen=True, hide_input_in_errors=True)


class OptionChanges(Message):
    """Whatever is left out stays as it is. House rules are changes to the variant's preset."""

    variant: str | None = None
    rules: dict[str, Any] | None = None
    level: str | None = None
    hints: bool | None = None
    clock: Annotated[int, Field(ge=10, le=600)] | None = None

    def applied_to(self, options: Options) -> Options:
        if self.level is not None and self.level not in bots.LEVELS:
            raise refused("unknown_level", level=quoted(self.level), choices=", ".join(bots.LEVELS))
        return Options(
            self._rules(options.rules),
            self.level or options.level,
            options.hints if self.hints is None else self.hints,
            self.clock if "clock" in self.model_fields_set else options.clock,
        )

    def _rules(self, current: Rules) -> Rules:
        if self.variant is None and self.rules is None:
            return current
        if "name" in (self.rules or {}):
            raise BadRules("unknown_rule", rule="name", choices=", ".join(RULE_NAMES))
        return variant(current.name if self.variant is None else self.variant, **(self.rules or {}))


class Hello(Message):
    type: Literal["hello"]
    token: Token
    handover: Annotated[str, Field(max_length=64)] | None = None


class Ping(Message):
    type: Literal["ping"]


class Command(Message):
    id: Annotated[str, StringConstraints(pattern="^[A-Za-z0-9_-]{1,40}$")]


class Versioned(Command):
    """A command that holds only for the position that its sender saw."""

    version: int


class MakeMove(Versioned):
    type: Literal["move"]
    move: str


class Step(Versioned):
    type: Literal["undo", "ready", "start"]


class Share(Command):
    type: Literal["share"]
    commitment: str
    share: Annotated[str, StringConstraints(pattern=f"^{SHARE_PATTERN}$")]


class Join(Command):
    type: Literal["join"]
    name: str
    seat: Seat | None = None


class Sit(Command):
    type: Literal["sit"]
    seat: Seat | None


class Chat(Command):
    type: Literal["chat"]
    text: str


class Plain(Command):
    type: Literal["leave", "forget", "back", "handover"]


class StandIn(Command):
    type: Literal["stand_in"]
    seat: Seat


class ChangeOptions(Command, OptionChanges):
    type: Literal["options"]


class Swap(Command):
    type: Literal["swap"]
    seats: tuple[Seat, Seat]


class SeatGuest(Command):
    type: Literal["seat"]
    person: int
    seat: Seat


class Remove(Command):
    type: Literal["remove"]
    person: int


class Pause(Command):
    type: Literal["pause"]
    paused: bool


_Playing = MakeMove | Step | Share
_Seating = Join | Sit | StandIn | Swap | SeatGuest | Remove
_Incoming = Hello | Ping | _Playing | _Seating | Chat | Plain | ChangeOptions | Pause

INCOMING: TypeAdapter[Hello | Ping | Command] = TypeAdapter(Annotated[_Incoming, Field(discriminator="type")])
