"""The cards that change hands before the first lead."""

from collections.abc import Sequence

from jukras.bots.heuristic.choice import Choice, Heuristic
from jukras.bots.heuristic.tracker import suits_under
from jukras.rules import Move, View


def discard(view: View) -> Choice:
    assert view.trump is not None
    card, rule = least_useful(view.hand, view.rules.pack, view.trump)
    return Choice(Move(f"discard {card}"), rule)


def give(view: View) -> Choice:
    """The highest trump, or failing that the highest card."""
    return Choice(Move(f"give {max(view.hand, key=view.ranking.strength.__getitem__)}"), Heuristic.GIVE_BEST)


def least_useful(hand: Sequence[str], pack: int, trump: str) -> tuple[str, Heuristic]:
    """Keep trumps and aces, and be rid of a suit if there is a trump to take it with."""
    suits = {
        suit: [card for card in cards if card in hand] for suit, cards in suits_under(pack, trump).items()
    }
    trumps = suits.pop(trump)
    side_suits = [cards for cards in suits.values() if cards]
    if not side_suits:
        return trumps[0], Heuristic.DISCARD_LOWEST

    def usefulness(cards: list[str]) -> float:
        lowest = "789TJQKA".index(cards[0][0])
        if cards[0][0] == "A":
            return 20
        if len(cards) == 1:
            return lowest - 6 * bool(trumps)
        return lowest + (2 if cards[-1][0] == "A" else 0)

    cards = min(side_suits, key=usefulness)
    return cards[0], Heuristic.DISCARD_TO_VOID if len(cards) == 1 and trumps else Heuristic.DISCARD_LOWEST
