"""The clients at a table. Each gets a whole snapshot, and then only the sections that change."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple, Protocol

from pydantic_core import to_json

from jukras.rules.errors import Refusal
from jukras.tables import sections
from jukras.tables.refusals import described
from jukras.tables.sections import Json, Scene


class Line(Protocol):
    """The way to one client. Neither method may wait, or call back into the table."""

    def send(self, text: str) -> None: ...

    def close(self) -> None: ...


@dataclass(eq=False, slots=True)
class Client:
    line: Line
    key: str
    link: str
    person: int | None = None
    shown: dict[str, bytes] = field(default_factory=dict)

    def tell(self, **message: object) -> None:
        self.line.send(to_json(message).decode())

    def refuse(self, command: str | None, refusal: Refusal) -> None:
        self.tell(type="refused", id=command, **described(refusal))

    def dismiss(self, refusal: Refusal) -> None:
        self.tell(type="bye", **described(refusal))
        self.line.close()


class Reach(NamedTuple):
    """Which sections a change can have touched. Looking at no others is what keeps a move cheap."""

    shared: Collection[str] = tuple(sections.SHARED)
    cards_of: Collection[int | None] | None = None
    """Seats, or None for all of them."""
    shuffle: bool = True
    seating: bool = True
    chat: bool = False


EVERYTHING = Reach()
Notices = Sequence[Json] | Callable[[int | None], Sequence[Json]]
"""The same for all, or by seat."""


class Audience:
    def __init__(self, table: str) -> None:
        self.clients: list[Client] = []
        self._table = table
        self._shown: dict[str, bytes] = {}

    def admit(self, client: Client, scene: Scene) -> None:
        """Call `publish` first: the snapshot's shared sections are those last published."""
        self.clients.append(client)
        own = self._own(client, scene, EVERYTHING._replace(chat=True), sections.table(scene))
        head = b'{"type":"snapshot","version":%d' % scene.state.version
        client.line.send(b"".join([head, *self._shown.values(), own, b"}"]).decode())

    def publish(
        self, scene: Scene, reach: Reach, notices: Notices = (), ack: tuple[Client, str] | None = None
    ) -> None:
        shared = _changes({name: sections.SHARED[name](scene) for name in reach.shared}, self._shown)
        table = sections.table(scene) if reach.seating else None
        told = b"" if callable(notices) else to_json(notices)
        for client in self.clients:
            if callable(notices):
                told = to_json(notices(scene.state.roster.seat_of(client.person)))
            body = shared + self._own(client, scene, reach, table)
            if ack is not None and ack[0] is client:
                body += b',"ack":' + to_json(ack[1])
            if body or told != b"[]":
                update = b'{"type":"update","version":%d,"events":%s%s}' % (scene.state.version, told, body)
                client.line.send(update.decode())

    def _own(self, client: Client, scene: Scene, reach: Reach, table: Json | None) -> bytes:
        state, person = scene.state, client.person
        roster = state.roster
        seat = roster.seat_of(person)
        own: Json = {}
        if table is not None:
            own["table"] = {"id": self._table, "link": client.link, **table}
            own["me"] = {"person": person, "seat": seat, "host": person is not None and person == roster.host}
        if reach.shuffle:
            own["shuffle"] = sections.shuffle(scene, person)
        if reach.cards_of is None or seat in reach.cards_of:
            may_move = state.turn is not None and seat == state.turn and person not in roster.stood_in_for
            own |= sections.cards(sections.view_for(state, seat), may_move)
            own["can_undo"] = state.can_undo(seat)
        changes = _changes(own, client.shown) if own else b""
        return changes + b',"chat":' + to_json(sections.chat(state)) if reach.chat else changes


def _changes(values: Json, shown: dict[str, bytes]) -> bytes:
    """The members of a JSON object for the values that differ from those last shown."""
    changed = b""
    for name, value in values.items():
        member = b',"%s":%s' % (name.encode(), to_json(value))
        if shown.get(name) != member:
            shown[name] = member
            changed += member
    return changed
