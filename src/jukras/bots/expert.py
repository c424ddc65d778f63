"""The level `expert`."""

from jukras.bots.base import view_seed
from jukras.bots.heuristic import club_choice
from jukras.bots.search import search
from jukras.bots.strong import Strong
from jukras.kernel.jit import is_cached
from jukras.model.beliefs import Beliefs
from jukras.model.match_equity import win_by_outcome
from jukras.model.playouts import play_outs
from jukras.model.population import strangers
from jukras.model.prior import Prior
from jukras.model.race import run_race
from jukras.model.weights import load_weights
from jukras.rules import Move, View


class Expert(Strong):
    """The network and search, for the best chance of winning the match."""

    def decide(self, view: View) -> Move:
        weights = load_weights(self.weights)
        prior = Prior(weights, view)
        if prior.is_decided:
            return club_choice(view).move
        return search(view, prior, strangers(weights), view_seed(self.seed, view))

    def warm_up(self, opening: View) -> None:
        prior, population = Prior(load_weights(), opening), strangers()
        play_outs(opening, Beliefs(opening, 0, population).draw(1), [prior.best], population)
        win_by_outcome(opening)

    def needs_compiling(self) -> bool:
        # This is the last that `warm_up` compiles.
        return not is_cached(run_race)
