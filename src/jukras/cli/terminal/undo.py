"""Taking a move back."""

from collections.abc import Collection
from dataclasses import replace
from functools import reduce
from itertools import accumulate

from jukras.rules import Deal, Match
from jukras.rules.flow import Phase


def plays_itself(deal: Deal) -> bool:
    """Whether the seat on turn has nothing left but its last card."""
    return deal.phase is Phase.PLAY and len(deal.hands[deal.turn or 0]) == 1


def before_last_choice(match: Match, people: Collection[int]) -> Match | None:
    """The match as it stood when a person last chose a move, or None if nobody has."""
    deals = [*match.deals, *([match.deal] if match.deal and not match.deal.is_over else [])]
    while deals:
        last = deals.pop()
        start = Deal.start(last.rules, last.dealer, last.dealt, last.upcard)
        positions = list(accumulate(_moves(last), Deal.apply, initial=start))[:-1]
        if choices := [deal for deal in positions if deal.turn in people and not plays_itself(deal)]:
            earlier = Match.start(match.rules, score=match.starting_score, auto_deal=False)
            return replace(reduce(_with_deal, [*deals, choices[-1]], earlier), seed=match.seed)
    return None


def _with_deal(match: Match, deal: Deal) -> Match:
    return reduce(Match.apply, _moves(deal), match.next_deal(deal.dealt, deal.upcard, deal.dealer))


def _moves(deal: Deal) -> list[str]:
    return [move for _, move in deal.history]
