"""One table in memory, with its clients and its clock. A change is decided, stored, and only then told."""

import asyncio
import logging
import secrets
from collections.abc import Callable, Sequence
from typing import Literal, NamedTuple

from jukras.bots.custom import BotFailed
from jukras.bots.levels import CUSTOM
from jukras.host import archive
from jukras.host.bookkeeping import Bookkeeper, Change, Posting, keep_results
from jukras.host.clients import MOST_CLIENTS, Client, Clients, Sender
from jukras.host.handovers import Handovers
from jukras.host.rates import Allowances
from jukras.host.tasks import Tasks
from jukras.host.workers import FALLBACK, Workers
from jukras.protocol import commands as c
from jukras.rules import View
from jukras.rules.errors import Refusal
from jukras.store import Entry, OutOfStep, Repeated, Store, WriteFailed
from jukras.table import decisions
from jukras.table.events import Event
from jukras.table.notices import about
from jukras.table.presence import RELOAD_SECONDS, Presence
from jukras.table.refusals import Refused, refused
from jukras.table.state import State

log = logging.getLogger(__name__)

MOST_EVENTS = 50_000


class Services(NamedTuple):
    store: Store
    workers: Workers
    clock: Callable[[], float]
    bot_delay: float
    bookkeepers: Sequence[Bookkeeper] = ()
    """Besides the one for results."""

    def postings(self, change: Change) -> list[Posting]:
        return [posting for keeper in (keep_results, *self.bookkeepers) if (posting := keeper(change))]


def new_secret() -> str:
    return secrets.token_hex(32)


