"""Dominated cards in the last tricks: with open hands, another is as good in every lie and better in some."""

from collections.abc import Sequence

import numpy as np

from jukras.kernel.bits import count, lowest
from jukras.kernel.convert import MOVE_NUMBER, kernel_rules, mask_of
from jukras.kernel.flow import left_of, net_points, play_card
from jukras.kernel.jit import inner
from jukras.kernel.layout import KERNEL_DEAL, KernelDeal, KernelRules
from jukras.kernel.record import Records
from jukras.kernel.rng import Rng, any_bit
from jukras.kernel.sampler import sample
from jukras.model.counting import unseen_cards
from jukras.model.threats import possible_cards
from jukras.rules import Move, View
from jukras.rules.flow import Phase
from jukras.solver.deals import open_tricks

LAST_TRICKS = 3
_LIES = 400
_SWAPS_A_SEAT = 2


def undominated(view: View, moves: Sequence[Move], seed: int, lies: int = _LIES) -> list[Move]:
    """The moves, less any card that one of them dominates over so many sampled lies."""
    if view.phase is not Phase.PLAY or len(view.hand) > LAST_TRICKS or len(moves) < 2:
        return list(moves)
    worlds, scratch = sample(view, lies, seed), np.empty(1, KERNEL_DEAL)
    dominated = dominated_cards(kernel_rules(view.rules), worlds, mask_of(moves), scratch)
    return [move for move in moves if not dominated >> MOVE_NUMBER[move] & 1]


@inner
def dominated_cards(rules: KernelRules, worlds: Records, cards: int, scratch: Records) -> int:
    """Of two or three cards. `scratch` is room for one deal."""
    first, second = lowest(cards), lowest(cards & cards - 1)
    third = lowest(cards ^ 1 << first ^ 1 << second) if count(cards) == 3 else second
    ever_better = 0  # bit 3 * i + j: the i-th card has done better than the j-th
    for lie in range(len(worlds)):
        a, b = _points(rules, worlds[lie], first, scratch), _points(rules, worlds[lie], second, scratch)
        c = b if third == second else _points(rules, worlds[lie], third, scratch)
        ever_better |= (a > b) << 1 | (a > c) << 2 | (b > a) << 3 | (b > c) << 5 | (c > a) << 6 | (c > b) << 7
        if ever_better == (0b11101110 if third != second else 0b01001110):
            return 0
    dominated = 0
    for j, card in enumerate((first, second, third)):
        for i in range(3):
            if ever_better >> 3 * i + j & 1 and not ever_better >> 3 * j + i & 1:
                dominated |= 1 << card
    return dominated


@inner
def _points(rules: KernelRules, world: KernelDeal, card: int, scratch: Records) -> float:
    scratch[0] = world
    play_card(rules, scratch[0], card)
    return net_points(rules, scratch[0], world.turn, open_tricks(rules, scratch[0]))


@inner
def other_lies(rules: KernelRules, deal: KernelDeal, worlds: Records, rng: Rng) -> None:
    """Fill `worlds` with lies that the seat on turn cannot tell from this one, by swapping unseen cards.

    They are near the true deal and not uniform, so they serve to label training positions, never to move.
    """
    unseen = unseen_cards(rules, deal)
    possible = (
        possible_cards(rules, deal, 0, unseen),
        possible_cards(rules, deal, 1, unseen),
        possible_cards(rules, deal, 2, unseen),
        possible_cards(rules, deal, 3, unseen),
    )
    for lie in range(len(worlds)):
        worlds[lie] = worlds[lie - 1] if lie else deal
        hands, seat = worlds[lie].hands, left_of(rules, deal, deal.turn)
        while seat != deal.turn:
            for _ in range(_SWAPS_A_SEAT):
                if hands[seat] and possible[seat] & ~hands[seat]:
                    given = 1 << any_bit(rng, hands[seat])
                    taken = 1 << any_bit(rng, possible[seat] & ~hands[seat])
                    holder = seat
                    for other in range(rules.players):
                        holder = other if hands[other] & taken and not deal.out >> other & 1 else holder
                    if possible[holder] & given:
                        hands[seat] ^= given | taken
                        hands[holder] ^= (given | taken) * (holder != seat)
            seat = left_of(rules, deal, seat)
