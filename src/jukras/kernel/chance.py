"""Random numbers for compiled code: SplitMix64, so that a stream is one word and can start anywhere."""

from typing import Any, TypeAlias

import numpy as np

from jukras.kernel.bits import count, lowest, nth_bit
from jukras.kernel.jit import inlined

Stream: TypeAlias = Any
"""A record of `STREAM`."""
STREAM = np.dtype([("word", np.uint64)])


def new_stream(seed: int) -> Stream:
    stream = np.zeros(1, STREAM)[0]
    stream["word"] = seed % 2**64
    return stream


@inlined
def next_word(stream: Stream) -> Any:
    stream.word += np.uint64(0x9E3779B97F4A7C15)
    word = stream.word
    word = (word ^ (word >> np.uint64(30))) * np.uint64(0xBF58476D1CE4E5B9)
    word = (word ^ (word >> np.uint64(27))) * np.uint64(0x94D049BB133111EB)
    return word ^ (word >> np.uint64(31))


@inlined
def below(stream: Stream, limit: int) -> Any:
    """A whole number from 0 up to a small limit."""
    return np.int64(((next_word(stream) >> np.uint64(16)) * np.uint64(limit)) >> np.uint64(48))


@inlined
def fraction(stream: Stream) -> Any:
    """A number from 0 up to 1."""
    return np.int64(next_word(stream) >> np.uint64(11)) / 2.0**53


@inlined
def any_bit(stream: Stream, mask: int) -> int:
    """The place of one of a mask's bits, each as likely."""
    return lowest(nth_bit(mask, below(stream, count(mask))))


@inlined
def some_bits(stream: Stream, mask: int, size: int) -> int:
    """A subset of a mask with `size` bits, each as likely."""
    left, cards = mask, count(mask)
    for taken in range(size):
        left ^= nth_bit(left, below(stream, cards - taken))
    return mask ^ left
