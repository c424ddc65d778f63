"""The one place where anything that stops a command becomes a line or two on standard error."""

import contextlib
import errno
import os
import re
import sys

import typer

from jukras.cli.output import printable
from jukras.rules.errors import Refusal
from jukras.words import Words

INTERRUPTED = 130


class Failure(Exception):
    """A command cannot go on, for the reason that this catalogue key gives."""

    def __init__(self, key: str, /, **values: object) -> None:
        super().__init__(key)
        self.key = key
        self.values = values


FAILURES = (Failure, Refusal, OSError, typer.TyperException, typer.Abort, KeyboardInterrupt)


def report(error: BaseException, say: Words) -> int:
    """Tell the user why the command stopped, and return its exit status."""
    _settle_output()
    lines, status = _explain(error, say)
    with contextlib.suppress(OSError):
        print("\n".join(map(printable, lines)), file=sys.stderr, flush=True)
    return status


def system_cause(error: OSError, say: Words) -> str:
    """What the operating system refused, such as "the disk is full"."""
    key = f"system.{errno.errorcode.get(error.errno or 0)}"
    return say(key) if say.has(key) else error.strerror or str(error)


def _explain(error: BaseException, say: Words) -> tuple[list[str], int]:
    match error:
        case Failure():
            return [say(error.key, **error.values)], 1
        case Refusal():
            return [say.refusal(error)], 1
        case BrokenPipeError():
            return [say("failure.closed_pipe")], 1
        case OSError(filename=None):
            return [say("failure.system", cause=system_cause(error, say))], 1
        case OSError():
            return [say("failure.file", path=error.filename, cause=system_cause(error, say))], 1
        case typer.TyperException():
            context = getattr(error, "ctx", None)
            command = context.command_path if context else "jukras"
            return [_misuse(error, say), say("usage.see_help", command=command)], 2
    return [say("failure.interrupted")], INTERRUPTED


def _misuse(error: typer.TyperException, say: Words) -> str:
    """Typer speaks English only, so other languages are told the kind of mistake and its place."""
    detail = " ".join(error.format_message().split())
    if say.language == "en":
        return detail
    # Typer keeps these classes private, so they are known by name.
    kind = type(error).__name__
    if option := getattr(error, "option_name", None):
        return say("usage.no_such_option" if kind == "NoSuchOption" else "usage.option_value", name=option)
    if parameter := getattr(error, "param", None):
        key = "usage.missing" if kind == "MissingParameter" else "usage.bad_value"
        return say(key, name=parameter.opts[0], detail=" ".join(error.message.split()))
    if unknown := re.match(r"No such command '(.*?)'", detail):
        return say("usage.no_such_command", name=unknown[1])
    return say("usage.other", detail=detail)


def _settle_output() -> None:
    """Flush what can be flushed and drop the rest, or Python would complain of it again at exit."""
    try:
        sys.stdout.flush()
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
