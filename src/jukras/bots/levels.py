"""The built-in levels. Each is imported when first asked for, since the strong ones load Numba."""

import importlib
import secrets
from types import ModuleType

from jukras.bots.base import Bot, Seed

# Weakest first. A level's module that has code to compile defines `warm_up()` and `needs_compiling()`.
_CLASSES = {
    "random": "jukras.bots.random_bot:RandomBot",
    "novice": "jukras.bots.heuristic.novice:Novice",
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
    bot_class = getattr(_module(level), _CLASSES[level].partition(":")[2])
    bot: Bot = bot_class(secrets.randbits(128) if seed is None else seed)
    return bot


def needs_compiling(level: str) -> bool:
    """Whether `warm_up` will be slow, so that a program can say what it is doing."""
    check = getattr(_module(level), "needs_compiling", None)
    return check is not None and bool(check())


def warm_up(level: str) -> None:
    """Compile or load all that the level needs, so that none of its moves waits for that."""
    prepare = getattr(_module(level), "warm_up", None)
    if prepare is not None:
        prepare()


def _module(level: str) -> ModuleType:
    if level not in LEVELS:
        raise ValueError(f"there is no bot level {level!r}; the levels are {', '.join(LEVELS)}")
    return importlib.import_module(_CLASSES[level].partition(":")[0])
