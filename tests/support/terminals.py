"""`jukras play` in a process of its own, on a pseudo-terminal of 80 by 24."""

import os
import re
import select
import signal
import subprocess
import sys
from contextlib import contextmanager
from functools import partial

import psutil

from tests.support.serving import wait_for

CLEAR = "\x1b[2J"
JUKRAS = [sys.executable, "-m", "jukras"]
PATIENCE = 60


def uncoloured(text):
    return re.sub(r"\x1b\[[0-9;?]*[a-zA-Z]", "", text)


class Terminal:
    def __init__(self, process, keyboard):
        self.process, self._keyboard = process, keyboard
        self._output = b""

    @property
    def output(self):
        return self._output.decode(errors="replace")

    @property
    def screen(self):
        return uncoloured(self.output.rpartition(CLEAR)[2])

    def wait_for(self, ending, pictures=0):
        """Read until more than so many pictures were drawn and the last ends with this text."""
        while self.output.count(CLEAR) <= pictures or not self.screen.rstrip().endswith(ending):
            assert select.select([self._keyboard], [], [], PATIENCE)[0], self.screen
            self._output += os.read(self._keyboard, 65536)
        return self.screen

    def send_signal(self, number):
        """Once it is reading: a signal that comes just before a read is seen by Python only after it."""
        wait_for(lambda: psutil.Process(self.process.pid).status() == psutil.STATUS_SLEEPING)
        self.process.send_signal(number)

    def type(self, line, then):
        os.write(self._keyboard, f"{line}\n".encode())
        return self.wait_for(then, pictures=self.output.count(CLEAR))


@contextmanager
def at_terminal(*arguments, **variables):
    keyboard, tty = os.openpty()
    quiet = ("NO_COLOR", "FORCE_COLOR", "TTY_COMPATIBLE", "LANGUAGE")
    environment = {name: value for name, value in os.environ.items() if name not in quiet}
    environment |= {
        "TERM": "xterm-256color",
        "COLUMNS": "80",
        "LINES": "24",
        "LC_ALL": "C.UTF-8",
        **variables,
    }
    command = [*JUKRAS, "play", "--bot", "club", "--pause", "0", *map(str, arguments)]
    # Tests that run in a shell's background would hand on their deafness to Ctrl-C.
    hear = partial(signal.signal, signal.SIGINT, signal.SIG_DFL)
    process = subprocess.Popen(command, stdin=tty, stdout=tty, stderr=tty, env=environment, preexec_fn=hear)
    try:
        yield Terminal(process, keyboard)
    finally:
        process.kill()
        process.wait()
        os.close(keyboard)
        os.close(tty)
