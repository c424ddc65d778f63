"""Which card to lead."""

from jukras.bots.heuristic.choice import CardChoice, Heuristic
from jukras.bots.heuristic.tracker import CardTracker


def lead(tracker: CardTracker) -> CardChoice:
    if not tracker.side_cards:
        return _top_trump(tracker)
    return (_trump_lead(tracker) if tracker.trumps else None) or _side_lead(tracker)


def _top_trump(tracker: CardTracker) -> CardChoice:
    top = tracker.trumps[-1]
    card = tracker.cheapest_like(top, tracker.trumps, tracker.others)
    if not tracker.may_hold(tracker.foes, tracker.trump):
        return card, Heuristic.RUN_TRUMPS
    return card, Heuristic.DRAW_TRUMPS if tracker.is_boss(top) else Heuristic.FORCE_OUT_TRUMPS


def _trump_lead(tracker: CardTracker) -> CardChoice | None:
    """A trump, if this is the moment for one. The hand has side cards too."""
    if not tracker.may_hold(tracker.foes, tracker.trump):
        playing_for_all = len(tracker.side_cards) == 1 and not tracker.lost
        return (tracker.trumps[0], Heuristic.RUN_TRUMPS) if playing_for_all else None
    if len(tracker.hand) == 2:
        if tracker.needed == 1 and not tracker.is_boss(tracker.trumps[0]):
            return tracker.side_cards[0], Heuristic.KEEP_TRUMP_FOR_LAST
        return _top_trump(tracker)
    if tracker.making and tracker.view.seat != tracker.maker:
        return _trump_for_partner(tracker)
    draws = _maker_draws(tracker) if tracker.making else _defender_draws(tracker)
    return _top_trump(tracker) if draws else None


def _maker_draws(tracker: CardTracker) -> bool:
    count, above = len(tracker.trumps), tracker.higher(tracker.trumps[-1], tracker.foes)
    has_winners = any(map(tracker.is_boss, tracker.side_cards))
    ready = has_winners or bool(tracker.won + tracker.lost)
    if count == 1:
        return above == 0 and ready
    if count == 2:
        return above == 0 or (above == 1 and ready) or (has_winners and tracker.friend is not None)
    return True


def _defender_draws(tracker: CardTracker) -> bool:
    """A trump lead also draws a friend's trump, so against one opponent it takes a strong hand."""
    count, has_boss = len(tracker.trumps), tracker.is_boss(tracker.trumps[-1])
    if tracker.friend is None:
        return has_boss or count >= 3
    if len(tracker.foes) == 2:
        return has_boss
    return has_boss and count >= 2 and not tracker.lone_hand and any(map(tracker.is_boss, tracker.side_cards))


def _trump_for_partner(tracker: CardTracker) -> CardChoice | None:
    top = tracker.trumps[-1]
    helps = len(tracker.trumps) >= 2 or tracker.is_boss(top) or not tracker.won + tracker.lost
    if not helps or not tracker.may_hold([tracker.maker], tracker.trump):
        return None
    return top if tracker.higher(top, tracker.others) <= 1 else tracker.trumps[0], Heuristic.TRUMP_FOR_PARTNER


def _side_lead(tracker: CardTracker) -> CardChoice:
    tops = list({tracker.suit[card]: card for card in tracker.side_cards}.values())
    helper = None if tracker.making else tracker.friend

    def followers(card: str) -> int:
        return len(tracker.may_hold(tracker.foes, tracker.suit[card]))

    def length(card: str) -> int:
        return len(tracker.held(tracker.suit[card]))

    def own_length(card: str) -> int:
        """A long suit is worth setting up, unless one is defending beside a friend."""
        return length(card) if helper is None else 0

    trumps_gone = not tracker.may_hold(tracker.foes, tracker.trump)
    winners = [card for card in tops if tracker.is_boss(card) and (followers(card) or trumps_gone)]
    opening_against_lone_hand = helper is not None and tracker.lone_hand and not tracker.won + tracker.lost
    if opening_against_lone_hand and len(winners) == 1 and len(tops) > 1:
        tops.remove(winners[0])
        return min(tops, key=lambda card: followers(card) + length(card)), Heuristic.KEEP_ONLY_ACE
    if winners:
        best = max(winners, key=lambda card: followers(card) + own_length(card))
        return tracker.cheapest_like(best, tracker.hand, tracker.others), Heuristic.CASH_WINNER
    if helper is not None:
        for card in tracker.side_cards:
            if tracker.will_trump(helper, tracker.suit[card]):
                return card, Heuristic.LEAD_TO_PARTNERS_VOID
        if len(tracker.foes) == 1:
            return min(tops, key=lambda card: followers(card) + length(card)), Heuristic.LEAD_SCARCE_SUIT
    return min(
        tops, key=lambda card: tracker.higher(card, tracker.foes) - own_length(card)
    ), Heuristic.LEAD_BEST_SUIT
