"""Throwing a hand in, and going under."""

from jukras.bots.heuristic import point_count
from jukras.bots.heuristic.choice import Choice, Heuristic
from jukras.rules import View
from jukras.rules.cards import SUITS
from jukras.rules.moves import THROW_IN
from jukras.rules.ranking import ranking

WORTH_KEEPING = 0.7
"""The chance of making the point at which low trumps are better than unseen cards."""


def weak_hand_choice(view: View) -> Choice | None:
    """The way to be rid of low cards, if there is one and they are not the trumps of a good bid."""
    unders = [move for move in view.legal_moves if move.kind == "under"]
    if not unders and THROW_IN not in view.legal_moves:
        return None
    chance, trump = max((_chance_with(view, suit), suit) for suit in SUITS)
    if chance < WORTH_KEEPING and THROW_IN in view.legal_moves:
        return Choice(THROW_IN, Heuristic.THROW_IN)

    order = ranking(view.rules.pack, trump if chance >= WORTH_KEEPING else view.upcard.suit)
    if chance >= WORTH_KEEPING:
        unders = [move for move in unders if all(order.suit[card] != trump for card in move.cards)]
    cheapest = min(unders, key=lambda move: sum(order.strength[card] for card in move.cards), default=None)
    return Choice(cheapest, Heuristic.GO_UNDER) if cheapest else None


def _chance_with(view: View, trump: str) -> float:
    hand = point_count.as_maker(view, trump, ordering=trump == view.upcard.suit)
    return point_count.chances(view.rules, hand, alone=False).make
