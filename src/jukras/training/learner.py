"""The networks in PyTorch, and one step of learning."""

from copy import deepcopy
from itertools import pairwise
from typing import Any

import numpy as np
import torch

from jukras.kernel.layout import PASS
from jukras.kernel.record import Records
from jukras.model.features.inputs import OUTPUTS
from jukras.model.simd import WIDTH
from jukras.model.weights import FIRST_LAYER, Matrix, aligned
from jukras.training.muon import Muon

_CHUNK = 2048
"""Examples in one pass, few enough to stay in the processor's cache."""
_COST_OF_ACTIVITY = 5e-5
"""A small loss for each unit's value. It keeps most units off, and those cost nothing in play."""


class Learner:
    """One network, with its optimisers."""

    def __init__(self, features: int, later_layers: int) -> None:
        self.first = torch.nn.EmbeddingBag(features, FIRST_LAYER, mode="sum")
        sizes = [FIRST_LAYER, *[WIDTH] * later_layers, OUTPUTS]
        self.layers = torch.nn.ModuleList(torch.nn.Linear(*shape) for shape in pairwise(sizes))
        self.network = torch.nn.ModuleList([self.first, self.layers])
        torch.nn.init.normal_(self.first.weight, std=0.1)
        torch.nn.init.zeros_(self.layers[-1].weight)
        hidden = [layer.weight for layer in self.layers[:-1]]
        rest = [self.first.weight, self.layers[-1].weight, *(layer.bias for layer in self.layers)]
        self.optimisers = [
            Muon(hidden, weight_decay=0.04),
            torch.optim.AdamW(rest, betas=(0.9, 0.99), weight_decay=0.04, fused=True),
        ]

    def learn(self, examples: Records, rate: float, temperature: float) -> None:
        self.network.zero_grad()
        for start in range(0, len(examples), _CHUNK):
            (self._loss(examples[start : start + _CHUNK], temperature) / len(examples)).backward()
        torch.nn.utils.clip_grad_norm_(self.network.parameters(), 1.0)
        for optimiser in self.optimisers:
            optimiser.param_groups[0]["lr"] = rate
            optimiser.step()

    def learn_only(self, features: slice, examples: Records, rate: float, temperature: float) -> None:
        """Positions in which none of these features is on keep their scores exactly."""
        kept = deepcopy(self.network.state_dict())
        self.learn(examples, rate, temperature)
        kept["0.weight"][features] = self.first.weight.detach()[features]
        self.network.load_state_dict(kept)

    def _loss(self, examples: Records, temperature: float) -> Any:
        on, size, best, rival, gain, rivals = (
            torch.from_numpy(examples[name].copy())
            for name in ("on", "size", "best", "rival", "gain", "rivals")
        )
        scores, activity = self.first(on[_first_places(on, size)].long(), size.cumsum(0) - size), 0
        for layer in self.layers:
            units = scores.relu()
            scores, activity = layer(units), activity + units.sum()
        gaps = scores.gather(1, rival.long()) - scores.gather(1, best.long()[:, None])
        tried = _first_places(rival, rivals)
        return self.error(gaps, gain, tried, temperature) + _COST_OF_ACTIVITY * activity

    def error(self, gaps: Any, gain: Any, tried: Any, temperature: float) -> Any:
        """How far each gap between two scores is from the gain in points, divided by the temperature."""
        return ((gaps * temperature - gain).square() * tried).sum() / temperature

    def matrix(self) -> Matrix:
        """The weights, laid out for play."""
        with torch.no_grad():
            rows = list(self.first.weight.bfloat16().split(WIDTH, dim=1))
            for layer in self.layers:
                block = torch.cat([layer.weight.T, layer.bias[None]]).bfloat16()
                rows.append(torch.nn.functional.pad(block, (0, WIDTH - layer.out_features)))
            return aligned(torch.cat(rows).view(torch.int16).numpy().view(np.uint16))

    def start_from(self, matrix: Matrix) -> None:
        """The reverse of `matrix`. An output that it never had starts as a copy of that for a pass."""
        weights = torch.from_numpy((matrix.astype(np.uint32) << 16).view(np.float32))
        features, strips = self.first.num_embeddings, FIRST_LAYER // WIDTH
        blocks = weights.split([features] * strips + [layer.in_features + 1 for layer in self.layers])
        outputs = blocks[-1]
        outputs[:, ~outputs.any(dim=0)] = outputs[:, [1 + PASS]]
        with torch.no_grad():
            self.first.weight.copy_(torch.cat(blocks[:strips], dim=1))
            for layer, block in zip(self.layers, blocks[strips:], strict=True):
                layer.weight.copy_(block[:-1, : layer.out_features].T)
                layer.bias.copy_(block[-1, : layer.out_features])

    def state(self) -> list[Any]:
        return [part.state_dict() for part in (self.network, *self.optimisers)]

    def restore(self, state: list[Any]) -> None:
        for part, saved in zip((self.network, *self.optimisers), state, strict=True):
            part.load_state_dict(saved)


def _first_places(rows: Any, sizes: Any) -> Any:
    """A mask of so many places at the start of each row."""
    return torch.arange(rows.shape[1]) < sizes[:, None]
