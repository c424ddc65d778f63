"""Euchre as it is played in Lithuania."""

from jukras.records import dumps, loads
from jukras.rules import Card, Deal, IllegalMove, Match, Move, NotAMove, Rules, View, variant

__all__ = [
    "Card",
    "Deal",
    "IllegalMove",
    "Match",
    "Move",
    "NotAMove",
    "Rules",
    "View",
    "dumps",
    "loads",
    "variant",
]
