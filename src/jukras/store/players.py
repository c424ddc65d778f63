"""Players, their devices, and their places at tables. Each function runs in its caller's transaction."""

from sqlite3 import Connection
from typing import NamedTuple

SCHEMA = (
    # Cookies ignore ports, so each server's has a name of its own.
    "CREATE TABLE server (id TEXT NOT NULL)",
    "INSERT INTO server VALUES (lower(hex(randomblob(4))))",
    """CREATE TABLE players (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        created INTEGER NOT NULL,
        name TEXT NOT NULL DEFAULT '',
        return_key TEXT UNIQUE
    )""",
    """CREATE TABLE devices (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
        key TEXT NOT NULL UNIQUE,
        label TEXT NOT NULL,
        added INTEGER NOT NULL
    )""",
    "CREATE INDEX devices_by_player ON devices (player)",
    # A player is a person at a table, where he is known by a key.
    """CREATE TABLE places (
        table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
        person INTEGER NOT NULL,
        player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
        key TEXT NOT NULL,
        joined INTEGER NOT NULL,
        PRIMARY KEY (table_id, person),
        UNIQUE (table_id, player)
    ) WITHOUT ROWID""",
    "CREATE INDEX places_by_player ON places (player, joined)",
    # The hash of a device's token at a table, and the key that it stands for. With no device it is spent.
    """CREATE TABLE tickets (
        table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
        token TEXT NOT NULL,
        key TEXT NOT NULL,
        device INTEGER REFERENCES devices ON DELETE SET NULL,
        PRIMARY KEY (table_id, token)
    ) WITHOUT ROWID""",
    "CREATE INDEX tickets_by_device ON tickets (device)",
)


class Device(NamedTuple):
    id: int
    player: int


class Ticket(NamedTuple):
    key: str
    is_spent: bool


def server_id(database: Connection) -> str:
    return str(database.execute("SELECT id FROM server").fetchone()[0])


def device_with(database: Connection, key: str) -> Device | None:
    row = database.execute("SELECT id, player FROM devices WHERE key = ?", (key,)).fetchone()
    return row and Device(*row)


def add_player(database: Connection, key: str, label: str, at: int) -> Device:
    player = database.execute("INSERT INTO players (created) VALUES (?)", (at,)).lastrowid
    assert player is not None
    return add_device(database, player, key, label, at)


def add_device(database: Connection, player: int, key: str, label: str, at: int) -> Device:
    sql = "INSERT INTO devices (player, key, label, added) VALUES (?, ?, ?, ?)"
    device = database.execute(sql, (player, key, label, at)).lastrowid
    assert device is not None
    return Device(device, player)


def add_place(database: Connection, table: str, person: int, key: str, device: Device, at: int) -> bool:
    """Whether the place was nobody's, and the player had no other at that table."""
    sql = "INSERT INTO places VALUES (?, ?, ?, ?, ?) ON CONFLICT DO NOTHING"
    added = database.execute(sql, (table, person, device.player, key, at)).rowcount > 0
    if added:
        add_ticket(database, table, key, key, device)
    return added


def add_ticket(database: Connection, table: str, token: str, key: str, device: Device) -> None:
    database.execute("INSERT OR REPLACE INTO tickets VALUES (?, ?, ?, ?)", (table, token, key, device.id))


def ticket(database: Connection, table: str, token: str) -> Ticket | None:
    if not table.isascii():  # No table's id, and SQLite would refuse a lone surrogate.
        return None
    sql = "SELECT key, device IS NULL FROM tickets WHERE table_id = ? AND token = ?"
    row = database.execute(sql, (table, token)).fetchone()
    return row and Ticket(*row)


def key_at(database: Connection, table: str, player: int) -> str | None:
    row = database.execute("SELECT key FROM places WHERE table_id = ? AND player = ?", (table, player))
    return next((str(key) for (key,) in row), None)


def latest_places(database: Connection, player: int, most: int) -> list[tuple[str, str]]:
    sql = "SELECT table_id, key FROM places WHERE player = ? ORDER BY joined DESC LIMIT ?"
    return database.execute(sql, (player, most)).fetchall()


def is_taken(database: Connection, table: str, person: int) -> bool:
    sql = "SELECT 1 FROM places WHERE table_id = ? AND person = ?"
    return database.execute(sql, (table, person)).fetchone() is not None


def name_of(database: Connection, player: int | None) -> str | None:
    row = database.execute("SELECT name FROM players WHERE id = ?", (player,)).fetchone()
    return row and str(row[0])


def set_name(database: Connection, player: int, name: str) -> None:
    database.execute("UPDATE players SET name = ? WHERE id = ?", (name, player))


def devices(database: Connection, player: int) -> list[tuple[int, str, int]]:
    """Each with its label, and when it was added."""
    return database.execute("SELECT id, label, added FROM devices WHERE player = ?", (player,)).fetchall()


def sign_out(database: Connection, player: int, device: int) -> None:
    database.execute("DELETE FROM devices WHERE player = ? AND id = ?", (player, device))


def set_return_key(database: Connection, player: int, key: str) -> None:
    database.execute("UPDATE players SET return_key = ? WHERE id = ?", (key, player))


def has_return_key(database: Connection, player: int) -> bool:
    sql = "SELECT 1 FROM players WHERE id = ? AND return_key IS NOT NULL"
    return database.execute(sql, (player,)).fetchone() is not None


def returning(database: Connection, key: str) -> int | None:
    row = database.execute("SELECT id FROM players WHERE return_key = ?", (key,)).fetchone()
    return row and int(row[0])


def tables_of(database: Connection, player: int, device: int) -> set[str]:
    sql = "SELECT table_id FROM tickets JOIN devices ON devices.id = device WHERE player = ? AND device = ?"
    return {table for (table,) in database.execute(sql, (player, device))}
