"""The one thread that writes. Whatever queued up during a commit goes into the next, with one sync."""

import asyncio
import logging
import queue
import sqlite3
import threading
from collections.abc import Callable, Sequence
from contextlib import suppress
from itertools import chain
from typing import Any, NamedTuple, TypeVar

from jukras.store.errors import OutOfStep, Repeated, WriteFailed

log = logging.getLogger(__name__)

Result = TypeVar("Result")
Work = Callable[[sqlite3.Connection], Result]
"""Runs in a transaction, on the writer's thread. It may be rolled back and run again, and may raise."""
Statement = tuple[str, Sequence[Any]] | Work[object]

# Python gives up its lock for every statement, and a busy event loop is slow to hand it back. So a
# group's events go in as one statement, of as many rows as the oldest SQLite takes.
_ROWS_A_STATEMENT = 120
# In a long turn of the event loop, the disk should start on the first writes while the rest are decided.
_MOST_GATHERED = 48


class Write(NamedTuple):
    statements: Sequence[Statement]
    events: Sequence[tuple[Any, ...]]
    checkpoint: bool
    done: asyncio.Future[None]


class Writer:
    def __init__(self, connection: sqlite3.Connection) -> None:
        self.connection = connection
        self._queue: queue.SimpleQueue[list[Write] | None] = queue.SimpleQueue()
        self._gathered: list[Write] = []
        self._failing = False
        self._thread = threading.Thread(target=self._run, name="jukras-writer", daemon=True)
        self._thread.start()

    def write(
        self,
        statements: Sequence[Statement] = (),
        events: Sequence[tuple[Any, ...]] = (),
        checkpoint: bool = False,
    ) -> asyncio.Future[None]:
        """Run the statements and add the events, all or nothing. The result is set once they are on disk."""
        loop = asyncio.get_running_loop()
        if not self._gathered:
            loop.call_soon(self._hand_over)
        done: asyncio.Future[None] = loop.create_future()
        self._gathered.append(Write(statements, events, checkpoint, done))
        if len(self._gathered) >= _MOST_GATHERED:
            self._hand_over()
        return done

    def stop(self) -> None:
        self._hand_over()
        self._queue.put(None)
        self._thread.join()

    def _hand_over(self) -> None:
        """Wake the thread once for all the writes of one turn of the event loop."""
        if self._gathered:
            self._queue.put(self._gathered)
            self._gathered = []

    def _run(self) -> None:
        while True:
            taken = [self._queue.get()]
            while not self._queue.empty():
                taken.append(self._queue.get())
            if group := [write for writes in taken for write in writes or ()]:
                errors = self._commit_or_split(group)
                if any(write.checkpoint for write in group):
                    self._checkpoint()
                with suppress(RuntimeError):  # The loop has stopped, and nobody waits.
                    group[0].done.get_loop().call_soon_threadsafe(_settle, group, errors)
            if None in taken:
                return

    def _commit_or_split(self, group: list[Write]) -> list[Exception | None]:
        try:
            self._commit(group)
        except Exception as error:
            # One table's fault must not fail the others that shared its commit.
            if len(group) > 1 and not isinstance(error, sqlite3.OperationalError):
                return [fault for write in group for fault in self._commit_or_split([write])]
            return [self._explain(error) for _ in group]
        if self._failing and any(write.statements or write.events for write in group):
            self._failing = False
            log.warning("the store can be written again")
        return [None] * len(group)

    def _commit(self, group: list[Write]) -> None:
        statements = [statement for write in group for statement in write.statements]
        events = [event for write in group for event in write.events]
        for start in range(0, len(events), _ROWS_A_STATEMENT):
            rows = events[start : start + _ROWS_A_STATEMENT]
            places = ",".join(["(?,?,?,?,?,?,?,?)"] * len(rows))
            statements.append((f"INSERT INTO events VALUES {places}", tuple(chain.from_iterable(rows))))
        with self.connection:
            if len(statements) > 1 or any(map(callable, statements)):
                self.connection.execute("BEGIN IMMEDIATE")
            for statement in statements:
                if callable(statement):
                    statement(self.connection)
                else:
                    self.connection.execute(*statement)

    def _checkpoint(self) -> None:
        """Before SQLite 3.51.3, a checkpoint on another connection can lose this one's commits."""
        self.connection.execute("PRAGMA busy_timeout = 200")  # Every table waits meanwhile.
        with suppress(sqlite3.Error):
            self.connection.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchall()
        self.connection.execute("PRAGMA busy_timeout = 5000")

    def _explain(self, error: Exception) -> Exception:
        if not isinstance(error, sqlite3.Error):
            return error
        if isinstance(error, sqlite3.IntegrityError):
            return Repeated() if "events.command" in str(error) else OutOfStep(str(error))
        if not self._failing:
            self._failing = True
            log.error("the store cannot be written: %s", error)
        return WriteFailed()


def _settle(group: list[Write], errors: list[Exception | None]) -> None:
    for write, error in zip(group, errors, strict=True):
        if write.done.cancelled():
            continue
        if error is None:
            write.done.set_result(None)
        else:
            write.done.set_exception(error)
