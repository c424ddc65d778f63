"""Sets of cards as bit masks."""

from collections.abc import Callable
from typing import Any

from llvmlite import ir
from numba import types
from numba.extending import intrinsic


def _count(_context: Any, _mask: Any) -> Any:
    return types.int64(types.int64), lambda _c, builder, _s, values: builder.ctpop(values[0])


def _lowest(_context: Any, _mask: Any) -> Any:
    return types.int64(types.int64), lambda _c, builder, _s, values: builder.cttz(values[0], ir.IntType(1)(0))


def _bit_length(_context: Any, _mask: Any) -> Any:
    def emit(_c: Any, builder: Any, _s: Any, values: Any) -> Any:
        return builder.sub(ir.IntType(64)(64), builder.ctlz(values[0], ir.IntType(1)(0)))

    return types.int64(types.int64), emit


count: Callable[[int], int] = intrinsic(_count)
"""The number of bits set. For compiled code only."""
lowest: Callable[[int], int] = intrinsic(_lowest)
"""The place of the lowest bit set, or 64. For compiled code only."""
bit_length: Callable[[int], int] = intrinsic(_bit_length)
"""One more than the place of the highest bit set, or 0. For compiled code only."""
