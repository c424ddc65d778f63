"""The levels `strong` and `expert`."""

from dataclasses import dataclass
from pathlib import Path

from jukras.bots.base import SeededBot, view_seed
from jukras.bots.neural import chances
from jukras.bots.neural.beliefs import Beliefs
from jukras.bots.neural.opinion import Opinion
from jukras.bots.neural.outcomes import play_outs
from jukras.bots.neural.repertoire import is_trained_on
from jukras.bots.neural.search import search
from jukras.bots.neural.weights import Weights, load_weights
from jukras.bots.thumb import club_choice
from jukras.kernel.jit import is_cached
from jukras.kernel.layout import PASS
from jukras.rules import Match, Move, View, variant


@dataclass(frozen=True)
class Strong(SeededBot):
    """The network's best move. Under rules that it was not trained on, it searches for the deal's points."""

    weights: Path | None = None
    """A file made by `jukras train`, in place of the shipped weights."""

    def decide(self, view: View) -> Move:
        net = load_weights(self.weights)
        opinion = Opinion(net, view)
        # With the points certain the network has learnt nothing, and plain good habits will do.
        return club_choice(view).move if opinion.settled else self._choose(net, view, opinion)

    def _choose(self, net: Weights, view: View, opinion: Opinion) -> Move:
        if is_trained_on(view.rules):
            return opinion.best
        return search(net, view, opinion, view_seed(self.seed, view), for_the_match=False)


class Expert(Strong):
    """The network and search, for the best chance of winning the match."""

    def _choose(self, net: Weights, view: View, opinion: Opinion) -> Move:
        return search(net, view, opinion, view_seed(self.seed, view), for_the_match=True)


def warm_up() -> None:
    match = Match.start(variant(), seed=0)
    view = match.view(match.turn or 0)
    net = load_weights()
    opinion = Opinion(net, view)
    opinion.stand_in(opinion.best)
    play_outs(net, view.rules, Beliefs(net, view, 0).draw(1), [PASS])
    chances.win_by_outcome(view)


def needs_compiling() -> bool:
    # This is the last that `warm_up` compiles.
    return not is_cached(chances.fill_rubber)
