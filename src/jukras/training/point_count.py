"""Fit the weights of `club`'s point count to its own play.

Wherever the bidding gets to, each plausible bid and the pass are played out. The count is then fitted to
the results, and the next round of deals is bid with the new count. The weights for no trumps are
fitted last, on their own.
"""

import json
import random
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np

from jukras.bots.heuristic import Heuristic, bidding, club_choice, point_count
from jukras.bots.heuristic.point_count import Features, Weights
from jukras.rules import Deal, Move, Rules, View, variant
from jukras.rules.moves import PASS
from jukras.rules.scoring import net_points
from jukras.rules.shuffle import seeded_deal

TABLES = {
    point_count.table_name(rules): rules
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
# Most people bid a good hand where `club` would wait. Without such seats at the table, the count learns
# to rely on a partner who passes good hands.
EAGER_SHARE = 0.7
RIDGE = {"pass": 10.0, "odds": 3.0}


DEALS = 12_000
"""For each table."""

Samples = dict[str, list[tuple[Features, float]]]
"""By the question that a count answers: hands, and how they fared."""


def fit_club(folder: Path, deals: int | None, seed: int, afresh: bool) -> Path:
    """Starts from today's weights, or from a rough guess."""
    path, weights = folder / point_count.WEIGHTS_FILE.name, point_count.weights()
    try:
        for name, rules in TABLES.items():
            if afresh:
                weights[name] = first_guess(rules)
            fit_table(name, deals or DEALS, str(seed))
            fit_no_trump(name, deals or DEALS, str(seed))
    finally:
        point_count.weights.cache_clear()  # `club` bid with the weights as they changed
    path.write_text(json.dumps(weights, indent=1) + "\n", encoding="utf-8")
    return path


def first_guess(rules: Rules) -> dict[str, Weights]:
    seats = [f"round {n}, seat {seat + 1}" for n in ("one", "two") for seat in range(rules.players)]
    make = {"trumps": 1.2, "top trump": 1.2, "second trump": 0.7, "aces": 0.6, "base": -3.2}
    march = {"trumps": 0.6, "aces": 0.6, "base": -3.5}
    lone = {"lone make": make | {"base": -4.2}, "lone march": march} if rules.players == 4 else {}
    return {"make": make, "march": march, "pass": dict.fromkeys(seats, 0.45), **lone}


def played_out(deal: Deal) -> Deal:
    while deal.turn is not None:
        moves = deal.legal_moves
        deal = deal.apply(moves[0] if len(moves) == 1 else club_choice(deal.view(deal.turn)).move)
    return deal


def best_suit(view: View) -> tuple[Move, Features, set[Move]]:
    """The best bid that is not alone, the hand that it makes, and the bids in its suit worth trying."""
    stakes, hands = bidding.Stakes(view), bidding.counted_hands(view)
    best = max((move for move in hands if not move.alone), key=lambda move: stakes.of_bid(hands[move], False))
    in_suit = [move for move in hands if move.suit == best.suit]
    return best, hands[best], {m for m in in_suit if bidding.is_thinkable(view.rules, hands[m], m.alone)}


def add_result(samples: Samples, hand: Features, end: Deal) -> None:
    prefix = "lone " if end.sitting_out else ""
    samples[prefix + "make"].append((hand, end.makers_tricks >= 3))
    if end.makers_tricks >= 3:
        samples[prefix + "march"].append((hand, end.makers_tricks == 5))


def study(deal: Deal, samples: Samples, eager: Sequence[bool], reached: bool = True) -> Deal:
    """Add the samples of this turn to bid and of later ones. Returns the deal as `club` would end it."""
    if deal.turn is None:
        return deal
    view, rules = deal.view(deal.turn), deal.rules
    chosen, rule = club_choice(view)
    if rule is Heuristic.BETTER_TO_WAIT and eager[view.seat]:
        chosen = best_suit(view)[0]
    if not reached:
        return (
            study(deal.apply(chosen), samples, eager, False)
            if chosen == "pass"
            else played_out(deal.apply(chosen))
        )

    best, hand, bids = best_suit(view)
    ends = {bid: played_out(deal.apply(bid)) for bid in sorted(bids | {chosen} - {PASS})}
    for end in ends.values():
        if end.trump == (best.suit or view.upcard.suit):
            add_result(samples, hand, end)

    close = bids and "pass" in view.legal_moves and point_count.chances(rules, hand, False).make < 0.93
    if close or chosen == "pass":
        ends[PASS] = study(deal.apply("pass"), samples, eager, reached=chosen == "pass")
    if close and not deal.apply("pass").is_over:
        bad, good = bidding.Stakes(view).range_of_pass()
        result = (net_points(rules, ends[PASS].points, view.seat) - bad) / (good - bad)
        samples["pass"].append((point_count.as_passer(view, bidding.best_call(view)), result))
    return ends[chosen]


def fit(question: str, samples: list[tuple[Features, float]], prior: Weights) -> dict[str, float]:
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
    return {name: round(float(weight), 3) for name, weight in zip(names, weights, strict=True)}


def fit_table(name: str, deals: int, seed: str) -> None:
    rules, table = TABLES[name], point_count.weights()[name]
    prior = dict(table)
    samples: Samples = defaultdict(list)
    rng = random.Random(seed)
    for number, share in enumerate(SHARE_OF_DEALS_IN_EACH_ROUND):
        for index in range(round(deals * share)):
            eager = [rng.random() < EAGER_SHARE for _ in range(rules.players)]
            study(seeded_deal(rules, f"fit:{seed}:{name}:{number}", index), samples, eager)
        table |= {question: fit(question, found, prior[question]) for question, found in samples.items()}


def fit_no_trump(name: str, deals: int, seed: str) -> None:
    """Everyone passes up to the caller. Few of the hands with under two winners are played."""
    rules, table = TABLES[name], point_count.weights()[name]
    rules = replace(rules, no_trump=True, pack=24 if rules.pack == 25 else rules.pack)
    samples: Samples = defaultdict(list)
    for index in range(deals):
        deal = seeded_deal(rules, f"fit:{seed}:{name}:no trump", index)
        for _ in range(rules.players + index // rules.players % rules.players):
            deal = deal.apply("pass")
        hand = point_count.as_maker(deal.view(deal.turn or 0), "N", ordering=False)
        if hand[point_count.WINNERS] >= 2 or index % 17 == 0:
            for call in (move for move in deal.legal_moves if move.suit == "N"):
                add_result(samples, hand, played_out(deal.apply(call)))
    for question, found in samples.items():
        table[question] = {**table[question], **fit(question, found, {})}
