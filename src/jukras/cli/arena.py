"""`jukras arena`: which of two bots is the better?"""

import json
from pathlib import Path
from typing import Annotated

import typer
from rich.table import Table

from jukras import arena
from jukras.arena import Result
from jukras.cli.failures import Failure
from jukras.cli.options import JsonOption, LangOption, RuleOption, VariantOption, rules_from, words_for
from jukras.cli.output import make_console, print_json, printable, progress_bar
from jukras.words import Words

_RATES = ("makes", "alone", "marches", "euchred")


def command(
    a: Annotated[str, typer.Argument(metavar="A")],
    b: Annotated[str, typer.Argument(metavar="B")],
    deals: Annotated[int | None, typer.Option(metavar="N")] = None,
    matches: Annotated[int | None, typer.Option(metavar="N")] = None,
    variant: VariantOption = "classic",
    rule: RuleOption = None,
    seed: Annotated[str | None, typer.Option(metavar="TEXT")] = None,
    workers: Annotated[int | None, typer.Option(metavar="N")] = None,
    scheduler: Annotated[str | None, typer.Option(metavar="ADDRESS")] = None,
    max_redeals: Annotated[int, typer.Option(metavar="N")] = arena.runner.DEFAULT_MAX_REDEALS,
    records: Annotated[Path | None, typer.Option(metavar="DIR")] = None,
    lang: LangOption = None,
    as_json: JsonOption = False,
) -> None:
    say, rules = words_for(lang), rules_from(variant, rule)
    result: Result | None = None
    bar = progress_bar()
    task = bar.add_task("", total=matches or deals or arena.runner.DEFAULT_DEALS)

    def advance(so_far: Result) -> None:
        nonlocal result
        result = so_far
        bar.update(task, completed=so_far.rounds, description=f"{so_far.points:+.3f} ± {so_far.margin:.3f}")

    try:
        with bar:
            result = arena.run(
                a,
                b,
                rules=rules,
                deals=deals,
                matches=matches,
                seed=seed,
                workers=workers,
                scheduler=scheduler,
                max_redeals=max_redeals,
                progress=advance,
                records=records,
            )
    except arena.BotError as error:
        raise Failure("arena.bot_failed", cause=error.args[0], position=json.dumps(error.position)) from error
    except arena.ArenaError as error:
        raise Failure("arena.failed", cause=error.args[0]) from error
    except ValueError as error:
        raise Failure("arena.failed", cause=error) from error
    except KeyboardInterrupt:
        if result:
            _show(result, say, as_json)
        raise
    _show(result, say, as_json)


def _show(result: Result, say: Words, as_json: bool) -> None:
    if as_json:
        print_json(result.to_dict())
        return
    a, b = printable(result.a.name), printable(result.b.name)
    played = say(f"arena.{result.unit}", count=result.rounds)
    leader = a if result.points > 0 else b
    lines = [
        say("arena.heading", a=a, b=b, variant=result.variant, played=played, seed=printable(result.seed)),
        *([] if result.complete else [say("arena.stopped")]),
        "",
        say("arena.points", name=a, value=f"{result.points:+.3f} ± {result.margin:.3f}"),
        say(f"arena.won.{result.unit}", name=a, value=f"{result.win_rate:.1%} ± {result.win_margin:.1%}"),
        say("arena.better", name=leader) if abs(result.points) > result.margin else say("arena.level"),
        *([say("arena.abandoned", count=result.abandoned)] if result.abandoned else []),
        "",
    ]
    table = Table("", box=None, pad_edge=False)
    for rate in _RATES:
        table.add_column(say(f"arena.{rate}"), justify="right")
    for name, side in ((a, result.a), (b, result.b)):
        table.add_row(name, *(f"{getattr(side, rate):.1%}" for rate in _RATES))
    console = make_console()
    console.print("\n".join(lines), soft_wrap=True)
    console.print(table)
    console.print(say("arena.key"), style="dim")
