"""Perfect-information Monte Carlo, the baseline. Other levels are measured against it, so it is frozen."""

from collections.abc import Mapping
from typing import Final, NamedTuple

from jukras.bots.base import SeededBot, view_seed
from jukras.bots.heuristic import weak_hand_choice
from jukras.bots.open_handed import Worth, add_up_worlds, worth_of_moves
from jukras.kernel.jit import is_cached
from jukras.rules import Move, Rules, View
from jukras.rules.flow import Phase
from jukras.rules.moves import DEFEND_ALONE, PASS, PLAY_ALONE

WORLDS: Final = 50


class Tuning(NamedTuple):
    """In net points, where `made` pays 1 and `euchre` 2. `benchmarks/tune_pimc.py` measures each."""

    opponent: float
    """The mean that an order must clear, for an opponent of the dealer."""
    dealer: float
    round_two: float
    partner: float = 0.0
    """For the dealer's partner, in round one."""
    alone: float = 0.0
    """Taken off a lone bid's mean. It is below 0, since open hands flatter the defence."""
    play_alone: float = 0.1
    """The same for taking the hand from a partner who has bid, whose cards the sampled deals underrate."""
    defend_alone: float = 0.0
    """The same for defending alone."""
    doubted_bonus: float = 0.75
    """The share of a lone defence's extra pay that is not counted, since the maker's cards are underrated."""


def tuning_for(rules: Rules) -> Tuning:
    if rules.players == 2:
        # Who may call the suit in round two never gains by giving the dealer its upcard.
        return Tuning(opponent=2.0 if rules.turned_down_suit else 0.6, dealer=-1.0, round_two=-1.1)
    if rules.players == 3:
        return Tuning(opponent=0.1, dealer=-0.55, round_two=-0.4)
    if rules.partners_best:
        return Tuning(opponent=2.0, partner=1.1, dealer=0.0, round_two=-0.15, alone=-0.55, defend_alone=-0.4)
    return Tuning(opponent=1.0, partner=0.35, dealer=-0.35, round_two=-0.1, alone=-0.3)


class Pimc(SeededBot):
    def decide(self, view: View) -> Move:
        if choice := weak_hand_choice(view):
            return choice.move
        worth = worth_of_moves(view, WORLDS, view_seed(self.seed, view))
        return best_move(view, worth, tuning_for(view.rules)) if worth else PASS

    def needs_compiling(self) -> bool:
        return not is_cached(add_up_worlds)


def best_move(view: View, worth: Mapping[Move, Worth], tuning: Tuning) -> Move:
    rules, phase = view.rules, view.phase
    unit = (rules.made + rules.euchre) / 3
    if view.maker is None:
        value = {move: points - move.alone * tuning.alone * unit for move, (points, _) in worth.items()}
        bid = max(value, key=lambda move: (value[move], worth[move].tricks))
        return PASS if value[bid] <= _threshold(view, tuning) * unit and PASS in view.legal_moves else bid
    if phase is Phase.PARTNER_ALONE:
        return _alone_or_pass(worth, PLAY_ALONE, tuning.play_alone * unit)
    if phase is Phase.DEFEND_ALONE:
        bonus = max(rules.lone_defence - rules.lone_euchre, 0)
        return _alone_or_pass(worth, DEFEND_ALONE, tuning.defend_alone * unit + tuning.doubted_bonus * bonus)

    # Equal points go to the most tricks, and then to the lowest card, but a gift or the makers' lead is high.
    makers_lead = phase is Phase.PLAY and not view.trick and rules.side(view.seat) == rules.side(view.maker)
    sign, strength = 1 if makers_lead or phase is Phase.GIVE else -1, view.ranking.strength
    return max(worth, key=lambda move: (worth[move], sign * strength[move.card or ""]))


def _threshold(view: View, tuning: Tuning) -> float:
    """It stands in for the worth of a pass, which differs by seat."""
    if view.phase is Phase.ROUND_TWO:
        return tuning.round_two
    if view.seat == view.dealer:
        return tuning.dealer
    return tuning.partner if view.seat == view.rules.partner(view.dealer) else tuning.opponent


def _alone_or_pass(worth: Mapping[Move, Worth], alone: Move, margin: float) -> Move:
    return alone if worth[alone].points - margin > worth[PASS].points else PASS
