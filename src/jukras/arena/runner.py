"""Running a contest from its arguments to its result."""

import secrets
from collections.abc import Callable
from contextlib import closing
from pathlib import Path

from jukras.arena.contest import Contest
from jukras.arena.differences import prepare_folder, write_records
from jukras.arena.entrants import Entrant, Entry
from jukras.arena.errors import BadContest
from jukras.arena.executors import on_cluster, on_this_machine
from jukras.arena.results import Result, summarise
from jukras.arena.tally import Tally
from jukras.executors import usable_cores
from jukras.rules import Rules, variant
from jukras.rules.errors import quoted
from jukras.rules.shuffle import seed_text
from jukras.rules.variants import whole_number

DEFAULT_DEALS = 1000
DEFAULT_MAX_REDEALS = 50
ROUNDS_KEPT = 10
MOST_ROUNDS = 10**9
MOST_WORKERS = 1024


def run(
    a: Entry,
    b: Entry,
    *,
    rules: Rules | str = "classic",
    deals: int | None = None,
    matches: int | None = None,
    seed: int | str | None = None,
    workers: int | None = None,
    scheduler: str | None = None,
    max_redeals: int = DEFAULT_MAX_REDEALS,
    progress: Callable[[Result], object] | None = None,
    records: str | Path | None = None,
) -> Result:
    """Play A against B on the same cards from every side. `progress` gets the result so far, often."""
    if deals is not None and matches is not None:
        raise BadContest("arena.deals_and_matches")
    if workers is not None and scheduler is not None:
        raise BadContest("arena.workers_and_scheduler")
    rules = rules if isinstance(rules, Rules) else variant(rules)
    unit, rounds = ("deals", deals) if matches is None else ("matches", matches)
    contest = Contest(
        Entrant.parse(a, rules.players),
        Entrant.parse(b, rules.players),
        rules,
        seed_text(secrets.randbelow(10**9) if seed is None else seed),
        rounds=_checked(unit, DEFAULT_DEALS if rounds is None else rounds, 1, MOST_ROUNDS),
        matches=matches is not None,
        max_redeals=_checked("max_redeals", max_redeals, 0, MOST_ROUNDS),
        rounds_kept=0 if records is None else ROUNDS_KEPT,
    )
    if records is not None:
        prepare_folder(Path(records))
    workers = usable_cores() if workers is None else _checked("workers", workers, 1, MOST_WORKERS)
    tallies = on_this_machine(contest, workers) if scheduler is None else on_cluster(contest, scheduler)
    total = Tally(contest.rounds_kept)
    try:
        with closing(tallies):
            for tally in tallies:
                total.add(tally)
                if progress:
                    progress(summarise(contest, total))
    finally:
        if records is not None:
            write_records(contest, total.widest, Path(records))
    return summarise(contest, total)


def _checked(name: str, value: object, least: int, most: int) -> int:
    number = whole_number(value)
    if number is None or not least <= number <= most:
        raise BadContest("arena.bad_number", name=name, least=least, most=most, value=quoted(value))
    return number
