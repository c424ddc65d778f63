"""A style's bidding: count the tricks in the hand, and compare them with what the seat and score ask for."""

import math

import numpy as np

from jukras.kernel.bits import count, lowest
from jukras.kernel.flow import default_under, same_side
from jukras.kernel.jit import inlined, inner
from jukras.kernel.layout import (
    ALONE,
    CALL,
    CALL_NO_TRUMP,
    DEFEND_ALONE,
    NINES_AND_TENS,
    NO_TRUMP,
    ORDER,
    PASS,
    ROUND_ONE,
    ROUND_TWO,
    THROW_IN,
    UNDER,
    KernelDeal,
    KernelRules,
)
from jukras.kernel.rng import Rng, fraction
from jukras.model.candidates import may_donate
from jukras.model.styles.style import Style

# The tricks that a card is worth, by the number of cards above it.
_TRUMP = np.array([1.0, 0.8, 0.63, 0.53, 0.47, 0.43, 0.41, 0.4, 0.4])
_SIDE_CARD = np.array([1.0, 0.25, 0.05, 0, 0, 0, 0, 0, 0])
# By the number of players.
_SIDE_ACE = np.array([0, 0, 0.7, 0.55, 0.45])
_TO_BID = np.array([0, 0, 2.05, 2.35, 2.05])
_TO_GO_ALONE = 3.05
_TO_DEFEND_ALONE = 2.9
_NO_BID = 60  # beyond any mask of moves


@inner
def _tricks(style: Style, rules: KernelRules, deal: KernelDeal, trump: int, ordering: bool) -> float:
    """What the player counts in his hand."""
    hand, upcard = deal.hands[deal.turn], 1 << deal.upcard
    picks_up = ordering and deal.turn == deal.dealer
    hand |= upcard * picks_up
    live = rules.pack if ordering else rules.pack & ~upcard
    trumps = count(hand & rules.suit_cards[trump, trump])
    side_ace = _SIDE_ACE[rules.players] + (count(rules.pack) - 24) / 80
    tricks, voids, singles = 0.0, 0, 0
    for suit in range(4):
        others = rules.suit_cards[trump, suit] & live
        cards = hand & others
        voids += suit != trump and not cards
        singles += suit != trump and count(cards) == 1
        while cards:
            above = others & rules.beaters[trump, lowest(cards)]
            cards &= cards - 1
            if trump == NO_TRUMP:
                tricks += 0.7 * _SIDE_CARD[count(above & ~hand)]
            else:
                tricks += _TRUMP[count(above)] if suit == trump else side_ace * _SIDE_CARD[count(above)]
    if trump == NO_TRUMP:
        return tricks + 0.2 * (voids == 0)
    tricks += 0.12 * (voids + (picks_up and singles > 0)) * (trumps >= 2)
    return tricks + style.by_length * (0.55 * trumps + 0.3 * tricks - tricks)


@inlined
def _bid_margin(style: Style, rules: KernelRules, deal: KernelDeal, trump: int, tricks: float) -> float:
    """By how many tricks the hand is good enough to make this trump."""
    margin: float = tricks + style.boldness - _TO_BID[rules.players]
    with_dealer = same_side(rules, deal.turn, deal.dealer)
    first = deal.turn == (deal.dealer + 1) % rules.players
    if deal.phase == ROUND_TWO:
        same_colour = trump ^ deal.upcard >> 3 == 3
        favoured = trump != NO_TRUMP and trump != deal.upcard >> 3 and same_colour != with_dealer
        return margin + 0.1 + style.calling_next * favoured * (1.0 if first else 0.5)
    if deal.turn == deal.dealer:
        return margin + style.picking_up
    upcards_worth: float = _TRUMP[count(rules.beaters[trump, deal.upcard])]
    if with_dealer:
        return margin + style.assisting + 0.35 * upcards_worth - 0.05
    margin += style.ordering - 0.25 * upcards_worth - (0.0 if first else 0.12) + 0.1
    if first and may_donate(rules, deal) and deal.needs[deal.turn] == 1 and deal.upcard & 7 == 4:
        margin += 2.2 * style.minds_score
    return margin


@inlined
def _lone_margin(style: Style, rules: KernelRules, deal: KernelDeal, tricks: float) -> float:
    if deal.phase == DEFEND_ALONE:
        return tricks + style.going_alone - _TO_DEFEND_ALONE
    needless: bool = 0 < deal.needs[deal.turn] <= rules.payoff[0, 5]
    margin: float = tricks + style.going_alone + 0.4 * rules.partners_best - _TO_GO_ALONE
    return margin - 3 * style.minds_score * needless


