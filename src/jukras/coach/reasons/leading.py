"""What is true of a lead, the most telling first. The last fact is true of any card."""

from collections.abc import Iterator

from jukras.coach.phrases import Phrase, phrase
from jukras.coach.reasons.reading import LIKELY, Reading


def facts(reading: Reading, card: str) -> Iterator[Phrase]:
    return _trump_lead(reading, card) if reading.is_trump(card) else _side_lead(reading, card)


def _trump_lead(reading: Reading, card: str) -> Iterator[Phrase]:
    if not reading.may_hold(reading.foes, reading.trump):
        yield phrase("reason.lead.last_trumps", card=card)
        return
    held = len(reading.trumps)
    left = held + len(reading.unseen[reading.trump])
    winner = next((side for side in reversed(reading.side_cards) if reading.is_top(side)), None)
    if reading.is_boss(card):
        if winner:
            yield phrase("reason.lead.draw_for_winner", card=card, winner=winner)
        yield phrase("reason.lead.draw", card=card)
    if reading.friend is not None and reading.friend == reading.maker:
        chance = reading.percent_with_the_best(reading.maker, reading.trump)
        if chance >= LIKELY:
            yield phrase("reason.lead.trump_to_partner", card=card, chance=chance)
    above, kept = reading.above(card), [trump for trump in reading.trumps if trump != card]
    if len(above) == 1 and kept and reading.above(kept[-1]) == above:
        yield phrase("reason.lead.force_out", card=card, higher=above[0], kept=kept[-1])
    if above and kept and reading.is_top(kept[-1]):
        yield phrase("reason.lead.low_trump", card=card, kept=kept[-1])
    if winner:
        yield phrase("reason.lead.clear_for_winner", card=card, winner=winner)
    if above and (chance := 100 - reading.percent_able_to_beat(reading.foes, card, reading.trump)) >= LIKELY:
        yield phrase("reason.lead.likely", card=card, chance=chance)
    if not reading.side_cards:
        yield phrase("reason.lead.only_trumps", card=card)
    yield phrase("reason.lead.trump", card=card, held=held, left=left)


def _side_lead(reading: Reading, card: str) -> Iterator[Phrase]:
    suit, friend = reading.suit[card], reading.friend
    if reading.is_sure(card, reading.foes):
        yield phrase("reason.lead.sure", card=card)
    safe = 100 - reading.percent_able_to_beat(reading.foes, card, suit)
    if reading.is_top(card) and safe >= LIKELY:
        yield phrase("reason.lead.top", card=card, suit=suit, chance=safe)
    elif safe >= LIKELY:
        yield phrase("reason.lead.likely", card=card, chance=safe)
    if friend is not None and (chance := reading.percent_able_to_trump(friend, suit)) >= LIKELY:
        yield phrase("reason.lead.to_a_void", card=card, suit=suit, friend=reading.friend_is, chance=chance)
    if reading.is_top(card):
        yield phrase("reason.lead.costs_a_trump", card=card, suit=suit)
    if reading.trumps:
        best = reading.trumps[-1]
        if reading.is_top(best):
            yield phrase("reason.lead.keep_top_trump", card=card, kept=best)
        elif (chance := reading.percent_holding(reading.foes, reading.above(best))) >= LIKELY:
            yield phrase("reason.lead.keep_trump", card=card, kept=best, chance=chance)
    if reading.makes_a_void(card) and len(reading.hand) > 2:
        yield phrase("reason.lead.void", card=card, suit=suit)
    above, kept = reading.above(card), [other for other in reading.held(suit) if other != card]
    if len(above) == 1 and kept and reading.above(kept[-1]) == above:
        yield phrase("reason.lead.set_up", card=card, higher=above[0], kept=kept[-1])
    if friend is not None and (chance := reading.percent_with_the_best(friend, suit)) >= LIKELY:
        yield phrase("reason.lead.to_friend", card=card, suit=suit, friend=reading.friend_is, chance=chance)
    if winner := reading.top_side_card(without=card):
        yield phrase("reason.lead.keep_winner", card=card, kept=winner)
    if reading.trumps:
        yield phrase("reason.lead.spare_trumps", card=card)
    if not any(map(reading.is_top, reading.hand)):
        if reading.is_lowest(card, reading.hand):
            yield phrase("reason.lead.lowest", card=card)
        elif len(above) == min(len(reading.above(other)) for other in reading.hand):
            yield phrase("reason.lead.best_try", card=card, count=len(above))
    yield phrase("reason.lead.side", card=card, suit=suit, beaten=100 - safe)
