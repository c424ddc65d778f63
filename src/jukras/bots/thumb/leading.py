"""Which card to lead."""

from jukras.bots.thumb.memory import Memory
from jukras.bots.thumb.names import CardChoice, Thumb


def lead(memory: Memory) -> CardChoice:
    if not memory.side_cards:
        return _lead_trump(memory)
    return (memory.trumps and _trump_lead(memory)) or _side_lead(memory)


def _lead_trump(m: Memory) -> CardChoice:
    if m.is_boss(m.trumps[-1]):
        return m.cheapest_like(m.trumps[-1], m.trumps, m.others), Thumb.DRAW_TRUMPS
    return m.trumps[0], Thumb.FORCE_OUT_TRUMPS


def _trump_lead(m: Memory) -> CardChoice | None:
    count, top = len(m.trumps), m.trumps[-1]
    winners = [card for card in m.side_cards if m.is_boss(card)]
    if not m.may_hold(m.foes, m.trump):
        return (m.trumps[0], Thumb.RUN_TRUMPS) if len(m.side_cards) == 1 and not m.lost else None
    if len(m.hand) == 2:
        return _lead_trump(m) if m.is_boss(top) or m.needed != 1 else None
    if m.view.seat == m.maker:
        if count >= 3 or (count == 2 and (m.is_boss(top) or winners)) or (m.is_boss(top) and winners):
            return _lead_trump(m)
    elif m.making:
        if not m.view.flow.tricks or m.is_boss(top):
            return top, Thumb.TRUMP_FOR_PARTNER
    elif m.is_boss(top) and count >= 2 and winners:
        return _lead_trump(m)
    return None


def _side_lead(m: Memory) -> CardChoice:
    winners = [card for card in m.side_cards if m.is_boss(card)]
    if winners:
        best = max(winners, key=lambda card: len(m.may_hold(m.foes, m.suit[card])))
        return m.cheapest_like(best, m.hand, m.others), Thumb.CASH_WINNER
    if m.friend is not None:
        for card in m.side_cards:
            if m.will_trump(m.friend, m.suit[card]):
                return card, Thumb.LEAD_TO_PARTNERS_VOID
        if m.trumps:
            return min(m.side_cards, key=lambda card: len(m.held(m.suit[card]))), Thumb.LEAD_SHORT_SUIT
        return m.side_cards[0], Thumb.LEAD_LOW
    return m.side_cards[-1], Thumb.LEAD_HIGHEST
