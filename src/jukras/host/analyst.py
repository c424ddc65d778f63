"""Players' finished matches, analysed in the workers' spare time. What is left to do is in the store."""

import logging
from collections import Counter
from dataclasses import replace
from functools import partial

from cachetools import LRUCache

from jukras import records
from jukras.coach import jobs as coach
from jukras.coach.recorded import Seats, assumptions_for, decision_steps, view_at
from jukras.coach.results import Decision
from jukras.host.registry import Registry, unless_gone
from jukras.practice import jobs, study
from jukras.records import Record
from jukras.store import practice as stored
from jukras.store.practice import Task
from jukras.table import past

log = logging.getLogger(__name__)

QUIET_SECONDS = 30.0
"""Matches that nobody has asked about wait until every table has been empty for this long."""
_MOST_ASKERS = 1000
_COUNTED_AT_ONCE = 10
_MOST_TRIES = 3


class Analyst:
    def __init__(self, registry: Registry) -> None:
        self._registry = registry
        self._store, self._workers = registry.services.store, registry.services.workers
        self._askers: LRUCache[int, None] = LRUCache(_MOST_ASKERS)
        self._last_played = registry.services.clock()
        self._failures = Counter[int]()

    async def attend_to(self, player: int) -> None:
        """Count his newest bids, which needs no worker, and put his matches before those of the absent."""
        self._askers.setdefault(player, None)
        for task in await self._store.query(stored.tasks, player, "new", _COUNTED_AT_ONCE):
            await self._count(task)

    async def work(self) -> None:
        """Until there is nothing that should be done now."""
        while task := await self._next():
            try:
                await self._analyse(task)
            except Exception as error:  # Its message could name a player's cards.
                log.error("a match of table %.6s was not analysed: %s", task.table, type(error).__name__)
                self._failures[task.result] += 1
                if self._failures[task.result] >= _MOST_TRIES:
                    await self._store.transact(stored.skip, task)
                    del self._failures[task.result]
                return

    async def _next(self) -> Task | None:
        """Those who have asked take turns, a match each."""
        while self._askers:
            player, _ = self._askers.popitem()
            for stage in ("counted", "new"):
                for task in await self._store.query(stored.tasks, player, stage):
                    self._askers[player] = None
                    return task
        now = self._registry.services.clock()
        if not all(table.is_empty for table in self._registry.tables.values()):
            self._last_played = now
        if now - self._last_played < QUIET_SECONDS or not self._workers.is_ready("expert"):
            return None
        return next(iter(await self._store.query(stored.anyones_task)), None)

    async def _count(self, task: Task) -> tuple[Record, Seats] | None:
        if (state := await unless_gone(self._registry.state_of(task.table, task.match))) is None:
            await self._store.transact(stored.skip, task)
            return None
        record = await self._registry.in_background(lambda: records.parse_record(past.record(state) or ""))
        seats = study.seats_played(state, record, task.person)
        await self._store.transact(stored.add_bids, task, study.bids(seats))
        return record, seats

    async def _analyse(self, task: Task) -> None:
        if (counted := await self._count(task)) is None:
            return
        record, seats = counted
        reviewed: dict[int, list[Decision]] = {}
        mistakes = []
        for deal, seat in seats:
            bare = replace(deal)  # Without its cached positions, which are slower to send than to make.
            # The others' decisions too, since luck is what nobody's play explains.
            reviewed[deal.number] = [
                await self._workers.in_spare_time(
                    partial(coach.decision, bare, step, assumptions_for(record, deal))
                )
                for step in decision_steps(deal)
            ]
            for each in reviewed[deal.number]:
                if each.seat == seat and each.verdict.is_marked:
                    look = partial(jobs.second_look, view_at(deal, each.step, True), each.advised, each.move)
                    mistakes.append(await self._workers.in_spare_time(look))
        found = study.study(record, seats, reviewed, list(filter(None, mistakes)))
        await self._store.transact(stored.add_study, task, found)
