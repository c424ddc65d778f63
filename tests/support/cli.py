"""Running the `jukras` command inside the test's own process."""

import io
import os
from contextlib import redirect_stderr, redirect_stdout
from dataclasses import dataclass
from unittest import mock

from jukras.cli import main


@dataclass
class Result:
    code: int
    out: str
    err: str


def jukras_cli(*arguments, input="", locale="C.UTF-8"):
    """Run a command line as if piped, in 80 columns, and collect what it says."""
    out, err = io.StringIO(), io.StringIO()
    environment = {"LC_ALL": locale, "LANGUAGE": "", "COLUMNS": "80", "TTY_COMPATIBLE": "0"}
    with (
        mock.patch.dict(os.environ, environment),
        mock.patch("sys.stdin", io.StringIO(input)),
        redirect_stdout(out),
        redirect_stderr(err),
    ):
        code = main([str(argument) for argument in arguments])
    return Result(code, out.getvalue(), err.getvalue())


def refusal(result):
    """The message of a command that was refused as it should be: briefly, and with no traceback."""
    assert result.code != 0
    assert 1 <= len(result.err.splitlines()) <= 2, result.err
    return result.err
