"""What is true of a discard or a gift, the most telling first. The last fact is true of any card."""

from collections.abc import Iterator

from jukras.coach.facts.situation import Situation
from jukras.coach.phrases import Phrase, phrase


def discard_facts(situation: Situation, card: str) -> Iterator[Phrase]:
    suit = situation.suit[card]
    kept = [other for other in situation.hand if other != card]
    if situation.view.seat in situation.view.sitting_out:
        yield phrase("reason.discard.sitting_out", card=card, kept=kept[-1])
        return
    if situation.makes_a_void(card):
        yield phrase("reason.discard.void", card=card, suit=suit)
    if card in situation.trumps[:1]:
        if all(map(situation.is_top, situation.side_cards)):
            yield phrase("reason.discard.lowest_trump", card=card)
    elif situation.is_lowest(card, situation.hand):
        yield phrase("reason.discard.lowest", card=card)
    same_suit = [other for other in kept if situation.suit[other] == suit]
    if same_suit and not situation.is_trump(card):
        if situation.is_top(same_suit[-1]):
            yield phrase("reason.discard.keep_winner", card=card, kept=same_suit[-1])
        elif len(same_suit) == 1 and situation.trumps:
            yield phrase("reason.discard.shorten", card=card, suit=suit)
    if above := situation.above(card):
        yield phrase("reason.discard.outranked", card=card, count=len(above))
    yield phrase("reason.discard.keep", card=card, kept=kept[-1])


def gift_facts(situation: Situation, card: str) -> Iterator[Phrase]:
    suit, partner = situation.suit[card], (situation.view.seat + 2) % 4
    if card in situation.trumps[-1:]:
        yield phrase("reason.give.best_trump", card=card)
    elif situation.is_trump(card):
        yield phrase("reason.give.trump", card=card)
    elif situation.is_top(card):
        yield phrase("reason.give.top", card=card, suit=suit)
    elif situation.strength[card] == situation.strength[situation.hand[-1]]:
        yield phrase("reason.give.highest", card=card)
    chance = situation.percent_holding([partner], situation.unseen[suit])
    yield phrase("reason.give.suit", card=card, suit=suit, chance=chance)
