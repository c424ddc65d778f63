"""Counts stored results in their players' ratings, and forfeits the matches that were walked away from."""

import logging
import time
from functools import partial

from jukras.coach import jobs
from jukras.host.registry import Registry, unless_gone
from jukras.players import results
from jukras.players.rating import rated
from jukras.rules import Move, View
from jukras.store import ratings
from jukras.store import results as stored

log = logging.getLogger(__name__)

STILL_SECONDS = 24 * 3600
"""A match that has stood still for this long has been walked away from."""
_PAUSE_SECONDS = 60.0


class Rater:
    def __init__(self, registry: Registry) -> None:
        self._registry = registry
        self._store, self._workers = registry.services.store, registry.services.workers
        self._after, self._paused_until = 0, 0.0

    async def count_results(self) -> None:
        """The oldest first. One that fails is tried again later, and holds up no other."""
        now = self._registry.services.clock()
        if now >= self._paused_until:
            self._after = 0
        while self._workers.is_ready("expert") and (
            result := await self._store.query(ratings.oldest_uncounted, self._after)
        ):
            self._after = result.result
            try:
                await self._count(result)
            except Exception as error:  # Its message could name a player's cards.
                log.error("a match of table %.6s was not rated: %s", result.table, type(error).__name__)
                self._paused_until = now + _PAUSE_SECONDS

    async def forfeit_still_matches(self) -> None:
        now = int(time.time())
        for table, person in await self._store.query(stored.still_stakes, now - STILL_SECONDS):
            state = await unless_gone(self._registry.outline(table))
            result = (
                results.forfeit(state, person, now) if state and results.walked_away(state, person) else None
            )
            await self._store.transact(stored.forfeit_stake, table, person, result)

    async def _count(self, result: ratings.Uncounted) -> None:
        state = await unless_gone(self._registry.state_of(result.table, result.match))
        deals: list[list[tuple[View, Move]]] = []
        if state is not None:
            deals = await self._registry.in_background(results.choices, state, result.person)
        gains = [
            await self._workers.in_spare_time(partial(jobs.gain, *choice))
            for deal in deals
            for choice in deal
        ]
        change = partial(
            rated, deals=len(deals), gain=sum(gains), can_gain=result.can_gain, forfeited=result.forfeited
        )
        await self._store.transact(ratings.count, result.result, change)