@inlined
def _odds(style: Style, margin: float) -> float:
    return math.exp(max(-200.0, min(margin / style.wavering, 200.0)))


@inlined
def _share(odds: float) -> float:
    return odds / (1 + odds)


@inlined
def _bid_for(deal: KernelDeal, trump: int) -> int:
    """The move that makes this trump with a partner. The next number does so alone."""
    if deal.phase == ROUND_ONE:
        return ORDER if trump == deal.upcard >> 3 else _NO_BID
    return CALL_NO_TRUMP if trump == NO_TRUMP else CALL + 2 * trump


@inner
def _appeal(style: Style, rules: KernelRules, deal: KernelDeal, trump: int, ways: int) -> tuple[float, float]:
    """The odds of a trump against a pass, and the chance of then going alone. `ways` has a bit for each."""
    tricks = _tricks(style, rules, deal, trump, deal.phase == ROUND_ONE)
    margin = _bid_margin(style, rules, deal, trump, tricks)
    lone_margin = _lone_margin(style, rules, deal, tricks)
    if ways == 0b10:
        return _odds(style, min(margin, lone_margin + 0.4)), 1.0
    return _odds(style, margin), _share(_odds(style, lone_margin)) if ways == 0b11 else 0.0


@inner
def _riddance(style: Style, rules: KernelRules, deal: KernelDeal, moves: int) -> tuple[int, float]:
    """Throwing in, or else going under, and its chance."""
    trump = deal.upcard >> 3
    margin = _bid_margin(style, rules, deal, trump, _tricks(style, rules, deal, trump, True))
    if moves >> THROW_IN & 1:
        return THROW_IN, 0.95 * _share(_odds(style, -margin))
    spares_trumps = count(deal.hands[deal.turn] & NINES_AND_TENS & ~rules.suit_cards[trump, trump]) >= 3
    return UNDER, 0.9 * (1.0 if spares_trumps else _share(_odds(style, -margin - 0.3)))


@inner
def _chance_of_alone(style: Style, rules: KernelRules, deal: KernelDeal) -> float:
    """When asked to take over a partner's bid, or to defend alone."""
    tricks = _tricks(style, rules, deal, deal.trump, deal.ordered and deal.phase != DEFEND_ALONE)
    return _share(_odds(style, _lone_margin(style, rules, deal, tricks)))


@inner
def draw_bid(style: Style, rules: KernelRules, deal: KernelDeal, moves: int, rng: Rng) -> int:
    if deal.phase > ROUND_TWO:
        return ALONE if fraction(rng) < _chance_of_alone(style, rules, deal) else PASS
    if moves >> THROW_IN:
        move, chance = _riddance(style, rules, deal, moves)
        if fraction(rng) < chance:
            return default_under(deal) if move == UNDER else move
    choice, total = PASS, float(moves >> PASS & 1)
    for trump in range(NO_TRUMP + 1):
        bid = _bid_for(deal, trump)
        if moves >> bid & 3:
            odds, alone = _appeal(style, rules, deal, trump, moves >> bid & 3)
            total += odds
            if fraction(rng) * total < odds:
                choice = bid + (fraction(rng) < alone)
    return choice


@inner
def bid_chance(style: Style, rules: KernelRules, deal: KernelDeal, moves: int, move: int) -> float:
    """How often `draw_bid` gives a move. Going under is one move, whichever the cards."""
    if deal.phase > ROUND_TWO:
        alone = _chance_of_alone(style, rules, deal)
        return alone if move == ALONE else 1 - alone
    rest = 1.0
    if moves >> THROW_IN:
        riddance, chance = _riddance(style, rules, deal, moves)
        if move >= THROW_IN:
            return chance if min(move, UNDER) == riddance else 0.0
        rest -= chance
    weight, total = 1.0 if move == PASS else 0.0, float(moves >> PASS & 1)
    for trump in range(NO_TRUMP + 1):
        bid = _bid_for(deal, trump)
        if moves >> bid & 3:
            odds, alone = _appeal(style, rules, deal, trump, moves >> bid & 3)
            total += odds
            weight += odds * (alone * (move == bid + 1) + (1 - alone) * (move == bid))
    return rest * weight / total
