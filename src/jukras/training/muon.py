"""The Muon optimiser: momentum, with each matrix's update made nearly orthogonal.

PyTorch's own works in bfloat16, which most processors only emulate. There it takes longer than the rest of
a step together.
"""

from typing import Any

import torch

_MOMENTUM = 0.95
_ITERATIONS = 5
_LINEAR, _CUBIC, _QUINTIC = 3.4445, -4.775, 2.0315
_SIZE_OF_AN_ADAM_UPDATE = 0.2


class Muon(torch.optim.Optimizer):  # type: ignore[misc]
    """For matrices with no more rows than columns. Its rate means what AdamW's does."""

    def __init__(self, matrices: list[Any], weight_decay: float) -> None:
        super().__init__(matrices, {"lr": 1e-3, "weight_decay": weight_decay})

    def step(self) -> None:
        (group,) = self.param_groups
        for matrix in group["params"]:
            trend = self.state[matrix].setdefault("trend", torch.zeros_like(matrix))
            trend.lerp_(matrix.grad, 1 - _MOMENTUM)
            update = _orthogonal(matrix.grad.lerp(trend, _MOMENTUM))
            size = _SIZE_OF_AN_ADAM_UPDATE * matrix.shape[1] ** 0.5
            matrix.data.mul_(1 - group["lr"] * group["weight_decay"]).sub_(update, alpha=group["lr"] * size)


def _orthogonal(matrix: Any) -> Any:
    """Push every singular value towards 1, by a Newton-Schulz iteration."""
    matrix = matrix / (matrix.norm() + 1e-7)
    for _ in range(_ITERATIONS):
        square = matrix @ matrix.T
        matrix = _LINEAR * matrix + (_CUBIC * square + _QUINTIC * square @ square) @ matrix
    return matrix
