"""Teach small networks to guess `club`'s moves, so that compiled code can seat it.

They must be made again when `club` changes, or the meaning of a feature does.
"""

from functools import partial
from pathlib import Path
from random import Random
from typing import Any

import numpy as np
import torch

from jukras.bots.base import stable_hash
from jukras.bots.heuristic import club_choice
from jukras.kernel.bits import count
from jukras.kernel.convert import MOVE_NUMBER, kernel_deal, kernel_rules
from jukras.kernel.flow import apply
from jukras.kernel.jit import inner
from jukras.kernel.layout import LONGEST_DEAL, PLAY, KernelDeal, KernelRules
from jukras.kernel.record import Records
from jukras.model.candidates import candidate_moves, representative
from jukras.model.decided import decided_by_tricks
from jukras.model.features.bidding import encode_bidding
from jukras.model.features.blocks import BIDDING_FEATURES, PLAY_FEATURES
from jukras.model.features.inputs import MOVE_BITS, Inputs
from jukras.model.features.play import encode_play
from jukras.model.network import new_workspace
from jukras.model.weights import CLUB_FILE, Matrix, Weights, save_weights
from jukras.rules.shuffle import seeded_deal
from jukras.training.curriculum import training_rules
from jukras.training.examples import EXAMPLE, Example
from jukras.training.learner import Learner
from jukras.training.run import write

_DEALS = 120_000
_LATER_LAYERS, _PASSES, _BATCH, _RATE = 2, 4, 1024, 4e-3
# Some moves are random, so that it also learns what `club` does where its own play seldom leads.
_CHANCE_OF_A_RANDOM_MOVE = 0.05


class _Imitator(Learner):
    def error(self, gaps: Any, gain: Any, tried: Any, temperature: float) -> Any:
        """The cross-entropy of the move made, against which the gaps are measured."""
        return (gaps.clamp(max=30).exp() * tried).sum(1).log1p().sum()


def imitate_club(folder: Path, deals: int | None, seed: int) -> Path:
    torch.set_num_threads(1)
    torch.manual_seed(stable_hash(seed))
    examples = _clubs_choices(deals or _DEALS, seed)
    in_play = examples["in_play"]
    weights = Weights(_learn(examples[~in_play], BIDDING_FEATURES), _learn(examples[in_play], PLAY_FEATURES))
    write(folder / CLUB_FILE.name, partial(save_weights, weights))
    return folder / CLUB_FILE.name


def _clubs_choices(deals: int, seed: int) -> Records:
    rng, mix = Random(seed), training_rules(seed)
    examples, written = np.zeros(deals * LONGEST_DEAL, EXAMPLE), 0
    inputs = new_workspace()
    for number in range(deals):
        deal = seeded_deal(rng.choice(mix), f"club {seed}", number)
        rules, position = kernel_rules(deal.rules), kernel_deal(deal)
        while deal.turn is not None and not decided_by_tricks(rules, position):
            move = rng.choice(deal.legal_moves)
            if len(deal.legal_moves) > 1:
                clubs = club_choice(deal.view(deal.turn)).move
                written += _write_example(examples[written], rules, position, MOVE_NUMBER[clubs], inputs)
                move = move if rng.random() < _CHANCE_OF_A_RANDOM_MOVE else clubs
            deal = deal.apply(move)
            apply(rules, position, MOVE_NUMBER[move])
    return examples[:written]


@inner
def _write_example(example: Example, rules: KernelRules, deal: KernelDeal, move: int, inputs: Inputs) -> bool:
    moves, made = candidate_moves(rules, deal), representative(rules, deal, move)
    if count(moves) == 1 or not moves >> made & 1:
        return False
    example.in_play = deal.phase == PLAY
    if example.in_play:
        encode_play(rules, deal, inputs)
    else:
        encode_bidding(rules, deal, inputs)
    example.size, example.best = inputs.size, inputs.output_of[made]
    for place in range(inputs.size):
        example.on[place] = inputs.on[place]
    for rival in range(MOVE_BITS):
        if moves >> rival & 1 and rival != made:
            example.rival[example.rivals] = inputs.output_of[rival]
            example.rivals += 1
    return True


def _learn(examples: Records, features: int) -> Matrix:
    rng, learner = np.random.default_rng(0), _Imitator(features, _LATER_LAYERS)
    steps = _PASSES * len(examples) // _BATCH + 1
    for step in range(steps):
        learner.learn(examples[rng.integers(len(examples), size=_BATCH)], _RATE * (1 - step / steps), 1.0)
    return learner.matrix()
