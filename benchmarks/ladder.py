"""The tables of docs/bots.md: each contest's net points a deal, with half its 95% interval.

python benchmarks/ladder.py                     everything
python benchmarks/ladder.py strong partners     some parts
"""

import argparse
import time
from functools import partial
from pathlib import Path

import numpy as np

from jukras import Match, arena, bots
from jukras.bots.neural.players import Strong
from jukras.rules.variants import VARIANTS

# The paired deals that bring an interval to about ±0.025. A quarter of them give ±0.05.
DEALS = {"american": 3400, "classic": 3400, "railroad": 7200, "cutthroat": 1000, "two-handed": 1600}
MATCHES = 500


def contests(part, early):
    """(A, B, variant, paired deals)."""
    if part == "simple":
        pairs = ("novice", "random"), ("club", "novice"), ("club", "pimc")
        return [(a, b, name, deals) for a, b in pairs for name, deals in DEALS.items()]
    if part == "strong":
        return [("strong", b, name, 2 * deals) for b in ("pimc", "club") for name, deals in DEALS.items()]
    if part == "expert":
        return [("expert", "pimc", name, DEALS[name] // (1 if name == "american" else 4)) for name in DEALS]
    if part == "search":
        return [("expert", "strong", name, deals // 8) for name, deals in DEALS.items()]
    if part == "early":
        pairs = (partial(Strong, weights=early), "pimc"), ("expert", partial(Strong, weights=early))
        return [(a, b, "american", DEALS["american"]) for a, b in pairs if early]
    return [
        (f"{level}+{partner}", f"pimc+{partner}", name, DEALS[name] // share)
        for level, share in (("strong", 1), ("expert", 2))
        for partner in ("club", "pimc")
        for name in ("american", "classic")
    ]


def report_matches(matches, options):
    result = arena.run("expert", "pimc", rules="american", matches=matches, **options)
    print(
        f"expert wins {result.win_rate:.1%} ± {result.win_margin:.1%} of {2 * matches} matches against pimc"
    )


def report_thinking(seed):
    """The CPU time of expert's moves, forced ones left out, over a match in each variant."""
    bots.warm_up("expert")
    expert, seconds = bots.load("expert", seed=seed), []
    for rules in VARIANTS.values():
        match = Match.start(rules, seed=seed)
        while not match.is_over:
            view, started = match.view(match.turn), time.process_time()
            match = match.apply(expert.choose(view))
            seconds += [time.process_time() - started] * (len(view.legal_moves) > 1)
    median, most, longest = np.percentile(seconds, [50, 95, 100])
    print(f"{len(seconds)} choices: median {median:.3f} s, 95% under {most:.3f} s, longest {longest:.3f} s")


def main():
    parts = ["simple", "strong", "expert", "search", "early", "partners", "matches", "thinking"]
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("parts", nargs="*", default=parts, help=", ".join(parts))
    parser.add_argument("--seed", default="ladder-1")
    parser.add_argument("--workers", type=int)
    parser.add_argument("--share", type=float, default=1.0, help="of the usual deals, for a quicker look")
    parser.add_argument("--early", type=Path, help="weights from early in a run of jukras train")
    arguments = parser.parse_args()
    if unknown := set(arguments.parts) - set(parts):
        parser.error(f"no such part: {', '.join(sorted(unknown))}")
    options = {"seed": arguments.seed, "workers": arguments.workers}
    for part in arguments.parts:
        if part == "matches":
            report_matches(round(MATCHES * arguments.share), options)
        elif part == "thinking":
            report_thinking(arguments.seed)
        else:
            for a, b, name, deals in contests(part, arguments.early):
                result = arena.run(a, b, rules=name, deals=round(deals * arguments.share), **options)
                figure = f"{result.points:+.3f} ± {result.margin:.3f}"
                print(
                    f"| {result.a.name} | {result.b.name} | {name} | {result.rounds} | {figure} |", flush=True
                )


if __name__ == "__main__":
    main()
