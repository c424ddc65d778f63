"""The network's inner loop, written in LLVM's vectors so that the sums stay in registers."""

from collections.abc import Callable
from typing import Any

from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic

BLOCK = 128


def _sum_rows(
    _context: Any, matrix: Any, _column: Any, rows: Any, scales: Any, _size: Any, total: Any
) -> Any:
    def generate(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        matrix, rows, scales, total = (
            context.make_array(signature.args[place])(context, builder, values[place])
            for place in (0, 2, 3, 5)
        )
        column, size = values[1], values[4]
        halves, words = (ir.VectorType(ir.IntType(bits), BLOCK) for bits in (16, 32))
        floats = ir.VectorType(ir.FloatType(), BLOCK)
        # A fused multiply-add rounds once on every processor, so all of them choose the same moves.
        fused = cgutils.get_or_insert_function(
            builder.module, ir.FunctionType(floats, [floats] * 3), f"llvm.fma.v{BLOCK}f32"
        )
        width = builder.extract_value(matrix.shape, 1)
        sums = cgutils.alloca_once_value(builder, ir.Constant(floats, None))
        with cgutils.for_range(builder, size) as loop:
            row = builder.sext(builder.load(builder.gep(rows.data, [loop.index])), ir.IntType(64))
            start = builder.gep(matrix.data, [builder.add(builder.mul(row, width), column)])
            packed = builder.load(builder.bitcast(start, halves.as_pointer()), align=2)
            weights = builder.bitcast(builder.shl(builder.zext(packed, words), words([16] * BLOCK)), floats)
            scale = builder.load(builder.gep(scales.data, [loop.index]))
            scale = builder.insert_element(floats(None), scale, ir.IntType(32)(0))
            scale = builder.shuffle_vector(scale, scale, words(None))
            builder.store(builder.call(fused, [weights, scale, builder.load(sums)]), sums)
        target = builder.bitcast(builder.gep(total.data, [column]), floats.as_pointer())
        builder.store(builder.load(sums), target, align=4)
        return context.get_dummy_value()

    return types.void(matrix, types.int64, rows, scales, types.int64, total), generate


sum_rows: Callable[[Any, int, Any, Any, int, Any], None] = intrinsic(_sum_rows)
"""`sum_rows(matrix, column, rows, scales, size, total)`, for compiled code only.

Sets `BLOCK` floats of `total`, from `column` on, to the scaled sum of the first `size` of `rows`.
"""
