"""`jukras advise`."""

import gc
import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict
from typing import Annotated

import typer
from rich.text import Text

from jukras.cli.failures import Failure
from jukras.cli.options import JsonOption, LangOption, RuleOption, VariantOption, rules_from, words_for
from jukras.cli.output import make_console, print_json
from jukras.cli.terminal.coaching import advice_table, announce_compiling
from jukras.coach import jobs, setup
from jukras.coach.assumptions import chosen
from jukras.rules.errors import Refusal, quoted
from jukras.words import Words


def command(
    hand: Annotated[str, typer.Option(metavar="CARDS")],
    upcard: Annotated[str, typer.Option(metavar="CARD")],
    position: Annotated[int, typer.Option(metavar="N")] = 1,
    moves: Annotated[str | None, typer.Option("--moves", metavar="MOVES")] = None,
    drawn: Annotated[str, typer.Option(metavar="CARDS")] = "",
    score: Annotated[str | None, typer.Option(metavar="3:4")] = None,
    rubber: Annotated[str | None, typer.Option(metavar="0:2")] = None,
    deals_left: Annotated[int | None, typer.Option(metavar="N")] = None,
    table: Annotated[str, typer.Option(metavar="people|bots")] = "people",
    aim: Annotated[str, typer.Option(metavar="match|points")] = "match",
    variant: VariantOption = "classic",
    rule: RuleOption = None,
    as_json: JsonOption = False,
    lang: LangOption = None,
) -> None:
    rules = rules_from(variant, rule)
    say = Words(words_for(lang).language, joker=rules.joker)
    made = None if moves is None else [move.strip() for move in moves.split(",") if move.strip()]
    standing = {
        "position": position,
        "score": _numbers("--score", score),
        "rubber": _numbers("--rubber", rubber),
        "deals_left": deals_left,
    }
    try:
        assumed = chosen(table.lower(), aim.lower())
        described = setup.set_up_all(rules, _cards(hand), upcard, made, _cards(drawn), **standing)
        setup.check_turn(described)
        with _no_collecting():
            announce_compiling(say)
            advice = jobs.advice(described, assumed)
    except Refusal as error:
        # Worded here, where it is known whether the pack has a joker.
        raise Failure("coach.refused", why=say.refusal(error)) from None
    reason = advice.reason(say.language)
    if as_json:
        basis = {"deals": advice.deals, "table": advice.table, "aim": advice.aim}
        print_json({"moves": list(map(asdict, advice.moves)), "reason": reason, **basis})
        return
    console, assumption = make_console(), say("coach.assumed", table=advice.table, aim=advice.aim)
    method = Text(f"{assumption} {say('coach.method', count=advice.deals)}", "dim")
    for line in (Text(reason, "bold"), Text(), *advice_table(advice, say), Text(), method):
        console.print(line)


@contextmanager
def _no_collecting() -> Iterator[None]:
    """Looking for garbage among the objects that Numba loads would take a third of the time."""
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.enable()


def _cards(text: str) -> list[str]:
    return text.replace(",", " ").split()


def _numbers(option: str, text: str | None) -> list[int] | None:
    if text is None:
        return None
    parts = [part.strip() for part in text.split(":")]
    if not all(re.fullmatch("[0-9]{1,9}", part) for part in parts):
        raise Failure("coach.option.numbers", option=option, given=quoted(text))
    return list(map(int, parts))
