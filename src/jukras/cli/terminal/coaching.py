"""The coach's figures and reasons as lines of text."""

from collections.abc import Mapping

from rich.text import Text

from jukras.cli.output import make_console
from jukras.cli.terminal import art
from jukras.cli.terminal.typed import label
from jukras.coach import jobs
from jukras.coach.results import Advice, OpenResult
from jukras.rules import Move
from jukras.words import Words


def announce_compiling(say: Words) -> None:
    if jobs.needs_compiling():
        make_console(stderr=True).print(say("coach.compiling"))


def number(say: Words, value: float, style: str = "+.2f") -> str:
    text = format(value, style)
    # A figure that rounds to nothing has no minus sign.
    return (text if float(text) else format(0, style)).replace(".", say("coach.decimal_sign"))


def with_margin(say: Words, value: float, margin: float, style: str = "+.2f") -> str:
    return f"{number(say, value, style)} ± {number(say, margin, style.lstrip('+'))}"


def percent(say: Words, chance: float, style: str = ".1f") -> str:
    return say("coach.percent", number=number(say, 100 * chance, style))


def percent_with_margin(say: Words, chance: float, margin: float | None) -> str:
    return f"{percent(say, chance)} ± {percent(say, margin or 0)}"


def move_label(say: Words, move: Move) -> str:
    """A move in few enough letters for a table."""
    if move.suit:
        suit = f"{art.SIGNS.get(move.suit, '')} {say.suit(move.suit)}".lstrip()
        return say("tell.alone", name=suit) if move.alone else suit
    return label(move, say) if move.cards else say.move(move)


def advice_table(
    advice: Advice, say: Words, made: Move | None = None, hindsight: Mapping[Move, OpenResult] | None = None
) -> art.Block:
    moves = advice.moves
    columns = [
        ["", *("▸" * (priced.move == made) for priced in moves)],
        [say("coach.move"), *(move_label(say, priced.move) for priced in moves)],
        [say("coach.column.points"), *(with_margin(say, priced.points, priced.margin) for priced in moves)],
    ]
    if moves[0].win is not None:
        wins = (percent_with_margin(say, priced.win or 0, priced.win_margin) for priced in moves)
        columns.append([say("coach.column.win"), *wins])
    if hindsight:
        results = [hindsight.get(priced.move) for priced in moves]
        cells = [number(say, each.points, "+g") if each else "" for each in results]
        columns.append([say("coach.hindsight"), *cells])
    columns.append(["", say("coach.advised"), *(say("coach.equal") * priced.equal for priced in moves[1:])])
    return art.beside([[Text(title, "dim"), *map(art.coloured, cells)] for title, *cells in columns], gap=2)
