"""`jukras replay`."""

from pathlib import Path
from typing import Annotated

import typer

from jukras.cli.options import JsonOption, LangOption, words_for
from jukras.cli.output import make_console, print_json
from jukras.cli.terminal.story import story, summary
from jukras.records import read_record


def command(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A save, a record or an EGN file.")],
    as_json: JsonOption = False,
    lang: LangOption = None,
) -> None:
    """Tell a match deal by deal, with every move judged again."""
    say = words_for(lang)
    record = read_record(file)
    if as_json:
        print_json(summary(record))
        return
    console = make_console()
    for line in story(record, say):
        console.print(line)
