"""The player's end of the game: a screen that is redrawn, or a transcript that grows."""

import sys
import time
from collections.abc import Iterable
from contextlib import AbstractContextManager, nullcontext

from rich.text import Text

from jukras.cli.output import make_console, printable

_LONGEST_LINE = 200
_SCROLL_AWAY = 100


class Display:
    def __init__(self, pause: float) -> None:
        self.console = make_console()
        self.interactive = sys.stdin.isatty() and sys.stdout.isatty()
        """Whether people sit at it. Only then does the game pause, or wait for Enter."""
        self.redraws = self.interactive and self.console.is_terminal and not self.console.is_dumb_terminal
        self._pause = pause if self.interactive else 0

    @property
    def width(self) -> int:
        return self.console.width

    def alternate_screen(self) -> AbstractContextManager[object]:
        """The terminal's second screen has no scrollback, in which a hand could be read later."""
        return self.console.screen(hide_cursor=False) if self.redraws else nullcontext()

    def spinner(self, message: str) -> AbstractContextManager[object]:
        """Shown for as long as something slow goes on. It leaves no trace."""
        return self.console.status(message, spinner="line") if self.redraws else nullcontext()

    def show(self, lines: Iterable[Text | str]) -> None:
        """A whole picture, which replaces the last one if the terminal can."""
        with self.console:
            if self.redraws:
                self.console.clear()
            else:
                self.console.print()
            self.write(lines)

    def page(self, lines: Iterable[Text], more: str, back: str) -> None:
        """A long text, a screen at a time, each with one of the two prompts."""
        if not self.redraws:
            self.show(lines)
            return
        rows = [row for line in lines for row in line.wrap(self.console, self.width)]
        height = max(self.console.height - 1, 1)
        for top in range(0, len(rows), height):
            self.show(rows[top : top + height])
            self.read((more if top + height < len(rows) else back) + " ")

    def write(self, lines: Iterable[Text | str]) -> None:
        self.console.print(*lines, sep="\n")

    def write_unbroken(self, line: str) -> None:
        """A line with a path or a command in it, which must survive being copied."""
        self.console.print(printable(line), soft_wrap=True)

    def conceal(self) -> None:
        """Put the last hand out of sight on a terminal that cannot clear itself."""
        if self.interactive and not self.redraws:
            self.console.line(_SCROLL_AWAY)

    def pause(self, beats: float = 1) -> None:
        if self._pause:
            time.sleep(self._pause * beats)

    def read(self, prompt: str) -> str:
        """A line from the player. Raises EOFError when there are no more."""
        self.console.print(Text(prompt, "bold cyan"), end="")
        line = rest = sys.stdin.readline(_LONGEST_LINE)
        while len(rest) == _LONGEST_LINE and not rest.endswith("\n"):
            rest = sys.stdin.readline(_LONGEST_LINE)
            line = line.rstrip() + "…" * bool(rest.strip() and not line.endswith("…"))
        typed = line.lstrip("\ufeff").strip()
        if not self.interactive or not line:
            self.console.print(printable(typed))
        if not line:
            raise EOFError
        return typed
