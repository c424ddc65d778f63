"""The clients at a table. Each gets a whole snapshot, and then only the sections that change."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple, Protocol

from orjson import dumps

from jukras.rules.errors import Refusal
from jukras.tables import sections
from jukras.tables.refusals import described
from jukras.tables.sections import Json, Scene


class Line(Protocol):
    """The way to one client. Neither method may wait, or call back into the table."""

    def send(self, json: bytes) -> None: ...

    def close(self) -> None: ...


@dataclass(eq=False, slots=True)
class Client:
    line: Line
    key: str
    link: str
    person: int | None = None
    seat: int | None = None
    shown: dict[bytes, bytes] = field(default_factory=dict)

    def tell(self, **message: object) -> None:
        self.line.send(dumps(message))

    def refuse(self, command: str | None, refusal: Refusal) -> None:
        self.tell(type="refused", id=command, **described(refusal))

    def dismiss(self, refusal: Refusal) -> None:
        self.tell(type="bye", **described(refusal))
        self.line.close()


class Reach(NamedTuple):
    """Which sections a change can have touched. Looking at no others is what keeps a move cheap."""

    shared: Collection[bytes] = ()
    hands: Collection[int | None] = ()
    """The seats whose `hand` may differ, as `prompts` are those whose `prompt` may."""
    prompts: Collection[int | None] = ()
    known: bool = False
    shuffle: bool = False
    seating: bool = False
    chat: bool = False


ALL_SEATS = frozenset((0, 1, 2, 3, None))
EVERYTHING = Reach(tuple(sections.SHARED), ALL_SEATS, ALL_SEATS, known=True, shuffle=True, seating=True)

Ack = tuple[Client, str] | None
Notices = Sequence[Json] | Callable[[int | None], Sequence[Json]]
"""The same for all, or by seat."""


class Audience:
    def __init__(self, table: str) -> None:
        self.clients: list[Client] = []
        self._table = table
        self._shown: dict[bytes, bytes] = {}

    def admit(self, client: Client, scene: Scene) -> None:
        """Call `publish` first: the snapshot's shared sections are those last published."""
        self.clients.append(client)
        reach = EVERYTHING._replace(chat=True)
        own = self._place(client, scene, reach, sections.table(scene)) + _cards(client, scene, reach)
        head = b'{"type":"snapshot","version":%d' % scene.state.version
        client.line.send(b"".join([head, *self._shown.values(), own, b"}"]))

    def publish(self, scene: Scene, reach: Reach, notices: Notices = (), ack: Ack = None) -> None:
        shared = b""
        for name in reach.shared:
            shared += _change(self._shown, name, sections.SHARED[name](scene))
        table = sections.table(scene) if reach.seating else None
        more_than_cards = reach.seating or reach.shuffle or reach.chat
        told = b"" if callable(notices) else dumps(notices)
        head = b'{"type":"update","version":%d,"events":' % scene.state.version
        for client in self.clients:
            body = shared + self._place(client, scene, reach, table) if more_than_cards else shared
            if client.seat in reach.prompts:
                body += _cards(client, scene, reach)
            if ack is not None and ack[0] is client:
                body += b',"ack":' + dumps(ack[1])
            if callable(notices):
                told = dumps(notices(client.seat))
            if body or told != b"[]":
                client.line.send(b"".join((head, told, body, b"}")))

    def _place(self, client: Client, scene: Scene, reach: Reach, table: Json | None) -> bytes:
        person, shown, roster = client.person, client.shown, scene.state.roster
        changes = b""
        if table is not None:
            client.seat = roster.seat_of(person)
            me = {"person": person, "seat": client.seat, "host": person is not None and person == roster.host}
            changes += _change(shown, b"table", {"id": self._table, "link": client.link, **table})
            changes += _change(shown, b"me", me)
        if reach.shuffle:
            changes += _change(shown, b"shuffle", sections.shuffle(scene, person))
        return changes + b',"chat":' + dumps(sections.chat(scene.state)) if reach.chat else changes


def _cards(client: Client, scene: Scene, reach: Reach) -> bytes:
    state, seat, shown = scene.state, client.seat, client.shown
    view = sections.holding(state, seat)
    may_move = not state.paused and client.person not in state.roster.stood_in_for
    changes = _change(shown, b"prompt", sections.prompt(view) if may_move else None)
    changes += _change(shown, b"can_undo", state.can_undo(seat))
    if seat in reach.hands:
        changes += _change(shown, b"hand", sections.hand(view))
    return changes + _change(shown, b"known", sections.known(state, seat)) if reach.known else changes


def _change(shown: dict[bytes, bytes], name: bytes, value: object) -> bytes:
    """A member of a JSON object, or nothing if the value is the one last shown."""
    member = b',"%s":%s' % (name, dumps(value))
    if shown.get(name) == member:
        return b""
    shown[name] = member
    return member
