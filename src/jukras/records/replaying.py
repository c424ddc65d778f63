"""From deals that were played, back to their positions and to their match."""

from collections.abc import Iterable
from dataclasses import replace
from itertools import accumulate

from jukras.rules import Deal, Match, Rules
from jukras.rules.shuffle import seeded_deal


def positions_of(deal: Deal) -> tuple[Deal, ...]:
    """The deal before each of its moves, and after the last."""
    start = Deal.start(deal.rules, deal.dealer, deal.dealt, deal.upcard)
    return tuple(accumulate((move for _, move in deal.history), Deal.apply, initial=start))


def match_of(rules: Rules, deals: Iterable[Deal], score: Iterable[int] | None = None) -> Match:
    """The match that these deals make, with no seed. The last may be unfinished."""
    match = Match.start(rules, score=score, auto_deal=False)
    for deal in deals:
        match = match.next_deal(deal.dealt, deal.upcard, deal.dealer)
        for _, move in deal.history:
            match = match.apply(move)
    return match


def with_seed(match: Match, seed: str) -> Match:
    """The match dealing for itself from here on."""
    if match.turn is None and not match.is_over:
        match = replace(match, deal=seeded_deal(match.rules, seed, len(match.deals), match.next_dealer))
    return replace(match, seed=seed)
