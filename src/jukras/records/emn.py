"""Reading Euchre Match Notation: games of EGN one after another, among players who may change seats."""

from collections import Counter
from dataclasses import replace
from typing import Final

from jukras.records import egn
from jukras.records.document import Fields
from jukras.records.errors import BadRecord
from jukras.records.players import Player, Seating, clean
from jukras.records.record import Record, RecordedDeal

FILE_TYPE: Final = "Euchre Match Notation"
MOST_GAMES: Final = 1000


def read(document: Fields) -> Record:
    egn.check_version(document)
    metadata = document.part("metadata")
    entries = [Fields(raw, "games.") for raw in document.list_of("games", dict)]
    if not 0 < len(entries) <= MOST_GAMES:
        raise BadRecord("emn_games", most=MOST_GAMES)
    egn.check_deals([entry.part("gameData") for entry in entries])
    players = _players(metadata)
    seatings = [_seating(entry, players) for entry in entries]
    games = [_game(entry, number) for number, entry in enumerate(entries, 1)]
    deals: list[RecordedDeal] = []
    for number, (game, seating) in enumerate(zip(games, seatings, strict=True), 1):
        if game.rules != games[0].rules:
            raise BadRecord("emn_rules_differ", game=number)
        if deals:
            deals[-1] = replace(deals[-1], ends_game=True)
        deals += [replace(deal, number=len(deals) + deal.number, players=seating) for deal in game.deals]
    result = metadata.part("result", {})
    finished = all(game.finished for game in games) and result.get("status", str, "") != "IN_PROGRESS"
    named = [players.get(name) for name in result.list_of("winner", str, [])]
    return replace(
        games[-1],
        names=tuple(player.name for player in seatings[-1]),
        deals=tuple(deals),
        winners=_winners(named, games, seatings) if finished else (),
        finished=finished,
    )


def _players(metadata: Fields) -> dict[str, Player]:
    entries = [Fields(raw, "metadata.players.") for raw in metadata.list_of("players", dict)]
    return {
        entry.get("id", str): Player(clean(entry.get("name", str, "")), None, number)
        for number, entry in enumerate(entries)
    }


def _seating(entry: Fields, players: dict[str, Player]) -> Seating:
    key = "playersOverride" if "playersOverride" in entry.raw else "players"
    ids = entry.list_of(key, str)
    if not len(ids) == len(players.keys() & ids) == 4:
        raise entry.wrong(key)
    return tuple(players[each] for each in ids)


def _game(entry: Fields, number: int) -> Record:
    try:
        return egn.read(entry.part("gameData"))
    except BadRecord as error:
        raise BadRecord("in_game", game=number, reason=error) from None


def _winners(named: list[Player | None], games: list[Record], seatings: list[Seating]) -> tuple[int, ...]:
    """Seats of the last game: those that the file names, or the fixed pair that won the most games."""
    last = seatings[-1]
    if named and all(player in last for player in named):
        return tuple(seat for seat, player in enumerate(last) if player in named)
    if named or any(seating != last for seating in seatings):
        return ()
    wins = Counter(seat for game in games for seat in game.winners)
    return tuple(seat for seat in sorted(wins) if wins[seat] == max(wins.values()))
