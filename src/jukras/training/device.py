"""Running a compiled step in many threads, over PyTorch's tensors."""

from collections.abc import Callable
from functools import cache
from typing import Any, NamedTuple

import numba
import numpy as np
import torch

_THREADS_A_BLOCK = 128


class Records(NamedTuple):
    """A record array that both PyTorch and Numba can work on: a row of words for each record."""

    words: Any
    dtype: np.dtype[np.void]

    @classmethod
    def zeros(cls, size: int, dtype: np.dtype[np.void], device: str) -> "Records":
        return cls(torch.zeros(size, dtype.itemsize // 4, dtype=torch.int32, device=device), dtype)

    @classmethod
    def copy_of(cls, records: Any, device: str) -> "Records":
        return cls(
            torch.from_numpy(records.view(np.int32).reshape(len(records), -1)).to(device), records.dtype
        )

    def field(self, name: str) -> Any:
        """A view of one field of every record."""
        assert self.dtype.fields is not None
        kind, start, *_ = self.dtype.fields[name]
        raw = self.words.view(torch.uint8)[:, start : start + kind.itemsize]
        values = raw.view(getattr(torch, kind.base.name) if kind.names is None else torch.int64)
        return values if kind.shape else values[:, 0]

    def take(self, places: Any) -> "Records":
        return Records(self.words[places], self.dtype)


def has_gpu() -> bool:
    from numba import cuda

    return bool(torch.cuda.is_available() and cuda.is_available())


def launch(step: Callable[..., None], threads: int, *arguments: Any) -> None:
    """Call `step(thread, *arguments)` for each thread: on the GPU if the tensors are there, else in turn."""
    if not threads:
        return
    first = arguments[0]
    on_gpu = (first.words if isinstance(first, Records) else first).is_cuda
    arrays = tuple(_for_numba(argument) for argument in arguments)
    if on_gpu:
        _gpu_kernel(step)[-(-threads // _THREADS_A_BLOCK), _THREADS_A_BLOCK](threads, arrays)
    else:
        _loop(step)(threads, arrays)


def _for_numba(argument: Any) -> Any:
    if isinstance(argument, Records):
        return _for_numba(argument.words.view(-1)).view(argument.dtype)
    if not torch.is_tensor(argument):
        return argument
    if argument.is_cuda:
        from numba import cuda

        # PyTorch and Numba queue their work on the same stream, so neither need wait for the other.
        return cuda.as_cuda_array(argument, sync=False)
    return argument.numpy()


@cache
def _gpu_kernel(step: Callable[..., None]) -> Any:
    from numba import cuda

    def kernel(threads: int, arrays: Any) -> None:
        thread = cuda.grid(1)
        if thread < threads:
            step(thread, *arrays)

    return cuda.jit(kernel)


@cache
def _loop(step: Callable[..., None]) -> Any:
    def loop(threads: int, arrays: Any) -> None:
        for thread in range(threads):
            step(thread, *arrays)

    return numba.njit(loop)
