"""Taking back the last move that a person made by hand."""

from collections.abc import Collection, Mapping
from dataclasses import replace
from itertools import pairwise

from jukras.records.replaying import match_of, positions_of
from jukras.rules import Deal, Match
from jukras.rules.flow import Phase


def plays_itself(deal: Deal) -> bool:
    """Whether the seat on turn has nothing left but its last card."""
    return deal.phase is Phase.PLAY and len(deal.hands[deal.turn or 0]) == 1


def last_choice(
    match: Match, people: Collection[int], claims: Mapping[str, int]
) -> tuple[Match, Deal] | None:
    """The match as it stood when a person last chose a move, and the deal just after. None if nobody has.

    `claims` has, for each deal that ended in one, how many moves came before the table played it out.
    """
    deals = [*match.deals, *([match.deal] if match.deal and not match.deal.is_over else [])]
    while deals:
        steps = list(pairwise(positions_of(deals.pop())))
        for before, after in reversed(steps[: claims.get(str(len(deals)))]):
            if before.turn in people and not plays_itself(before):
                earlier = match_of(match.rules, [*deals, before], match.starting_score)
                return replace(earlier, seed=match.seed), after
    return None
