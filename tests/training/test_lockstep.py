"""The GPU's way of training agrees with the processor's. Without a GPU, its threads run one by one."""

import numpy as np
import pytest

from jukras.bots.neural.bidding_sight import BIDDING_FEATURES
from jukras.bots.neural.play_sight import PLAY_FEATURES
from jukras.bots.neural.weights import Weights, load_weights
from jukras.kernel.chance import new_stream
from jukras.training.curriculum import training_tables
from jukras.training.selfplay import LESSON, self_play
from tests.support.training import with_the_extra

pytestmark = with_the_extra


@pytest.fixture
def device():
    from jukras.training.device import has_gpu

    return "cuda" if has_gpu() else "cpu"


def untaught(kind, features, device="cpu"):
    """A learner with firm opinions, which are the same for every kind."""
    import torch

    torch.manual_seed(0)
    learner = kind(features, 1, device)
    learner.layers[-1].weight.data.copy_(3 * torch.randn(learner.layers[-1].weight.shape))
    return learner


def test_deals_in_lockstep_give_the_lessons_that_deals_one_by_one_would(device):
    from jukras.training import lockstep
    from jukras.training.device import Records

    learners = [untaught(lockstep.DenseLearner, size, device) for size in (BIDDING_FEATURES, PLAY_FEATURES)]
    weights, tables, deals = Weights(*(one.matrix() for one in learners)), training_tables(1), 600
    ours = lockstep.self_play(learners, Records.copy_of(tables, device), deals, seed=1)
    ours = ours.words.cpu().numpy().view(LESSON)[:, 0]

    # The same streams give the same deals. Which rivals are tried is by lot, so those in both are compared.
    theirs = {}
    for number, seed in enumerate(lockstep.stream_seeds(deals, 1, device).tolist()):
        table = tables[number * len(tables) // deals :][:1]
        theirs |= gains(self_play(weights, table, 1, new_stream(seed))[0])
    both = [(gain, theirs[key]) for key, gain in gains(ours).items() if key in theirs]
    assert sum(gain != 0 for gain, _ in both) > 50
    # The two round differently, which turns a near tie now and then.
    assert np.mean([gain == other for gain, other in both]) > 0.95


def gains(lessons):
    return {
        (lesson["on"][: lesson["size"]].tobytes(), lesson["best"], lesson["rival"][place]): lesson["gain"][
            place
        ]
        for lesson in lessons
        for place in range(lesson["rivals"])
    }


def test_the_dense_learner_finds_the_gradients_that_the_sparse_one_does(device):
    from jukras.training.device import Records
    from jukras.training.learner import Learner
    from jukras.training.lockstep import DenseLearner

    lessons = self_play(load_weights(), training_tables(1), 2000, new_stream(1))[0]
    lessons = lessons[lessons["in_play"]]
    sparse, dense = untaught(Learner, PLAY_FEATURES), untaught(DenseLearner, PLAY_FEATURES, device)
    sparse.learn(lessons, rate=0, temperature=0.1)
    dense.learn(Records.copy_of(lessons, device), rate=0, temperature=0.1)
    for theirs, ours in zip(sparse.network.parameters(), dense.network.parameters(), strict=True):
        assert (ours.grad.cpu() - theirs.grad).norm() < 0.1 * theirs.grad.norm()
