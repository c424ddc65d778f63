"""Standard output, for people and for programs."""

import codecs
import io
import json
import os
import sys
import unicodedata
from itertools import accumulate, takewhile
from typing import TYPE_CHECKING

import regex
from rich.cells import cell_len
from rich.console import Console

if TYPE_CHECKING:
    from rich.progress import Progress

_LOOKALIKES = dict(zip("♣♦♥♠★╭╮╰╯─│┄┆░·–…▸„“”", "CDHS*++++-|.:#--.>" + '"' * 3, strict=True))
# The two joiners stay, since they hold an emoji or a Persian word together.
_UNSAFE = regex.compile(r"(?![\u200c\u200d])[\p{Cc}\p{Cf}\p{Cs}\p{Zl}\p{Zp}]")


class _Console(Console):
    def on_broken_pipe(self) -> None:
        # Rich would exit without a word.
        raise BrokenPipeError


def make_console(*, stderr: bool = False) -> Console:
    """A console that takes text literally, since names and paths may look like markup."""
    return _Console(stderr=stderr, markup=False, emoji=False, highlight=False)


def progress_bar() -> "Progress":
    """A bar on standard error, drawn only on a terminal."""
    from rich.progress import BarColumn, MofNCompleteColumn, Progress, TextColumn, TimeRemainingColumn

    console = make_console(stderr=True)
    columns = (BarColumn(), MofNCompleteColumn(), TimeRemainingColumn(), TextColumn("{task.description}"))
    return Progress(*columns, console=console, transient=True, disable=not console.is_terminal)


def print_json(document: object) -> None:
    print(json.dumps(document))


def printable(text: str) -> str:
    """Text from a user or a file, with nothing left in it that would steer a terminal."""
    return _UNSAFE.sub("?", text)


def shortened(text: str, width: int) -> str:
    """Text in so many columns. If it is longer, it is cut between two letters and ends in an ellipsis."""
    if cell_len(text) <= width:
        return text
    beginnings = accumulate(regex.findall(r"\X", text), initial="")
    return [*takewhile(lambda kept: cell_len(kept) < width, beginnings)][-1].rstrip() + "…"


def prepare_streams() -> None:
    """Let no character crash a command, whatever the terminal's encoding. Pipes carry UTF-8."""
    codecs.register_error("jukras", _nearest_ascii)
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        # Python leaves None for a stream that was closed before it started.
        if getattr(sys, name) is None:
            setattr(sys, name, os.fdopen(os.open(os.devnull, os.O_RDWR), mode))
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            keep = stream.isatty() or "PYTHONIOENCODING" in os.environ
            stream.reconfigure(encoding=stream.encoding if keep else "utf-8", errors="jukras")


def _nearest_ascii(error: UnicodeError) -> tuple[str, int]:
    """One character for each that a terminal lacks, so that cards keep their suits and their shape."""
    if isinstance(error, UnicodeDecodeError):
        return "?", error.end
    assert isinstance(error, UnicodeEncodeError)
    letter = error.object[error.start]
    plain = _LOOKALIKES.get(letter) or unicodedata.normalize("NFD", letter)[0]
    return plain if plain.isascii() else "?", error.start + 1
