"""Which card to play to a trick that another player led."""

from jukras.bots.heuristic.choice import CardChoice, Heuristic
from jukras.bots.heuristic.tracker import CardTracker


def follow(tracker: CardTracker) -> CardChoice:
    trick = tracker.view.trick
    led = tracker.suit[trick[0][1]]
    leader, best = tracker.order.winning(trick)
    to_come = tracker.others[: len(tracker.others) - len(trick)]
    foes = [seat for seat in to_come if seat in tracker.foes]
    legal = tracker.held(led) or tracker.hand
    winners = [card for card in legal if tracker.order.beats(card, best)]
    friend_is_winning = leader == tracker.friend

    if friend_is_winning and tracker.is_sure(best, foes):
        return _throw(tracker, legal)[0], Heuristic.LEAVE_PARTNERS_TRICK
    if not winners:
        return _throw(tracker, legal)
    if not foes:
        return winners[0], Heuristic.WIN_CHEAPLY
    if tracker.suit[winners[0]] == led:
        high = tracker.cheapest_like(winners[-1], winners, foes)
        if friend_is_winning and tracker.higher(high, foes) == tracker.higher(best, foes):
            return legal[0], Heuristic.TRUST_PARTNER
        return high, Heuristic.PLAY_HIGH
    if friend_is_winning and tracker.side_cards and tracker.higher(best, foes) <= 1:
        return _throw(tracker, legal)[0], Heuristic.TRUST_PARTNER
    if tracker.friend in to_come and _can_wait(tracker, best, winners[0]):
        return _throw(tracker, legal)[0], Heuristic.SAVE_TRUMP
    return _trump_in(tracker, winners, foes)


def _can_wait(tracker: CardTracker, best: str, trump: str) -> bool:
    """A boss trump takes a trick at any time, so a loser goes while the friend may still win this one."""
    has_loser = not all(map(tracker.is_boss, tracker.side_cards))
    friend_may_win = tracker.friend is not None and tracker.higher(best, [tracker.friend]) > 0
    return tracker.is_boss(trump) and has_loser and friend_may_win and tracker.suit[best] != tracker.trump


def _trump_in(tracker: CardTracker, winners: list[str], foes: list[int]) -> CardChoice:
    """Trump high when that costs nothing, since the trumps that remain all win anyway."""
    low = winners[0]
    sure = next((card for card in winners if tracker.is_sure(card, foes)), low)
    if sure != low and tracker.all_win([card for card in tracker.trumps if card != sure]):
        return sure, Heuristic.TRUMP_HIGH
    return low, Heuristic.TRUMP_LOW


def _throw(tracker: CardTracker, legal: list[str]) -> CardChoice:
    """The card least likely to take a trick later, and no trump if there is anything else."""
    lowest = {tracker.suit[card]: card for card in reversed(legal) if tracker.suit[card] != tracker.trump}
    if len(lowest) < 2:
        return legal[0], Heuristic.THROW_LOWEST

    def makes_void(card: str) -> bool:
        return (
            bool(tracker.trumps) and tracker.held(tracker.suit[card]) == [card] and not tracker.is_boss(card)
        )

    def usefulness(card: str) -> tuple[float, int]:
        suit = tracker.held(tracker.suit[card])
        above = tracker.higher(card, tracker.foes)
        beats_something = len(tracker.may_hold(tracker.foes, tracker.suit[card])) > above
        is_winner = not above and (beats_something or bool(tracker.trumps))
        is_guard = len(suit) == 2 and tracker.higher(suit[1], tracker.foes) == 1
        is_spare = len(suit) > 1 and not is_guard
        worth = 4 * beats_something + 3 * is_winner - above / 2 - 4 * makes_void(card) - 2 * is_spare
        return worth, tracker.strength[card]

    card = min(lowest.values(), key=usefulness)
    return card, Heuristic.THROW_TO_VOID if makes_void(card) else Heuristic.THROW_LEAST_USEFUL
