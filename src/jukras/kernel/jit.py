"""Compilation, with a disk cache that cannot go stale.

Numba checks only a function's own file, but compiles its callees and constants into it. So each module gets
a cache folder named after its own source and that of every project module it imports. The folders are the
user's, which lets a read-only install cache too.
"""

import ast
import logging
import os
import sys
import tempfile
from collections.abc import Callable
from functools import cache
from hashlib import sha256
from pathlib import Path
from typing import Any, TypeVar, cast

import numba
from numba.core import event
from platformdirs import user_cache_path

Function = TypeVar("Function", bound=Callable[..., Any])

COMPILING_NOTICE = "Jukras is compiling its engine. This happens once, and can take a minute."
_PACKAGE = Path(__file__).parent.parent


def compiled(function: Function, **options: Any) -> Function:
    """Compile on first use, without the GIL. Division by zero is not checked."""
    dispatcher = numba.njit(nogil=True, error_model="numpy", no_cfunc_wrapper=True, **options)(function)
    if numba.config.DISABLE_JIT:
        return function
    folder = _cache_folder(Path(function.__code__.co_filename))
    if folder is not None:
        # The setting is read only here, so other users of Numba keep their own.
        theirs, numba.config.CACHE_DIR = numba.config.CACHE_DIR, str(folder)
        try:
            dispatcher.enable_caching()
        finally:
            numba.config.CACHE_DIR = theirs
    return cast(Function, dispatcher)


def inner(function: Function) -> Function:
    """Like `compiled`, for a function that allocates nothing: it is faster for counting no references."""
    return compiled(function, _nrt=False)


def inlined(function: Function) -> Function:
    """Like `inner`, for a small function on a hot path."""
    return compiled(function, _nrt=False, forceinline=True)


def is_cached(function: Any) -> bool:
    """Whether calling a compiled function will skip compilation."""
    if numba.config.DISABLE_JIT or function.signatures:
        return True
    folder = function.stats.cache_path
    return folder is not None and any(Path(folder).glob(f"*.{function.__name__}-*.nbc"))


@cache
def _cache_root() -> Path | None:
    chosen = os.environ.get("JUKRAS_CACHE") or numba.config.CACHE_DIR
    for root in (Path(chosen) if chosen else user_cache_path("jukras"), _PACKAGE / "__pycache__"):
        try:
            (root / "compiled").mkdir(parents=True, exist_ok=True)
            tempfile.TemporaryFile(dir=root / "compiled").close()
        except OSError:
            continue
        return root / "compiled"
    return None


@cache
def _cache_folder(source: Path) -> Path | None:
    root = _cache_root()
    if root is None or not source.is_file():
        return None
    sources, waiting = set(), [source]
    while waiting:
        if (path := waiting.pop()) not in sources:
            sources.add(path)
            waiting.extend(_imported_by(path))
    key = sha256(f"{numba.__version__} {sys.version} {source.stat().st_mtime}".encode())
    for path in sorted(sources):
        key.update(path.read_bytes())
    return root / f"{source.stem}-{key.hexdigest()[:16]}"


@cache
def _imported_by(source: Path) -> list[Path]:
    """The project's files that a module imports at its top level."""
    found = []
    for node in ast.parse(source.read_bytes()).body:
        if isinstance(node, ast.ImportFrom) and node.module and node.module.startswith("jukras."):
            module = _PACKAGE.parent.joinpath(*node.module.split("."))
            for name in node.names:
                places = module.with_suffix(".py"), module / f"{name.name}.py", module / "__init__.py"
                found += [path for path in places if path.is_file()][:1]
    return found


class _Notice(event.Listener):  # type: ignore[misc]
    """Logs once, if any of our functions is really compiled."""

    said = False

    def on_start(self, compilation: Any) -> None:
        if not self.said and compilation.data["dispatcher"].py_func.__module__.startswith("jukras."):
            self.said = True
            logging.getLogger("jukras.compiling").warning(COMPILING_NOTICE)

    def on_end(self, compilation: Any) -> None:
        pass


event.register("numba:compile", _Notice())
