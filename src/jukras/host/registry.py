"""All the tables. One is read from the store when someone comes to it, and leaves memory when idle."""

import asyncio
import logging
import re
import secrets
import sqlite3
import time
from collections.abc import Awaitable, Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import NamedTuple, TypeVar, TypeVarTuple

from jukras import records
from jukras.host import archive
from jukras.host.bookkeeping import Change
from jukras.host.live import LiveTable, Services, new_secret
from jukras.protocol.routes import Summary
from jukras.rules import Match
from jukras.store import LATEST, Damaged, Entry, OutOfStep, WriteFailed, players
from jukras.store.players import Device
from jukras.table import decisions, past
from jukras.table.events import Event
from jukras.table.options import Options
from jukras.table.refusals import Refused, refused
from jukras.table.state import Fixture, State

log = logging.getLogger(__name__)

Result = TypeVar("Result")
Given = TypeVarTuple("Given")

UNLOAD_SECONDS = 60.0
CODE_SECONDS = 24 * 3600
"""A short code works until its table has been still for this long."""
CODE_LENGTH = 6
_CODE_LETTERS = "23456789ABCDEFGHJKMNPQRSTUVWXYZ"  # no 0, 1, I, L or O
_ID_LETTERS = _CODE_LETTERS.lower()
_ID_LENGTH = 16
_ID = re.compile(f"[{_ID_LETTERS}]{{{_ID_LENGTH}}}")
_TICKS_A_SLICE = 100


Gate = Callable[[str, str, int | None], Awaitable[bool]]
"""Given a table, its fixture's name and a player: whether he may see the table's cards."""
Also = Callable[[sqlite3.Connection, str], object]


class Sitter(NamedTuple):
    key: str
    name: str
    seat: int
    device: Device | None = None


