"""One evening in memory, with its online tables. A change is stored, and only then told."""

import asyncio
import time
from collections.abc import Callable, Collection, Sequence
from concurrent.futures import Executor
from functools import partial
from sqlite3 import Connection
from typing import NamedTuple

from jukras.host.live import new_secret
from jukras.host.rates import Allowance, Allowances
from jukras.host.registry import Registry, Sitter, unless_gone
from jukras.host.screens import MOST_SCREENS, Screen, Screens
from jukras.host.tasks import Tasks
from jukras.nights import decisions, events, scores
from jukras.nights.decisions import Caller
from jukras.nights.events import Event
from jukras.nights.state import KIND, NightState
from jukras.protocol.night_commands import NightCommand
from jukras.rules.errors import Refusal
from jukras.store import Work
from jukras.store import nights as stored
from jukras.table.refusals import Refused, refused
from jukras.table.state import Fixture

MOST_BYTES = 4_000_000
"""Of an evening's events. Players' commands stop at half, so that none of them can lock the organiser out."""
PLANS_AT_ONCE = 20
"""And then one a minute: each may take a second or two."""


class Shared(NamedTuple):
    """By all the evenings, so that however many there are, they leave the event loop to the tables' moves."""

    registry: Registry
    planner: Executor
    turn_to_tell: asyncio.Lock


def stamped(news: Sequence[Event]) -> list[Event]:
    return [event._replace(at=int(time.time())) for event in news]


