"""With one table a round has a dozen choices at most, and a beam search does better than annealing."""

from collections.abc import Sequence
from functools import cache
from itertools import combinations
from typing import NamedTuple

from jukras.nights.rotation.byes import Turns
from jukras.nights.rotation.circle import Seating
from jukras.nights.rotation.meetings import pairs_in

_STATES = 18_000
"""Kept over all the rounds together."""
_PARTNERS = 1000


class _Path(NamedTuple):
    """A way through the rounds so far. `counts` has each pair as partners, and then as opponents."""

    cost: int
    counts: tuple[int, ...]
    turns: Turns
    seatings: tuple[Seating, ...]


def best(played: Sequence[Seating], turns: Turns, rounds: int) -> list[Seating]:
    players = range(len(turns.taken))
    place = {pair: each for each, pair in enumerate(combinations(players, 2))}

    def places(tables: Sequence[Seating]) -> list[int]:
        return sorted(
            place[min(a, b), max(a, b)] + len(place) * (not partners) for a, b, partners in pairs_in(tables)
        )

    @cache
    def choices(turns: Turns) -> list[tuple[list[int], Turns, Seating]]:
        fair = [list(byes) for byes in combinations(players, len(players) - 4) if turns.allow([byes])]
        found = []
        for byes in fair or [turns.queue()[: len(players) - 4]]:
            a, b, c, d = (each for each in players if each not in byes)
            taken, runs = turns.after(byes)
            # Only whether one has just played matters from here on, so more paths are found to be alike.
            after = Turns(taken, tuple(min(run, 1) for run in runs))
            found += [
                (places([table]), after, table + byes) for table in ([a, b, c, d], [a, c, b, d], [a, b, d, c])
            ]
        return found

    # But for names, an evening has only one first round, and with seven players only one second.
    alike = 0 if played else 1 + (len(players) == 7)
    before = places(played)
    paths = [_Path(0, tuple(before.count(each) for each in range(2 * len(place))), turns, ())]
    for left in range(rounds, 0, -1):
        most = 1 if rounds - left < alike else None
        # A repeated partner costs more the earlier it comes.
        ranked = sorted(
            (cost + _PARTNERS * left * (n[p] + n[q]) + n[a] + n[b] + n[c] + n[d], path, choice)
            for path, (cost, n, turns, _) in enumerate(paths)
            for choice, ((p, q, a, b, c, d), _, _) in enumerate(choices(turns)[:most])
        )
        kept: dict[object, _Path] = {}
        for cost, path, choice in ranked:
            met, after, seating = choices(paths[path].turns)[choice]
            counts = list(paths[path].counts)
            for each in met:
                counts[each] += 1
            longer = _Path(cost, tuple(counts), after, (*paths[path].seatings, seating))
            kept.setdefault((longer.counts, after), longer)
            if len(kept) * rounds >= _STATES:
                break
        paths = list(kept.values())
    return list(paths[0].seatings)
