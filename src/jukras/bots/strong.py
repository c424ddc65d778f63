"""The level `strong`: a network and no search, so that it also runs in a browser."""

from dataclasses import dataclass
from pathlib import Path

from jukras.bots.base import SeededBot
from jukras.bots.heuristic import club_choice
from jukras.kernel.jit import is_cached
from jukras.model.policy import score_moves
from jukras.model.prior import Prior
from jukras.model.trained_rules import has_trained_payoffs
from jukras.model.weights import load_weights
from jukras.rules import Move, View
from jukras.rules.flow import Phase

_BIDDING = (Phase.ROUND_ONE, Phase.ROUND_TWO, Phase.PARTNER_ALONE, Phase.DEFEND_ALONE)


@dataclass(frozen=True)
class Strong(SeededBot):
    """The network's best move. Under payoffs that it never met it bids as `club`, which can price any."""

    weights: Path | None = None
    """A file made by `jukras train`, in place of the shipped weights."""

    def decide(self, view: View) -> Move:
        prior = Prior(load_weights(self.weights), view)
        # With the points certain the network has learnt nothing, and rules of thumb will do.
        if prior.is_decided or (view.phase in _BIDDING and not has_trained_payoffs(view.rules)):
            return club_choice(view).move
        return prior.best

    def needs_compiling(self) -> bool:
        # This is the last that `warm_up` compiles.
        return not is_cached(score_moves)
