"""How cards, moves, rules and a deal's state are laid out for compiled code.

A card is the number suit * 8 + rank, with suits C D H S and ranks from 7 up to A. A move that plays, discards
or gives a card is that card's number, and the spoken moves follow. Sets of either are bit masks.
"""

from typing import Any, TypeAlias

import numpy as np

CARDS = 32
PASS = 32
ORDER = 33
ORDER_ALONE = 34
CALL = 35
"""`CALL + 2 * suit`, and one more to call it alone."""
ALONE = 43
"""`play alone` or `defend alone`."""
MOVES = 44
UNSEEN = 44
"""A discard or a gift that the viewer did not see."""

ROUND_ONE, ROUND_TWO, PARTNER_ALONE, EXCHANGE, GIVE, PUT_ASIDE, DEFEND_ALONE, PLAY, OVER = range(9)
NOBODY = -1
LONGEST_DEAL = 32

Table: TypeAlias = Any
"""A record of `TABLE`: the rules."""
TABLE = np.dtype(
    [
        ("pack", np.int64),
        ("players", np.int64),
        ("sides", np.int64),
        ("suit_cards", np.int64, (4, 4)),  # [trump, suit]
        ("beaters", np.int64, (4, CARDS)),  # [trump, card]: the cards that take a trick from it
        ("suit_of", np.int8, (4, CARDS)),  # [trump, card]
        ("strength", np.int8, (4, CARDS)),  # [trump, card]
        ("payoff", np.int64, (3, 6)),  # [seats sitting out, makers' tricks]: below 0 if paid to defenders
        ("maker_leads_last", np.bool_),  # lone_lead is "maker"
        ("partners_best", np.bool_),
        ("defend_alone", np.bool_),
        ("stick_the_dealer", np.bool_),
        ("turned_down_suit", np.bool_),
        ("partner_alone", np.bool_),
        ("canadian_loner", np.bool_),
    ],
    align=True,
)

State: TypeAlias = Any
"""A record of `STATE`: a deal, changed in place. Built from a view, it has no cards but the viewer's."""
STATE = np.dtype(
    [
        ("hands", np.int64, (4,)),
        ("dealt", np.int64, (4,)),
        ("played", np.int64),  # the current trick's cards too
        ("phase", np.int8),
        ("turn", np.int8),
        ("dealer", np.int8),
        ("upcard", np.int8),
        ("trump", np.int8),  # the upcard's suit until trump is made
        ("maker", np.int8),
        ("ordered", np.bool_),
        ("out", np.int8),  # a mask of the seats that sit out
        ("leader", np.int8),
        ("trick_size", np.int8),
        ("led", np.int8),  # this and the next two hold while trick_size is above 0
        ("best_card", np.int8),
        ("best_seat", np.int8),
        ("tricks_played", np.int8),
        ("makers_tricks", np.int8),
        ("length", np.int8),  # of the history, which is the next three
        ("moves", np.int8, (LONGEST_DEAL,)),
        ("movers", np.int8, (LONGEST_DEAL,)),
        ("phases", np.int8, (LONGEST_DEAL,)),
    ],
    align=True,
)


def new_state() -> State:
    return np.zeros(1, STATE)[0]
