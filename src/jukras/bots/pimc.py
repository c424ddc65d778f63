"""Perfect-information Monte Carlo, the baseline. Other levels are measured against it, so it is frozen."""

from collections.abc import Mapping
from typing import Final, NamedTuple

from jukras.bots.base import SeededBot, view_seed
from jukras.bots.open_handed import Worth, add_up_worlds, worth_of_moves
from jukras.kernel.jit import is_cached
from jukras.rules import Match, Move, View, variant
from jukras.rules.flow import Phase
from jukras.rules.moves import PASS

WORLDS: Final = 50


class Tuning(NamedTuple):
    """All in net points, where `made` pays 1 and `euchre` 2. `benchmarks/tune_pimc.py` measures each."""

    round_one: float
    """The mean that a bid must clear."""
    round_two: float
    alone: float = 0.0
    """How much better than the same bid with a partner a lone bid must look."""
    play_alone: float = 0.5
    """The same when the partner has bid, whose cards the sampled deals underrate."""
    defend_alone: float = 1.5
    """The same against a lone maker, whose cards they underrate even more."""
    makers_trick: float = 0.001
    """What a trick is worth to the makers beside the points that it brings."""
    defenders_trick: float = 0.001


TUNING: Final = {2: Tuning(-0.35, -0.35), 3: Tuning(-0.15, -0.15), 4: Tuning(0.1, 0.1)}
"""By the number of players."""


class Pimc(SeededBot):
    def decide(self, view: View) -> Move:
        worth = worth_of_moves(view, WORLDS, view_seed(self.seed, view))
        return best_move(view, worth, TUNING[view.rules.players])


def best_move(view: View, worth: Mapping[Move, Worth], tuning: Tuning) -> Move:
    rules, phase, maker = view.rules, view.phase, view.maker
    unit = (rules.made + rules.euchre) / 3
    if maker is None:
        value = {move: points - move.alone * tuning.alone * unit for move, (points, _) in worth.items()}
        bid = max(value, key=lambda move: (value[move], worth[move].tricks))
        threshold = tuning.round_one if phase is Phase.ROUND_ONE else tuning.round_two
        return PASS if value[bid] <= threshold * unit and PASS in view.legal_moves else bid
    if PASS in worth:
        alone = next(move for move in worth if move.alone)
        margin = tuning.play_alone if phase is Phase.PARTNER_ALONE else tuning.defend_alone
        return alone if worth[alone].points > worth[PASS].points + margin * unit else PASS

    trick = tuning.makers_trick if rules.side(view.seat) == rules.side(maker) else tuning.defenders_trick
    strength = view.ranking.strength

    def appeal(move: Move) -> tuple[float, int]:
        """Among equals, the highest card is given, and the lowest played or discarded."""
        rank = strength[move.card or ""]
        return worth[move].points + trick * unit * worth[move].tricks, rank if phase is Phase.GIVE else -rank

    return max(worth, key=appeal)


def warm_up() -> None:
    match = Match.start(variant(), seed=0)
    Pimc(0).choose(match.view(match.turn or 0))


def needs_compiling() -> bool:
    return not is_cached(add_up_worlds)
