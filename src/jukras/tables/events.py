"""What each stored event does to a table, in play and when its log is read back.

Kinds and their data are a stored format: add to them, and change none.
"""

from collections.abc import Callable
from dataclasses import asdict
from typing import Any, NamedTuple

from jukras import records
from jukras.rules import Match, Rules
from jukras.tables.fairness import Proof
from jukras.tables.state import Game, Options, Roster, SheetLine, Standing, State

CHAT_LINES_KEPT = 50

# The cards and moves of one match. A table is read back with only its latest match's.
PLAY_KINDS = frozenset({"secret", "dealt", "move", "undone", "ready"})
_VERSIONED_KINDS = frozenset({"started", "secret", "dealt", "undone"})


class Event(NamedTuple):
    kind: str
    data: dict[str, Any]
    person: int | None = None
    """Who caused it. None for a bot, or for the table itself."""


def options_data(options: Options) -> dict[str, Any]:
    return options._asdict() | {"rules": asdict(options.rules)}


def opened(data: dict[str, Any]) -> State:
    """The state after a table's first event."""
    options = _read_options(data["options"])
    return State(None, 1, 0, options, Roster((None,) * options.rules.players), data["code"], data["bot_seed"])


def apply(state: State, event: Event, sequence: int) -> State:
    if event.kind == "move":
        return state.after_move(_move(state, event), sequence)
    version = sequence if event.kind in _VERSIONED_KINDS else state.version
    return _EFFECTS[event.kind](state, event)._replace(sequence=sequence, version=version)


def _read_options(data: dict[str, Any]) -> Options:
    return Options(Rules(**data["rules"]), data["level"], data["hints"], data["clock"])


def _game(state: State) -> Game:
    if state.game is None:
        raise ValueError("no match has started")
    return state.game


def _with_game(state: State, **changes: Any) -> State:
    return state._replace(game=_game(state)._replace(**changes))


def _with_roster(state: State, **changes: Any) -> State:
    return state._replace(roster=state.roster._replace(**changes))


def _started(state: State, event: Event) -> State:
    if position := event.data.get("position"):
        match = records.loads(position)
        game = Game(match, proofs=(None,) * (len(match.deals) + 1))
    else:
        game = Game(Match.start(state.options.rules, auto_deal=False))
    number = state.match_number + 1
    return state._replace(game=game, match_number=number, standing=Standing.of(game.match), paused=False)


def _dealt(state: State, event: Event) -> State:
    game, data = _game(state), event.data
    if game.secret is None:
        raise ValueError("a deal has no secret")
    match = game.match.next_deal(data["hands"], data["upcard"], data["dealer"])
    proofs = (*game.proofs, Proof(game.secret, tuple(data["shares"])))
    return state._replace(game=Game(match, proofs, scorers=game.scorers))


def _move(state: State, event: Event) -> Game:
    game = _game(state)
    match, choices = game.match, game.choices
    if event.person is not None and state.roster.is_solo and len(match.legal_moves) > 1:
        choices = (*choices, match)
    return Game(match.apply(event.data["move"]), game.proofs, None, game.ready, choices, *game[5:])


def _undone(state: State, _: Event) -> State:
    *earlier, match = _game(state).choices
    return _with_game(state, match=match, choices=tuple(earlier))


def _scored(state: State, event: Event) -> State:
    data = event.data
    games = tuple(map(tuple, data["games"]))
    standing = Standing(tuple(data["score"]), tuple(data["rubber_points"]), games, tuple(data["winners"]))
    if standing.winners:
        line = SheetLine(state.match_number, state.roster.seats, standing)
        state = state._replace(sheet=(*state.sheet, line))
    return _with_game(state, scorers=state.roster.seats)._replace(standing=standing)


def _options(state: State, event: Event) -> State:
    options = _read_options(event.data)
    if asdict(options.rules) != asdict(state.options.rules):
        state = state._replace(game=None, standing=None)
    players, seats = options.rules.players, state.roster.seats
    if players != len(seats):
        seated = [person for person in seats if person is not None]
        state = _with_roster(state, seats=(*seated, *[None] * players)[:players])
    return state._replace(options=options)


def _joined(state: State, event: Event) -> State:
    roster, person = state.roster, event.data["person"]
    return _with_roster(
        state,
        names=(*roster.names[:person], event.data["name"], *roster.names[person + 1 :]),
        keys={**roster.keys, event.data["key"]: person},
        left=roster.left - {person},
        host=person if roster.host is None else roster.host,
    )


def _seated(state: State, event: Event) -> State:
    roster, person, seat = state.roster, event.data["person"], event.data.get("seat")
    if state.game is not None:
        held = roster.seat_of(person)
        seen = state.game.seen if held is None else state.game.seen | {(person, held)}
        state = _with_game(state, seen=seen, choices=state.game.choices if held == seat else ())
    seats = [None if sitter == person else sitter for sitter in roster.seats]
    if seat is not None:
        seats[seat] = person
    return _with_roster(state, seats=tuple(seats), stood_in_for=roster.stood_in_for - {person})


def _swapped(state: State, event: Event) -> State:
    seats, (one, other) = list(state.roster.seats), event.data["seats"]
    seats[one], seats[other] = seats[other], seats[one]
    return _with_roster(state, seats=tuple(seats))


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
    person = event.data["person"]
    names = tuple("" if number == person else name for number, name in enumerate(state.roster.names))
    chat = tuple(line for line in state.chat if line[0] != person)
    return _with_roster(state, names=names)._replace(chat=chat)


def _stand_in(state: State, event: Event) -> State:
    absent, person = state.roster.stood_in_for, {event.data["person"]}
    return _with_roster(state, stood_in_for=absent | person if event.kind == "stand_in" else absent - person)


_EFFECTS: dict[str, Callable[[State, Event], State]] = {
    "started": _started,
    "secret": lambda state, event: _with_game(state, secret=event.data["secret"]),
    "dealt": _dealt,
    "undone": _undone,
    "scored": _scored,
    "ready": lambda state, event: _with_game(state, ready=_game(state).ready | {event.person}),
    "options": _options,
    "paused": lambda state, _: state._replace(paused=True),
    "resumed": lambda state, _: state._replace(paused=False),
    "joined": _joined,
    "seated": _seated,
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
