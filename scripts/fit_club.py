"""Fit the weights of `club`'s point count to its own play.

    python scripts/fit_club.py [--deals 12000] [--afresh] [TABLE ...]

Wherever the bidding gets to, each plausible bid and the pass are played out. The count is then fitted to
the results, and the next round of deals is bid with the new count.
"""

import argparse
import json
from collections import defaultdict

import numpy as np

from jukras import Deal, variant
from jukras.bots.thumb import bidding, club_choice, count
from jukras.rules.scoring import net_points
from jukras.rules.shuffle import seeded_deal

TABLES = {
    count.table_name(rules): rules
    for rules in (
        variant("american"),
        variant("classic"),
        variant("railroad"),
        variant("cutthroat"),
        variant("cutthroat", pack=24),
        variant("two-handed"),
        variant("two-handed", pack=32),
    )
}
SHARE_OF_DEALS_IN_EACH_ROUND = (0.1, 0.3, 0.6)
RIDGE = {"pass": 10.0, "odds": 0.7}


def first_guess(rules):
    seats = [f"round {n}, seat {seat + 1}" for n in ("one", "two") for seat in range(rules.players)]
    make = {"trumps": 1.2, "top trump": 1.2, "second trump": 0.7, "aces": 0.6} | dict.fromkeys(seats, -3.2)
    march = {"trumps": 0.6, "aces": 0.6} | dict.fromkeys(seats, -3.5)
    lone = {"lone make": make | dict.fromkeys(seats, -4.2), "lone march": march} if rules.players == 4 else {}
    return {"make": make, "march": march, "pass": dict.fromkeys(seats, 0.45), **lone}


def played_out(deal: Deal) -> Deal:
    while deal.turn is not None:
        moves = deal.legal_moves
        deal = deal.apply(moves[0] if len(moves) == 1 else club_choice(deal.view(deal.turn)).move)
    return deal


def study(deal, samples, reached=True):
    """Add the samples of this turn to bid and of later ones. Returns the deal as `club` would end it."""
    if deal.is_over:
        return deal
    view, rules = deal.view(deal.turn), deal.rules
    chosen = club_choice(view).move
    if not reached:
        return (
            study(deal.apply(chosen), samples, False) if chosen == "pass" else played_out(deal.apply(chosen))
        )

    stakes = bidding.Stakes(view)
    values = bidding.bid_values(view, stakes)
    best = max((move for move in values if not move.alone), key=values.get)
    hand = count.as_maker(view, best.suit or view.upcard.suit, best.kind == "order")
    make = count.chances(rules, hand, alone=False).make
    may_pass = "pass" in view.legal_moves
    bids = {best} if make > 0.3 or not may_pass else set()
    if rules.players == 4 and make > (0.55 if rules.partners_best else 0.72):
        bids.add(f"{best} alone")
    ends = {bid: played_out(deal.apply(bid)) for bid in sorted(bids | {chosen} - {"pass"})}
    for end in ends.values():
        if end.trump == (best.suit or view.upcard.suit):
            prefix = "lone " if end.sitting_out else ""
            samples[prefix + "make"].append((hand, end.makers_tricks >= 3))
            if end.makers_tricks >= 3:
                samples[prefix + "march"].append((hand, end.makers_tricks == 5))

    close = may_pass and 0.3 < make < 0.93
    if close or chosen == "pass":
        ends["pass"] = study(deal.apply("pass"), samples, reached=chosen == "pass")
    if close and not deal.apply("pass").is_over:
        bad, good = stakes.range_of_pass()
        result = (net_points(rules, ends["pass"].points, view.seat) - bad) / (good - bad)
        samples["pass"].append((count.as_passer(view, bidding.best_call(view)), result))
    return ends[chosen]


def fit(question, samples, prior):
    """Least squares for the pass and logistic regression for the rest, both drawn towards the prior."""
    names = sorted(
        {name for features, _ in samples for name, amount in features.items() if amount} | set(prior)
    )
    x = np.array([[features.get(name, 0) for name in names] for features, _ in samples], float)
    y = np.array([result for _, result in samples], float)
    start = np.array([prior.get(name, 0.0) for name in names])
    ridge = RIDGE["pass" if question == "pass" else "odds"] * np.eye(len(names))
    weights = start.copy()
    for _ in range(1 if question == "pass" else 20):
        guess = x @ weights if question == "pass" else 1 / (1 + np.exp(-x @ weights))
        slope = np.ones(len(y)) if question == "pass" else guess * (1 - guess)
        step = np.linalg.solve((x.T * slope) @ x + ridge, x.T @ (y - guess) - ridge @ (weights - start))
        weights += step / max(1, np.abs(step).max())
    return {name: round(float(weight), 2) for name, weight in zip(names, weights, strict=True)}


def fit_table(name, deals, seed):
    rules, table = TABLES[name], count.weights()[name]
    prior = dict(table)
    samples = defaultdict(list)
    for number, share in enumerate(SHARE_OF_DEALS_IN_EACH_ROUND):
        for index in range(round(deals * share)):
            study(seeded_deal(rules, f"fit:{seed}:{name}:{number}", index), samples)
        table |= {question: fit(question, found, prior[question]) for question, found in samples.items()}
    print(name, {question: len(found) for question, found in samples.items()}, flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("tables", nargs="*", metavar="TABLE", help=f"by default all: {'; '.join(TABLES)}")
    parser.add_argument("--deals", type=int, default=12_000, help="for each table")
    parser.add_argument("--seed", default="1")
    parser.add_argument("--afresh", action="store_true", help="start from a rough guess, not today's weights")
    options = parser.parse_args()
    if unknown := set(options.tables) - set(TABLES):
        parser.error(f"no such table: {'; '.join(sorted(unknown))}")
    for name in options.tables or TABLES:
        if options.afresh:
            count.weights()[name] = first_guess(TABLES[name])
        fit_table(name, options.deals, options.seed)
        count.WEIGHTS_FILE.write_text(json.dumps(count.weights(), indent=1) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
