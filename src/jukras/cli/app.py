"""The list of commands, and the entry point that runs one."""

import importlib
import sys
from collections.abc import Sequence
from typing import Annotated

import typer

from jukras.cli.failures import FAILURES, report
from jukras.cli.options import language_in
from jukras.cli.output import prepare_streams
from jukras.words import Words

# Each is a module of this package with a function `command`, in the order that the help lists them.
COMMANDS: tuple[str, ...] = (
    "play",
    "advise",
    "review",
    "replay",
    "export",
    "arena",
    "train",
    "serve",
    "verify",
    "backup",
)


def main(arguments: Sequence[str] | None = None) -> int:
    """Run a command line and return its exit status. Whatever goes wrong is told in a line or two."""
    arguments = list(sys.argv[1:] if arguments is None else arguments) or ["--help"]
    prepare_streams()
    try:
        status = _run(arguments)
        sys.stdout.flush()
    except FAILURES as error:
        return report(error, Words(language_in(arguments)))
    return status


def _run(arguments: list[str]) -> int:
    # Typer's own runner would swallow a closed pipe and print usage errors in English boxes.
    group = typer.main.get_command(_app(arguments[0]))
    try:
        with group.make_context("jukras", arguments) as context:
            group.invoke(context)
    except typer.Exit as stop:
        return stop.exit_code
    return 0


def _app(asked_for: str) -> typer.Typer:
    app = typer.Typer(add_completion=False, context_settings={"help_option_names": ["-h", "--help"]})
    app.callback()(_jukras)
    for name in [asked_for] if asked_for in COMMANDS else COMMANDS:
        app.command(name)(importlib.import_module(f"jukras.cli.{name}").command)
    return app


def _print_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        print(f"jukras {version('jukras')}")
        raise typer.Exit


def _jukras(
    version: Annotated[
        bool, typer.Option("--version", help="Show the version.", callback=_print_version, is_eager=True)
    ] = False,
) -> None:
    """Euchre as it is played in Lithuania. Start with `jukras play`."""
