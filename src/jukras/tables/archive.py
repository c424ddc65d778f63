"""Between a table's stored entries and its state, its record and its line on the home page."""

import time
from collections.abc import Sequence
from typing import Any

import orjson

from jukras import records
from jukras.store import Damaged, Entry
from jukras.tables import events
from jukras.tables.events import Event
from jukras.tables.sections import sheet
from jukras.tables.state import Standing, State

_PERSONAL = {"joined": "name", "chat": "text"}


def entry_for(event: Event, after: State, command: str | None = None) -> Entry:
    match = after.match_number if event.kind in events.PLAY_KINDS else None
    data = orjson.dumps(event.data).decode()
    return Entry(after.sequence, int(time.time()), match, event.person, command, event.kind, data)


def extended(state: State, news: Sequence[Event], command: str | None = None) -> tuple[State, list[Entry]]:
    """The state after some events, and the entries that store them. A deal's last move is scored too."""
    entries: list[Entry] = []
    for event in news:
        state = events.apply(state, event, state.sequence + 1)
        entries.append(entry_for(event, state, None if entries else command))
        if event.kind == "move" and state.game and state.game.match.turn is None:
            scored = Event("scored", Standing.of(state.game.match)._asdict())
            state = events.apply(state, scored, state.sequence + 1)
            entries.append(entry_for(scored, state))
    return state, entries


def replayed(entries: Sequence[Entry], *, with_play: bool = True) -> State:
    state = None
    for entry in entries:
        try:
            event = Event(entry.kind, orjson.loads(entry.data), entry.person)
            state = events.opened(event.data) if state is None else events.apply(state, event, entry.sequence)
        except (ValueError, LookupError, TypeError, AttributeError, RecursionError) as error:
            # The error's own text could name a card that is still in someone's hand.
            raise Damaged(f"event {entry.sequence} gives {type(error).__name__}") from None
    if state is None:
        raise Damaged("it has no events")
    people = {None, *range(len(state.roster.names))}
    if not people.issuperset([*state.roster.seats, *state.roster.keys.values(), state.roster.host]):
        raise Damaged("it seats someone who never joined")
    if with_play and state.game and Standing.of(state.game.match) != state.standing:
        raise Damaged("the moves do not give the stored score")
    return state


def up_to_the_end_of(match_number: int, entries: Sequence[Entry]) -> list[Entry]:
    """The entries that give a match as it ended, or as it stands, and its players' latest names."""
    starts = [index for index, entry in enumerate(entries) if entry.kind == "started"]
    if match_number > len(starts):
        return []
    end = max(
        index
        for index, entry in enumerate(entries)
        if entry.match_number == match_number or index == starts[match_number - 1]
    )
    if end + 1 < len(entries) and entries[end + 1].kind == "scored":
        end += 1
    return [entry for index, entry in enumerate(entries) if index <= end or entry.kind == "joined"]


def record(state: State) -> str | None:
    """The finished deals of the state's match, each with what proves its shuffle."""
    if state.game is None:
        return None
    match = state.game.match
    shuffles = [proof and proof.disclosed() for proof in state.game.proofs[: len(match.deals)]]
    names = [name or "" for name in state.roster.names_of(state.roster.seats)]
    return records.dumps(match, secrets=False, names=names, shuffles=shuffles)


def summary(table: str, state: State, key: str, updated: int) -> dict[str, Any] | None:
    roster, rules = state.roster, state.options.rules
    person = roster.keys.get(key)
    if person is None or person in roster.removed:
        return None
    zeros = (0,) * rules.players
    standing = state.standing or Standing(zeros, zeros, (), ())
    return {
        "id": table,
        "variant": rules.name,
        "friends": state.code is not None,
        "stage": "lobby" if state.game is None else "over" if standing.winners else "playing",
        "updated": updated,
        "seat": roster.seat_of(person),
        "names": roster.names_of(roster.seats),
        "match": state.match_number,
        "score": standing.score,
        "rubber_points": standing.rubber_points,
        "rubber": rules.rubber_target is not None,
        "winners": standing.winners,
        "sheet": sheet(state),
    }


def erasures(entries: Sequence[Entry], person: int) -> list[Entry]:
    """The entries that hold a person's name or words, with those left out."""
    erased = []
    for entry in entries:
        if entry.kind in _PERSONAL and entry.person == person:
            data, field = orjson.loads(entry.data), _PERSONAL[entry.kind]
            if data[field]:
                erased.append(entry._replace(data=orjson.dumps(data | {field: ""}).decode()))
    return erased
