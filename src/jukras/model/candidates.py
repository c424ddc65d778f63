"""The moves that are worth a thought. One card represents all that would do the same job.

That gives up rare unblocking plays and false cards. In return no high card is wasted for no reason, and
self-play cannot invent private signals with the small ones.
"""

from jukras.kernel.bits import count, lowest
from jukras.kernel.flow import legal
from jukras.kernel.jit import inlined, inner
from jukras.kernel.layout import (
    ACES,
    CALL,
    CALL_NO_TRUMP,
    CARDS,
    GIVE,
    ORDER,
    ORDER_ALONE,
    PLAY,
    ROUND_TWO,
    UNDER,
    KernelDeal,
    KernelRules,
)
from jukras.model.counting import higher_cards, holding, seats_to_come, suit_cards, unseen_cards, would_win
from jukras.model.threats import strongest, weakest


@inner
def candidate_moves(rules: KernelRules, deal: KernelDeal) -> int:
    moves = legal(rules, deal)
    if deal.phase <= ROUND_TWO:
        return _candidate_bids(rules, deal, moves)
    if count(moves) == 1 or lowest(moves) >= CARDS:
        return moves
    unseen, candidates = unseen_cards(rules, deal), 0
    while moves:
        alike = alike_cards(rules, deal, unseen, lowest(moves))
        candidates |= 1 << _customary_card(rules, deal, unseen, alike)
        moves &= ~alike
    return candidates


@inner
def representative(rules: KernelRules, deal: KernelDeal, move: int) -> int:
    """The candidate that does a card's job, as cheaply or more so. `UNDER` represents any three cards."""
    if move >= CARDS:
        return min(move, UNDER)
    unseen = unseen_cards(rules, deal)
    return _customary_card(rules, deal, unseen, alike_cards(rules, deal, unseen, move))


@inlined
def _candidate_bids(rules: KernelRules, deal: KernelDeal, moves: int) -> int:
    """A stuck dealer who holds no suit that he may call must still name one. No-trump takes an ace."""
    usual = moves & ((1 << CALL_NO_TRUMP) - 1)
    others = moves & ~usual & ~(0 if deal.hands[deal.turn] & ACES else 0b11 << CALL_NO_TRUMP)
    return (usual & ~_bids_without_a_trump(rules, deal) or usual) | others


@inlined
def _bids_without_a_trump(rules: KernelRules, deal: KernelDeal) -> int:
    """Self-play would use these as signals and blocks that no person could read. Donating is no secret."""
    hand, bids = deal.hands[deal.turn], 0
    if deal.turn != deal.dealer and not hand & suit_cards(rules, deal, deal.trump):
        bids = (not may_donate(rules, deal)) << ORDER | 1 << ORDER_ALONE
    for suit in range(4):
        if not hand & rules.suit_cards[suit, suit]:
            bids |= 0b11 << CALL + 2 * suit
    return bids


@inlined
def may_donate(rules: KernelRules, deal: KernelDeal) -> bool:
    """Whether a lone hand would win the dealer's side the game, and a euchre of this seat would not."""
    euchre, lone_march = -rules.payoff[0, 2], rules.payoff[1, 5]
    against_dealer = rules.players == 4 and (deal.turn ^ deal.dealer) & 1
    return bool(against_dealer and euchre < deal.needs[deal.dealer] <= lone_march)


@inlined
def alike_cards(rules: KernelRules, deal: KernelDeal, unseen: int, card: int) -> int:
    """The cards of this one's suit that would do the same job now."""
    held = holding(rules, deal, card)
    if deal.phase != PLAY:
        return held
    if deal.trick_size:
        winners: int = rules.beaters[deal.trump, deal.best_card]
        if not would_win(rules, deal, card):
            return held & ~winners
        if not seats_to_come(rules, deal):
            return held & winners
    return _equal_cards(rules, deal, unseen, card)


@inlined
def _equal_cards(rules: KernelRules, deal: KernelDeal, unseen: int, card: int) -> int:
    """The cards in hand that no card still in play separates from this one."""
    rivals = unseen | (1 << deal.best_card if deal.trick_size else 0)
    above, equals, held = higher_cards(rules, deal, card) & rivals, 0, holding(rules, deal, card)
    while held:
        other = lowest(held)
        held &= held - 1
        if higher_cards(rules, deal, other) & rivals == above:
            equals |= 1 << other
    return equals


@inlined
def _customary_card(rules: KernelRules, deal: KernelDeal, unseen: int, alike: int) -> int:
    """Of cards alike a good player uses the lowest, unless a partner should get or see the best."""
    card = lowest(alike)
    highest = deal.phase == GIVE
    if deal.phase == PLAY and not higher_cards(rules, deal, card) & unseen:
        partner_to_come = rules.players == 4 and deal.trick_size == 1 and not deal.out >> (deal.turn ^ 2) & 1
        tops_plain_suit = deal.led != deal.trump and higher_cards(rules, deal, deal.best_card) >> card & 1
        highest = deal.trick_size == 0 or bool(partner_to_come and tops_plain_suit)
    return strongest(rules, deal, alike) if highest else weakest(rules, deal, alike)
