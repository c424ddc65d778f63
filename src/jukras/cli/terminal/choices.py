"""From what a player types to a move. Nothing is guessed: a near miss is refused like any other text."""

import unicodedata

from jukras.cli.terminal.art import SIGNS
from jukras.rules import Move, View
from jukras.rules.cards import plain
from jukras.rules.moves import CALLS, DEFEND_ALONE, ORDER, ORDER_ALONE, PASS, PLAY_ALONE
from jukras.words import Words

_SPOKEN = (PASS, ORDER, ORDER_ALONE, *CALLS, PLAY_ALONE, DEFEND_ALONE)


def listed_moves(view: View) -> list[Move]:
    """The legal moves as the screen numbers them: cards in the order of the hand."""
    places = {card: place for place, card in enumerate(view.ranking.arranged(view.hand))}
    return sorted(view.legal_moves, key=lambda move: places[move.card] if move.card else 0)


def label(move: Move, say: Words) -> str:
    """A move that names no card, as it is listed and may be typed."""
    if move.suit:
        return say("choice.call_alone" if move.alone else "choice.call", sign=SIGNS[move.suit])
    return say("choice." + move.replace(" ", "_"))


def folded(text: str) -> str:
    """Typed text without its case, spacing or accents, since many keyboards lack ž and š."""
    letters = unicodedata.normalize("NFD", plain(text))
    return " ".join("".join(letter for letter in letters if not unicodedata.combining(letter)).split())


def move_meant(typed: str, view: View, say: Words) -> Move:
    """The move with this number, label or text, legal or not. Raises `NotAMove` if there is none."""
    moves = listed_moves(view)
    for number, move in enumerate(moves, 1):
        if typed == str(number):
            return move
    # Two moves can share a label in Lithuanian, so the legal ones are tried first.
    for move in sorted(_SPOKEN, key=lambda spoken: spoken not in moves):
        if folded(typed) == folded(label(move, say)):
            return move
    return Move(typed)
