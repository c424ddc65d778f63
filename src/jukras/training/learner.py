"""The networks in PyTorch, and one step of learning."""

from itertools import pairwise
from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray

from jukras.bots.neural.encoding import OUTPUTS
from jukras.bots.neural.weights import aligned
from jukras.training.selfplay import MOST_RIVALS, spread_features

_BFLOAT16_ONE = 0x3F80
_CHUNK = 1024
"""Lessons in one pass, few enough to stay in the processor's cache."""


class Learner:
    """One network, with its optimisers."""

    def __init__(self, features: int, width: int, depth: int) -> None:
        sizes = [features, *[width] * depth, OUTPUTS]
        self.layers = torch.nn.ModuleList(
            torch.nn.Linear(inputs, outputs, bias=index > 0)
            for index, (inputs, outputs) in enumerate(pairwise(sizes))
        )
        torch.nn.init.normal_(self.layers[0].weight, std=0.1)
        torch.nn.init.zeros_(self.layers[-1].weight)
        hidden = [layer.weight for layer in self.layers[1:-1]]
        rest = [self.layers[0].weight, self.layers[-1].weight, *(layer.bias for layer in self.layers[1:])]
        self.optimisers = [
            torch.optim.Muon(hidden, weight_decay=0.04, adjust_lr_fn="match_rms_adamw"),
            torch.optim.AdamW(rest, betas=(0.9, 0.99), weight_decay=0.04, fused=True),
        ]

    def learn(self, lessons: NDArray[np.void], rate: float, temperature: float) -> None:
        """Move each gap between two scores towards the gain in points, divided by the temperature."""
        self.layers.zero_grad()
        for start in range(0, len(lessons), _CHUNK):
            (self._loss(lessons[start : start + _CHUNK], temperature) / len(lessons)).backward()
        torch.nn.utils.clip_grad_norm_(self.layers.parameters(), 1.0)
        for optimiser in self.optimisers:
            optimiser.param_groups[0]["lr"] = rate
            optimiser.step()

    def _loss(self, lessons: NDArray[np.void], temperature: float) -> Any:
        inputs = np.zeros((_CHUNK, self.layers[0].in_features), np.int16)
        spread_features(lessons, inputs, _BFLOAT16_ONE)
        units = torch.from_numpy(inputs).view(torch.bfloat16)
        with torch.autocast("cpu", torch.bfloat16):
            for layer in self.layers[:-1]:
                units = layer(units).relu_()
        scores = self.layers[-1](units[: len(lessons)].float())
        best, rival, gain, rivals = (
            torch.from_numpy(lessons[name].copy()) for name in ("best", "rival", "gain", "rivals")
        )
        gaps = scores.gather(1, rival.long()) - scores.gather(1, best.long()[:, None])
        tried = torch.arange(MOST_RIVALS) < rivals[:, None]
        return ((gaps * temperature - gain).square() * tried).sum() / temperature

    def matrix(self) -> NDArray[np.uint16]:
        """The weights, laid out for play."""
        with torch.no_grad():
            width = self.layers[0].out_features
            rows = [self.layers[0].weight.T]
            for layer in self.layers[1:]:
                block = torch.cat([layer.weight.T, layer.bias[None]])
                rows.append(torch.nn.functional.pad(block, (0, width - layer.out_features)))
            return aligned(torch.cat(rows).bfloat16().view(torch.int16).numpy().view(np.uint16))

    def state(self) -> list[Any]:
        return [part.state_dict() for part in (self.layers, *self.optimisers)]

    def restore(self, state: list[Any]) -> None:
        for part, saved in zip((self.layers, *self.optimisers), state, strict=True):
            part.load_state_dict(saved)
