"""The list of commands, and the entry point that runs one."""

import importlib
import sys
from collections.abc import Sequence
from typing import Annotated

import typer

from jukras.cli.failures import FAILURES, report
from jukras.cli.help import Command, Group
from jukras.cli.options import LangOption, language_in, words_for
from jukras.cli.output import prepare_streams
from jukras.words import Words, speaking

# Each is a module of this package with a function `command`, in the order that the help lists them.
COMMANDS: tuple[str, ...] = (
    "serve",
    "site",
    "play",
    "advise",
    "review",
    "replay",
    "export",
    "verify",
    "rotation",
    "backup",
    "arena",
    "train",
    "puzzles",
)


def main(arguments: Sequence[str] | None = None) -> int:
    """Run a command line and return its exit status. Whatever goes wrong is told in a line or two."""
    arguments = list(sys.argv[1:] if arguments is None else arguments)
    say = Words(language_in(arguments))
    prepare_streams()
    try:
        with speaking(say.language):
            status = _run(arguments, say)
        sys.stdout.flush()
    except FAILURES as error:
        return report(error, say)
    return status


def _run(arguments: list[str], say: Words) -> int:
    # Typer's own runner would swallow a closed pipe and print usage errors in English boxes.
    group = typer.main.get_command(_app(arguments[0] if arguments else ""))
    try:
        with group.make_context("jukras", arguments, obj=say) as context:
            group.invoke(context)
    except typer.Exit as stop:
        return stop.exit_code
    return 0


def _app(asked_for: str) -> typer.Typer:
    settings = {"help_option_names": ["-h", "--help"]}
    app = typer.Typer(cls=Group, add_completion=False, context_settings=settings)
    app.callback(invoke_without_command=True)(_jukras)
    for name in [asked_for] if asked_for in COMMANDS else COMMANDS:
        app.command(name, cls=Command)(importlib.import_module(f"jukras.cli.{name}").command)
    return app


def _print_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        print(f"jukras {version('jukras')}")
        raise typer.Exit


def _jukras(
    context: typer.Context,
    version: Annotated[bool, typer.Option("--version", callback=_print_version, is_eager=True)] = False,
    lang: LangOption = None,
) -> None:
    words_for(lang)  # `main` has chosen the language already, and this refuses one that is not ours.
    if context.invoked_subcommand is None:
        context.get_help()
