"""What an attentive player knows during the play. Every list of cards here runs from low to high."""

from collections.abc import Iterable, Sequence
from functools import cache

from jukras.rules import View
from jukras.rules.cards import HAND_SIZE, SUITS
from jukras.rules.ranking import ranking
from jukras.rules.scoring import TRICKS_TO_MAKE


@cache
def suits_under(pack: int, trump: str) -> dict[str, tuple[str, ...]]:
    """The cards that follow each suit. With no trumps, the trump suit is there and empty."""
    order = ranking(pack, trump)
    cards = sorted(order.suit, key=order.strength.__getitem__)
    return {
        suit: tuple(card for card in cards if order.suit[card] == suit)
        for suit in dict.fromkeys(SUITS + trump)
    }


class CardTracker:
    def __init__(self, view: View) -> None:
        flow, rules, me = view.flow, view.rules, view.seat
        assert flow.contract is not None
        self.view = view
        self.trump, self.maker, self.lone_hand, _, _ = flow.contract
        self.order = order = view.ranking
        self.suit, self.strength = order.suit, order.strength
        self.hand: list[str] = sorted(view.hand, key=order.strength.__getitem__)
        self.trumps = self.held(self.trump)
        self.side_cards = self.hand[: len(self.hand) - len(self.trumps)]

        # With three players the two defenders are each other's friends.
        makers = (self.maker, rules.partner(self.maker))
        self.making = me in makers
        out = view.sitting_out
        self.others = [s for step in range(1, rules.players) if (s := (me + step) % rules.players) not in out]
        self.foes = [seat for seat in self.others if (seat in makers) != self.making]
        self.friend = next((seat for seat in self.others if seat not in self.foes), None)
        self.won = sum((seat in makers) == self.making for seat in flow.trick_winners)
        self.lost = len(flow.tricks) - self.won
        self.needed = TRICKS_TO_MAKE - self.won

        self.voids, self.upcard_holders = view.voids, view.upcard_holders
        seen = set(view.hand).union(*(move.cards for _, move in view.history))
        if not view.upcard_taken:
            seen.add(view.upcard)
        self.unseen = {
            suit: [card for card in cards if card not in seen]
            for suit, cards in suits_under(rules.pack, self.trump).items()
        }

    def held(self, suit: str) -> list[str]:
        return [card for card in self.hand if self.suit[card] == suit]

    def may_hold(self, seats: Iterable[int], suit: str) -> list[str]:
        """The cards of a suit that any of these seats could have."""
        able = [seat for seat in seats if (seat, suit) not in self.voids]
        if not able:
            return []
        if any(seat in able for seat in self.upcard_holders):
            return self.unseen[suit]
        return [card for card in self.unseen[suit] if card != self.view.upcard]

    def higher(self, card: str, seats: Iterable[int]) -> int:
        """How many cards of its own suit these seats could beat a card with."""
        return sum(
            self.strength[other] > self.strength[card] for other in self.may_hold(seats, self.suit[card])
        )

    def is_boss(self, card: str) -> bool:
        return not self.higher(card, self.foes)

    def is_sure(self, card: str, seats: Sequence[int]) -> bool:
        """Whether nothing that these seats could hold beats a card."""
        return not self.higher(card, seats) and (
            self.suit[card] == self.trump or not self.may_hold(seats, self.trump)
        )

    def will_trump(self, seat: int, suit: str) -> bool:
        """Whether a seat is known to lack a side suit, and may have a trump for it."""
        return (
            suit != self.trump and not self.may_hold([seat], suit) and bool(self.may_hold([seat], self.trump))
        )

    def cheapest_like(self, card: str, cards: Iterable[str], seats: Sequence[int]) -> str:
        """The lowest of `cards` that does as well as `card` against these seats."""
        threats = self.higher(card, seats)
        return next(c for c in cards if self.suit[c] == self.suit[card] and self.higher(c, seats) == threats)

    def all_win(self, trumps: Sequence[str]) -> bool:
        """Whether these trumps, led from the top, all win even if one opponent has all the others."""
        theirs = self.may_hold(self.foes, self.trump)
        return all(map(self.is_boss, trumps[::-1][: len(theirs)]))

    def sure_trump_tricks(self, trumps: Sequence[str]) -> int:
        """What these trumps take even if one opponent has all the others."""
        mine, theirs = list(trumps), list(self.may_hold(self.foes, self.trump)[-HAND_SIZE:])
        tricks = 0
        while mine:
            top = self.strength[mine.pop()]
            beater = next((card for card in theirs if self.strength[card] > top), None)
            if beater:
                theirs.remove(beater)
            else:
                tricks += 1
        return tricks
