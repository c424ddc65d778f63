"""The rounds on which two bots differed most, written as records for `jukras review`."""

from collections.abc import Sequence
from pathlib import Path

from jukras.arena.contest import Contest
from jukras.arena.entrants import name_of
from jukras.arena.errors import BadContest
from jukras.arena.tally import Play, Round
from jukras.records import Player, dumps
from jukras.records.replaying import match_of


def prepare_folder(folder: Path) -> None:
    """Before the contest, so that none is played in vain and no earlier record is overwritten."""
    folder.mkdir(parents=True, exist_ok=True)
    if any(folder.glob("*.json")):
        raise BadContest("arena.folder_in_use", path=folder)


def write_records(contest: Contest, rounds: Sequence[Round], folder: Path) -> None:
    unit = "match" if contest.matches else "deal"
    for rank, (number, _, plays) in enumerate(rounds, 1):
        for play in plays:
            path = folder / f"{rank:02}-{unit}-{number + 1}-side-{play.a_side + 1}.json"
            path.write_text(_record(contest, play), encoding="utf-8")


def _record(contest: Contest, play: Play) -> str:
    names = [name_of(contest.player_at(seat, play.a_side)) for seat in range(contest.rules.players)]
    seating = [Player(f"{name.rpartition(':')[2]} {seat + 1}", name, seat) for seat, name in enumerate(names)]
    return dumps(match_of(contest.rules, play.deals), secrets=False, players=[seating] * len(play.deals))
