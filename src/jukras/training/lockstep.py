"""Self-play and learning on a GPU: many deals move in step, and a network scores them all in one pass."""

from collections.abc import Iterator, Sequence
from typing import Any

import torch

from jukras.training import lanes
from jukras.training.device import Records, launch
from jukras.training.lanes import IN_BIDDING, IN_PLAY, LANE
from jukras.training.learner import TARGETS, Learner
from jukras.training.selfplay import LESSON

_TILE = 64
"""A GPU multiplies matrices fastest when their sides are multiples of this."""


class DenseLearner(Learner):
    """Its first layer is a product with rows of feature counts, which a GPU does faster than a sparse sum."""

    def scores(self, tables: Records, games: Records, waiting: Any) -> Any:
        with torch.no_grad():
            return self._layers(self._first_layer(lanes.show_lane, len(waiting), tables, games, waiting))[-1]

    def _find_gradients(self, lessons: Any, temperature: float) -> None:
        size = len(lessons.words)
        sums = self._first_layer(lanes.show_lesson, size, lessons)
        (self._loss([lessons.field(name) for name in TARGETS], sums, temperature) / size).backward()

    def _first_layer(self, show: Any, size: int, *source: Any) -> Any:
        weights = self.first.weight.bfloat16()
        weights = torch.nn.functional.pad(weights, (0, 0, 0, -len(weights) % _TILE))
        rows = weights.new_zeros(size, len(weights))
        launch(show, size, *source, rows.view(torch.int16))
        return rows @ weights


def self_play(learners: Sequence[DenseLearner], tables: Records, deals: int, seed: int) -> Records:
    """The lessons of that many deals, in random order. The learners are the bidding's and the play's."""
    device = tables.words.device
    games = Records.zeros(deals, LANE, device)
    games.field("stream").copy_(stream_seeds(deals, seed, device))
    launch(lanes.deal, deals, tables, games)
    copies: list[Any] = []
    for waiting, scores in _rounds(learners, tables, games):
        launch(lanes.decide, len(waiting), games, waiting, scores)
        earlier = sum(map(len, copies))
        copies.append(games.words[waiting])
        launch(lanes.make_the_move, len(waiting), tables, games, waiting, earlier)

    decisions = Records(torch.cat(copies), LANE)
    counts = decisions.field("trials")
    decisions.field("first_trial").copy_(counts.cumsum(0) - counts)
    trials = decisions.take(torch.repeat_interleave(counts.contiguous()))
    launch(lanes.start_trial, len(trials.words), tables, trials)
    for waiting, scores in _rounds(learners, tables, trials):
        launch(lanes.go_on_with_trial, len(waiting), tables, trials, waiting, scores)

    lessons = Records.zeros(len(decisions.words), LESSON, device)
    launch(lanes.write_lessons, deals, tables, games, decisions, trials, lessons)
    kept = lessons.field("rivals").nonzero()[:, 0]
    chance = torch.Generator(device).manual_seed(seed + 1)
    return lessons.take(kept[torch.randperm(len(kept), generator=chance, device=device)])


def stream_seeds(deals: int, seed: int, device: Any) -> Any:
    return torch.randint(2**62, (deals,), generator=torch.Generator(device).manual_seed(seed), device=device)


def _rounds(learners: Sequence[DenseLearner], tables: Records, games: Records) -> Iterator[tuple[Any, Any]]:
    """The lanes that wait for a network, with its scores, until the caller has ended them all."""
    for learner, stage in zip(learners, (IN_BIDDING, IN_PLAY), strict=True):
        while len(waiting := (games.field("waits") == stage).nonzero()[:, 0].contiguous()):
            yield waiting, learner.scores(tables, games, waiting)
