"""Bots' moves and the coach's analyses, asked of one pool. Whatever fails, a table gets its move."""

import asyncio
import logging
import threading
import time
from collections.abc import Callable, Sequence
from concurrent.futures import Future
from contextlib import suppress
from functools import partial

from jukras import bots
from jukras.bots.custom import BotFailed, CustomBot
from jukras.bots.levels import CUSTOM
from jukras.executors import usable_cores
from jukras.host import jobs, supply
from jukras.host.pool import Job, Lost, Pool, Priority, Result, Worker
from jukras.rules import Move, View
from jukras.rules.errors import Refusal
from jukras.table.options import check_level
from jukras.table.refusals import refused

log = logging.getLogger(__name__)

QUEUED_ANALYSES = 64
MOVE_SECONDS = 5.0
ANALYSIS_SECONDS = 30.0
LOADING_SECONDS = 3.0
"""For this long, a move waits for the first worker."""

FALLBACK = "club"
_NEED_NO_WORKER = ("random", "novice", FALLBACK, CUSTOM)
_QUICKER = {"expert": "strong", "pimc": FALLBACK}
_QUEUE_SECONDS = 60.0
_WARM_UP_SECONDS = 30 * 60.0
_RETRY_SECONDS = 0.25
_CLOSING_SECONDS = 2.0
_SPARE_TIME_POLL_SECONDS = 0.05


class Workers:
    """The workers start when a level, or the coach, first needs them."""

    def __init__(
        self,
        count: int | None = None,
        scheduler: str | None = None,
        on_compiling: Callable[[], object] = lambda: None,
        custom: CustomBot | None = None,
    ) -> None:
        self.levels = (*bots.LEVELS, CUSTOM) if custom else bots.LEVELS
        self._custom = custom
        self.moves = 0
        """Forced ones are left out, since they cannot fall back."""
        self.fallbacks = 0
        self._pool = Pool(self._warm_up)
        self._supply = (
            partial(supply.from_cluster, scheduler)
            if scheduler
            else partial(supply.from_processes, count or usable_cores())
        )
        self._supplier: threading.Thread | None = None
        self._on_compiling = on_compiling
        self._analyses = 0

    def check_level(self, level: str) -> None:
        check_level(level, self.levels)

    def prepare(self, level: str) -> None:
        if level not in _NEED_NO_WORKER:
            self._start()

    def is_ready(self, level: str) -> bool:
        return level in _NEED_NO_WORKER or self._pool.ready > 0

    def is_warming(self, level: str) -> bool:
        """Whether a level has had no worker for so long that rules of thumb play for it."""
        self.prepare(level)
        return not self.is_ready(level) and time.monotonic() - self._pool.empty_since >= LOADING_SECONDS

    async def choose(self, level: str, seed: str, view: View) -> Move:
        """A table has one move in hand at most, so the moves in the queue are no more than the tables."""
        if level == CUSTOM:
            return await self._ask_custom(seed, view)
        if len(moves := view.legal_moves) == 1:  # A third of all moves, which are not worth a worker's time.
            return moves[0]
        while not (self.is_warming(level) or self.is_ready(level)):
            await asyncio.sleep(0.05)
        chosen = None
        try:
            chosen = await self._think(level, seed, view) if self.is_ready(level) else None
        except Exception as error:  # Its message could name the bot's cards.
            log.error("%s moved for the %s bot, which failed: %s", FALLBACK, level, type(error).__name__)
        move, played_by = chosen or await asyncio.to_thread(jobs.choose, FALLBACK, seed, view)
        self.moves += 1
        self.fallbacks += played_by != level
        return move

    async def insist(self, level: str, seed: str, view: View) -> Move:
        """That level's own move, however long it takes: no other level stands in for it."""
        if level == CUSTOM:
            return await self._ask_custom(seed, view)
        call = partial(jobs.choose, level, seed, view)
        if level in _NEED_NO_WORKER:
            return (await asyncio.to_thread(call))[0]
        self._start()
        while True:
            with suppress(Lost):
                thinking = self._pool.submit(Job(Priority.MOVE, call, ANALYSIS_SECONDS))
                return Move((await asyncio.wrap_future(thinking))[0])
            await asyncio.sleep(_RETRY_SECONDS)

    async def analyse(self, call: Callable[[], Result]) -> Result:
        """For someone who is waiting. The call must be one that can be pickled."""
        return (await self._for_the_coach(Priority.ADVICE, [call]))[0]

    async def review(self, calls: Sequence[Callable[[], Result]]) -> list[Result]:
        return await self._for_the_coach(Priority.REVIEW, calls)

    async def in_spare_time(self, call: Callable[[], Result]) -> Result:
        """For nobody who is waiting, however long it takes. It cannot be interrupted, so keep it short."""
        self._start()
        while not self._pool.has_time_to_spare():
            await asyncio.sleep(_SPARE_TIME_POLL_SECONDS)
        running: Future[Result] = self._pool.submit(Job(Priority.SPARE, call, ANALYSIS_SECONDS))
        return await asyncio.wrap_future(running)

    def close(self) -> None:
        if self._custom:
            self._custom.close()
        self._pool.closed.set_result(None)
        if self._supplier is not None:
            self._supplier.join(_CLOSING_SECONDS)

    def _start(self) -> None:
        if self._supplier is None:
            self._pool.empty_since = time.monotonic()
            self._supplier = supply.started(self._supply, self._pool)

    def _warm_up(self, worker: Worker) -> None:
        if worker.run(jobs.needs_compiling, _WARM_UP_SECONDS):
            self._on_compiling()
        worker.run(jobs.warm_up, _WARM_UP_SECONDS)
        if not self._pool.ready:
            log.info("the bots and the coach are ready")

    async def _ask_custom(self, seed: str, view: View) -> Move:
        """Its author wants to know when it fails, so `BotFailed` is left to the table."""
        try:
            if self._custom is None:
                raise BotFailed("bot.missing")
            move = await asyncio.to_thread(self._custom.choose, seed, view)
        except BotFailed as failure:
            log.error("%s", failure)
            self.fallbacks += 1
            raise
        self.moves += 1
        return move

    async def _think(self, level: str, seed: str, view: View) -> tuple[Move, str]:
        call, quicker = (
            partial(jobs.choose, each, seed, view) for each in (level, _QUICKER.get(level, level))
        )
        if level in _NEED_NO_WORKER:
            return await asyncio.to_thread(call)
        thinking: Future[tuple[Move, str]] = self._pool.submit(
            Job(Priority.MOVE, call, MOVE_SECONDS, quicker)
        )
        return await asyncio.wait_for(asyncio.wrap_future(thinking), MOVE_SECONDS)

    async def _for_the_coach(self, priority: Priority, calls: Sequence[Callable[[], Result]]) -> list[Result]:
        self._start()
        if self._analyses >= QUEUED_ANALYSES:
            raise refused("analysis_busy")
        self._analyses += 1
        asked: list[asyncio.Future[Result]] = []
        try:
            while not self._pool.ready and time.monotonic() - self._pool.empty_since < LOADING_SECONDS:
                await asyncio.sleep(0.05)
            for call in calls:
                asked.append(asyncio.wrap_future(self._pool.submit(Job(priority, call, ANALYSIS_SECONDS))))
            return [await asyncio.wait_for(result, _QUEUE_SECONDS) for result in asked]
        except (Lost, TimeoutError):
            raise refused("analysis_busy") if asked else Refusal("coach.warming") from None
        finally:
            self._analyses -= 1
            for result in asked:
                result.cancel()
