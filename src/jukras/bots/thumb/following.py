"""Which card to play to a trick that another player led."""

from jukras.bots.thumb.memory import Memory
from jukras.bots.thumb.names import CardChoice, Thumb


def follow(m: Memory) -> CardChoice:
    trick = m.view.trick
    led = m.suit[trick[0][1]]
    leader, best = m.order.winning(trick)
    to_come = m.others[: len(m.others) - len(trick)]
    foes = [seat for seat in to_come if seat in m.foes]
    legal = m.held(led) or m.hand
    winners = [card for card in legal if m.order.beats(card, best)]

    if leader == m.friend and m.is_sure(best, foes):
        return _throw(m, legal)[0], Thumb.LEAVE_PARTNERS_TRICK
    if not winners:
        return _throw(m, legal)
    if not foes:
        return winners[0], Thumb.WIN_CHEAPLY
    if m.suit[winners[0]] == led:
        high = m.cheapest_like(winners[-1], winners, foes)
        if leader == m.friend and m.higher(high, foes) == m.higher(best, foes):
            return legal[0], Thumb.TRUST_PARTNER
        return high, Thumb.PLAY_HIGH
    if leader == m.friend and m.side_cards and not m.higher(best, foes):
        return _throw(m, legal)[0], Thumb.TRUST_PARTNER
    return _trump_in(m, winners, foes)


def _trump_in(m: Memory, winners: list[str], foes: list[int]) -> CardChoice:
    low = winners[0]
    sure = next((card for card in winners if m.is_sure(card, foes)), low)

    def later_tricks(spent: str) -> int:
        return m.sure_trump_tricks([card for card in m.trumps if card != spent])

    if sure != low and later_tricks(sure) >= later_tricks(low):
        return sure, Thumb.TRUMP_HIGH
    return low, Thumb.TRUMP_LOW


def _throw(m: Memory, legal: list[str]) -> CardChoice:
    side_cards = [card for card in legal if m.suit[card] != m.trump]
    if len({m.suit[card] for card in side_cards}) < 2:
        return legal[0], Thumb.THROW_LOWEST

    def usefulness(card: str) -> float:
        return (
            -m.higher(card, m.foes)
            - 2 * (bool(m.trumps) and len(m.held(m.suit[card])) == 1)
            + 9 * m.is_boss(card)
        )

    return min(side_cards, key=usefulness), Thumb.THROW_LOWEST
