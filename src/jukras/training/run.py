"""A training run: its recipe, its checkpoints, and resuming.

A run's weights depend on its recipe and seed alone: not on the clock, the threads, or where it was paused.
"""

import time
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import asdict, dataclass
from fractions import Fraction
from functools import partial
from pathlib import Path
from typing import BinaryIO, NamedTuple

import numpy as np
import torch

from jukras.bots.base import stable_hash
from jukras.kernel.record import Records
from jukras.model.features.blocks import BIDDING_FEATURES, PLAY_FEATURES, SCORE_FEATURES
from jukras.model.population import CLUB, people
from jukras.model.weights import (
    BIDDING_POINTS,
    PLAY_POINTS,
    VERSION,
    Weights,
    aligned,
    load_weights,
    save_weights,
)
from jukras.training.curriculum import curriculum, training_people
from jukras.training.examples import EXAMPLE, make_examples
from jukras.training.learner import Learner

CHECKPOINT = "checkpoint.pt"
WEIGHTS = "weights.npz"
FIRST_STAGE = Path(__file__).with_name("self_play.npz")
"""Networks from 95 million deals of pure self-play, which a run starts from."""

_CHECKPOINT_VERSION, _TIMED_CHECKPOINT = (2, VERSION), (1, VERSION)
_LATER_LAYERS = 3
_SHARDS, _EXAMPLES_A_SHARD = 16, 2048
_WARM_UP_STEPS = 100
_STEPS_BETWEEN_CHECKPOINTS = 500
# Any one score is rare, and at the usual rate a bid such as a donation is never learnt. So a run's last steps
# are all near a game's end, and move only the score's own weights, but fast.
_SHARE_FOR_THE_SCORE, _RATE_FOR_THE_SCORE = Fraction(1, 20), 3e-2


class Recipe(NamedTuple):
    steps: int
    rates: tuple[float, float]
    """The highest learning rates, for bidding and for play. They fall to nothing over the run."""
    first_temperatures: tuple[float, float]
    """The points that one unit of score stands for. As they fall, examples gather on closer calls."""


FROM_FIRST_STAGE = Recipe(4000, (2e-3, 1.2e-3), (BIDDING_POINTS, PLAY_POINTS))
FROM_NOTHING = Recipe(12_000, (3e-3, 3e-3), (0.15, 0.06))


class BadCheckpoint(ValueError):
    def __init__(self, path: Path) -> None:
        super().__init__(f"{path} is not a checkpoint of this release")
        self.path = path


@dataclass
class Progress:
    seed: int
    afresh: bool
    steps: int = 0
    deals: int = 0
    seconds: float = 0.0


