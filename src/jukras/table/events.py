"""What each stored event does to a table, in play and when its log is read back.

Kinds and their data are a stored format: add to them, and change none.
"""

from collections.abc import Callable, Iterable, Iterator
from typing import Any, NamedTuple

from jukras import records
from jukras.rules import Match, Move
from jukras.table.fairness import Proof
from jukras.table.options import Options
from jukras.table.state import Choice, CurrentMatch, Fixture, Lineup, PastMatch, Roster, Standing, State

CHAT_LINES_KEPT = 50

# The cards and moves of one match. A table is read back with only its latest match's.
PLAY_KINDS = frozenset({"secret", "dealt", "move", "undone", "ready"})
_VERSIONED_KINDS = frozenset({"started", "secret", "dealt", "move", "undone"})
_REVISING_KINDS = frozenset({"started", "scored", "options", "forgotten"})


class Event(NamedTuple):
    kind: str
    data: dict[str, Any]
    person: int | None = None
    """Who caused it. None for a bot, or for the table itself."""
    at: int = 0
    """When it was stored, in seconds since 1970."""


def opened(event: Event) -> State:
    """The state after a table's first event."""
    data, options = event.data, Options.read(event.data["options"])
    fixture = Fixture(**data["fixture"]) if "fixture" in data else None
    return State(options, Roster((None,) * options.rules.players), data["code"], data["bot_seed"], fixture)


def apply(state: State, event: Event, sequence: int) -> State:
    version = sequence if event.kind in _VERSIONED_KINDS else state.version
    revision = sequence if event.kind in _REVISING_KINDS else state.revision
    after = _EFFECTS[event.kind](state, event)
    return after._replace(sequence=sequence, version=version, revision=revision, updated=event.at)


def carried_out(state: State, events: Iterable[Event], at: int) -> Iterator[tuple[Event, State]]:
    """Each event to store, with the state after it. A deal's last move is followed by its score."""
    for event in events:
        event = event._replace(at=at)
        state = apply(state, event, state.sequence + 1)
        yield event, state
        if event.kind == "move" and state.stage != "playing":
            event = Event("scored", Standing.of(_current(state).match)._asdict(), None, at)
            state = apply(state, event, state.sequence + 1)
            yield event, state


def _current(state: State) -> CurrentMatch:
    if state.current is None:
        raise ValueError("no match has started")
    return state.current


def _with_current(state: State, **changes: Any) -> State:
    return state._replace(current=_current(state)._replace(**changes))


def _with_roster(state: State, **changes: Any) -> State:
    return state._replace(roster=state.roster._replace(**changes))


def _started(state: State, event: Event) -> State:
    roster = state.roster._replace(last_seats={}).seating(state.roster.seats)
    if position := event.data.get("position"):
        match = records.loads(position)
        earlier = (Lineup(roster, state.options.level),) * len(match.deals)
        current = CurrentMatch(match, (None,) * (len(match.deals) + 1), earlier)
    else:
        current = CurrentMatch(Match.start(state.options.rules, auto_deal=False))
    number, standing = state.match_number + 1, Standing.of(current.match)
    return state._replace(
        roster=roster, current=current, match_number=number, standing=standing, paused=False
    )


def _dealt(state: State, event: Event) -> State:
    current, data = _current(state), event.data
    if current.secret is None:
        raise ValueError("a deal has no secret")
    match = current.match.next_deal(data["hands"], data["upcard"], data["dealer"])
    proofs = (*current.proofs, Proof(current.secret, tuple(data["shares"])))
    return state._replace(current=CurrentMatch(match, proofs, current.lineups))


def _move(state: State, event: Event) -> State:
    current, move = _current(state), Move(event.data["move"])
    match, choices = current.match, current.choices
    # In a log that does not say which moves were automatic, undo passed over the forced ones.
    solo = event.person is not None and state.roster.is_solo
    if solo and not event.data.get("auto", len(match.legal_moves) == 1):
        choices = (*choices, Choice(match, move))
    return _with_current(state, match=match.apply(move), choices=choices)


def _undone(state: State, _: Event) -> State:
    *earlier, last = _current(state).choices
    return _with_current(state, match=last.match, choices=tuple(earlier))


def _scored(state: State, event: Event) -> State:
    data, roster = event.data, state.roster
    games = tuple(map(tuple, data["games"]))
    standing = Standing(tuple(data["score"]), tuple(data["rubber_points"]), games, tuple(data["winners"]))
    if standing.winners:
        past = PastMatch(
            state.match_number, state.options.rules, event.at, roster, standing, state.options.level
        )
        state = state._replace(sheet=(*state.sheet, past))
    lineups = (*_current(state).lineups, Lineup(roster, state.options.level))
    return _with_current(state, lineups=lineups, choices=())._replace(standing=standing)


