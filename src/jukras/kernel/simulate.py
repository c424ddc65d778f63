"""Random deals, played out."""

from hashlib import sha256
from typing import Any

import numpy as np
from numpy.typing import NDArray

from jukras.kernel.batches import on_every_core
from jukras.kernel.bridge import table_of
from jukras.kernel.chance import Stream, any_bit, below, new_stream
from jukras.kernel.flow import apply_before_play, deal_at_random, legal, play_card, playable, points
from jukras.kernel.jit import inner
from jukras.kernel.layout import PLAY, State, Table, new_state
from jukras.rules import Rules
from jukras.rules.errors import quoted
from jukras.rules.shuffle import seed_text
from jukras.rules.variants import whole_number

_BATCH = 1 << 15


def random_deals(rules: Rules, count: int, seed: int | str | None = None) -> NDArray[np.int16]:
    """Each seat's points in `count` deals, whose dealers, cards and moves are all uniformly random.

    Uses every core. Within a release, a seed fixes the n-th row, whatever the count and the cores.
    """
    if not isinstance(rules, Rules):
        raise TypeError(f"the rules must come from jukras.variant(), not be '{quoted(rules)}'")
    size = whole_number(count)
    if size is None or size < 0:
        raise ValueError(f"the count must be a whole number, 0 or more, not '{quoted(count)}'")
    table, key = table_of(rules), seed_text(seed)
    scored = np.empty((size, rules.players), np.int16)

    def play(part: slice) -> None:
        _play_at_random(table, new_state(), stream_of_batch(key, part.start), scored[part])

    on_every_core(play, size, _BATCH)
    return scored


def stream_of_batch(seed: str, first_row: int) -> Stream:
    return new_stream(int.from_bytes(sha256(f"{seed}:{first_row}".encode(errors="surrogatepass")).digest()))


@inner
def _play_at_random(table: Table, state: State, stream: Stream, scored: Any) -> None:
    for row in range(len(scored)):
        deal_at_random(table, state, below(stream, table.players), stream)
        while state.phase < PLAY:
            apply_before_play(table, state, any_bit(stream, legal(table, state)))
        while state.phase == PLAY:
            play_card(table, state, any_bit(stream, playable(table, state)))
        for seat in range(table.players):
            scored[row, seat] = points(table, state, seat)
