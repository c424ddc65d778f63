"""`jukras puzzles`: make a stock of puzzles from played deals."""

import time
from typing import Annotated

import typer

from jukras.cli.failures import Failure
from jukras.cli.options import FileArgument, LangOption, words_for
from jukras.cli.output import printable, progress_bar

_SAVE_SECONDS = 10


def command(
    file: FileArgument,
    count: Annotated[int, typer.Option(metavar="N", min=1, max=100_000)] = 1000,
    seed: Annotated[int, typer.Option(metavar="N")] = 1,
    lang: LangOption = None,
) -> None:
    from jukras.practice.stock import Stock, load, save

    say, stock = words_for(lang), load(file) if file.exists() else Stock(seed)
    if stock.seed != seed:
        raise Failure("stock.other_seed", file=file, seed=stock.seed)
    save(stock, file)  # A file that cannot be written is refused before the work.

    from jukras.practice.mining import growing

    saved = time.monotonic()
    try:
        with progress_bar() as bar:
            task = bar.add_task("", total=count, completed=len(stock.puzzles))
            for stock in growing(stock, count):  # noqa: B020
                bar.update(task, completed=len(stock.puzzles))
                if time.monotonic() - saved >= _SAVE_SECONDS:
                    save(stock, file)
                    saved = time.monotonic()
    finally:
        save(stock, file)
    print(printable(say("stock.done", file=file, count=len(stock.puzzles), matches=stock.matches)))
