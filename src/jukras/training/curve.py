"""Strength along a run: each saved set of weights takes one chair among people, on the same deals."""

import json
from pathlib import Path

import numpy as np
from matplotlib.figure import Figure

from jukras.kernel.record import Floats
from jukras.model.outcomes import net_points_by_outcome
from jukras.model.playouts import random_outcomes
from jukras.model.population import PEOPLE, mixed
from jukras.model.weights import Weights, load_weights
from jukras.rules import Rules, variant

PLOT = "strength.png"
_MEASURES = "strength.json"
_DEALS_A_CHAIR = 4000


def gain_over_club(weights: Weights, rules: Rules) -> tuple[float, float]:
    """Net points a deal over the imitation of `club` in the same chair, with half the 95% interval."""

    def points(chair: int, style: str) -> Floats:
        table = mixed([{style: 1} if seat == chair else PEOPLE for seat in range(rules.players)], weights)
        return net_points_by_outcome(rules, chair)[random_outcomes(rules, table, _DEALS_A_CHAIR, seed=chair)]

    gains = np.concatenate(
        [points(chair, "network") - points(chair, "club") for chair in range(rules.players)]
    )
    return float(gains.mean()), float(1.96 * gains.std() / len(gains) ** 0.5)


def update_curve(folder: Path) -> tuple[float, float]:
    """Measure the weights that are new, and draw the plot again. Returns the latest points and margin."""
    record, saved = folder / _MEASURES, sorted(folder.glob("step-*.npz"))
    measures: dict[str, tuple[float, float]] = json.loads(record.read_text()) if record.exists() else {}
    for path in saved:
        if path.name not in measures:
            measures[path.name] = gain_over_club(load_weights(path), variant("american"))
    draft = record.with_suffix(".draft")
    draft.write_text(json.dumps(measures))
    draft.replace(record)

    points, margins = zip(*(measures[path.name] for path in saved), strict=True)
    figure = Figure(figsize=(6.4, 3.6), layout="constrained")
    axes = figure.subplots()
    axes.axhline(0, color="grey", linewidth=0.8)
    steps = [int(path.stem.removeprefix("step-")) for path in saved]
    axes.errorbar(steps, points, margins, marker="o", markersize=3, capsize=2)
    axes.set(xlabel="steps of training", ylabel="net points a deal, with 95% interval")
    axes.set_title("strong less club, in one chair among people, american")
    figure.savefig(folder / PLOT)
    return points[-1], margins[-1]
