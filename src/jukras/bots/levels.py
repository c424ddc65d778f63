"""The built-in levels. Each is imported when first asked for, since the strong ones load Numba."""

import secrets
from pkgutil import resolve_name

from jukras.bots.base import Bot, Seed, SeededBot
from jukras.rules import Match, variant

# Weakest first.
_CLASSES = {
    "random": "jukras.bots.random_bot:RandomBot",
    "novice": "jukras.bots.heuristic:Novice",
    "club": "jukras.bots.heuristic:Club",
    "pimc": "jukras.bots.pimc:Pimc",
    "strong": "jukras.bots.strong:Strong",
    "expert": "jukras.bots.expert:Expert",
}

LEVELS = tuple(_CLASSES)
DEFAULT_LEVEL = LEVELS[-1]
CUSTOM = "custom"
"""What tables and saves call a bot from `module:factory`. They never hold its name, so they can load none."""


def load(level: str = DEFAULT_LEVEL, seed: Seed | None = None) -> Bot:
    """A bot of this level. Its choices are a pure function of the seed and the view."""
    return _bot(level, secrets.randbits(128) if seed is None else seed)


def needs_compiling(level: str) -> bool:
    """Whether `warm_up` will be slow, so that a program can say what it is doing."""
    return _bot(level, 0).needs_compiling()


def warm_up(level: str) -> None:
    """Compile or load all that the level needs, so that none of its moves waits for that."""
    match = Match.start(variant(), seed=0)
    _bot(level, 0).warm_up(match.view(match.turn or 0))


def _bot(level: str, seed: Seed) -> SeededBot:
    if level not in LEVELS:
        raise ValueError(f"there is no bot level {level!r}; the levels are {', '.join(LEVELS)}")
    bot: SeededBot = resolve_name(_CLASSES[level])(seed)
    return bot
