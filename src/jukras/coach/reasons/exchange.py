"""What is true of a discard or a gift, the most telling first. The last fact is true of any card."""

from collections.abc import Iterator

from jukras.coach.phrases import Phrase, phrase
from jukras.coach.reasons.reading import Reading


def discard_facts(reading: Reading, card: str) -> Iterator[Phrase]:
    suit = reading.suit[card]
    kept = [other for other in reading.hand if other != card]
    if reading.view.seat in reading.view.sitting_out:
        yield phrase("reason.discard.sitting_out", card=card, kept=kept[-1])
        return
    if reading.makes_a_void(card):
        yield phrase("reason.discard.void", card=card, suit=suit)
    if card in reading.trumps[:1]:
        if all(map(reading.is_top, reading.side_cards)):
            yield phrase("reason.discard.lowest_trump", card=card)
    elif reading.is_lowest(card, reading.hand):
        yield phrase("reason.discard.lowest", card=card)
    same_suit = [other for other in kept if reading.suit[other] == suit]
    if same_suit and not reading.is_trump(card):
        if reading.is_top(same_suit[-1]):
            yield phrase("reason.discard.keep_winner", card=card, kept=same_suit[-1])
        elif len(same_suit) == 1 and reading.trumps:
            yield phrase("reason.discard.shorten", card=card, suit=suit)
    if above := reading.above(card):
        yield phrase("reason.discard.outranked", card=card, count=len(above))
    yield phrase("reason.discard.keep", card=card, trumps=sum(map(reading.is_trump, kept)))


def gift_facts(reading: Reading, card: str) -> Iterator[Phrase]:
    suit, partner = reading.suit[card], (reading.view.seat + 2) % 4
    if card in reading.trumps[-1:]:
        yield phrase("reason.give.best_trump", card=card)
    elif reading.is_trump(card):
        yield phrase("reason.give.trump", card=card)
    elif reading.is_top(card):
        yield phrase("reason.give.top", card=card, suit=suit)
    elif reading.strength[card] == reading.strength[reading.hand[-1]]:
        yield phrase("reason.give.highest", card=card)
    yield phrase(
        "reason.give.suit",
        card=card,
        suit=suit,
        chance=reading.percent_holding([partner], reading.unseen[suit]),
    )
