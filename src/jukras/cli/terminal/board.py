"""The screen: the table, the score and a hand, in 80 columns. It is drawn from what one seat may know."""

from collections.abc import Sequence
from dataclasses import dataclass

from rich.text import Text

from jukras.cli.terminal import art
from jukras.cli.terminal.art import Block, coloured, fitted
from jukras.cli.terminal.choices import label, listed_moves
from jukras.cli.terminal.narrator import POINTS_OF_COMPASS, Narrator
from jukras.rules import Card, View
from jukras.rules.facts import Facts
from jukras.rules.flow import Phase
from jukras.rules.moves import History
from jukras.rules.ranking import TRUMP_STRENGTH
from jukras.rules.scoring import TRICKS_TO_MAKE

FULL_WIDTH = 80
_COLUMN = 14
_SIDE_NAME = 16


@dataclass(frozen=True)
class Scene:
    """What the whole table can see."""

    deal: Facts
    history: History
    score: Sequence[int]
    rubber_points: Sequence[int]
    game_number: int
    deal_number: int


def board(scene: Scene, tell: Narrator, nearest: int, width: int) -> Block:
    """The title, the table as seen from the `nearest` seat, and the state of the match."""
    say = tell.say
    key = "board.title" if tell.rules.rubber_target else "board.title_one_game"
    title = say(key, variant=tell.title(), game=scene.game_number, deal=scene.deal_number)
    rule = Text.assemble(("── ", "dim"), (title, "bold"), (" " + "─" * FULL_WIDTH, "dim"))
    rule.truncate(min(width, FULL_WIDTH) - 1)
    table, status = _table(scene, tell, nearest), [*_contract(scene.deal, tell), Text(), *_score(scene, tell)]
    return [rule, *(art.beside([table, status], gap=0) if width >= FULL_WIDTH else [*status, *table])]


def hand(view: View, tell: Narrator) -> Block:
    """A seat's cards, trumps first. Under each that may be chosen stand its number and its code."""
    order = view.ranking
    numbers = {move.card: number for number, move in enumerate(listed_moves(view), 1) if move.card}
    drawn = []
    for card in order.arranged(view.hand):
        trump = order.strength[card] >= TRUMP_STRENGTH
        picture = art.large(card, trump=trump, playable=card in numbers or not numbers)
        caption = Text.assemble((str(numbers[card]), "bold cyan"), " ", card) if card in numbers else Text()
        drawn.append([*picture, fitted(caption, art.CARD_WIDTH, centre=True)] if numbers else picture)
    return [Text(), *art.beside([[Text()], *drawn, _legend(view, tell)])]


def open_hands(hands: Sequence[Sequence[Card]], deal: Facts, tell: Narrator) -> Block:
    """Every seat's cards, a line each."""
    names = [Text(tell.name(seat)) for seat in range(len(hands))]
    cards = [coloured(" ".join(map(art.short, deal.ranking.arranged(held)))) for held in hands]
    return art.beside([[Text()], names, cards], gap=2)


def question(view: View, tell: Narrator, width: int) -> Block:
    """What the seat on turn is asked, and the answers that are not cards."""
    moves = listed_moves(view)
    key = f"ask.{view.phase}"
    if view.phase is Phase.ROUND_TWO and "pass" not in moves:
        key = "ask.stuck"
    elif view.phase is Phase.PLAY and not view.trick:
        key = "ask.lead"
    lines = [Text(tell.say(key), "bold")]
    if moves[0].card is None:
        lines.append(Text())
        for number, move in enumerate(moves, 1):
            answer = Text.assemble("  ", (str(number), "bold cyan"), " ", coloured(label(move, tell.say)))
            if lines[-1].cell_len + answer.cell_len >= min(width, FULL_WIDTH):
                lines.append(Text())
            lines[-1].append(answer)
    return lines


def _legend(view: View, tell: Narrator) -> Block:
    order, say = view.ranking, tell.say
    held = order.arranged(view.hand)
    notes = [
        f"{art.short(card)} {say(f'card.{order.titles[card]}')}" for card in held if card in order.titles
    ]
    if any(order.strength[card] >= TRUMP_STRENGTH for card in held):
        notes.insert(0, f"*  {say('term.trump').lower()}")
    if view.phase is Phase.EXCHANGE and view.turn == view.seat:
        notes.append(f"{art.short(view.upcard)} {say('term.upcard').lower()}")
    return [coloured(f" {note}", "dim") for note in notes]


