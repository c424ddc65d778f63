"""Matches as files: Jukras's own saves and records, and Euchre Game Notation (EGN)."""

from jukras.records.document import MAX_BYTES
from jukras.records.egn_export import export_egn
from jukras.records.errors import BadRecord
from jukras.records.native import dumps
from jukras.records.players import Player
from jukras.records.reading import loads, parse_record, read_record
from jukras.records.record import Record, RecordedDeal

__all__ = [
    "MAX_BYTES",
    "BadRecord",
    "Player",
    "Record",
    "RecordedDeal",
    "dumps",
    "export_egn",
    "loads",
    "parse_record",
    "read_record",
]
