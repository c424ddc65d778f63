"""The conventions of a good partner. They choose only among moves that the search cannot tell apart."""

import numpy as np

from jukras.bots.heuristic import club_choice
from jukras.kernel.record import Floats
from jukras.model.outcomes import points_by_outcome
from jukras.model.prior import Prior
from jukras.model.trained_rules import has_trained_payoffs
from jukras.rules import Move, View
from jukras.rules.flow import Phase
from jukras.rules.moves import with_partner

# In net points. They are too small to outweigh a difference that the search can measure.
_CLUBS_MOVE = 0.012
_A_STEP_OF_RANK = 0.0005
# In standard errors. An odd bid is rarely right and is seen by all, so it needs more proof than an odd card.
_LEAD_FOR_AN_ODD_CARD, _LEAD_FOR_AN_ODD_BID = 2.0, 2.5


def clubs_move(view: View, prior: Prior) -> Move:
    return prior.representative(club_choice(view).move)


def tie_breaks(view: View, moves: list[Move], clubs: Move) -> Floats:
    """A small bonus for the move of a sound player, and for spending a cheaper card."""
    spending = bool(view.trick) or view.phase in (Phase.EXCHANGE, Phase.PUT_ASIDE)
    ranks = [view.ranking.strength[move.card] if spending and move.card else 0 for move in moves]
    return np.array(
        [
            _CLUBS_MOVE * (move == clubs) - _A_STEP_OF_RANK * rank
            for move, rank in zip(moves, ranks, strict=True)
        ]
    )


def leads_needed(view: View, moves: list[Move], prior: Prior, clubs: Move) -> Floats:
    """By how many standard errors a move that would surprise a partner must lead the usual ones."""
    if view.phase is Phase.PLAY:
        # Where the network was not trained, it does not know what is usual.
        lead = _LEAD_FOR_AN_ODD_CARD * has_trained_payoffs(view.rules)
        return np.array([lead * (move not in (clubs, prior.best)) for move in moves])
    odd = [move not in prior.candidates or is_needless_solo(view, move) for move in moves]
    return np.where(odd, _LEAD_FOR_AN_ODD_BID, 0.0)


def is_needless_solo(view: View, move: Move) -> bool:
    """Going alone when the points for simply making trump, or for a plain euchre, would win the game."""
    needed = view.points_to_win(view.seat)
    if not move.alone or needed is None:
        return False
    plain_points = view.rules.lone_euchre if move.kind == "defend alone" else view.rules.made
    return plain_points >= needed and with_partner(move) in view.legal_moves


def may_bid_without_a_trump(view: View) -> bool:
    """Once a deal could win an opponent the game, a euchre may be the lesser evil."""
    rules, most = view.rules, points_by_outcome(view.rules).max()
    needs = [view.points_to_win(side) for side in range(rules.sides) if side != rules.side(view.seat)]
    return view.trump is None and any(need is not None and need <= most for need in needs)
