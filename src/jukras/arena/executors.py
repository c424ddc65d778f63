"""Where batches run: in this process, on this machine's cores, or on a Dask cluster.

Their tallies come in order. For a contest cut short, results as they finish would favour the quick deals.
"""

import logging
import pickle
from collections import deque
from collections.abc import Callable, Generator, Iterator
from concurrent.futures import BrokenExecutor
from functools import partial
from typing import Any

from jukras import bots, executors
from jukras.arena.contest import Contest
from jukras.arena.errors import ArenaError, BadContest
from jukras.arena.tally import Tally
from jukras.bots.factories import describe

_QUEUED_PER_WORKER = 8


def on_this_machine(contest: Contest, workers: int) -> Generator[Tally, None, None]:
    # Compiling here fills the cache once, where each worker would otherwise compile for itself.
    for level in bots.LEVELS:
        if level in contest.a.players + contest.b.players:
            bots.warm_up(level)
    useful = min(workers, len(contest.batches))
    if useful == 1:
        yield from map(contest.play_batch, contest.batches)
        return
    try:
        pickle.dumps(contest)
    except (pickle.PicklingError, AttributeError, TypeError) as error:
        raise BadContest("arena.not_sent", cause=describe(error)) from error
    try:
        with executors.processes(useful) as pool:
            yield from _in_order(contest, pool.submit, lambda: useful)
    except BrokenExecutor as error:
        raise ArenaError(BadContest("arena.worker_died")) from error


def on_cluster(contest: Contest, address: str) -> Generator[Tally, None, None]:
    """The scheduler gives a lost worker's batches to the others, and a batch always has one result."""
    try:
        client = executors.cluster_client(address)
    except ImportError as error:
        raise ArenaError(BadContest("arena.needs_dask")) from error
    except (OSError, ValueError) as error:
        raise ArenaError(BadContest("arena.no_scheduler", address=address, cause=describe(error))) from error
    with client:
        if not client.nthreads():
            logging.getLogger(__name__).warning("Waiting for a worker to join %s", address)
        try:
            submit = partial(client.submit, pure=False)
            yield from _in_order(contest, submit, lambda: sum(client.nthreads().values()))
        except ArenaError:
            raise
        # A lost scheduler, a batch that kills every worker, or a module missing on one of them.
        except Exception as error:
            cause = describe(error)
            raise ArenaError(BadContest("arena.cluster_failed", address=address, cause=cause)) from error


def _in_order(contest: Contest, submit: Callable[..., Any], workers: Callable[[], int]) -> Iterator[Tally]:
    """Keeps a bounded queue in flight, so that memory does not grow with the length of a contest."""
    pending: deque[Any] = deque()
    limit = 0
    for count, batch in enumerate(contest.batches):
        # A cluster may grow while it works.
        if count % 100 == 0:
            limit = _QUEUED_PER_WORKER * max(1, workers())
        pending.append(submit(contest.play_batch, batch))
        while len(pending) >= limit:
            yield pending.popleft().result()
    while pending:
        yield pending.popleft().result()