def _contract(deal: Facts, tell: Narrator) -> Block:
    facts = {
        "trump": tell.suit(deal.trump) if deal.trump else "–",
        "maker": tell.maker(deal),
        "dealer": tell.name(deal.dealer),
        "upcard": art.short(deal.upcard),
    }
    terms = [Text(tell.say(f"term.{term}"), "dim") for term in facts]
    values = [coloured(value, "bold" if term == "trump" else "") for term, value in facts.items()]
    return [fitted(line, FULL_WIDTH - 3 * _COLUMN - 1) for line in art.beside([terms, values], gap=2)]


def _score(scene: Scene, tell: Narrator) -> Block:
    rules, say, sides = tell.rules, tell.say, range(tell.rules.sides)
    tricks = [sum(scene.deal.tricks_won[seat] for seat in tell.side(side)) for side in sides]
    columns = [("term.tricks", tricks, TRICKS_TO_MAKE), ("term.points", list(scene.score), rules.game_points)]
    if rules.rubber_target:
        columns.append(("board.rubber", list(scene.rubber_points), rules.rubber_target))
    names = [fitted(Text(" + ".join(map(tell.name, tell.side(side)))), _SIDE_NAME) for side in sides]
    blocks = [[Text(), *names, Text(say("board.to_win"), "dim")]]
    for key, numbers, goal in columns:
        cells = [*(Text(str(numbers[side]), "bold") for side in sides), Text(str(goal), "dim")]
        blocks.append([Text(say(key), "dim"), *(fitted(cell, len(say(key)), centre=True) for cell in cells)])
    return art.beside(blocks)


def _table(scene: Scene, tell: Narrator, nearest: int) -> Block:
    """Nine lines: a cross of up to four places, with the upcard in its middle during the bidding."""
    deal, players = scene.deal, tell.rules.players
    seats = {point: (nearest + step) % players for step, point in enumerate(POINTS_OF_COMPASS[players])}
    blank = Text()
    names = {point: _nameplate(deal, tell, seat) for point, seat in seats.items()}
    places = {point: _place(scene, tell, seat) for point, seat in seats.items()}
    north, south = places.get("north", [blank] * 3), places["south"]
    if deal.flow.trick or deal.flow.tricks:
        middle = [*(north if north[0] else [*north[1:], blank]), blank, *south]
    else:
        middle = [north[1], north[2], *_upcard(deal), south[1], south[2]]
    west, east = ([blank, names.get(point, blank), *places.get(point, [])] for point in ("west", "east"))
    columns = [[fitted(line, _COLUMN, centre=True) for line in column] for column in (west, middle, east)]
    top, bottom = (fitted(names.get(point, blank), 3 * _COLUMN, centre=True) for point in ("north", "south"))
    return [top, *art.beside(columns, gap=0), bottom]


def _nameplate(deal: Facts, tell: Narrator, seat: int) -> Text:
    if seat == deal.turn:
        return Text(f"▸ {tell.name(seat)}  ", "bold cyan")
    return Text(tell.name(seat), "dim" if seat in deal.sitting_out else "")


def _upcard(deal: Facts) -> Block:
    contract = deal.flow.contract
    if contract:
        return [Text(), coloured(art.SIGNS[contract.trump], "bold"), Text()]
    return art.small(deal.upcard) if deal.phase is Phase.ROUND_ONE else art.face_down()


def _place(scene: Scene, tell: Narrator, seat: int) -> Block:
    """Three lines before a seat: its card in the trick, or its last word before the play."""
    flow, blank = scene.deal.flow, Text()
    if seat in scene.deal.sitting_out:
        return [blank, Text(tell.say("term.sits_out").lower(), "dim"), blank]
    if flow.trick or flow.tricks:
        # A finished trick stays until the next lead, faded but for the card that took it.
        card = dict(flow.trick or flow.tricks[-1]).get(seat)
        beaten = not flow.trick and seat != flow.trick_winners[-1]
        return art.small(card, faded=beaten) if card else [blank] * 3
    players = tell.rules.players
    in_round_two = len(scene.history) >= players and all(m == "pass" for _, m in scene.history[:players])
    said = [move for by, move in scene.history[players * in_round_two :] if by == seat]
    words = [move for move in said if move.kind not in ("discard", "give")]
    spoken = label(words[-1], tell.say) if words else ""
    first, _, second = spoken.rpartition(" ") if len(spoken) > _COLUMN else (spoken, "", "")
    return [blank, coloured(first, "italic"), coloured(second, "italic")]
