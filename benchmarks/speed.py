"""The engine's speed beside DDS and OpenSpiel, as ratios of CPU time in one run.

    python benchmarks/speed.py

It needs the `peers` dependency group. It exits with 1 if a target is missed.
"""

import argparse
import math
import os
import random
import statistics
import subprocess
import sys
import time

from bridge_endings import as_makers_tricks, bridge_ending, movers_tricks

import jukras
from jukras import kernel, solver
from jukras.arena.intervals import student_t
from jukras.rules.shuffle import seeded_deal

RULES = jukras.variant("american")
POSITIONS, THEIR_DEALS, OUR_DEALS = 2000, 10_000, 500_000
SOLVER_TARGET, DEALS_TARGET, START_TARGET = 20, 50, 2.0
# With this little memory DDS takes its small table, which it clears sooner between short endings.
DDS_MEGABYTES = 30
START = """
import jukras
from jukras import bots, kernel, solver
bots.warm_up("pimc")
kernel.random_deals(jukras.variant(), 1)
deal = jukras.Match.start(jukras.variant()).deal.apply("order")
deal = deal.apply(deal.legal_moves[0])
solver.solve(deal), solver.makers_tricks(solver.positions([deal]))
"""


def timed(work):
    """The CPU time of all of this process's threads, and the result."""
    start = time.process_time()
    result = work()
    return time.process_time() - start, result


def opening_position(chance):
    """A deal at its first lead, after random bids. Nobody is alone, since DDS needs four hands."""
    deal = seeded_deal(RULES, str(chance.random()), 0)
    while deal.phase != "play":
        deal = deal.apply(chance.choice([move for move in deal.legal_moves if not move.alone]))
    return deal


def solving_round(dds, number):
    """Seconds a position for DDS and for us. Each sees a position once, and both are handed it packed."""
    chance, answer = random.Random(number), dds.futureTricks()
    deals = [opening_position(chance) for _ in range(POSITIONS)]
    endings, positions = [bridge_ending(dds, deal) for deal in deals], solver.positions(deals)
    theirs, their_tricks = timed(lambda: [movers_tricks(dds, ending, answer) for ending in endings])
    ours, our_tricks = timed(lambda: solver.makers_tricks(positions))
    if list(our_tricks) != list(map(as_makers_tricks, deals, their_tricks)):
        sys.exit(f"the solver and DDS disagree in round {number}")
    return theirs / POSITIONS, ours / POSITIONS


def dealing_round(pyspiel, number):
    """Seconds a deal for OpenSpiel, whose game and bots run inside C++, and for us."""
    game = pyspiel.load_game("euchre")
    players = [pyspiel.make_uniform_random_bot(seat, 4 * number + seat) for seat in range(4)]
    states = enumerate([game.new_initial_state() for _ in range(THEIR_DEALS)], number * THEIR_DEALS)
    theirs, _ = timed(lambda: [pyspiel.evaluate_bots(state, players, seed) for seed, state in states])
    ours, _ = timed(lambda: kernel.random_deals(RULES, OUR_DEALS, seed=number))
    return theirs / THEIR_DEALS, ours / OUR_DEALS


def start_seconds():
    """The CPU time of a new process that loads everything compiled here, and uses it once."""
    environment = {name: value for name, value in os.environ.items() if name != "PYTHONDONTWRITEBYTECODE"}
    program = START + "import time; print(time.process_time())"
    return float(subprocess.check_output([sys.executable, "-c", program], env=environment))


def report(work, peer_name, rounds, target):
    """Print the geometric mean of the rounds' ratios. Returns whether its whole interval meets the target."""
    logs = [math.log(theirs / ours) for theirs, ours in rounds]
    mean, margin = statistics.mean(logs), student_t(len(logs) - 1) * statistics.stdev(logs) / len(logs) ** 0.5
    low, ratio, high = (math.exp(mean + step * margin) for step in (-1, 0, 1))
    theirs, ours = (1e6 * statistics.geometric_mean(side) for side in zip(*rounds, strict=True))
    print(f"{work}: {ours:.3g} us, {peer_name} {theirs:.3g} us")
    print(f"  {ratio:.0f} times as fast (95% interval {low:.0f} to {high:.0f}), target {target}")
    return low >= target


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--rounds", type=int, default=10)
    rounds = range(1, parser.parse_args().rounds + 1)
    if len(rounds) < 3:
        parser.error("an interval needs at least 3 rounds")
    try:
        import pyspiel
        from endplay import _dds as dds
    except ImportError as error:
        sys.exit(f"{error.name} is missing: install the peers with `uv pip install --group peers`")
    dds._dll.SetResources(DDS_MEGABYTES, 1)

    start_seconds()  # compiles, if need be
    solving_round(dds, 0), dealing_round(pyspiel, 0)
    met = [
        report("solve an opening position", "DDS", [solving_round(dds, n) for n in rounds], SOLVER_TARGET),
        report("play a random deal", "OpenSpiel", [dealing_round(pyspiel, n) for n in rounds], DEALS_TARGET),
    ]
    start = statistics.median(start_seconds() for _ in range(3))
    print(f"a second start: {start:.2f} s of CPU time, target {START_TARGET:g}")
    sys.exit(0 if all(met) and start <= START_TARGET else 1)


if __name__ == "__main__":
    main()
