"""What `pimc` would gain against itself by changing one of its settings.

    python benchmarks/tune_pimc.py american 4000 dealer=-0.6,0 alone=0 --rule partner_alone

Each changed setting plays every deal from every side. The settings share the deal's sampled values, so one
more costs only the contracts that it alone reaches.
"""

import argparse
from functools import cache

import numpy as np

import jukras
from jukras.bots.base import view_seed
from jukras.bots.open_handed import worth_of_moves
from jukras.bots.pimc import WORLDS, best_move, tuning_for
from jukras.rules.scoring import net_points
from jukras.rules.shuffle import seeded_deal


def gains_on(start, usual, changed):
    """Each changed tuning's net points on one deal, as the mean over the sides."""
    rules, deals = start.rules, {(): start}

    @cache
    def appraised(moves):
        view = deals[moves].view(deals[moves].turn)
        return view, worth_of_moves(view, WORLDS, view_seed(0, view)) if len(view.legal_moves) > 1 else None

    @cache
    def points_after(moves, tunings):
        deal = deals[moves]
        if deal.is_over:
            return deal.points
        view, worth = appraised(moves)
        move = best_move(view, worth, tunings[rules.side(view.seat)]) if worth else view.legal_moves[0]
        moves = (*moves, move)
        if moves not in deals:
            deals[moves] = deal.apply(move)
        # No setting bears on the play, so all share its result.
        return points_after(moves, (usual,) * rules.sides if deal.phase == "play" else tunings)

    def gain(tuning, side):
        tunings = tuple(tuning if other == side else usual for other in range(rules.sides))
        return net_points(rules, points_after((), tunings), side)

    return [sum(gain(tuning, side) for side in range(rules.sides)) / rules.sides for tuning in changed]


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("variant")
    parser.add_argument("deals", type=int)
    parser.add_argument("changes", nargs="+", metavar="SETTING=VALUE,...")
    parser.add_argument("--rule", action="append", default=[], help="a house rule to switch on")
    parser.add_argument("--seed", default="tuning")
    asked = parser.parse_args()
    try:
        rules = jukras.variant(asked.variant, **dict.fromkeys(asked.rule, True))
        usual = tuning_for(rules)
        changed = {
            f"{name}={value}": usual._replace(**{name: float(value)})
            for name, _, values in (change.partition("=") for change in asked.changes)
            for value in values.split(",")
        }
    except (TypeError, ValueError) as error:
        parser.error(str(error))
    deals = (seeded_deal(rules, asked.seed, number) for number in range(asked.deals))
    gains = np.array([gains_on(deal, usual, changed.values()) for deal in deals])
    print(f"{rules.name}, net points a deal against {usual}")
    for name, column in zip(changed, gains.T, strict=True):
        print(f"{name:24} {column.mean():+.4f} ± {1.96 * column.std(ddof=1) / len(column) ** 0.5:.4f}")


if __name__ == "__main__":
    main()
