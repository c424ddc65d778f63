"""A log of events for each table."""

import asyncio
import json
import sqlite3
import time
from collections.abc import Callable, Collection, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from pathlib import Path
from typing import Any, Concatenate, NamedTuple, ParamSpec

from jukras.store import folder as data_folder
from jukras.store import players
from jukras.store.errors import Damaged, WriteFailed
from jukras.store.writer import Result, Statement, Work, Writer

Given = ParamSpec("Given")

LATEST = -1
"""Stands for the number of a table's latest match."""

_TROUBLE_SECONDS = 5.0
_DELETED_AT_ONCE = 20

# One row, since each row fetched costs a wait for Python's lock.
_READ = """
SELECT count(*), max(sequence), json_group_array(
    CASE WHEN match_number IS NULL OR match_number = wanted
    THEN json_array(sequence, at, match_number, person, command, kind, data) END
) FROM events, (
    SELECT CASE WHEN :match >= 0 THEN :match
    ELSE (SELECT max(match_number) FROM events WHERE table_id = :table) END AS wanted
) WHERE table_id = :table
"""
_LAST_EVENT_AT = "(SELECT at FROM events WHERE table_id = tables.id ORDER BY sequence DESC LIMIT 1)"


class Entry(NamedTuple):
    sequence: int
    at: int
    match_number: int | None
    """Set on the cards and moves of a match, which only a reader of that match needs."""
    person: int | None
    command: str | None
    kind: str
    data: str


class Store:
    """Every method that writes returns once the write is on disk, or raises and has changed nothing."""

    def __init__(self, folder: Path) -> None:
        self._path = folder / data_folder.DATABASE
        self._lock = data_folder.claim(folder)
        try:
            self._writer = Writer(data_folder.open_for_writing(self._path))
        except BaseException:
            self._lock.close()
            raise
        self._reader = data_folder.connect(self._path, "ro")
        self._reading = ThreadPoolExecutor(1, "jukras-reader")
        self._trouble_until = 0.0
        self.id = players.server_id(self._reader)

    def close(self) -> None:
        """Raises StoreError if the database's file alone does not hold everything."""
        with closing(self._lock):
            self._reading.shutdown()
            self._reader.close()
            self._writer.stop()
            data_folder.close_for_writing(self._writer.connection, self._path)

    async def transact(
        self,
        work: Callable[Concatenate[sqlite3.Connection, Given], Result],
        *given: Given.args,
        **named: Given.kwargs,
    ) -> Result:
        """Do some `Work`, all or nothing. Every table's next move waits for it, so it must be brief."""
        results: list[Result] = []
        await self._write([lambda database: results.append(work(database, *given, **named))])
        return results[-1]

    async def query(
        self,
        question: Callable[Concatenate[sqlite3.Connection, Given], Result],
        *given: Given.args,
        **named: Given.kwargs,
    ) -> Result:
        """Read from the database as it is at one instant, off the event loop."""

        def answer() -> Result:
            with self._reader:
                self._reader.execute("BEGIN")
                return question(self._reader, *given, **named)

        return await asyncio.get_running_loop().run_in_executor(self._reading, answer)

    async def create(
        self, table: str, code: str | None, entries: Sequence[Entry], also: Sequence[Work[object]] = ()
    ) -> None:
        new_table = "INSERT INTO tables (id, code) VALUES (?, ?)", (table, code)
        await self._write([new_table, *also], table, entries)

    async def append(
        self,
        table: str,
        entries: Sequence[Entry],
        *,
        finished: bool = False,
        erase: Sequence[Entry] = (),
        also: Sequence[Work[object]] = (),
    ) -> None:
        """`finished` keeps the table from ever expiring. `erase` overwrites those entries' data."""
        statements: list[Statement] = [
            ("UPDATE events SET data = ? WHERE table_id = ? AND sequence = ?", (e.data, table, e.sequence))
            for e in erase
        ]
        if finished:
            statements.append(("UPDATE tables SET finished = 1 WHERE id = ?", (table,)))
        await self._write([*statements, *also], table, entries)

    async def read(self, table: str, match: int = LATEST) -> list[Entry]:
        """A table's entries in order, with the play of one match only (of none for 0). Empty if unknown."""
        try:
            [(count, last, rows)] = await self._ask(_READ, {"table": table, "match": match})
        except sqlite3.OperationalError as error:
            if getattr(error, "sqlite_errorcode", sqlite3.SQLITE_ERROR) != sqlite3.SQLITE_ERROR:
                raise
            raise Damaged("an event is not text") from None
        except sqlite3.DatabaseError as error:
            raise Damaged(error.sqlite_errorname) from None
        if count != (last or 0):
            raise Damaged("events are missing")
        return sorted(Entry(*row) for row in json.loads(rows) if row is not None)

    async def has_command(self, table: str, person: int, command: str) -> bool:
        """Whether a command is known to have been carried out. Not if the store cannot be read."""
        sql = "SELECT 1 FROM events WHERE table_id = ? AND person = ? AND command = ?"
        with suppress(sqlite3.Error):
            return bool(await self._ask(sql, (table, person, command)))
        return False

    async def find(self, code: str, active_since: float) -> str | None:
        """The table with a short code, unless it has been still since before that time."""
        sql = f"SELECT id FROM tables WHERE code = ? AND {_LAST_EVENT_AT} >= ?"
        rows = await self._ask(sql, (code, active_since))
        return str(rows[0][0]) if rows else None

    async def delete_unfinished(self, still_since: float, spare: Collection[str]) -> int:
        """Delete the tables that never finished a match and have had no event since a time."""
        stale = f"NOT finished AND {_LAST_EVENT_AT} < ?"
        rows = await self._ask(f"SELECT id FROM tables WHERE {stale}", (still_since,))
        deleted = 0
        for start in range(0, len(rows), _DELETED_AT_ONCE):
            tables = [table for (table,) in rows[start : start + _DELETED_AT_ONCE] if table not in spare]
            sql = f"DELETE FROM tables WHERE id = ? AND {stale}"
            await self._write([(sql, (table, still_since)) for table in tables])
            deleted += len(tables)
        return deleted

    async def scrub(self) -> None:
        """Empty the write-ahead log, which keeps erased text, unless a reader still needs it."""
        with suppress(WriteFailed):
            await self._writer.write(checkpoint=True)

    async def is_healthy(self) -> bool:
        """Whether a write succeeds now, and no table's write has just failed."""
        try:
            await self._writer.write([("UPDATE health SET checks = checks + 1", ())])
        except WriteFailed:
            return False
        return time.monotonic() >= self._trouble_until and self._path.exists()

    async def _write(
        self, statements: Sequence[Statement], table: str = "", entries: Sequence[Entry] = ()
    ) -> None:
        try:
            await self._writer.write(statements, [(table, *entry) for entry in entries])
        except WriteFailed:
            self._trouble_until = time.monotonic() + _TROUBLE_SECONDS
            raise
        self._trouble_until = 0.0

    async def _ask(self, sql: str, values: Any) -> list[Any]:
        return await asyncio.get_running_loop().run_in_executor(
            self._reading, lambda: self._reader.execute(sql, values).fetchall()
        )
