"""Computer players: a `View` goes in and a `Move` comes out."""

from jukras.bots.base import Bot
from jukras.bots.levels import DEFAULT_LEVEL, LEVELS, load, needs_compiling, warm_up

__all__ = ["DEFAULT_LEVEL", "LEVELS", "Bot", "load", "needs_compiling", "warm_up"]
