"""Tables' event logs in SQLite. This layer knows neither the game nor sockets."""

from jukras.store.errors import Damaged, OutOfStep, Repeated, StoreError, WriteFailed
from jukras.store.folder import DATABASE, back_up
from jukras.store.log import LATEST, Entry, Store

__all__ = [
    "DATABASE",
    "LATEST",
    "Damaged",
    "Entry",
    "OutOfStep",
    "Repeated",
    "Store",
    "StoreError",
    "WriteFailed",
    "back_up",
]