class LiveTable:
    def __init__(self, table_id: str, state: State, services: Services) -> None:
        self.id = table_id
        self.state = state
        self.closed = False
        self.used = self._loaded = self._last_left = services.clock()
        self._services = services
        self._clients = Clients(table_id)
        self._presence = Presence()
        self._lock = asyncio.Lock()
        self._tasks = Tasks()
        self._thinking = False
        self._stuck = False
        self._handovers = Handovers(services.clock)
        self._talk = Allowances(burst=30, per_second=1, most_keys=MOST_CLIENTS)
        services.workers.prepare(state.options.level)

    @property
    def is_empty(self) -> bool:
        return not (self._clients or self._tasks or self._lock.locked())

    @property
    def presence(self) -> Presence:
        return self._now()

    def view_of(self, key: str) -> View:
        return decisions.view_of(self.state, key)

    async def connect(self, client: Client, handover: str | None = None) -> None:
        async with self._lock:
            if self.closed:
                raise refused("busy")
            if handover and (events := self._handovers.claim(self.state.roster, client.key, handover)):
                await self._commit(events)
                self._handovers.withdraw(self.state.roster.keys[client.key])
            if refusal := decisions.exclusion(self.state, client.key):
                raise refusal
            state, person = self.state, self.state.roster.member(client.key)
            self._clients.make_room_for(person, state.roster)
            presence, news = self._now(), []
            # Nobody's time runs out at an empty table, but a reload gains none.
            if not self._clients and self._services.clock() - self._last_left >= RELOAD_SECONDS:
                presence = presence._replace(waiting_since=presence.now)
            if person in state.roster.stood_in_for:
                presence = presence._replace(returned=presence.returned | {person})
            elif person is not None and presence.is_missed(state, person):
                news.append(about("back", state, person))
            self._presence = presence.with_people([*presence.here, person])
            self._clients.refresh(state, self._presence, news)
            self._clients.add(client, state, self._presence)
            await self._carry_on()

    def disconnect(self, client: Client) -> None:
        if client not in self._clients:
            return
        self._clients.remove(client)
        self.used = self._last_left = self._services.clock()
        if (person := self.state.roster.member(client.key)) is not None:
            self._count_people()
            news = [] if person in self._presence.here else [about("away", self.state, person)]
            self._clients.refresh(self.state, self._presence, news)

    async def handle(self, client: Client, command: c.Command) -> None:
        """Carry out a command, and answer it. It is judged when its turn comes, not when it arrives."""
        try:
            async with self._lock:
                if client in self._clients:
                    await self._carry_out(client, command)
                    await self._carry_on()
        except Repeated:
            client.tell({"type": "ack", "id": command.id})
        except Refusal as refusal:
            # Most repeats are refused as stale before the store can see them.
            person = self.state.roster.keys.get(client.key)
            if person is not None and await self._services.store.has_command(self.id, person, command.id):
                client.tell({"type": "ack", "id": command.id})
            else:
                client.refuse(command.id, refusal)

    async def request(self, key: str, wish: Literal["leave", "forget"]) -> None:
        """What a person can do from the home page, with no socket."""
        async with self._lock:
            command = c.Plain(type=wish, id=wish)
            await self._commit(decisions.decide(self.state, self._now(), key, command, new_secret()))
            await self._carry_on()

    async def forget(self, person: int) -> None:
        """Erase a person's name and chat, on the word of someone who need not hold his key."""
        async with self._lock:
            await self._commit([Event("forgotten", {"person": person}, person)])

    async def admit(self, key: str, name: str) -> int:
        """Seat or queue someone who comes from the list of open tables, and has no socket yet."""
        async with self._lock:
            if not self._talk.take(key, self._services.clock()):
                raise refused("too_fast")
            command = c.AnySeat(type="any_seat", id="any_seat", name=name)
            await self._commit(decisions.decide(self.state, self._now(), key, command, new_secret()))
            person = self.state.roster.keys[key]
            self._presence = self._now().expecting(person)
            await self._carry_on()
            return person

    async def move_seat(self, seat: int, key: str) -> None:
        """Give a person's seat to another device, on the word of whoever arranged the table."""
        async with self._lock:
            person = self.state.roster.seats[seat]
            if self.state.roster.keys.get(key) != person:
                await self._commit([Event("moved_device", {"person": person, "key": key}, person)])

    def tick(self) -> None:
        """Called every second, for whatever comes with time alone."""
        if not self._clients or self._lock.locked():
            return
        presence = self._now()
        if self._clients.are_behind(self.state, presence):
            self._clients.refresh(self.state, presence)
        if decisions.due(self.state, presence, secret=""):
            self._tasks.start(self._catch_up())
        else:
            self._ask_bot()

    def close(self) -> None:
        """Leave memory. Any client connects again, to what is on disk."""
        self.closed = True
        for client in self._clients:
            self._clients.remove(client)
            client.connection.close()
        self._tasks.cancel()

    async def _carry_out(self, client: Client, command: c.Command) -> None:
        state, sender, person = self.state, (client, command.id), self.state.roster.member(client.key)
        if isinstance(command, c.ChangeOptions) and command.level == CUSTOM:
            self._services.workers.check_level(CUSTOM)
        if isinstance(command, c.Share):
            self._presence = self._now().with_share(state, person, command)
            self._clients.refresh(state, self._presence, sender=sender)
        elif not isinstance(command, c.Versioned) and not self._talk.take(client.key, self._services.clock()):
            raise refused("too_fast")
        elif command.type == "handover":
            client.tell(
                {"type": "ack", "id": command.id, "handover": self._handovers.offer(person, client.link)}
            )
        else:
            await self._commit(
                decisions.decide(state, self._now(), client.key, command, new_secret()), sender
            )

    async def _commit(self, events: Sequence[Event], sender: Sender = None) -> None:
        before, store = self.state, self._services.store
        forgetting = bool(events) and events[0].kind == "forgotten"
        erase = archive.erasures(await store.read(self.id, match=0), events[0].person) if forgetting else []
        if not events or (forgetting and not erase):
            if sender is not None:
                sender[0].tell({"type": "ack", "id": sender[1]})
            return
        self.state, self._stuck = await self._store(events, sender and sender[1], erase), False
        self._presence = self._now().following(before, self.state)
        if self.state.options is not before.options:
            self._services.workers.prepare(self.state.options.level)
        if self.state.roster is not before.roster:
            for client in self._clients:
                if refusal := decisions.exclusion(self.state, client.key):
                    self._clients.dismiss(client, refusal)
            self._count_people()
        self._clients.tell(events, before, self.state, self._presence, sender)
        if erase:
            await store.scrub()

    async def _store(self, events: Sequence[Event], command: str | None, erase: Sequence[Entry]) -> State:
        """The state after the events, once they are on disk."""
        if self.closed:
            raise refused("busy")
        if self.state.sequence >= MOST_EVENTS and not erase:
            raise refused("worn_out")
        after, entries = archive.extended(self.state, events, command)
        change = Change(self.id, self.state, after, events, entries[-1].at)
        postings = self._services.postings(change)
        try:
            finished, also = change.finished is not None, [posting.work for posting in postings]
            await self._services.store.append(self.id, entries, finished=finished, erase=erase, also=also)
        except OutOfStep:
            log.error("table %.6s differs from its stored log, and is read again", self.id)
            self.closed = True  # The next tick sends its clients away, once this one has its answer.
            raise refused("not_saved") from None
        for posting in postings:
            asyncio.get_running_loop().call_soon(posting.then)
        return after

    async def _carry_on(self) -> None:
        try:
            while self._clients and (events := decisions.due(self.state, self._now(), new_secret())):
                await self._commit(events)
        except (Refused, WriteFailed) as refusal:
            self._say_stuck(refusal)
        else:
            self._ask_bot()

    async def _catch_up(self) -> None:
        async with self._lock:
            await self._carry_on()

    def _say_stuck(self, refusal: Refusal) -> None:
        """The table's own step failed. Say so once; every tick tries again."""
        if not self._stuck:
            self._stuck = True
            for client in self._clients:
                client.refuse(None, refused("held_up") if refusal.code == "table.not_saved" else refusal)

    def _ask_bot(self) -> None:
        state = self.state
        if (
            not self._thinking
            and self._clients
            and state.current
            and decisions.is_bots_turn(state, self._now())
        ):
            self._thinking = True
            self._tasks.start(self._play_for_bot(state))

    async def _play_for_bot(self, asked: State) -> None:
        workers, clock, delay = self._services.workers, self._services.clock, self._services.bot_delay
        choose = workers.insist if asked.given_cards else workers.choose
        start, (seed, view) = clock(), decisions.bots_question(asked)
        try:
            try:
                move = await choose(asked.options.level, seed, view)
            except BotFailed as failure:
                for client in self._clients:
                    client.refuse(None, failure)
                move = await workers.choose(FALLBACK, seed, view)
            if delay:
                # On the beat, so that a forced move takes as long as a hard choice.
                await asyncio.sleep(delay - (clock() - start) % delay)
        finally:
            self._thinking = False
        async with self._lock:
            try:
                if self.state.version == asked.version and decisions.is_bots_turn(self.state, self._now()):
                    await self._commit(decisions.by_bot(self.state, view, move))
            except (Refused, WriteFailed) as refusal:
                self._say_stuck(refusal)
            else:
                await self._carry_on()

    def _count_people(self) -> None:
        self._presence = self._now().with_people(self._clients.people(self.state.roster))

    def _now(self) -> Presence:
        warming = self._services.workers.is_warming(self.state.options.level) and not self.state.given_cards
        return self._presence._replace(now=self._services.clock() - self._loaded, warming=warming)
