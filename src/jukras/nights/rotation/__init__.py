"""Who sits where in each round of an evening. docs/rotation.md has the method."""

from collections.abc import Sequence
from typing import NamedTuple

from jukras.nights.rotation import circle, planner
from jukras.nights.rotation.byes import Turns
from jukras.nights.rotation.circle import Seating
from jukras.nights.rotation.dice import Dice
from jukras.nights.rotation.meetings import GONE

MIN_PLAYERS, MAX_PLAYERS, MAX_ROUNDS = 4, 200, 30


class Round(NamedTuple):
    tables: tuple[tuple[int, int, int, int], ...]
    """Each is four players clockwise, so the first and third are partners."""
    byes: tuple[int, ...]

    @property
    def players(self) -> set[int]:
        return set(self.byes).union(*self.tables)


def plan(players: Sequence[int], rounds: int, played: Sequence[Round] = (), seed: int = 0) -> list[Round]:
    """The next rounds for those now present. Fewer than four all have byes.

    The seed draws who takes which place. With 0, the first round seats the players in order.
    """
    return _rounds([(player,) for player in players], rounds, played, seed)


def round_robin(
    pairs: Sequence[tuple[int, int]], rounds: int, played: Sequence[Round] = (), seed: int = 0
) -> list[Round]:
    """The same for fixed pairs. A pair's bye is a bye for both of its players."""
    return _rounds(pairs, rounds, played, seed)


def all_rounds(players: int) -> int:
    """The rounds of a whole tournament, within the limit: as many as leave everyone the same byes."""
    return min(players - (players % 4 == 0), MAX_ROUNDS)


def _rounds(
    entries: Sequence[tuple[int, ...]], rounds: int, played: Sequence[Round], seed: int
) -> list[Round]:
    """An entry is a player or a fixed pair."""
    entries = Dice(seed).shuffled(sorted(entries)) if seed else sorted(entries)
    players = [player for entry in entries for player in entry]
    if len(set(players)) < len(players):
        raise ValueError("a player is entered twice")
    if len(players) < MIN_PLAYERS or rounds < 1:
        return [Round((), tuple(sorted(players)))] * rounds
    fixed = len(entries) < len(players)

    # While the room has kept to the plan that it would get afresh, it goes on with that.
    if all(each.players == set(players) for each in played):
        whole = (circle.pair_seatings if fixed else planner.fresh)(len(players), len(played) + rounds)
        places = range(len(players)) if fixed else whole[0]
        named = [_named(seating, dict(zip(places, players, strict=True))) for seating in whole]
        if all(tuple(map(tuple, old.tables)) == new.tables for old, new in zip(played, named, strict=False)):
            return named[len(played) :]
    design = circle.pair_seatings if fixed else circle.seatings
    coming = planner.continued(_past(entries, played), rounds, fixed, design)
    return [_named(seating, dict(enumerate(players))) for seating in coming]


def _past(entries: Sequence[tuple[int, ...]], played: Sequence[Round]) -> planner.Past:
    entry_of = [entry for entry in entries for _ in entry]
    index = {player: place for place, player in enumerate(player for entry in entries for player in entry)}
    turns = Turns.first(len(index))
    for each in played:
        here = each.players
        byes = {place for place, entry in enumerate(entry_of) if any(player in each.byes for player in entry)}
        turns = turns.after(
            byes, {place for place, entry in enumerate(entry_of) if not here.issuperset(entry)}
        )
    tables = ([index.get(player, GONE) for table in each.tables for player in table] for each in played)
    return planner.Past(tuple(tables), turns)


def _named(seating: Seating, names: dict[int, int]) -> Round:
    named = [names[each] for each in seating]
    tables = tuple(zip(named[::4], named[1::4], named[2::4], named[3::4], strict=False))
    return Round(tables, tuple(sorted(named[4 * len(tables) :])))
