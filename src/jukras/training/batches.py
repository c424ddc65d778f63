"""The lessons for each step of learning, from self-play on the processor's threads or on a GPU."""

from collections.abc import Callable, Generator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from itertools import count
from typing import Any, NamedTuple

import numpy as np
import torch
from numpy.typing import NDArray

from jukras.bots.base import stable_hash
from jukras.bots.neural.weights import Weights
from jukras.kernel.chance import new_stream
from jukras.training import lockstep, selfplay
from jukras.training.curriculum import training_tables
from jukras.training.device import Records

_LESSONS_A_STEP = 8192
_GPU_DEALS_A_STEP, _GPU_STEPS_AT_ONCE = 2**15, 8


class Batch(NamedTuple):
    bidding: Any
    play: Any
    deals: int


def batches_from_threads(
    latest: Callable[[], Weights], workers: int, seed: int, first_step: int
) -> Generator[Batch, None, None]:
    tables = training_tables(seed)

    def start_deals(step: int) -> list[Future[tuple[NDArray[np.void], int]]]:
        weights, size = latest(), _LESSONS_A_STEP // workers
        streams = (new_stream(stable_hash(seed, step, worker)) for worker in range(workers))
        return [pool.submit(selfplay.self_play, weights, tables, size, stream) for stream in streams]

    with ThreadPoolExecutor(workers) as pool:
        playing = start_deals(first_step)
        for step in count(first_step):
            # The next step's deals are played while this one's are learnt, so that no core waits.
            played, playing = playing, start_deals(step + 1)
            parts, deals = zip(*(future.result() for future in played), strict=True)
            lessons = np.concatenate(parts, dtype=parts[0].dtype)
            yield Batch(lessons[~lessons["in_play"]], lessons[lessons["in_play"]], sum(deals))


def batches_from_gpu(learners: Sequence[Any], seed: int, first_step: int) -> Generator[Batch, None, None]:
    torch.backends.cuda.matmul.allow_tf32 = True
    tables = Records.copy_of(training_tables(seed), learners[0].first.weight.device)
    for step in count(first_step, _GPU_STEPS_AT_ONCE):
        deals = _GPU_DEALS_A_STEP * _GPU_STEPS_AT_ONCE
        lessons = lockstep.self_play(learners, tables, deals, stable_hash(seed, step))
        in_play = lessons.field("in_play")
        shares = (lessons.words[part].tensor_split(_GPU_STEPS_AT_ONCE) for part in (~in_play, in_play))
        for bidding, play in zip(*shares, strict=True):
            yield Batch(Records(bidding, lessons.dtype), Records(play, lessons.dtype), _GPU_DEALS_A_STEP)
