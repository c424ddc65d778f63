"""Where batches run: in this process, on this machine's cores, or on a Dask cluster."""

import logging
import multiprocessing
import os
import pickle
import signal
import threading
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from functools import partial
from typing import Any, Protocol, TypeVar

from jukras.arena.errors import ArenaError, describe

T = TypeVar("T")

CLUSTER_WAIT_SECONDS = 10
_QUEUED_PER_WORKER = 8
_THREAD_LIMITS = ("NUMBA_NUM_THREADS", "OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS")


class Executor(Protocol):
    """Runs `work` on each batch number, and yields the results in order.

    The order matters for a contest cut short: results as they finish would favour the quick deals.
    """

    def map(self, work: Callable[[int], T], batches: Iterable[int]) -> Generator[T, None, None]: ...


class InProcess:
    def map(self, work: Callable[[int], T], batches: Iterable[int]) -> Generator[T, None, None]:
        yield from map(work, batches)


@dataclass(frozen=True)
class Processes:
    workers: int

    def map(self, work: Callable[[int], T], batches: Iterable[int]) -> Generator[T, None, None]:
        try:
            pickle.dumps(work)
        except (pickle.PicklingError, AttributeError, TypeError) as error:
            raise ValueError(
                f"an entrant cannot be sent to other processes ({describe(error)}); "
                "define its factory at the top of a module, or use one worker"
            ) from error
        # A forked child would inherit Numba's threads in a broken state.
        context = multiprocessing.get_context("spawn")
        lifeline, our_end = context.Pipe(duplex=False)
        pool = ProcessPoolExecutor(self.workers, context, _start_worker, (lifeline,))

        def submit(batch: int) -> Any:
            with _ctrl_c_deferred():
                return pool.submit(work, batch)

        try:
            yield from _in_order(submit, batches, lambda: self.workers)
            pool.shutdown()
        except BrokenExecutor as error:
            raise ArenaError(
                "a worker process died: a bot crashed it, memory ran out, "
                'or a script started the arena outside `if __name__ == "__main__":`'
            ) from error
        finally:
            our_end.close()
            pool.shutdown()
            lifeline.close()


@dataclass(frozen=True)
class DaskCluster:
    """The scheduler gives a lost worker's batches to the others, and a batch always has one result."""

    address: str

    def map(self, work: Callable[[int], T], batches: Iterable[int]) -> Generator[T, None, None]:
        try:
            import distributed
        except ImportError as error:
            raise ArenaError('a scheduler needs Dask: pip install ".[cluster]"') from error
        with self._connect(distributed) as client:
            try:
                submit = partial(client.submit, work, pure=False)
                yield from _in_order(submit, batches, lambda: sum(client.nthreads().values()))
            except ArenaError:
                raise
            # A lost scheduler, a batch that kills every worker, or a module missing on one of them.
            except Exception as error:
                raise ArenaError(f"the cluster at {self.address} failed: {describe(error)}") from error

    @contextmanager
    def _connect(self, distributed: Any) -> Iterator[Any]:
        try:
            # A client that is given a malformed address hangs when it is closed.
            distributed.comm.get_address_host_port(self.address)
            client = distributed.Client(self.address, timeout=CLUSTER_WAIT_SECONDS, set_as_default=False)
        except (OSError, ValueError) as error:
            raise ArenaError(f"no Dask scheduler answers at {self.address}: {describe(error)}") from error
        with client:
            if not client.nthreads():
                logging.getLogger(__name__).warning("Waiting for a worker to join %s", self.address)
            yield client


def usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _in_order(
    submit: Callable[[int], Any], batches: Iterable[int], workers: Callable[[], int]
) -> Iterator[Any]:
    """Keeps a bounded queue in flight, so that memory does not grow with the length of a contest."""
    pending: deque[Any] = deque()
    limit = 0
    for count, batch in enumerate(batches):
        # A cluster may grow while it works.
        if count % 100 == 0:
            limit = _QUEUED_PER_WORKER * max(1, workers())
        pending.append(submit(batch))
        while len(pending) >= limit:
            yield pending.popleft().result()
    while pending:
        yield pending.popleft().result()


@contextmanager
def _ctrl_c_deferred() -> Iterator[None]:
    """A worker started in here is deaf to Ctrl-C from its first instruction, and prints no traceback."""
    if not hasattr(signal, "pthread_sigmask"):
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _start_worker(lifeline: Any) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    for name in _THREAD_LIMITS:
        os.environ.setdefault(name, "1")
    threading.Thread(target=_exit_when_cut, args=(lifeline,), daemon=True).start()


def _exit_when_cut(lifeline: Any) -> None:
    """Ends a worker in mid-batch when the contest stops, even if its parent was killed."""
    with suppress(EOFError, OSError):
        lifeline.recv()
    os._exit(0)
