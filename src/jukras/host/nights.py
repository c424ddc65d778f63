"""All the evenings. One is read from the store when it is wanted, and leaves memory when idle."""

import asyncio
import logging
import re
import secrets
import sqlite3
import time
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from sqlite3 import Connection

from jukras.host.bookkeeping import Change, Posting
from jukras.host.live_night import LiveNight, Shared, stamped
from jukras.host.registry import UNLOAD_SECONDS, Registry, new_id, unless_gone
from jukras.host.tasks import Tasks
from jukras.nights import events, people, standings
from jukras.nights.events import Event
from jukras.nights.state import KIND, Settings
from jukras.protocol.nights import Season
from jukras.store import WriteFailed
from jukras.store import nights as stored
from jukras.table.refusals import Refused, refused

log = logging.getLogger(__name__)

MOST_IN_MEMORY = 200
MOST_IN_A_SEASON = 60
_ID_LENGTH = 10
"""Short enough to be typed from the big screen."""


class Nights:
    def __init__(self, registry: Registry) -> None:
        self._registry, self._store = registry, registry.services.store
        self._live: dict[str, LiveNight] = {}
        self._loading = asyncio.Lock()
        self._waking = Tasks()
        self._shared = Shared(registry, ThreadPoolExecutor(1, "jukras-planner"), asyncio.Lock())
        registry.gates[KIND] = self._may_see

    async def create(self, settings: Settings, key: str) -> str:
        self._registry.services.workers.check_level(settings.options.level)
        night = new_id(_ID_LENGTH)
        await self._store.transact(_add, night, [events.opening(settings, key, secrets.randbits(32))])
        return night

    async def night(self, night_id: str) -> LiveNight:
        if night_id not in self._live:
            async with self._loading:
                if night_id not in self._live:
                    self._live[night_id] = await self._load(night_id)
                    self._live[night_id].tick()
        night = self._live[night_id]
        night.used = self._registry.services.clock()
        return night

    async def repeat(self, night_id: str, key: str) -> str:
        """The next evening of its season, with the same people. Asked twice, it gives the same one."""
        night = await self._organised(night_id, key)
        async with night.lock:
            state, season = night.state, await self._store.query(stored.season_of, night_id)
            if state.sequel and any(each.id == state.sequel for each in season):
                return state.sequel
            if len(season) >= MOST_IN_A_SEASON:
                raise Refused("night.season_full", most=MOST_IN_A_SEASON)
            sequel = new_id(_ID_LENGTH)
            opening = events.opening(state.settings, key, secrets.randbits(32), state.season or night_id)

            def add(database: Connection) -> None:
                _add(database, sequel, [opening, *people.repeated(state)])
                stored.attend_again(database, night_id, sequel)

            await night.commit([Event("repeated", {"night": sequel})], also=add)
            return sequel

    async def delete(self, night_id: str, key: str) -> None:
        night = await self._organised(night_id, key)
        async with night.lock:
            await self._store.transact(stored.delete, night_id)
            self._unload(night)
        await self._store.scrub()

    async def season(self, night_id: str) -> Season:
        evenings = await self._store.query(stored.season_of, _checked(night_id))
        if not evenings:
            raise Refused("night.not_found")
        lines = await self._registry.in_background(standings.season, [each.totals or [] for each in evenings])
        return {
            "evenings": [
                {"id": id, "name": name, "created": created, "over": totals is not None}
                for id, name, created, totals in evenings
            ],
            "lines": lines,
        }

    async def erase_player(self, player: int) -> None:
        for night_id, person in await self._store.query(stored.attendances, player):
            if night := await unless_gone(self.night(night_id)):
                await night.erase(person)

    async def expire(self, seconds: float) -> None:
        """Delete the evenings that never had a score, and have been still for that long."""
        with suppress(WriteFailed, sqlite3.Error):
            for night_id in await self._store.query(stored.unplayed, time.time() - seconds):
                async with self._loading:
                    if night_id not in self._live:
                        await self._store.transact(stored.delete, night_id)

    def keep_scores(self, change: Change) -> Posting | None:
        """A bookkeeper that only wakes the evening: the table's own log holds the score."""
        fixture = change.after.fixture
        if not (fixture and fixture.kind == KIND and change.events[0].kind == "move"):
            return None
        if change.after.stage == "playing":
            return None

        async def wake() -> None:
            with suppress(Refused):
                (await self.night(fixture.name.partition("/")[0])).hear_from(change.table)

        return Posting(lambda _: None, lambda: self._waking.start(wake()))

    async def tick(self) -> None:
        now = self._registry.services.clock()
        for night in list(self._live.values()):
            if night.is_idle and now - night.used >= UNLOAD_SECONDS:
                self._unload(night)
            else:
                night.tick()

    def close(self) -> None:
        self._waking.cancel()
        for night in list(self._live.values()):
            self._unload(night)
        self._shared.planner.shutdown(cancel_futures=True)

    async def _may_see(self, _table: str, name: str, _player: int | None) -> bool:
        """Nobody may, not even the organiser, until every table has its result."""
        night_id, _, number = name.partition("/")
        try:
            night = await self.night(night_id)
        except Refused as refusal:
            return refusal.code == "night.not_found"
        if night.state.rounds[int(number) - 1].is_sealed:
            await night.catch_up()
        return not night.state.rounds[int(number) - 1].is_sealed

    async def _organised(self, night_id: str, key: str) -> LiveNight:
        night = await self.night(night_id)
        if key != night.state.key:
            raise Refused("night.organiser_only")
        return night

    async def _load(self, night_id: str) -> LiveNight:
        try:
            kept = await self._store.query(stored.read, _checked(night_id))
            if not kept.events:
                raise Refused("night.not_found")
            state = await self._registry.in_background(events.replayed, kept.events)
        except Refused:
            raise
        except sqlite3.Error:
            raise refused("busy") from None
        except (ValueError, LookupError, TypeError) as error:
            log.error("evening %.4s is damaged: %s", night_id, type(error).__name__)
            raise Refused("night.damaged") from None
        if len(self._live) >= MOST_IN_MEMORY:
            if not (idle := [night for night in self._live.values() if night.is_idle]):
                raise refused("busy")
            self._unload(min(idle, key=lambda night: night.used))
        return LiveNight(night_id, state, kept, self._shared)

    def _unload(self, night: LiveNight) -> None:
        night.close()
        if self._live.get(night.id) is night:
            del self._live[night.id]


def _add(database: Connection, night: str, news: Sequence[Event]) -> None:
    state = events.replayed(news := stamped(news))
    stored.append(database, night, news, state)


def _checked(night_id: str) -> str:
    if not re.fullmatch(f"[0-9a-z]{{{_ID_LENGTH}}}", night_id):
        raise Refused("night.not_found")
    return night_id
