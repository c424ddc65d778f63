"""The screen: the table, the score and a hand, in 80 columns. It is drawn from one seat's view."""

import textwrap
from collections.abc import Sequence

from rich.text import Text

from jukras.cli.terminal import art
from jukras.cli.terminal.art import Block, coloured, fitted
from jukras.cli.terminal.narrator import POINTS_OF_COMPASS, Narrator
from jukras.cli.terminal.typed import label, listed_moves
from jukras.rules import Card, Deal, View
from jukras.rules.flow import Phase
from jukras.rules.moves import PASS
from jukras.rules.ranking import TRUMP_STRENGTH
from jukras.rules.scoring import TRICKS_TO_MAKE

FULL_WIDTH = 80
_COLUMN = 14
_SIDE_NAME = 16


def board(view: View, narrator: Narrator, game: int, deal: int, width: int) -> Block:
    """The title, the table with the view's seat nearest, and the score. It has only what all can see."""
    say, rules = narrator.say, view.rules
    parts = [
        narrator.title(),
        *([say("board-game", number=game)] if rules.rubber_target else []),
        say("board-deal", number=deal),
        *([say("board-deals_left", count=view.deals_left)] if view.deals_left else []),
        *([say("board-win_by_two")] if rules.win_by_two else []),
    ]
    title = Text.assemble(("── ", "dim"), (" · ".join(parts), "bold"), (" " + "─" * FULL_WIDTH, "dim"))
    title.truncate(min(width, FULL_WIDTH) - 1)
    table, status = _table(view, narrator), [*_contract(view, narrator), Text(), *_score(view, narrator)]
    return [title, *(art.beside([table, status], gap=0) if width >= FULL_WIDTH else [*status, *table])]


def hand(view: View, narrator: Narrator) -> Block:
    """A seat's cards, trumps first. Under each that may be chosen stand its number and its code."""
    numbers = {move.card: number for number, move in enumerate(listed_moves(view), 1) if move.card}
    drawn = []
    for card in view.ranking.arranged(view.hand):
        picture = _large(card, view, playable=card in numbers or not numbers)
        code = "joker" if view.marks.get(card) == "joker" else card
        caption = Text.assemble((str(numbers[card]), "bold cyan"), " ", code) if card in numbers else Text()
        drawn.append([*picture, fitted(caption, art.CARD_WIDTH, centre=True)] if numbers else picture)
    return [Text(), *art.beside([[Text()], *drawn, _legend(view, narrator)])]


def laid_down(view: View) -> Block:
    """The cards of a seat that takes the rest."""
    return art.beside([[Text()], *(_large(card, view) for card in view.ranking.arranged(view.hand))])


def open_hands(deal: Deal, narrator: Narrator) -> Block:
    """Every seat's cards, a line each."""
    cards = [coloured(narrator.cards(*deal.ranking.arranged(held))) for held in deal.hands]
    return art.table(map(narrator.name, range(len(cards))), cards)


def _large(card: Card, view: View, playable: bool = True) -> Block:
    trump = view.ranking.strength[card] >= TRUMP_STRENGTH
    return art.large(card, view.rules.joker, trump=trump, playable=playable)


def _legend(view: View, narrator: Narrator) -> Block:
    order, say = view.ranking, narrator.say
    held = order.arranged(view.hand)
    # The joker's face already names it.
    named = [card for card in held if view.marks.get(card, "joker") != "joker"]
    notes = [f"{narrator.cards(card)} {say.named('card', view.marks[card])}" for card in named]
    if any(order.strength[card] >= TRUMP_STRENGTH for card in held):
        notes.insert(0, f"*  {say('term-trump').lower()}")
    if view.phase is Phase.EXCHANGE and view.turn == view.seat:
        notes.append(f"{narrator.cards(view.upcard)} {say('term-upcard').lower()}")
    return [coloured(f" {note}", "dim") for note in notes]


