"""The one place where anything that stops a command becomes a line or two on standard error."""

import contextlib
import errno
import os
import re
import sys
from collections.abc import Sequence
from typing import Any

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
    """Typer speaks English only, and keeps its errors' classes private, so they are known by name."""
    kind, detail = type(error).__name__, " ".join(error.format_message().split())
    if option := getattr(error, "option_name", None):
        if kind != "NoSuchOption":
            return say("usage-option_value", name=option)
        close = getattr(error, "possibilities", ())
        return say("usage-no_such_option", name=option) + _suggestion(close, say)
    if parameter := getattr(error, "param", None):
        return _bad_parameter(parameter, kind == "MissingParameter", say)
    if unknown := re.match(r"No such command '(.*?)'", detail):
        close = re.findall(r"'(\w+)'", detail[unknown.end() :])
        return say("usage-no_such_command", name=unknown[1]) + _suggestion(close, say)
    if extra := re.match(r"Got unexpected extra argument.*? \((.*)\)", detail):
        return say("usage-extra", given=extra[1])
    return say("usage-other")


def _suggestion(names: Sequence[str] | None, say: Words) -> str:
    return " " + say("usage-did_you_mean", names=say.join(names, "or")) if names else ""


def _bad_parameter(parameter: Any, missing: bool, say: Words) -> str:
    name = parameter.opts[0] if parameter.opts[0].startswith("-") else placeholder(parameter.metavar, say)
    if missing:
        return say("usage-missing", name=name)
    if parameter.envvar and parameter.envvar in os.environ:
        name = f"{name} ({parameter.envvar})"
    kind = {int: "whole", float: "number", bool: "flag"}.get(parameter.type_descriptor.annotation, "path")
    limits = "" if parameter.min is None else "from" if parameter.max is None else "between"
    least, most = (f"{limit or 0:.10g}" for limit in (parameter.min, parameter.max))
    return say("usage-bad_value", name=name, kind=kind, limits=limits, least=least, most=most)


def placeholder(metavar: str | None, say: Words) -> str:
    """What stands for a value in the help, such as FILE."""
    key = f"placeholder-{metavar}".replace("=", "-")
    return say(key) if say.has(key) else metavar or "N"


def _settle_output() -> None:
    """Flush what can be flushed and drop the rest, or Python would complain of it again at exit."""
    try:
        sys.stdout.flush()
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
