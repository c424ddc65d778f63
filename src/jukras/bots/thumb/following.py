"""Which card to play to a trick that another player led."""

from jukras.bots.thumb.memory import Memory
from jukras.bots.thumb.names import CardChoice, Thumb


def follow(memory: Memory) -> CardChoice:
    trick = memory.view.trick
    led = memory.suit[trick[0][1]]
    leader, best = memory.order.winning(trick)
    to_come = memory.others[: len(memory.others) - len(trick)]
    foes = [seat for seat in to_come if seat in memory.foes]
    legal = memory.held(led) or memory.hand
    winners = [card for card in legal if memory.order.beats(card, best)]
    friend_is_winning = leader == memory.friend

    if friend_is_winning and memory.is_sure(best, foes):
        return _throw(memory, legal)[0], Thumb.LEAVE_PARTNERS_TRICK
    if not winners:
        return _throw(memory, legal)
    if not foes:
        return winners[0], Thumb.WIN_CHEAPLY
    if memory.suit[winners[0]] == led:
        high = memory.cheapest_like(winners[-1], winners, foes)
        if friend_is_winning and memory.higher(high, foes) == memory.higher(best, foes):
            return legal[0], Thumb.TRUST_PARTNER
        return high, Thumb.PLAY_HIGH
    if friend_is_winning and memory.side_cards and memory.higher(best, foes) <= 1:
        return _throw(memory, legal)[0], Thumb.TRUST_PARTNER
    if memory.friend in to_come and _can_wait(memory, best, winners[0]):
        return _throw(memory, legal)[0], Thumb.SAVE_TRUMP
    return _trump_in(memory, winners, foes)


def _can_wait(memory: Memory, best: str, trump: str) -> bool:
    """A boss trump takes a trick at any time, so a loser goes while the friend may still win this one."""
    has_loser = not all(map(memory.is_boss, memory.side_cards))
    friend_may_win = memory.friend is not None and memory.higher(best, [memory.friend]) > 0
    return memory.is_boss(trump) and has_loser and friend_may_win and memory.suit[best] != memory.trump


def _trump_in(memory: Memory, winners: list[str], foes: list[int]) -> CardChoice:
    """Trump high when that costs nothing, since the trumps that remain all win anyway."""
    low = winners[0]
    sure = next((card for card in winners if memory.is_sure(card, foes)), low)
    if sure != low and memory.all_win([card for card in memory.trumps if card != sure]):
        return sure, Thumb.TRUMP_HIGH
    return low, Thumb.TRUMP_LOW


def _throw(memory: Memory, legal: list[str]) -> CardChoice:
    """The card least likely to take a trick later, and no trump if there is anything else."""
    lowest = {memory.suit[card]: card for card in reversed(legal) if memory.suit[card] != memory.trump}
    if len(lowest) < 2:
        return legal[0], Thumb.THROW_LOWEST

    def makes_void(card: str) -> bool:
        return bool(memory.trumps) and memory.held(memory.suit[card]) == [card] and not memory.is_boss(card)

    def usefulness(card: str) -> tuple[float, int]:
        suit = memory.held(memory.suit[card])
        above = memory.higher(card, memory.foes)
        beats_something = len(memory.may_hold(memory.foes, memory.suit[card])) > above
        is_winner = not above and (beats_something or bool(memory.trumps))
        is_guard = len(suit) == 2 and memory.higher(suit[1], memory.foes) == 1
        is_spare = len(suit) > 1 and not is_guard
        worth = 4 * beats_something + 3 * is_winner - above / 2 - 4 * makes_void(card) - 2 * is_spare
        return worth, memory.strength[card]

    card = min(lowest.values(), key=usefulness)
    return card, Thumb.THROW_TO_VOID if makes_void(card) else Thumb.THROW_LEAST_USEFUL
