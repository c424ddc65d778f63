"""A position as the network sees it: a short list of the features that are on.

Seats are counted from the one on turn. Suits are named by their part: trump (the upcard's suit while
bidding), the other suit of that colour, and the two off suits in a fixed order. Any change here needs a new
`VERSION` and new weights.
"""

from itertools import accumulate
from typing import Any, TypeAlias

import numpy as np

from jukras.bots.neural.knowledge import higher_cards, own_discards, unseen_cards, upcard_in_play
from jukras.kernel.bits import count, lowest
from jukras.kernel.jit import inlined, inner
from jukras.kernel.layout import ALONE, CALL, CARDS, GIVE, NOBODY, PLAY, State, Table

VERSION = 1
MOST_ON = 96
OUTPUTS = 45
_SLOTS = CARDS + 1  # the gaugaras has one of its own
_SEVEN_OF_HEARTS = 16
# Each payoff as (seats sitting out, makers' tricks, its usual size in units of `made`).
_PAYOFFS = ((0, 5, 2), (1, 5, 4), (0, 1, 2), (1, 1, 2), (2, 1, 4), (0, 0, 2))

_BIAS, _GAME, _RULE, _PAYOFF, _HAND, _UPCARD, _OWN_DISCARD, _LENGTH, _SEATS, _OUT, _COMMON = accumulate(
    (0, 1, 9, 7, 4 * len(_PAYOFFS), _SLOTS, 2 * _SLOTS, _SLOTS, 4 * 7, 2 * 4 * 5, 4)
)
_PHASE, _GIFT, _IF_TRUMP, BIDDING_FEATURES = accumulate((_COMMON, 7 * 4, _SLOTS, 4 * 7))
_PLAYED, _TRICK, _OPENED, _VOID, _SHED, _TRICKS, _WINNING, _TOP, _WINNER, _UNSEEN, PLAY_FEATURES = accumulate(
    (_COMMON, 4 * _SLOTS, _SLOTS, 2 * 16, 16, 16, 2 * 25, 4 * 4 + 2 * 4 + 4, 2 * _SLOTS, _SLOTS, 4 * 11)
)

Sight: TypeAlias = Any
"""A record of `SIGHT`."""
SIGHT = np.dtype(
    [("on", np.int16, (MOST_ON,)), ("size", np.int64), ("part", np.int8, (4,)), ("gaugaras", np.int8)],
    align=True,
)


@inlined
def _switch_on(sight: Sight, feature: int) -> None:
    sight.on[sight.size] = feature
    sight.size += 1


@inlined
def _slot(sight: Sight, card: int) -> int:
    return CARDS if card == sight.gaugaras else int(sight.part[card >> 3] * 8 + (card & 7))


@inlined
def _switch_on_cards(sight: Sight, first: int, cards: int) -> None:
    while cards:
        _switch_on(sight, first + _slot(sight, lowest(cards)))
        cards &= cards - 1


@inlined
def _place(table: Table, state: State, seat: int) -> int:
    return int(seat - state.turn + (table.players if seat < state.turn else 0))


@inlined
def output_of(sight: Sight, move: int) -> int:
    """Which of the network's outputs scores a move."""
    if move < CARDS:
        return _slot(sight, move)
    if CALL <= move < ALONE:
        return int(1 + CALL + 2 * sight.part[(move - CALL) >> 1] + ((move - CALL) & 1))
    return 1 + move


@inner
def encode(table: Table, state: State, sight: Sight) -> None:
    sight.size = 0
    _name_suits(table, state, sight)
    _encode_rules(table, sight)
    hand = state.hands[state.turn]
    _switch_on_cards(sight, _HAND, hand)
    _switch_on(sight, _UPCARD + _SLOTS * upcard_in_play(table, state) + _slot(sight, state.upcard))
    _switch_on_cards(sight, _OWN_DISCARD, own_discards(state))
    for suit in range(4):
        _switch_on(sight, _LENGTH + 7 * sight.part[suit] + count(hand & table.suit_cards[state.trump, suit]))
        if state.out >> suit & 1:
            _switch_on(sight, _OUT + _place(table, state, suit))
    maker = 4 if state.maker == NOBODY else _place(table, state, state.maker)
    _switch_on(sight, _SEATS + 20 * state.ordered + 5 * _place(table, state, state.dealer) + maker)
    if state.phase == PLAY:
        _encode_history(table, state, sight)
        _encode_trick(table, state, sight)
    else:
        _encode_bidding(table, state, sight)


