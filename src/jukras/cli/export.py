"""`jukras export`."""

from pathlib import Path
from typing import Annotated

import typer

from jukras.cli.failures import Failure, report
from jukras.cli.options import FileArgument, LangOption, words_for
from jukras.cli.output import printable
from jukras.cli.terminal.saves import write_atomically
from jukras.records import BadRecord, export_egn, read_record


def command(
    file: FileArgument,
    to: Annotated[Path | None, typer.Option(metavar="DIR")] = None,
    lang: LangOption = None,
) -> None:
    say, to = words_for(lang), to or Path()
    games = export_egn(read_record(file))
    if not games:
        raise Failure("export.nothing")
    files = {
        to / f"{file.stem}-game-{number}.egn": game.encode()
        for number, game in enumerate(games, 1)
        if isinstance(game, str)
    }
    for path, data in files.items():
        if path.exists() and not (path.is_file() and path.read_bytes() == data):
            raise Failure("export.exists", path=path)
    for path, data in files.items():
        to.mkdir(parents=True, exist_ok=True)
        write_atomically(path, data)
        print(printable(str(path)))
    refusals = [game for game in games if isinstance(game, BadRecord)]
    for refusal in refusals:
        report(refusal, say)
    raise typer.Exit(1 if refusals else 0)
