"""Which card to lead."""

from jukras.bots.thumb.memory import Memory
from jukras.bots.thumb.names import CardChoice, Thumb


def lead(memory: Memory) -> CardChoice:
    if not memory.side_cards:
        return _top_trump(memory)
    return (_trump_lead(memory) if memory.trumps else None) or _side_lead(memory)


def _top_trump(memory: Memory) -> CardChoice:
    top = memory.trumps[-1]
    card = memory.cheapest_like(top, memory.trumps, memory.others)
    if not memory.may_hold(memory.foes, memory.trump):
        return card, Thumb.RUN_TRUMPS
    return card, Thumb.DRAW_TRUMPS if memory.is_boss(top) else Thumb.FORCE_OUT_TRUMPS


def _trump_lead(memory: Memory) -> CardChoice | None:
    """A trump, if this is the moment for one. The hand has side cards too."""
    if not memory.may_hold(memory.foes, memory.trump):
        playing_for_all = len(memory.side_cards) == 1 and not memory.lost
        return (memory.trumps[0], Thumb.RUN_TRUMPS) if playing_for_all else None
    if len(memory.hand) == 2:
        if memory.needed == 1 and not memory.is_boss(memory.trumps[0]):
            return memory.side_cards[0], Thumb.KEEP_TRUMP_FOR_LAST
        return _top_trump(memory)
    if memory.making and memory.view.seat != memory.maker:
        return _trump_for_partner(memory)
    draws = _maker_draws(memory) if memory.making else _defender_draws(memory)
    return _top_trump(memory) if draws else None


def _maker_draws(memory: Memory) -> bool:
    count, above = len(memory.trumps), memory.higher(memory.trumps[-1], memory.foes)
    has_winners = any(map(memory.is_boss, memory.side_cards))
    ready = has_winners or bool(memory.won + memory.lost)
    if count == 1:
        return above == 0 and ready
    if count == 2:
        return above == 0 or (above == 1 and ready) or (has_winners and memory.friend is not None)
    return True


def _defender_draws(memory: Memory) -> bool:
    """A trump lead also draws a friend's trump, so against one opponent it takes a strong hand."""
    count, has_boss = len(memory.trumps), memory.is_boss(memory.trumps[-1])
    if memory.friend is None:
        return has_boss or count >= 3
    if len(memory.foes) == 2:
        return has_boss
    return has_boss and count >= 2 and not memory.lone_hand and any(map(memory.is_boss, memory.side_cards))


def _trump_for_partner(memory: Memory) -> CardChoice | None:
    top = memory.trumps[-1]
    helps = len(memory.trumps) >= 2 or memory.is_boss(top) or not memory.won + memory.lost
    if not helps or not memory.may_hold([memory.maker], memory.trump):
        return None
    return top if memory.higher(top, memory.others) <= 1 else memory.trumps[0], Thumb.TRUMP_FOR_PARTNER


def _side_lead(memory: Memory) -> CardChoice:
    tops = list({memory.suit[card]: card for card in memory.side_cards}.values())
    helper = None if memory.making else memory.friend

    def followers(card: str) -> int:
        return len(memory.may_hold(memory.foes, memory.suit[card]))

    def length(card: str) -> int:
        return len(memory.held(memory.suit[card]))

    def own_length(card: str) -> int:
        """A long suit is worth setting up, unless one is defending beside a friend."""
        return length(card) if helper is None else 0

    trumps_gone = not memory.may_hold(memory.foes, memory.trump)
    winners = [card for card in tops if memory.is_boss(card) and (followers(card) or trumps_gone)]
    opening_against_lone_hand = helper is not None and memory.lone_hand and not memory.won + memory.lost
    if opening_against_lone_hand and len(winners) == 1 and len(tops) > 1:
        tops.remove(winners[0])
        return min(tops, key=lambda card: followers(card) + length(card)), Thumb.KEEP_ONLY_ACE
    if winners:
        best = max(winners, key=lambda card: followers(card) + own_length(card))
        return memory.cheapest_like(best, memory.hand, memory.others), Thumb.CASH_WINNER
    if helper is not None:
        for card in memory.side_cards:
            if memory.will_trump(helper, memory.suit[card]):
                return card, Thumb.LEAD_TO_PARTNERS_VOID
        if len(memory.foes) == 1:
            return min(tops, key=lambda card: followers(card) + length(card)), Thumb.LEAD_SCARCE_SUIT
    return min(
        tops, key=lambda card: memory.higher(card, memory.foes) - own_length(card)
    ), Thumb.LEAD_BEST_SUIT
