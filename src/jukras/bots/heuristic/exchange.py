"""The cards that change hands before the first lead."""

from collections.abc import Sequence

from jukras.bots.heuristic.tracker import suits_under
from jukras.rules import Move, View


def discard(view: View) -> Move:
    assert view.trump is not None
    return Move(f"discard {least_useful(view.hand, view.rules.pack, view.trump)}")


def give(view: View) -> Move:
    """The highest trump, or failing that the highest card."""
    return Move(f"give {max(view.hand, key=view.ranking.strength.__getitem__)}")


def least_useful(hand: Sequence[str], pack: int, trump: str) -> str:
    """Keep trumps and aces, and be rid of a suit if there is a trump to take it with."""
    suits = {
        suit: [card for card in cards if card in hand] for suit, cards in suits_under(pack, trump).items()
    }
    trumps = suits.pop(trump)
    side_suits = [cards for cards in suits.values() if cards]
    if not side_suits:
        return trumps[0]

    def usefulness(cards: list[str]) -> float:
        lowest = "789TJQKA".index(cards[0][0])
        if cards[0][0] == "A":
            return 20
        if len(cards) == 1:
            return lowest - 6 * bool(trumps)
        return lowest + (2 if cards[-1][0] == "A" else 0)

    return min(side_suits, key=usefulness)[0]
