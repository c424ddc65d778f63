"""A kind of hand, such as `JH 9H AS x x`: each x is any 10 or lower card that is not of the upcard's suit."""

import random
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import combinations

from jukras.rules import Card, Move, Rules, View
from jukras.rules.cards import HAND_SIZE, PACKS
from jukras.rules.errors import Refusal
from jukras.rules.ranking import ranking

_MOST_HANDS = 96


def hands_of(rules: Rules, hand: Sequence[str], upcard: str, others: Sequence[str]) -> list[list[str]]:
    """Each hand of the kind, or a fixed sample if there are many. No x is a card that `others` name."""
    named = [card for card in hand if card.strip().lower() != "x"]
    if len(hand) != HAND_SIZE:
        raise Refusal("coach.hand_size", count=len(hand))
    turned, taken = Card(upcard), set(map(Card, named))
    for text in others:
        with suppress(Refusal):
            taken.update(Move(text).cards)
    suit = ranking(rules.pack, turned.suit).suit
    small = [card for card in PACKS[rules.pack] if card.rank in "789T" and suit[card] != turned.suit]
    ways = list(combinations([card for card in small if card not in taken], HAND_SIZE - len(named)))
    if not ways:
        raise Refusal("coach.too_many_small")
    return [[*named, *way] for way in random.Random(0).sample(ways, min(len(ways), _MOST_HANDS))]


def known(views: Sequence[View]) -> View:
    """The view with only the cards that all these hands have."""
    return replace(views[0], hand=tuple(card for card in views[0].hand if all(card in v.hand for v in views)))


def common_moves(views: Sequence[View]) -> tuple[Move, ...]:
    return tuple(move for move in views[0].legal_moves if all(move in view.legal_moves for view in views))


def check_same_choice(views: Sequence[View]) -> None:
    """A kind of hand is advised on bids only, and only if no house rule makes them depend on an x."""
    moves = views[0].legal_moves
    if len(views) > 1 and (moves[0].card or any(view.legal_moves != moves for view in views)):
        raise Refusal("coach.name_small")
