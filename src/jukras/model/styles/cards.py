"""A style's two ways to pick a card: by habit, with no memory, and by counting what is gone."""

from jukras.kernel.bits import count, lowest
from jukras.kernel.jit import inlined, inner
from jukras.kernel.layout import ACES, GIVE, PLAY, KernelDeal, KernelRules
from jukras.model.counting import are_friends, higher_cards, suit_cards, suit_of
from jukras.model.threats import seats_after, strongest, threats, tricks_of_own_side, weakest


@inner
def by_habit(rules: KernelRules, deal: KernelDeal, cards: int) -> int:
    """The makers lead trumps, aces are cashed, and a trick is won cheaply unless it is the partner's."""
    trumps = cards & suit_cards(rules, deal, deal.trump)
    if deal.phase != PLAY:
        return strongest(rules, deal, cards) if deal.phase == GIVE else weakest(rules, deal, cards)
    if deal.trick_size:
        winners = cards & rules.beaters[deal.trump, deal.best_card]
        friends_trick = are_friends(rules, deal, deal.turn, deal.best_seat)
        if friends_trick or not winners:
            return weakest(rules, deal, cards)
        follows_high = seats_after(rules, deal) and winners & suit_cards(rules, deal, deal.led)
        return strongest(rules, deal, winners) if follows_high else weakest(rules, deal, winners)
    making = are_friends(rules, deal, deal.turn, deal.maker)
    draws = making and (deal.tricks_played == 0 or (deal.turn == deal.maker and count(trumps) > 1))
    return strongest(rules, deal, trumps if draws and trumps else cards & ~trumps or cards)


@inner
def by_counting(rules: KernelRules, deal: KernelDeal, cards: int) -> int:
    if deal.phase == GIVE:
        return strongest(rules, deal, cards)
    if deal.phase != PLAY:
        return _least_useful(rules, deal, cards, rules.pack & ~cards)
    return _follow(rules, deal, cards) if deal.trick_size else _lead(rules, deal, cards)


@inlined
def _above(rules: KernelRules, deal: KernelDeal, card: int, theirs: int) -> int:
    return count(higher_cards(rules, deal, card) & theirs)


@inner
def _least_useful(rules: KernelRules, deal: KernelDeal, cards: int, theirs: int) -> int:
    """Keep trumps, winners and their guards, and be rid of a suit if there is a trump to take it with."""
    trumps = suit_cards(rules, deal, deal.trump)
    choice, least = weakest(rules, deal, cards), 100.0
    for suit in range(4):
        held = cards & ~trumps & suit_cards(rules, deal, suit)
        if held:
            card = lowest(held)
            above = _above(rules, deal, card, theirs)
            followers = count(theirs & suit_cards(rules, deal, suit))
            is_guard = count(held) == 2 and _above(rules, deal, lowest(held & held - 1), theirs) == 1
            worth = 4 * (followers > above) + 5 * (not above) - above / 2 + (card & 7) / 100
            worth -= 4 * (count(held) == 1 and above > 0 and deal.hands[deal.turn] & trumps != 0)
            worth -= 2 * (count(held) > 1 and not is_guard)
            if worth < least:
                choice, least = card, worth
    return choice


@inner
def _follow(rules: KernelRules, deal: KernelDeal, cards: int) -> int:
    trumps = suit_cards(rules, deal, deal.trump)
    theirs, to_come = threats(rules, deal)
    winners = cards & rules.beaters[deal.trump, deal.best_card]
    friends_trick = are_friends(rules, deal, deal.turn, deal.best_seat)
    if not winners or (friends_trick and not to_come & rules.beaters[deal.trump, deal.best_card]):
        return _least_useful(rules, deal, cards, theirs)
    low, high = weakest(rules, deal, winners), strongest(rules, deal, winners)
    if not to_come:
        return low
    above_best = _above(rules, deal, deal.best_card, to_come)
    if suit_of(rules, deal, low) == deal.led:
        above = _above(rules, deal, high, to_come)
        if friends_trick and above == above_best:
            return weakest(rules, deal, cards)
        return low if _above(rules, deal, low, to_come) == above else high
    if friends_trick and cards & ~trumps and above_best <= 1:
        return _least_useful(rules, deal, cards, theirs)
    return low


@inner
def _lead(rules: KernelRules, deal: KernelDeal, cards: int) -> int:
    theirs, _ = threats(rules, deal)
    trumps = cards & suit_cards(rules, deal, deal.trump)
    trumps_out = theirs & suit_cards(rules, deal, deal.trump)
    side_cards, won = cards & ~trumps, tricks_of_own_side(rules, deal)
    if not side_cards:
        return strongest(rules, deal, trumps)
    side_lead = _side_lead(rules, deal, side_cards, theirs)
    if not trumps:
        return side_lead
    if not trumps_out:
        playing_for_all = count(side_cards) == 1 and won == deal.tricks_played
        return weakest(rules, deal, trumps) if playing_for_all else side_lead

    top, length = strongest(rules, deal, trumps), count(trumps)
    above = _above(rules, deal, top, theirs)
    if count(cards) == 2:
        return side_lead if won == 2 and above else top
    if not are_friends(rules, deal, deal.turn, deal.maker):
        return top if not above and not deal.out else side_lead
    if deal.turn != deal.maker:
        if length == 1 and above and deal.tricks_played:
            return side_lead
        return top if above <= 1 else weakest(rules, deal, trumps)
    ready = side_cards & ACES or deal.tricks_played
    return top if length + (ready != 0) - above >= 2 or length >= 3 else side_lead


@inner
def _side_lead(rules: KernelRules, deal: KernelDeal, cards: int, theirs: int) -> int:
    """A winner that many can follow, or else the card nearest to being one."""
    choice, most = 0, -100
    on_own = rules.players == 2 or are_friends(rules, deal, deal.turn, deal.maker)
    for suit in range(4):
        held = cards & suit_cards(rules, deal, suit)
        if held:
            card = strongest(rules, deal, held)
            above = _above(rules, deal, card, theirs)
            followers = count(theirs & suit_cards(rules, deal, suit))
            stands_up = not above and (followers or not theirs & suit_cards(rules, deal, deal.trump))
            appeal = (20 + followers if stands_up else -above) + count(held) * on_own
            if appeal > most:
                choice, most = card, appeal
    return choice
