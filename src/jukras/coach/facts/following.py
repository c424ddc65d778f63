"""What is true of a card played to another's lead, the most telling first. The last is true of any card."""

from collections.abc import Iterator
from typing import NamedTuple

from jukras.coach.facts.situation import LIKELY, WORTH_TELLING, Situation
from jukras.coach.phrases import Phrase, phrase


class _Trick(NamedTuple):
    led: str
    best: str
    is_friends: bool
    foes: list[int]
    """The opponents still to play."""
    friend_follows: bool
    winners: list[str]
    """The legal cards that beat the best so far, from low to high."""


def facts(situation: Situation, card: str) -> Iterator[Phrase]:
    view = situation.view
    winner, best = situation.order.winning(view.trick)
    to_come = situation.others[: len(situation.others) - len(view.trick)]
    trick = _Trick(
        led=situation.suit[view.trick[0][1]],
        best=best,
        is_friends=winner == situation.friend,
        foes=[seat for seat in to_come if seat in situation.foes],
        friend_follows=situation.friend in to_come,
        winners=[
            held for held in situation.hand if held in view.legal_moves and situation.order.beats(held, best)
        ],
    )
    if card in trick.winners:
        yield from _taking(situation, trick, card)
        return
    if trick.winners:
        yield from _holding_back(situation, trick, card)
    if trick.is_friends or not trick.winners:
        yield from _throwing(situation, trick, card)
    else:
        yield phrase("reason.follow.keep", card=card, kept=trick.winners[0])


def _percent_safe(situation: Situation, trick: _Trick, card: str) -> int:
    return 100 - situation.percent_able_to_beat(trick.foes, card, trick.led)


def _taking(situation: Situation, trick: _Trick, card: str) -> Iterator[Phrase]:
    sure = [winner for winner in trick.winners if situation.is_sure(winner, trick.foes)]
    safe = _percent_safe(situation, trick, card)
    act = {"card": card, "verb": "play" if situation.suit[card] == trick.led else "trump"}
    if trick.is_friends:
        theirs = _percent_safe(situation, trick, trick.best)
        values = act | {"friend": situation.friend_is}
        if safe > theirs:
            yield phrase(
                "reason.follow.overtake", **values, best=trick.best, chance=safe, other_chance=theirs
            )
        elif len(trick.winners) == len(situation.view.legal_moves) and card == trick.winners[0]:
            yield phrase("reason.follow.must_overtake", **values)
        elif not trick.friend_follows and safe >= LIKELY:
            yield phrase("reason.follow.take_the_lead", **values)
    if card in sure[:1] and len(trick.winners) > 1:
        yield phrase("reason.follow.cheapest_sure", **act)
    if card in sure and situation.suit[card] != trick.led:
        yield phrase("reason.follow.trump_sure", card=card, suit=trick.led)
    elif card in sure:
        yield phrase("reason.follow.sure", card=card, best=trick.best)
    if card != trick.winners[0] and safe > (low := _percent_safe(situation, trick, trick.winners[0])):
        yield phrase("reason.follow.high", card=card, lower=trick.winners[0], chance=safe, other_chance=low)
    if card == trick.winners[0] and len(trick.winners) > 1 and safe >= LIKELY:
        yield phrase("reason.follow.low", **act, kept=trick.winners[-1], chance=safe)
    if safe < LIKELY:
        yield phrase("reason.follow.force", **act, best=trick.best)
    elif situation.suit[card] != trick.led:
        yield phrase("reason.follow.trump", card=card, suit=trick.led, chance=safe)
    else:
        yield phrase("reason.follow.beat", card=card, best=trick.best, chance=safe)


def _holding_back(situation: Situation, trick: _Trick, card: str) -> Iterator[Phrase]:
    cheapest, highest = trick.winners[0], trick.winners[-1]
    values = {"card": card, "friend": situation.friend_is}
    if trick.is_friends and situation.is_sure(trick.best, trick.foes):
        yield phrase("reason.follow.friends_trick", **values, kept=highest)
    elif trick.is_friends and (safe := _percent_safe(situation, trick, trick.best)) >= LIKELY:
        yield phrase("reason.follow.trust_friend", **values, best=trick.best, kept=highest, chance=safe)
    if situation.friend is not None and trick.friend_follows:
        chance = situation.percent_able_to_beat([situation.friend], trick.best, trick.led)
        if chance >= LIKELY:
            yield phrase(
                "reason.follow.leave_to_friend", **values, best=trick.best, kept=highest, chance=chance
            )
    if (beaten := 100 - _percent_safe(situation, trick, highest)) >= LIKELY:
        yield phrase("reason.follow.would_be_beaten", card=card, kept=highest, chance=beaten)
    if situation.is_trump(cheapest) and situation.is_top(cheapest):
        yield phrase("reason.follow.keep_top_trump", card=card, kept=cheapest)


def _keeping_a_stopper(situation: Situation, card: str) -> Iterator[Phrase]:
    """One trick is all that it takes to spoil a lone march."""
    uses = {other: situation.percent_useful(other) for other in situation.side_cards}
    best = max(reversed(uses), key=uses.__getitem__)
    if uses[best] >= uses[card] + 2 * WORTH_TELLING:
        yield phrase("reason.throw.stopper", card=card, kept=best, chance=uses[best])


def _throwing(situation: Situation, trick: _Trick, card: str) -> Iterator[Phrase]:
    suit, legal = situation.suit[card], situation.view.legal_moves
    values = {"card": card, "why": situation.friend_is if trick.is_friends else "lost"}
    if suit == trick.led and situation.is_lowest(card, legal):
        yield phrase("reason.throw.lowest_follower", **values, suit=suit)
    if suit != trick.led:
        against_a_march = situation.view.alone and not (situation.making or situation.won or trick.is_friends)
        if against_a_march and not situation.is_trump(card):
            yield from _keeping_a_stopper(situation, card)
        if situation.makes_a_void(card) and not situation.is_top(card) and len(situation.hand) > 2:
            yield phrase("reason.throw.void", **values, suit=suit)
        if winner := situation.top_side_card(without=card):
            yield phrase("reason.throw.keep_winner", **values, kept=winner)
        if situation.trumps and not situation.is_trump(card):
            yield phrase("reason.throw.keep_trump", **values)
        if [other for other in legal if situation.is_lowest(other, legal)] == [card]:
            yield phrase("reason.throw.lowest", **values)
        if not situation.is_trump(card):
            uses = {other: situation.percent_useful(other) for other in situation.side_cards}
            best = max(uses, key=uses.__getitem__)
            if uses[best] >= uses[card] + WORTH_TELLING:
                chances = {"chance": uses[best], "other_chance": uses[card]}
                yield phrase("reason.throw.keep_useful", **values, kept=best, **chances)
            if not situation.may_hold(situation.foes, suit):
                yield phrase("reason.throw.dead_suit", **values, suit=suit)
    if (higher := situation.held(suit)[-1]) != card:
        yield phrase("reason.throw.keep_higher", **values, kept=higher)
    if above := situation.above(card):
        yield phrase("reason.throw.outranked", **values, count=len(above))
    kept = [other for other in situation.hand if other != card]
    yield phrase("reason.throw.keep", **values, kept=kept[-1])
