"""The list of open tables, and finding a stranger a seat. Only a table in memory can have anyone at it."""

import asyncio
import time
from collections.abc import Callable
from contextlib import suppress
from itertools import islice
from typing import Any

from cachetools import TTLCache

from jukras.host import places
from jukras.host.live import LiveTable
from jukras.host.registry import Registry
from jukras.protocol.routes import OpenTable
from jukras.store import players
from jukras.store.players import Device
from jukras.table import listing
from jukras.table.fairness import digest
from jukras.table.names import checked_text
from jukras.table.options import Options
from jukras.table.refusals import Refused, refused

MOST_SHOWN = 6
FRESH_SECONDS = 1.0
_MOST_TRIED = 20
_MOST_RECALLED = 5


class OpenTables:
    def __init__(self, registry: Registry) -> None:
        self._registry = registry
        self._shown: TTLCache[None, list[OpenTable]] = TTLCache(1, FRESH_SECONDS, registry.services.clock)
        # One stranger at a time, so that the second finds the table that the first has opened.
        self._door = asyncio.Lock()

    def shown(self) -> list[OpenTable]:
        """Every home page asks, so an answer serves for a moment."""
        if (shown := self._shown.get(None)) is None:
            best = self._best(MOST_SHOWN, _wait)
            shown = self._shown[None] = [listing.offer(each.id, each.state, each.presence) for each in best]
        return shown

    async def join(self, handle: str, token: str, name: str, device: Device) -> str:
        """The id of the table that the list calls so, once the stranger has a seat or a promise of one."""
        async with self._door:
            table = next((table for table in self._listed() if listing.handle(table.id) == handle), None)
            if table is None:
                raise refused("not_listed")
            if not listing.is_offered(table.state, table.presence):
                is_full = listing.vacancies(table.state, table.presence) <= 0
                raise refused("no_vacancy" if is_full else "not_listed")
            key = await places.key_for(self._registry, table.id, token, device)
            return await self._admit(table, key, name, device)

    async def join_any(self, options: Options, token: str, name: str, device: Device) -> str:
        """The same at any table, by these rules if there is one. With none, he waits at his own."""
        checked_text(name, "name")

        def fit(table: LiveTable) -> tuple[bool, tuple[bool, int]]:
            return table.state.options.rules != options.rules, _wait(table)

        async with self._door:
            for table in self._best(_MOST_TRIED, fit):
                with suppress(Refused):
                    key = await places.key_for(self._registry, table.id, token, device)
                    # He is not sent back where he chose to leave.
                    if table.state.roster.keys.get(key) not in table.state.roster.left:
                        return await self._admit(table, key, name, device)
            with suppress(Refused):
                if own := await self._waited_at(options, device):
                    key = await places.key_for(self._registry, own, token, device)
                    return await self._admit(await self._registry.table(own), key, name, device)
            key, listed = digest(token), options._replace(listed=True)
            opened = await self._registry.create(key, name, listed, friends=True, device=device)
            await (await self._registry.table(opened)).admit(key, name)
            return opened

    async def _waited_at(self, options: Options, device: Device) -> str | None:
        """A table where he lately waited in vain. A new one each time would fill his home page."""
        registry = self._registry
        for table, key in await registry.services.store.query(
            players.latest_places, device.player, _MOST_RECALLED
        ):
            state = await registry.outline(table)
            seated = [person for person in state.roster.seats if person is not None]
            is_alone = seated == [state.roster.keys.get(key)] and state.match_number == 0
            if is_alone and state.options == options._replace(listed=True):
                return table
        return None

    async def _admit(self, table: LiveTable, key: str, name: str, device: Device) -> str:
        """The place is his player's, so that a removal holds whatever token he brings."""
        person, store = await table.admit(key, name), self._registry.services.store
        await store.transact(players.add_place, table.id, person, key, device, int(time.time()))
        return table.id

    def _listed(self) -> list[LiveTable]:
        return [table for table in self._registry.tables.values() if table.state.options.listed]

    def _best(self, most: int, order: Callable[[LiveTable], Any]) -> list[LiveTable]:
        """Sorting is cheaper than asking each table who is at it."""
        ordered = sorted((table for table in self._listed() if None in table.state.roster.seats), key=order)
        return list(islice((each for each in ordered if listing.is_offered(each.state, each.presence)), most))


def _wait(table: LiveTable) -> tuple[bool, int]:
    """Least for a table that is about to begin a match."""
    return not table.state.is_between_matches, table.state.roster.seats.count(None)