@inlined
def _name_suits(table: Table, state: State, sight: Sight) -> None:
    sight.gaugaras = _SEVEN_OF_HEARTS if count(table.pack) == 25 else NOBODY
    first, second = state.trump ^ 1, state.trump ^ 2
    if _standing(table, state, first) < _standing(table, state, second):
        first, second = second, first
    sight.part[state.trump], sight.part[state.trump ^ 3], sight.part[first], sight.part[second] = 0, 1, 2, 3


@inlined
def _standing(table: Table, state: State, suit: int) -> int:
    """Orders the off suits by what is seen of them, so that swapping the two changes nothing."""
    cards = table.suit_cards[state.trump, suit]
    held, played = (state.hands[state.turn] & cards) >> 8 * suit, (state.played & cards) >> 8 * suit
    return int((state.upcard >> 3 == suit) << 20 | count(held) << 16 | held << 8 | played)


@inlined
def _encode_rules(table: Table, sight: Sight) -> None:
    _switch_on(sight, _BIAS)
    _switch_on(sight, _GAME + 3 * (table.players - 2) + min(count(table.pack) - 24, 2))
    switches = (
        table.maker_leads_last,
        table.partners_best,
        table.defend_alone,
        table.stick_the_dealer,
        table.turned_down_suit,
        table.partner_alone,
        table.canadian_loner,
    )
    for index in range(len(switches)):
        if switches[index]:
            _switch_on(sight, _RULE + index)
    made = table.payoff[0, 3]
    for index in range(len(_PAYOFFS)):
        sitting_out, tricks, usual = _PAYOFFS[index]
        excess = 2 * (abs(table.payoff[sitting_out, tricks]) - usual * made)
        if excess and (sitting_out == 0 or table.players == 4):
            for step in range(2):
                if abs(excess) > (2 * step + 1) * made:
                    _switch_on(sight, _PAYOFF + 4 * index + 2 * (excess < 0) + step)


@inlined
def _encode_bidding(table: Table, state: State, sight: Sight) -> None:
    _switch_on(sight, _PHASE + 4 * state.phase + _place(table, state, state.dealer))
    if state.length and state.phases[state.length - 1] == GIVE:
        _switch_on(sight, _GIFT + _slot(sight, state.moves[state.length - 1]))
    for suit in range(4):
        trumps = count(state.hands[state.turn] & table.suit_cards[suit, suit])
        _switch_on(sight, _IF_TRUMP + 7 * sight.part[suit] + trumps)


@inlined
def _encode_history(table: Table, state: State, sight: Sight) -> None:
    in_trick = table.players - count(state.out)
    first = state.length - state.trick_size - in_trick * state.tricks_played
    led = opened = voids = shed = position = 0
    for step in range(first, state.length):
        card, place = state.moves[step], _place(table, state, state.movers[step])
        part = sight.part[table.suit_of[state.trump, card]]
        _switch_on(sight, _PLAYED + _SLOTS * place + _slot(sight, card))
        if step >= state.length - state.trick_size:
            _switch_on(sight, _TRICK + _slot(sight, card))
        if position == 0:
            led = part
            opened |= 1 << (16 * (step == first) + 4 * place + part)
        elif part != led:
            voids |= 1 << (4 * place + led)
            shed |= 1 << (4 * place + part)
        position = position + 1 if position + 1 < in_trick else 0
    for start, flags in ((_OPENED, opened), (_VOID, voids), (_SHED, shed)):
        while flags:
            _switch_on(sight, start + lowest(flags))
            flags &= flags - 1


@inlined
def _encode_trick(table: Table, state: State, sight: Sight) -> None:
    hand, unseen = state.hands[state.turn], unseen_cards(table, state)
    making = state.maker == state.turn or (table.players == 4 and state.maker == state.turn ^ 2)
    _switch_on(sight, _TRICKS + 25 * making + 5 * state.tricks_played + state.makers_tricks)
    for suit in range(4):
        left = count(unseen & table.suit_cards[state.trump, suit])
        _switch_on(sight, _UNSEEN + 11 * sight.part[suit] + left)
    cards = hand
    while cards:
        card = lowest(cards)
        cards &= cards - 1
        above = count(higher_cards(table, state, card) & unseen)
        if above < 2:
            _switch_on(sight, _TOP + _SLOTS * above + _slot(sight, card))
    if state.trick_size:
        winner = _place(table, state, state.best_seat)
        to_come = table.players - count(state.out) - state.trick_size - 1
        is_top = not higher_cards(table, state, state.best_card) & unseen
        _switch_on(sight, _WINNING + 4 * winner + to_come)
        _switch_on(sight, _WINNING + 16 + 4 * is_top + winner)
        _switch_on(sight, _WINNING + 24 + sight.part[state.led])
        _switch_on_cards(sight, _WINNER, hand & table.beaters[state.trump, state.best_card])