def _options(state: State, event: Event) -> State:
    options, roster = Options.read(event.data), state.roster
    if not options.has_rules_of(state.options):
        state = state._replace(current=None, standing=None)
    players = options.rules.players
    if players != len(roster.seats):
        seated = [person for person in roster.seats if person is not None]
        roster = roster._replace(last_seats={}, unseated=roster.unseated.union(seated))
        roster = roster.seating((*seated, *[None] * players)[:players])
    return state._replace(options=options, roster=roster)


def _joined(state: State, event: Event) -> State:
    roster, person = state.roster, event.data["person"]
    return _with_roster(
        state._replace(roster=roster.naming(person, event.data["name"])),
        keys={**roster.keys, event.data["key"]: person},
        left=roster.left - {person},
        host=person if roster.host is None else roster.host,
    )


def _seated(state: State, event: Event) -> State:
    roster, person, seat = state.roster, event.data["person"], event.data.get("seat")
    if (current := state.current) is not None:
        held = roster.seat_of(person)
        seen = current.seen if held is None else current.seen | {(person, held)}
        state = _with_current(state, seen=seen, choices=current.choices if held == seat else ())
    seats = [None if sitter == person else sitter for sitter in roster.seats]
    if seat is not None:
        seats[seat] = person
    roster = roster._replace(stood_in_for=roster.stood_in_for - {person}, unseated=roster.unseated - {person})
    queue = tuple(waiting for waiting in roster.queue if waiting != person)
    return state._replace(roster=roster._replace(queue=queue).seating(tuple(seats)))


def _swapped(state: State, event: Event) -> State:
    seats, (one, other) = list(state.roster.seats), event.data["seats"]
    seats[one], seats[other] = seats[other], seats[one]
    return state._replace(roster=state.roster.seating(tuple(seats)))


def _left(state: State, event: Event) -> State:
    roster, person = state.roster, event.data["person"]
    return _with_roster(
        _seated(state, event),
        left=roster.left | {person},
        removed=roster.removed | {person} if event.kind == "removed" else roster.removed,
        host=None if roster.host == person else roster.host,
        absent_host=None if roster.absent_host == person else roster.absent_host,
    )


def _host(state: State, event: Event) -> State:
    roster, person = state.roster, event.data["person"]
    absent = roster.host if roster.absent_host is None else roster.absent_host
    return _with_roster(state, host=person, absent_host=None if absent == person else absent)


def _moved_device(state: State, event: Event) -> State:
    roster, person, key = state.roster, event.data["person"], event.data["key"]
    old = {known for known, owner in roster.keys.items() if owner == person}
    keys = {known: owner for known, owner in roster.keys.items() if known not in old}
    return _with_roster(state, keys={**keys, key: person}, moved_keys=(roster.moved_keys | old) - {key})


def _chat(state: State, event: Event) -> State:
    if not event.data["text"]:  # erased
        return state
    line = event.data["person"], event.data["text"]
    return state._replace(chat=(*state.chat, line)[-CHAT_LINES_KEPT:])


def _forgotten(state: State, event: Event) -> State:
    """The one event that reaches into the past."""
    person = event.data["person"]

    def erased(roster: Roster) -> Roster:
        return roster.naming(person, "") if person < len(roster.names) else roster

    if state.current is not None:
        lineups = tuple(lineup._replace(roster=erased(lineup.roster)) for lineup in state.current.lineups)
        state = _with_current(state, lineups=lineups)
    return state._replace(
        roster=erased(state.roster),
        sheet=tuple(past._replace(roster=erased(past.roster)) for past in state.sheet),
        chat=tuple(line for line in state.chat if line[0] != person),
    )


def _stand_in(state: State, event: Event) -> State:
    absent, person = state.roster.stood_in_for, {event.data["person"]}
    return _with_roster(state, stood_in_for=absent | person if event.kind == "stand_in" else absent - person)


_EFFECTS: dict[str, Callable[[State, Event], State]] = {
    "started": _started,
    "secret": lambda state, event: _with_current(state, secret=event.data["secret"]),
    "dealt": _dealt,
    "move": _move,
    "undone": _undone,
    "scored": _scored,
    "ready": lambda state, event: _with_current(state, ready=_current(state).ready | {event.person}),
    "options": _options,
    "paused": lambda state, _: state._replace(paused=True),
    "resumed": lambda state, _: state._replace(paused=False),
    "joined": _joined,
    "seated": _seated,
    "queued": lambda state, event: _with_roster(state, queue=(*state.roster.queue, event.data["person"])),
    "swapped": _swapped,
    "left": _left,
    "removed": _left,
    "host": _host,
    "moved_device": _moved_device,
    "stand_in": _stand_in,
    "back": _stand_in,
    "chat": _chat,
    "forgotten": _forgotten,
}