def _contract(view: View, narrator: Narrator) -> Block:
    facts = {
        "term-trump": narrator.suit(view.trump) if view.trump else "–",
        "term-maker": narrator.maker(view),
        "term-dealer": narrator.name(view.dealer),
        "term-upcard": narrator.cards(view.upcard),
    }
    if view.lone_defender is not None:
        facts["board-lone_defender"] = narrator.name(view.lone_defender)
    terms = [Text(narrator.say(key), "dim") for key in facts]
    values = [coloured(value, "bold" if key == "term-trump" else "") for key, value in facts.items()]
    return [fitted(line, FULL_WIDTH - 3 * _COLUMN - 1) for line in art.beside([terms, values], gap=2)]


def _score(view: View, narrator: Narrator) -> Block:
    rules, say, sides = view.rules, narrator.say, range(view.rules.sides)
    tricks = [sum(view.tricks_won[seat] for seat in narrator.side(side)) for side in sides]
    columns: list[tuple[str, Sequence[int], object]] = [
        ("term-tricks", tricks, TRICKS_TO_MAKE),
        ("term-points", view.score, "–" if rules.game_deals else rules.game_points),
    ]
    if rules.rubber_target:
        columns.append(("board-rubber", view.rubber_points, rules.rubber_target))
    names = [fitted(Text(" + ".join(map(narrator.name, narrator.side(side)))), _SIDE_NAME) for side in sides]
    blocks = [[Text(), *names, Text(say("board-to_win"), "dim")]]
    for key, numbers, goal in columns:
        cells = [*(Text(str(numbers[side]), "bold") for side in sides), Text(str(goal), "dim")]
        blocks.append([Text(say(key), "dim"), *(fitted(cell, len(say(key)), centre=True) for cell in cells)])
    return art.beside(blocks)


def _table(view: View, narrator: Narrator) -> Block:
    """Nine lines: a cross of up to four places, with the upcard in its middle during the bidding."""
    players = view.rules.players
    seats = {point: (view.seat + step) % players for step, point in enumerate(POINTS_OF_COMPASS[players])}
    blank = Text()
    names = {point: _nameplate(view, narrator, seat) for point, seat in seats.items()}
    places = {point: _place(view, narrator, seat) for point, seat in seats.items()}
    north, south = places.get("north", [blank] * 3), places["south"]
    if view.flow.trick or view.flow.tricks:
        middle = [*(north if north[0] else [*north[1:], blank]), blank, *south]
    else:
        middle = [north[1], north[2], *_middle(view, narrator), south[1], south[2]]
    west, east = ([blank, names.get(point, blank), *places.get(point, [])] for point in ("west", "east"))
    columns = [[fitted(line, _COLUMN, centre=True) for line in column] for column in (west, middle, east)]
    top, bottom = (fitted(names.get(point, blank), 3 * _COLUMN, centre=True) for point in ("north", "south"))
    return [top, *art.beside(columns, gap=0), bottom]


def _nameplate(view: View, narrator: Narrator, seat: int) -> Text:
    if seat == view.turn:
        return Text(f"▸ {narrator.name(seat)}  ", "bold cyan")
    return Text(narrator.name(seat), "dim" if seat in view.sitting_out else "")


def _middle(view: View, narrator: Narrator) -> Block:
    if view.trump:
        return [Text(), coloured(narrator.suit(view.trump), "bold"), Text()]
    return art.small(view.upcard, view.rules.joker) if view.upcard_state == "up" else art.face_down()


def _place(view: View, narrator: Narrator, seat: int) -> Block:
    """Three lines before a seat: its card in the trick, or its last word before the play."""
    flow, blank = view.flow, Text()
    if seat in view.sitting_out:
        return [blank, Text(narrator.say("term-sits_out").lower(), "dim"), blank]
    if flow.trick or flow.tricks:
        # A finished trick stays until the next lead, faded but for the card that took it.
        card = dict(flow.trick or flow.tricks[-1]).get(seat)
        beaten = not flow.trick and seat != flow.trick_winners[-1]
        return art.small(card, view.rules.joker, faded=beaten) if card else [blank] * 3
    said = [move for by, move in view.history if by == seat and move.kind not in ("discard", "give")]
    if view.phase is Phase.ROUND_TWO or (view.trump and not view.ordered):
        said = said[said.index(PASS) + 1 :]
    words = label(said[-1], narrator.say) if said else ""
    first, *rest = textwrap.wrap(words, _COLUMN) or [""]
    return [blank, coloured(first, "italic"), coloured(" ".join(rest), "italic")]
