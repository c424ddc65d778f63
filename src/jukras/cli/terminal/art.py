"""Cards as they are drawn. Whatever colour says, a shape or a sign says too."""

from collections.abc import Iterable, Sequence
from itertools import zip_longest

from rich.text import Text

from jukras.cli.output import shortened
from jukras.rules.cards import GAUGARAS

SIGNS = {"C": "♣", "D": "♦", "H": "♥", "S": "♠"}
CARD_WIDTH = 7

Block = list[Text]
"""Lines that are kept together."""


def short(card: str, joker: bool = False) -> str:
    """A card in running text, such as 10♥. An unknown one stays "?". With `joker`, 7H is the joker."""
    if joker and card == GAUGARAS:
        return "Joker"
    return card if card == "?" else card[0].replace("T", "10") + SIGNS[card[1]]


def coloured(line: str, style: str = "") -> Text:
    """A line of text with its hearts and diamonds in red."""
    text = Text(line, style)
    text.highlight_regex(r"(10|[789JQKA])?[♥♦]", "bright_red")
    return text


def large(card: str, joker: bool, *, trump: bool = False, playable: bool = True) -> Block:
    """A card in the hand. A trump has a star, and a card that may not be played has a broken edge."""
    rank, star = short(card)[:-1], "*" if trump else " "
    face = [f"{rank:<4}{star}", f"  {SIGNS[card[1]]}  ", f"{rank:>5}"]
    if joker and card == GAUGARAS:
        face = [f"★   {star}", "JOKER", "    ★"]
    return _framed(face, _ink(card, faded=not playable), broken=not playable)


def small(card: str, joker: bool, *, faded: bool = False) -> Block:
    """A card on the table."""
    face = "JOKER" if joker and card == GAUGARAS else f" {short(card)[:-1]:<2}{SIGNS[card[1]]} "
    return _framed([face], _ink(card, faded), broken=faded)


def face_down() -> Block:
    return _framed(["░" * 5], "bright_white on blue", broken=False)


def beside(columns: Sequence[Block], gap: int = 1) -> Block:
    """Blocks side by side, from the top."""
    widths = [max((line.cell_len for line in column), default=0) for column in columns]
    rows = []
    for cells in zip_longest(*columns, fillvalue=Text()):
        row = Text(" " * gap).join(map(fitted, cells, widths))
        row.rstrip()
        rows.append(row)
    return rows


def table(*columns: Iterable[Text | str]) -> Block:
    """Columns of cells, indented."""
    return beside([[Text()], *([Text.assemble(cell) for cell in column] for column in columns)], gap=2)


def fitted(line: Text, width: int, centre: bool = False) -> Text:
    """A line cut or padded to a width. The padding takes none of its colours."""
    if line.cell_len > width:
        line = line[: len(shortened(line.plain, width)) - 1] + "…"
    spare = width - line.cell_len
    before = spare // 2 if centre else 0
    return Text.assemble(" " * before, line, " " * (spare - before))


def _ink(card: str, faded: bool) -> str:
    # Fixed colours of the 256, since themes redefine the first 16.
    return f"{'red3' if card[1] in 'DH' else 'grey0'} on {'grey74' if faded else 'grey100'}"


def _framed(face: list[str], style: str, broken: bool) -> Block:
    across, down = "┄┆" if broken else "─│"
    edge = across * len(face[0])
    return [Text(line, style) for line in (f"╭{edge}╮", *(down + row + down for row in face), f"╰{edge}╯")]
