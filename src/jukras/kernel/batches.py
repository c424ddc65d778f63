"""Long jobs, shared among the cores. Compiled code releases the GIL, so threads will do."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from threading import Event

import numba


def on_every_core(work: Callable[[slice], None], size: int, batch: int) -> None:
    """Call `work` on each slice of `range(size)`. The slices are the same with any number of threads."""
    starts = range(0, size, batch)
    threads = max(1, min(numba.config.NUMBA_NUM_THREADS, len(starts)))
    stop = Event()

    def take_share(thread: int) -> None:
        for start in starts[thread::threads]:
            if not stop.is_set():
                work(slice(start, min(start + batch, size)))

    with ThreadPoolExecutor(threads) as pool:
        try:
            helpers = [pool.submit(take_share, thread) for thread in range(1, threads)]
            take_share(0)
            for helper in helpers:
                helper.result()
        finally:
            stop.set()  # so that Ctrl-C waits for one slice only
