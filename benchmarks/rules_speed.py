"""How many deals a second one core plays at random through `Deal.apply`, shuffling included.

python benchmarks/rules_speed.py
"""

import argparse
import random
import statistics
import time

from jukras import Deal, Rules, variant
from jukras.rules.cards import PACKS
from jukras.rules.variants import VARIANTS

ROUNDS = 10
STUDENTS_T = 2.262  # for a 95% interval over ten rounds


def deals_a_second(rules: Rules, count: int, chance: random.Random) -> float:
    seats = range(rules.players)
    started = time.process_time()
    for _ in range(count):
        *cards, upcard = chance.sample(PACKS[rules.pack], 5 * rules.players + 1)
        deal = Deal.start(
            rules, chance.choice(seats), [cards[seat :: rules.players] for seat in seats], upcard
        )
        while not deal.is_over:
            deal = deal.apply(chance.choice(deal.legal_moves))
    return count / (time.process_time() - started)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=1000, help="in each round, for each variant")
    count = parser.parse_args().deals
    chance = random.Random(1)
    # The variants take turns, so that a busy spell on the machine falls on all alike.
    rounds = [[deals_a_second(variant(name), count, chance) for name in VARIANTS] for _ in range(ROUNDS)]
    for name, rates in zip(VARIANTS, zip(*rounds, strict=True), strict=True):
        margin = STUDENTS_T * statistics.stdev(rates) / ROUNDS**0.5
        print(f"{name:<11} {statistics.mean(rates):6,.0f} ± {margin:3,.0f} deals a second of CPU time")


if __name__ == "__main__":
    main()
