"""How cards, moves, rules and a deal are laid out for compiled code.

A card is the number suit * 8 + rank, with suits C D H S and ranks from 7 up to A. A move that plays, discards
or gives a card is that card's number, and the spoken moves follow. Sets of either are bit masks.
"""

from itertools import combinations
from typing import Annotated

import numpy as np

from jukras.kernel.record import Int8, Int8s, Int64s, Record, dtype_of, new_record

CARDS = 32
PASS = 32
ORDER = 33
ORDER_ALONE = 34
CALL = 35
"""`CALL + 2 * suit`, and one more to call it alone."""
ALONE = 43
"""`play alone` or `defend alone`."""
UNSEEN = 44
"""A discard or a gift that the viewer did not see."""
CALL_NO_TRUMP = 45
"""And one more to call it alone."""
THROW_IN = 47
UNDER = 48
"""Going under, with whichever three cards. Each number above it names three, and is too high for a mask."""

ACES = 0x80808080
NINES_AND_TENS = 0x0C0C0C0C
_LOW_CARDS = [1 << card for card in range(CARDS) if NINES_AND_TENS >> card & 1]
SHOWN_CARDS = np.array([0] * (UNDER + 1) + [sum(three) for three in combinations(_LOW_CARDS, 3)], np.int64)
"""By move: the cards that go under."""

NO_TRUMP = 4
"""A fifth suit, which has no cards."""

ROUND_ONE, ROUND_TWO, PARTNER_ALONE, EXCHANGE, GIVE, PUT_ASIDE, DEFEND_ALONE, PLAY, OVER = range(9)
NOBODY = -1
LONGEST_DEAL = 32


class KernelRules(Record):
    pack: int
    players: int
    sides: int
    suit_cards: Annotated[Int64s, 5, 5]  # [trump, suit]
    beaters: Annotated[Int64s, 5, CARDS]  # [trump, card]: the cards that take a trick from it
    suit_of: Annotated[Int8s, 5, CARDS]  # [trump, card]
    strength: Annotated[Int8s, 5, CARDS]  # [trump, card]
    payoff: Annotated[Int64s, 3, 6]  # [seats sitting out, makers' tricks]: below 0 if paid to defenders
    trumps_to_bid: Annotated[Int64s, 4]  # by suit: under must_hold_trump, a bidder needs one of these
    throwable: int  # the cards of a hand that may be thrown in, if it has one ace at most
    maker_leads_last: bool  # lone_lead is "maker"
    partners_best: bool
    defend_alone: bool
    stick_the_dealer: bool
    turned_down_suit: bool
    partner_alone: bool
    canadian_loner: bool
    must_hold_trump: bool
    no_trump: bool
    throw_in: bool
    go_under: bool


class KernelDeal(Record):
    """A deal, changed in place. Built from a view, it has no cards but the viewer's."""

    hands: Annotated[Int64s, 4]
    dealt: Annotated[Int64s, 4]  # before anyone went under
    played: int  # the current trick's cards too
    shown: int  # the cards that went under
    phase: Int8
    turn: Int8
    dealer: Int8
    upcard: Int8
    trump: Int8  # the upcard's suit until trump is made
    maker: Int8
    ordered: bool
    thrown_in: bool
    went_under: Int8  # a seat, or NOBODY
    out: Int8  # a mask of the seats that sit out
    leader: Int8
    trick_size: Int8
    led: Int8  # this and the next two hold while trick_size is above 0
    best_card: Int8
    best_seat: Int8
    tricks_played: Int8
    makers_tricks: Int8
    needs: Annotated[Int8s, 4]  # by seat: the points that would end the game now; 0 if none would
    length: Int8  # of the history, which is the next three
    moves: Annotated[Int8s, LONGEST_DEAL]
    movers: Annotated[Int8s, LONGEST_DEAL]
    phases: Annotated[Int8s, LONGEST_DEAL]


KERNEL_RULES = dtype_of(KernelRules)
KERNEL_DEAL = dtype_of(KernelDeal)


def new_deal() -> KernelDeal:
    return new_record(KernelDeal)
