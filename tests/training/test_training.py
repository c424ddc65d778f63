import importlib.util
import json
import shutil
import sys
from functools import cache

import numpy as np
import pytest

from jukras import Match, variant
from jukras.bots.heuristic import point_count
from jukras.bots.strong import Strong
from jukras.model.features.blocks import BIDDING_FEATURES, PLAY_FEATURES, SCORE_FEATURES
from jukras.model.population import people
from jukras.model.weights import SELF_PLAY_FILE, load_weights
from jukras.training.curriculum import curriculum, training_people
from jukras.training.examples import MOST_RIVALS, make_examples
from tests.support.cli import jukras_cli

HAS_THE_EXTRA = all(map(importlib.util.find_spec, ("torch", "matplotlib")))
with_the_extra = pytest.mark.skipif(not HAS_THE_EXTRA, reason="the train extra is not installed")
settings = cache(curriculum)


@pytest.fixture
def small_steps(monkeypatch):
    monkeypatch.setattr("jukras.training.run._EXAMPLES_A_SHARD", 256)


def examples_of(size):
    return make_examples(people()._replace(people=training_people(1)), settings(1), size, seed=1)[0]


def test_the_curriculum_has_every_table_size_each_switch_both_ways_and_scores_near_the_end():
    mix = settings(1).rules
    assert len(set(zip(mix["players"], mix["pack"], strict=True))) == 12
    for switch in (name for name in mix.dtype.names if mix.dtype[name].kind == "b"):
        assert 0 < mix[switch].mean() < 1
    assert {(1, 1), (1, 3), (3, 1), (0, 0)} <= {tuple(needs[:2]) for needs in settings(1).needs.tolist()}


def test_examples_repeat_and_find_the_rivals_of_a_trained_network_worse_on_average():
    examples = examples_of(12_000)
    assert np.array_equal(examples, examples_of(12_000))
    for in_play in (False, True):
        part = examples[examples["in_play"] == in_play]
        tried = np.arange(MOST_RIVALS) < part["rivals"][:, None]
        assert (part["rival"] != part["best"][:, None])[tried].all()
        assert part["gain"][tried].mean() < 0


@with_the_extra
def test_the_first_layer_learns_for_the_features_that_are_on_and_no_others():
    import torch

    from jukras.training.learner import Learner

    examples = examples_of(300)
    examples, learner = examples[examples["in_play"]], Learner(PLAY_FEATURES, later_layers=1)
    torch.nn.init.normal_(learner.layers[-1].weight)
    on = {feature for example in examples for feature in example["on"][: example["size"]].tolist()}
    for example in examples:
        example["on"][example["size"] :] = min(set(range(PLAY_FEATURES)) - on)
    learner.learn(examples, rate=0, temperature=0.1)
    assert set(learner.first.weight.grad.any(dim=1).nonzero().flatten().tolist()) == on


@with_the_extra
def test_our_muon_takes_the_steps_that_pytorchs_would():
    import torch

    from jukras.training.muon import Muon

    torch.manual_seed(0)
    ours, theirs = (torch.nn.Parameter(torch.zeros(16, 32)) for _ in range(2))
    optimisers = Muon([ours], 0.04), torch.optim.Muon([theirs], 1e-3, 0.04, adjust_lr_fn="match_rms_adamw")
    for _ in range(3):
        ours.grad = torch.randn(16, 32)
        theirs.grad = ours.grad.clone()
        for optimiser in optimisers:
            optimiser.step()
    assert (ours - theirs).norm() < 0.05 * theirs.norm()


def test_train_without_its_extra_says_how_to_get_it(tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "torch", None)
    monkeypatch.delitem(sys.modules, "jukras.training.run", raising=False)
    result = jukras_cli("train", tmp_path)
    assert (result.code, ".[train]" in result.err) == (1, True)


@with_the_extra
@pytest.mark.usefixtures("small_steps")
def test_a_run_saves_playable_weights_and_a_plot_and_ends_alike_whatever_its_threads_and_pauses(tmp_path):
    from jukras.training.run import FIRST_STAGE, Run

    straight = Run(tmp_path / "straight", seed=1)
    assert list(straight.train(steps=2, workers=1)) == [False, True]
    assert list(Run(tmp_path, seed=1).train(steps=2, workers=3, seconds=1e-9)) == [True]
    resumed = jukras_cli("train", tmp_path, "--steps", 2, "--minutes", 5, "--workers", 2)
    assert "Resuming" in resumed.out
    weights = load_weights(tmp_path / "weights.npz")
    assert all(map(np.array_equal, weights, straight.weights()))
    assert not any(map(np.array_equal, weights, load_weights(FIRST_STAGE)))
    assert len(json.loads((tmp_path / "strength.json").read_text())) == 2
    assert (tmp_path / "strength.png").read_bytes().startswith(b"\x89PNG")
    match = Match.start(variant(), seed=1)
    assert Strong(1, tmp_path / "weights.npz").choose(match.view(match.turn)) in match.legal_moves


@with_the_extra
@pytest.mark.usefixtures("small_steps")
def test_a_runs_last_steps_change_nothing_but_how_the_score_counts(tmp_path):
    from jukras.training.run import Run

    run = Run(tmp_path, seed=1)
    run.progress.steps, before = 19, run.weights()
    list(run.train(steps=20, workers=1))
    changed = np.flatnonzero((run.weights().bidding != before.bidding).any(axis=1))
    assert changed.size and changed.max() < 2 * BIDDING_FEATURES
    assert min(changed % BIDDING_FEATURES) >= SCORE_FEATURES.start
    assert np.array_equal(run.weights().play, before.play)


@with_the_extra
def test_a_run_that_was_counted_in_minutes_goes_on_from_its_weights(tmp_path):
    import torch

    from jukras.training.run import Run

    torch.save({"version": (1, 3), "progress": {"seed": 2, "seconds": 9.0}}, tmp_path / "checkpoint.pt")
    shutil.copy(SELF_PLAY_FILE, tmp_path / "weights.npz")
    assert np.array_equal(Run(tmp_path, seed=1).weights().bidding[:, :45], load_weights().bidding[:, :45])


@with_the_extra
def test_a_damaged_checkpoint_is_refused_and_left_alone(tmp_path):
    (tmp_path / "checkpoint.pt").write_text("cut sho")
    result = jukras_cli("train", tmp_path)
    assert (result.code, "damaged" in result.err) == (1, True)
    assert (tmp_path / "checkpoint.pt").read_text() == "cut sho"


def test_clubs_count_is_fitted_into_the_folder_and_club_itself_is_left_alone(tmp_path):
    shipped = json.loads(point_count.WEIGHTS_FILE.read_text())
    assert jukras_cli("train", tmp_path, "--part", "club", "--steps", 20).code == 0
    fitted = json.loads((tmp_path / "point_count.json").read_text())
    assert fitted.keys() == shipped.keys()
    assert fitted != shipped == point_count.weights()


@with_the_extra
def test_the_imitation_of_club_is_written_as_weights(tmp_path):
    assert jukras_cli("train", tmp_path, "--part", "imitation", "--steps", 30).code == 0
    match = Match.start(variant(), seed=1)
    assert Strong(1, tmp_path / "club.npz").choose(match.view(match.turn)) in match.legal_moves
