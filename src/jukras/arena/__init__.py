"""Paired contests between bots, with honest intervals."""

from jukras.arena.errors import ArenaError, BotError
from jukras.arena.results import Result, SideRates
from jukras.arena.runner import run

__all__ = ["ArenaError", "BotError", "Result", "SideRates", "run"]