class Run:
    """The run in a folder: from its checkpoint if it has one, else new."""

    def __init__(self, folder: Path, seed: int, afresh: bool = False) -> None:
        folder.mkdir(parents=True, exist_ok=True)
        torch.set_num_threads(1)
        torch.manual_seed(stable_hash(seed))
        self.folder, self.progress = folder, Progress(seed, afresh)
        self.bidding, self.play = (Learner(size, _LATER_LAYERS) for size in (BIDDING_FEATURES, PLAY_FEATURES))
        self._playing = self.weights()
        """The weights that play the next step's deals. They lag by a step, so that play never waits."""
        if (folder / CHECKPOINT).exists():
            self._restore()
        elif not afresh:
            self._start_from(FIRST_STAGE)

    @property
    def recipe(self) -> Recipe:
        return FROM_NOTHING if self.progress.afresh else FROM_FIRST_STAGE

    def weights(self) -> Weights:
        return Weights(self.bidding.matrix(), self.play.matrix())

    def train(self, steps: int, workers: int, seconds: float = np.inf) -> Iterator[bool]:
        """Learn up to that step, or pause once the run is that old. After each step, says if it was saved."""
        progress, seed = self.progress, self.progress.seed
        settings, others = curriculum(seed), people()._replace(people=training_people(seed))
        usual_steps = steps - int(steps * _SHARE_FOR_THE_SCORE)
        with ThreadPoolExecutor(workers) as pool:

            def start_playing(step: int) -> list[Future[tuple[Records, int]]]:
                deals = settings if step < usual_steps else settings.bids_for_the_score()
                population = others._replace(networks=(self._playing, others.networks[CLUB]))
                play = partial(make_examples, population, deals, _EXAMPLES_A_SHARD)
                return [pool.submit(play, stable_hash(seed, step, shard)) for shard in range(_SHARDS)]

            coming = start_playing(progress.steps)
            while progress.steps < steps and progress.seconds < seconds:
                started, self._playing = time.monotonic(), self.weights()
                due, coming = coming, start_playing(progress.steps + 1)
                shards = [shard.result() for shard in due]
                examples = np.concatenate([made for made, _ in shards], dtype=EXAMPLE)
                if progress.steps < usual_steps:
                    self._learn(examples, usual_steps)
                else:
                    rate = _RATE_FOR_THE_SCORE * (steps - progress.steps) / (steps - usual_steps)
                    self.bidding.learn_only(SCORE_FEATURES, examples, rate, BIDDING_POINTS)
                progress.steps += 1
                progress.deals += sum(dealt for _, dealt in shards)
                # Compilation and a sleeping machine are not training time.
                progress.seconds += min(time.monotonic() - started, 5.0)
                is_last = progress.steps == steps or progress.seconds >= seconds
                if saved := is_last or progress.steps % _STEPS_BETWEEN_CHECKPOINTS == 0:
                    self.save()
                yield saved
            pool.shutdown(cancel_futures=True)

    def save(self) -> None:
        checkpoint = {
            "version": _CHECKPOINT_VERSION,
            "progress": asdict(self.progress),
            "bidding": self.bidding.state(),
            "play": self.play.state(),
            "playing": [torch.from_numpy(matrix.view(np.int16)) for matrix in self._playing],
        }
        write(self.folder / CHECKPOINT, lambda file: torch.save(checkpoint, file))
        for name in (WEIGHTS, f"step-{self.progress.steps:06}.npz"):
            write(self.folder / name, partial(save_weights, self.weights()))

    def _learn(self, examples: Records, steps: int) -> None:
        done, warmth = self.progress.steps / steps, min(1, (self.progress.steps + 1) / _WARM_UP_STEPS)
        for in_play, (learner, last) in enumerate([(self.bidding, BIDDING_POINTS), (self.play, PLAY_POINTS)]):
            rate, first = self.recipe.rates[in_play], self.recipe.first_temperatures[in_play]
            temperature = first * (last / first) ** done**0.5
            learner.learn(examples[examples["in_play"] == in_play], rate * warmth * (1 - done), temperature)

    def _start_from(self, path: Path) -> None:
        for learner, matrix in zip((self.bidding, self.play), load_weights(path), strict=True):
            learner.start_from(matrix)
        self._playing = self.weights()

    def _restore(self) -> None:
        path = self.folder / CHECKPOINT
        with path.open("rb") as file:
            try:
                checkpoint = torch.load(file, weights_only=True)
                if checkpoint["version"] == _TIMED_CHECKPOINT:
                    # It has no steps to go on from, so its weights are this run's first stage.
                    self.progress.afresh = False
                    return self._start_from(self.folder / WEIGHTS)
                version, self.progress = checkpoint["version"], Progress(**checkpoint["progress"])
                self.bidding.restore(checkpoint["bidding"])
                self.play.restore(checkpoint["play"])
                self._playing = Weights(
                    *(aligned(matrix.numpy().view(np.uint16)) for matrix in checkpoint["playing"])
                )
            except Exception as error:  # PyTorch raises many kinds for a damaged file
                raise BadCheckpoint(path) from error
        if version != _CHECKPOINT_VERSION:
            raise BadCheckpoint(path)
        return None


def write(path: Path, contents: Callable[[BinaryIO], None]) -> None:
    """Replace a file in one step, so that a run cut short leaves the old one whole."""
    draft = path.with_suffix(".draft")
    with draft.open("wb") as file:
        contents(file)
    draft.replace(path)
