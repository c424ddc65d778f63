"""The clients at a table. Each gets a whole snapshot, and then only the sections that change."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple, Protocol, Self, cast

import orjson

from jukras.protocol.common import described
from jukras.protocol.messages import FromServer, TableEvent, Update
from jukras.protocol.sections import Sections
from jukras.rules.errors import Refusal
from jukras.table import sections
from jukras.table.events import Event
from jukras.table.notices import notices
from jukras.table.presence import Presence
from jukras.table.refusals import refused
from jukras.table.state import Roster, State

MOST_CLIENTS = 64
MOST_TABS = 8
_NOT_REMEMBERED = dict.fromkeys(("chat", "match", "result"), ...)
"""These sections are long, and are built only when they change. The page adds to the chat from the events."""


class Connection(Protocol):
    """The way to one client. Neither method may wait, or call back into the table."""

    def send(self, text: str) -> None: ...

    def close(self) -> None: ...


@dataclass(eq=False, slots=True)
class Client:
    connection: Connection
    key: str
    link: str
    _last: dict[str, Any] = field(default_factory=dict)

    def tell(self, message: FromServer) -> None:
        self.connection.send(orjson.dumps(message).decode())

    def refuse(self, command: str | None, refusal: Refusal) -> None:
        self.tell({"type": "refused", "id": command, **described(refusal)})

    def dismiss(self, refusal: Refusal) -> None:
        self.tell({"type": "bye", **described(refusal)})
        self.connection.close()

    def show(self, version: int, shown: Sections) -> None:
        self._last = {**shown, **_NOT_REMEMBERED}
        self.tell({"type": "snapshot", "version": version, **shown})

    def update(self, version: int, shown: Sections, events: Sequence[TableEvent], ack: str | None) -> None:
        changes = {name: value for name, value in shown.items() if self._last[name] != value}
        if not (events or ack or changes.keys() - {"clock"}):
            return
        self._last.update(changes, **_NOT_REMEMBERED)
        update = cast(Update, {"type": "update", "version": version, "events": events, **changes})
        if clock := shown["clock"]:  # The same figure may be a new turn's.
            update["clock"] = clock
        if ack is not None:
            update["ack"] = ack
        self.tell(update)


Sender = tuple[Client, str] | None
"""The client whose command is being answered, and the command's id."""


class Clients:
    def __init__(self, table: str) -> None:
        self._table = table
        self._all: list[Client] = []
        self._told = _Waiting([], [], False)

    def __iter__(self) -> Iterator[Client]:
        return iter(self._all[:])

    def __len__(self) -> int:
        return len(self._all)

    def people(self, roster: Roster) -> list[int | None]:
        return [roster.member(client.key) for client in self._all]

    def make_room_for(self, person: int | None, roster: Roster) -> None:
        tabs = [client for client in self._all if roster.member(client.key) == person]
        if person is not None and len(tabs) >= MOST_TABS:
            self.dismiss(tabs[0], refused("too_many_tabs"))
        has_a_place = person is not None and (person in roster.seats or person == roster.host)
        if len(self._all) >= MOST_CLIENTS and not has_a_place:
            raise refused("table_full")

    def add(self, client: Client, state: State, presence: Presence) -> None:
        [shown] = sections.whole(state, presence, [self._viewer(client)])
        client.show(state.version, {**shown, "chat": sections.chat(state)})
        self._all.append(client)

    def remove(self, client: Client) -> None:
        self._all.remove(client)

    def dismiss(self, client: Client, refusal: Refusal) -> None:
        self.remove(client)
        client.dismiss(refusal)

    def are_behind(self, state: State, presence: Presence) -> bool:
        return self._told != _Waiting.of(state, presence)

    def refresh(
        self, state: State, presence: Presence, news: Sequence[TableEvent] = (), sender: Sender = None
    ) -> None:
        """Tell of a change that is not stored."""
        self._told = _Waiting.of(state, presence)
        built = sections.of_present(state, presence, self._viewers())
        for client, shown in zip(self._all, built, strict=True):
            client.update(state.version, shown, news, _ack(sender, client))

    def tell(
        self, events: Sequence[Event], before: State, after: State, presence: Presence, sender: Sender
    ) -> None:
        """Tell of events that were just stored."""
        kind, roster = events[0].kind, after.roster
        if after.revision != before.revision:
            built = sections.whole(after, presence, self._viewers())
        elif kind != "move" or self._told.idle or self._told.warming != presence.warming:
            built = sections.of_present(after, presence, self._viewers())
        else:
            built = sections.of_deal(after, presence, self._viewers())
        self._told = _Waiting.of(after, presence)
        for client, shown in zip(self._all, built, strict=True):
            if kind == "forgotten":
                shown["chat"] = sections.chat(after)
            news = notices(events, before, after, roster.seat_of(roster.member(client.key)))
            client.update(after.version, shown, news, _ack(sender, client))

    def _viewers(self) -> list[sections.Viewer]:
        return list(map(self._viewer, self._all))

    def _viewer(self, client: Client) -> sections.Viewer:
        return sections.Viewer(client.key, self._table, client.link)


class _Waiting(NamedTuple):
    """What time alone can change on a screen."""

    awaited: list[int]
    idle: list[int]
    warming: bool

    @classmethod
    def of(cls, state: State, presence: Presence) -> Self:
        return cls(presence.awaited(state), presence.idle(state), presence.warming)


def _ack(sender: Sender, client: Client) -> str | None:
    return sender[1] if sender is not None and sender[0] is client else None