class Registry:
    def __init__(self, services: Services, most_tables: int) -> None:
        self.services = services
        self.tables: dict[str, LiveTable] = {}
        self.gates: dict[str, Gate] = {}
        """By the kind of fixture."""
        self._most_tables = most_tables
        self._loading: dict[str, asyncio.Task[LiveTable]] = {}
        self._set_aside: set[str] = set()
        # Few threads, since each one that is busy takes its share of Python's lock from the moves.
        self._loader = ThreadPoolExecutor(1, "jukras-loader")
        self._background = ThreadPoolExecutor(1, "jukras-background")

    async def create(
        self, key: str, name: str, options: Options, *, friends: bool, device: Device | None = None
    ) -> str:
        """A lobby for friends, or a match against bots. Its maker is the host, in seat 0."""
        start = [] if friends else decisions.starting(0, new_secret())
        return await self._open(Sitter(key, name, 0, device), options, friends, start)

    async def create_from(
        self, key: str, name: str, level: str, position: Match, seat: int, device: Device | None = None
    ) -> str:
        """A match against bots that goes on from the middle of a deal. Later deals are shuffled as usual."""
        if position.turn is None:
            raise refused("no_position")
        if not 0 <= seat < position.rules.players:
            raise refused("no_such_seat")
        started = Event("started", {"position": records.dumps(replace(position, seed=None))}, 0)
        return await self._open(
            Sitter(key, name, seat, device), Options(position.rules, level), False, [started]
        )

    async def arrange(
        self, fixture: Fixture, options: Options, people: Sequence[Sitter], also: Also = lambda *_: None
    ) -> str:
        """A fixture's table, with its match started. `also` runs in the transaction that stores it."""
        events = decisions.arranged(options, fixture, [sitter[:3] for sitter in people], new_secret())
        return await self._create(None, events, people, also)

    async def check_open(self, table_id: str, player: int | None) -> None:
        """Refuse to show a table's given cards, unless their fixture's gate lets this player through."""
        state = (await self.table(table_id)).state
        if state.fixture is not None and state.given_cards:
            gate = self.gates.get(state.fixture.kind)
            if gate is None or not await gate(table_id, state.fixture.name, player):
                raise refused("closed")

    async def table(self, table_id: str) -> LiveTable:
        table = self.tables.get(table_id)
        if table is None or table.closed:
            if table is not None:
                self._unload(table)
            if table_id not in self._loading:
                self._loading[table_id] = asyncio.create_task(self._load(table_id))
            table = await asyncio.shield(self._loading[table_id])
        table.used = self.services.clock()
        return table

    async def find(self, code: str) -> str | None:
        letters = re.sub(r"[\s-]", "", code).upper()
        if not re.fullmatch(f"[{_CODE_LETTERS}]{{{CODE_LENGTH}}}", letters):
            return None
        return await self.services.store.find(letters, time.time() - CODE_SECONDS)

    async def summary(self, table_id: str, key: str) -> Summary | None:
        return past.summary(table_id, await self.outline(table_id), key)

    async def outline(self, table_id: str) -> State:
        """The table as it stands, without its cards and moves, which is quick to read."""
        return await self._read(table_id, match=0)

    async def state_of(self, table_id: str, match: int) -> State:
        """The table as one of its matches ended, or as it stands. It holds every hand."""
        if not 0 < match < 2**31:
            raise refused("no_such_match")
        return await self._read(table_id, match)

    async def record_text(self, table_id: str, match: int) -> str:
        """A match's finished deals, each with those who played it."""
        text = await self.in_background(past.record, await self.state_of(table_id, match))
        if text is None:
            raise refused("no_such_match")
        return text

    async def record(self, table_id: str, match: int) -> records.Record:
        return await self.in_background(records.parse_record, await self.record_text(table_id, match))

    async def revision(self, table_id: str) -> int:
        """A number that changes whenever one of the table's records does."""
        return (await self.table(table_id)).state.revision

    async def in_background(self, job: Callable[[*Given], Result], *given: *Given) -> Result:
        """Run work that no table waits for, one job at a time and off the event loop."""
        return await asyncio.get_running_loop().run_in_executor(self._background, job, *given)

    async def tick(self) -> None:
        now = self.services.clock()
        for count, table in enumerate(list(self.tables.values()), 1):
            if table.closed or (table.is_empty and now - table.used >= UNLOAD_SECONDS):
                self._unload(table)
            else:
                table.tick()
            if count % _TICKS_A_SLICE == 0:
                await asyncio.sleep(0)

    async def expire(self, seconds: float) -> None:
        """Delete the tables that never finished a match, and have been still for that long."""
        try:
            deleted = await self.services.store.delete_unfinished(time.time() - seconds, spare=self.tables)
        except (WriteFailed, sqlite3.Error):
            return
        if deleted:
            log.info("deleted %d unfinished tables", deleted)

    def close(self) -> None:
        for table in list(self.tables.values()):
            self._unload(table)
        self._loader.shutdown(cancel_futures=True)
        self._background.shutdown(cancel_futures=True)

    async def _open(self, host: Sitter, options: Options, friends: bool, start: list[Event]) -> str:
        while True:
            code = _draw(_CODE_LETTERS, CODE_LENGTH) if friends else None
            opening = decisions.opening(options, code, secrets.token_hex(16), [host[:3]])
            with suppress(OutOfStep):  # The code is taken.
                return await self._create(code, opening + start, [host], lambda *_: None)

    async def _create(
        self, code: str | None, events: list[Event], people: Sequence[Sitter], also: Also
    ) -> str:
        self._make_room()
        table_id, (empty, state, entries) = new_id(), archive.begun(events)
        self.services.workers.check_level(state.options.level)
        postings = self.services.postings(Change(table_id, empty, state, events, entries[0].at))

        def seat(database: sqlite3.Connection) -> None:
            for person, sitter in enumerate(people):
                if sitter.device is not None:
                    players.add_place(database, table_id, person, sitter.key, sitter.device, entries[0].at)
            also(database, table_id)

        await self.services.store.create(table_id, code, entries, [seat, *(each.work for each in postings)])
        for posting in postings:
            posting.then()
        return table_id

    async def _load(self, table_id: str) -> LiveTable:
        try:
            self._make_room()
            state = await self._read(table_id, LATEST)
            self._make_room()
            table = self.tables[table_id] = LiveTable(table_id, state, self.services)
            return table
        finally:
            del self._loading[table_id]

    async def _read(self, table_id: str, match: int) -> State:
        if table_id in self._set_aside:
            raise refused("damaged")
        try:
            store = self.services.store
            entries: Sequence[Entry] = await store.read(table_id, match) if _ID.fullmatch(table_id) else []
            if not entries:
                raise refused("not_found")
            if match > 0:
                entries = archive.up_to_the_end_of(match, entries)
                if not entries:
                    raise refused("no_such_match")
            thread = self._loader if match == LATEST else self._background
            replay = partial(archive.replayed, entries, with_play=match != 0)
            return await asyncio.get_running_loop().run_in_executor(thread, replay)
        except Damaged as damage:
            # Its rows stay as they are, for whoever can mend them.
            self._set_aside.add(table_id)
            log.error("table %.6s is damaged, and is set aside: %s", table_id, damage)
            raise refused("damaged") from None
        except sqlite3.Error as error:
            log.error("the store cannot be read: %s", error)
            raise refused("busy") from None

    def _make_room(self) -> None:
        if len(self.tables) < self._most_tables:
            return
        empty = [table for table in self.tables.values() if table.is_empty]
        if not empty:
            raise refused("too_many_tables", most=self._most_tables)
        self._unload(min(empty, key=lambda table: table.used))

    def _unload(self, table: LiveTable) -> None:
        table.close()
        if self.tables.get(table.id) is table:
            del self.tables[table.id]


async def unless_gone(reading: Awaitable[Result]) -> Result | None:
    """None for a table, a match or an evening that has expired or is damaged."""
    try:
        return await reading
    except Refused as refusal:
        if not refusal.code.endswith((".damaged", ".not_found", ".no_such_match")):
            raise
        return None


def new_id(length: int = _ID_LENGTH) -> str:
    return _draw(_ID_LETTERS, length)


def _draw(letters: str, count: int) -> str:
    return "".join(secrets.choice(letters) for _ in range(count))