class LiveNight:
    def __init__(self, night_id: str, state: NightState, kept: stored.Log, shared: Shared) -> None:
        registry, self._planner = shared.registry, shared.planner
        self.id, self.state = night_id, state
        self._screens = Screens(shared.turn_to_tell)
        self.lock = asyncio.Lock()
        self.used = registry.services.clock()
        self._closed = False
        self._commands, self._size = kept.commands, kept.size
        self._registry, self._store = registry, registry.services.store
        self._allowances = Allowances(burst=100, per_second=2, most_keys=MOST_SCREENS)
        self._plans = Allowance(burst=PLANS_AT_ONCE, per_second=1 / 60, now=self.used)
        self._tasks = Tasks()
        self._deals: dict[str, int] = {}
        # Their results may have been stored just before the server was killed.
        self._unread = {table.id for table in state.tables if table.id}

    @property
    def is_idle(self) -> bool:
        return not (self._screens or self._tasks or self.lock.locked())

    def connect(self, screen: Screen) -> None:
        self._screens.add(screen, self.state.key)
        self._tell()

    def disconnect(self, screen: Screen) -> None:
        self._screens.remove(screen)
        if self.state.settings.online:
            self._tell()

    async def handle(self, caller: Caller, command: NightCommand, player: int | None = None) -> None:
        """Carry a command out, once. It is judged when its turn comes, not when it arrives."""
        if not self._allowances.take(caller.phone, self._registry.services.clock()):
            raise refused("too_fast")
        async with self.lock:
            if command.id in self._commands:
                return
            await self._post_results()
            before = self.state
            if self._size >= MOST_BYTES // (1 if caller.key == before.key else 2) and command.type != "erase":
                raise Refused("night.worn_out")
            decide = partial(decisions.decide, before, caller, command, new_secret())
            slow = decisions.may_plan(before, caller, command)
            if slow and not self._plans.take(self._registry.services.clock()):
                raise refused("too_fast")
            news = await self._slowly(decide) if slow else decide()
            await self.commit(news, command.id, partial(self._attend, news, caller, player))
            await self._carry_on()

    async def erase(self, person: int) -> None:
        async with self.lock:
            if person in self.state.people:
                await self.commit([Event("erased", {"person": person})])

    async def seat(self, phone: str) -> str:
        """The online table of a phone's owner. His seat there moves to it, if it was another device's."""
        person = self.state.person_with(phone)
        for table in self.state.tables:
            if table.id and person is not None and person in table.seats:
                await (await self._registry.table(table.id)).move_seat(table.seats.index(person), phone)
                return table.id
        raise Refused("night.moved_on")

    def hear_from(self, table: str) -> None:
        """An online table has finished a deal."""
        self._unread.add(table)
        self._tasks.start(self.catch_up())

    def tick(self) -> None:
        if not self.lock.locked() and (self._unread or self._unopened() or self._is_due()):
            self._tasks.start(self.catch_up())

    async def catch_up(self) -> None:
        async with self.lock:
            if not self._closed:
                await self._carry_on()

    def close(self) -> None:
        """Leave memory. Any screen connects again, to what is on disk."""
        self._closed = True
        self._screens.close()
        self._tasks.cancel()

    async def commit(
        self, news: Sequence[Event], command: str | None = None, also: Work[object] = lambda _: None
    ) -> None:
        """Call it with the lock held."""
        if self._closed:
            raise refused("busy")
        if not news:
            return
        if erasing := news[0].kind == "erased":  # The tables go first, so that a failure can be tried again.
            await self._erase_at_tables(news[0].data["person"])
        news = stamped(news)
        after = events.after(self.state, news)

        def write(database: Connection) -> int:
            size = stored.append(database, self.id, news, after, command)
            also(database)
            return size

        self._size += await self._store.transact(write)
        self.state = after
        if command is not None:
            self._commands.add(command)
        self._tell()
        if erasing:
            await self._store.scrub()

    def _attend(
        self, news: Sequence[Event], caller: Caller, player: int | None, database: Connection
    ) -> None:
        kind, data, _ = news[0]
        if player is not None and kind in ("added", "phone") and data["key"] == caller.phone:
            name = data.get("name") or self.state.people[data["person"]].name
            stored.attend(database, self.id, data["person"], player, name)

    async def _erase_at_tables(self, person: int) -> None:
        for table in (table for each in self.state.rounds for table in each.tables if person in table.seats):
            if table.id and (live := await unless_gone(self._registry.table(table.id))):
                sitter = live.state.roster.seats[table.seats.index(person)]
                assert sitter is not None
                await live.forget(sitter)

    async def _carry_on(self) -> None:
        """Whatever fails here is tried again at the next tick."""
        try:
            await self._post_results()
            if self._is_due():
                await self.commit(await self._slowly(partial(decisions.next_round, self.state, new_secret())))
            for number in self._unopened():
                await self._open_table(number)
        except Refusal:
            pass

    def _is_due(self) -> bool:
        """An evening that nobody is looking at waits."""
        at = decisions.next_at(self.state)
        return bool(self._screens) and at is not None and at <= time.time() and self._size < MOST_BYTES

    def _unopened(self) -> Collection[int]:
        tables = self.state.tables if self.state.settings.online else ()
        return [number for number, table in enumerate(tables, 1) if not (table.id or table.is_done)]

    async def _open_table(self, number: int) -> None:
        """The table and the event that names it are one transaction, so it is opened once."""
        state, now = self.state, self.state.rounds[-1]
        people = (
            (seat, state.people.get(person)) for seat, person in enumerate(now.tables[number - 1].seats)
        )
        # A key that is no hash is nobody's, until a phone takes the seat.
        sitters = [Sitter(each.key or f"seat {seat}", each.name, seat) for seat, each in people if each]

        def opened(table: str) -> list[Event]:
            return [Event("table", {"round": len(state.rounds), "table": number, "id": table}, now.started)]

        def note(database: Connection, table: str) -> None:
            stored.append(database, self.id, opened(table), events.after(state, opened(table)))

        fixture = Fixture(KIND, f"{self.id}/{len(state.rounds)}", now.secret)
        table = await self._registry.arrange(fixture, state.settings.options, sitters, note)
        self.state = events.after(state, opened(table))
        self._tell()

    async def _post_results(self) -> None:
        """A table's own log is the truth. A score that the organiser gave it first stands."""
        number = len(self.state.rounds)
        for place, table in enumerate(self.state.tables, 1):
            if table.id not in self._unread or table.is_done:
                continue
            assert table.id is not None
            self._unread.discard(table.id)
            try:
                live = await unless_gone(self._registry.table(table.id))
                if live and (played := live.state.current):
                    self._deals[table.id] = sum(not deal.thrown_in for deal in played.match.deals)
                    self._tell()
                    if played.match.is_over:
                        await self.commit([scores.scored(number, place, scores.posted(played))])
            except Refusal:
                self._unread.add(table.id)
        self._unread &= {table.id for table in self.state.tables if not table.is_done}

    async def _slowly(self, decide: Callable[[], list[Event]]) -> list[Event]:
        return await asyncio.get_running_loop().run_in_executor(self._planner, decide)

    def _tell(self) -> None:
        self._screens.tell(self.state, self._deals)
