"""Whether a command is allowed, and the events that carry it out. Nothing here changes anything."""

from jukras.rules import Move
from jukras.tables import commands as c
from jukras.tables.events import Event, options_data
from jukras.tables.fairness import Proof, new_secret
from jukras.tables.presence import HOST_SECONDS, Presence
from jukras.tables.refusals import refused
from jukras.tables.state import Stage, State

MOST_PEOPLE = 200
SHARE_SECONDS = 2.0
RESULT_SECONDS = 8.0
"""How long a deal's result stays up when there is no player to say "go on"."""

_BETWEEN_MATCHES = (Stage.LOBBY, Stage.OVER)


def move(state: State, person: int | None, command: c.MakeMove) -> list[Event]:
    if person is None:
        raise refused("not_joined")
    if command.version != state.version:
        raise refused("stale")
    seat = _seat_of(state, person)
    if state.paused:
        raise refused("paused")
    if state.turn != seat or person in state.roster.stood_in_for:
        raise refused("not_your_turn")
    return [Event("move", {"move": Move(command.move)}, person)]


def decide(state: State, presence: Presence, key: str, command: c.Command) -> list[Event]:
    """Any stored command but a move."""
    if isinstance(command, c.Join):
        return _join(state, key, command)
    person = state.roster.member(key)
    if person is None:
        raise refused("not_joined")
    if isinstance(command, c.Versioned) and command.version != state.version:
        raise refused("stale")
    match command:
        case c.Step(type="ready"):
            _seat_of(state, person)
            if state.game is None or state.stage is not Stage.RESULT or person in state.game.ready:
                return []
            last = presence.awaited(state) == [person] and not state.paused
            return [Event("ready", {}, person), _new_secret()] if last else [Event("ready", {}, person)]
        case c.Step(type="undo"):
            if not state.can_undo(_seat_of(state, person)):
                raise refused("cannot_undo")
            return [Event("undone", {}, person)]
        case c.Sit():
            return _sit(state, person, command.seat)
        case c.Chat():
            text = c.checked_text(command.text, "chat")
            return [Event("chat", {"person": person, "text": text}, person)] if text else []
        case c.Plain(type="leave"):
            return [Event("left", {"person": person}, person)]
        case c.Plain(type="back"):
            return [Event("back", {"person": person}, person)] if person in state.roster.stood_in_for else []
        case c.StandIn():
            return _stand_in(state, presence, person, command.seat)
    if person != state.roster.host:
        raise refused("host_only")
    return _as_host(state, person, command)


def starting(person: int | None) -> list[Event]:
    return [Event("started", {}, person), _new_secret()]


def due(state: State, presence: Presence) -> list[Event]:
    """What a table with someone at it should now do of its own accord, bots' moves aside."""
    roster, game = state.roster, state.game
    if back := presence.returned & roster.stood_in_for:
        return [Event("back", {"person": person}) for person in sorted(back)]
    if presence.is_here(roster.absent_host):
        return [Event("host", {"person": roster.absent_host})]
    if presence.connections and (roster.host is None or presence.gone_for(roster.host) >= HOST_SECONDS):
        heir = min(presence.connections, key=lambda person: (person not in roster.seats, person))
        return [Event("host", {"person": heir})]
    if game is None or state.paused or game.match.turn is not None or game.match.is_over:
        return []
    awaited = presence.awaited(state)
    if game.secret is not None:
        if awaited and presence.waited < SHARE_SECONDS:
            return []
        shares = [None if person is None else presence.shares.get(person) for person in roster.seats]
        deal = Proof(game.secret, shares).deal(game.match.rules, game.match.next_dealer)
        cards = {"dealer": deal.dealer, "hands": deal.dealt, "upcard": deal.upcard}
        return [Event("dealt", {"shares": shares, **cards})]
    agreed = not awaited and (bool(game.ready) or presence.waited >= RESULT_SECONDS)
    return [_new_secret()] if agreed or is_out_of_time(state, presence) else []


def is_out_of_time(state: State, presence: Presence) -> bool:
    return state.options.clock is not None and presence.waited >= state.options.clock


def _new_secret() -> Event:
    return Event("secret", {"secret": new_secret()})


def _seat_of(state: State, person: int) -> int:
    seat = state.roster.seat_of(person)
    if seat is None:
        raise refused("not_seated")
    return seat


def _sitter(state: State, seat: int) -> int | None:
    if seat >= len(state.roster.seats):
        raise refused("no_such_seat")
    return state.roster.seats[seat]


def _join(state: State, key: str, command: c.Join) -> list[Event]:
    person = state.roster.keys.get(key, len(state.roster.names))
    if person >= MOST_PEOPLE:
        raise refused("table_full")
    joined = Event(
        "joined", {"person": person, "key": key, "name": c.checked_text(command.name, "name")}, person
    )
    return [joined] if command.seat is None else [joined, *_sit(state, person, command.seat)]


def _sit(state: State, person: int, seat: int | None) -> list[Event]:
    if seat == state.roster.seat_of(person):
        return []
    if seat is not None and _sitter(state, seat) is not None:
        raise refused("seat_taken")
    if seat is not None and state.stage not in _BETWEEN_MATCHES:
        raise refused("ask_the_host")
    return [Event("seated", {"person": person, "seat": seat}, person)]


def _stand_in(state: State, presence: Presence, person: int, seat: int) -> list[Event]:
    if person != state.roster.host:
        _seat_of(state, person)
    sitter = _sitter(state, seat)
    if sitter is None or sitter in state.roster.stood_in_for:
        return []
    if not presence.is_absent(sitter):
        raise refused("not_absent")
    return [Event("stand_in", {"person": sitter}, person)]


def _as_host(state: State, host: int, command: c.Command) -> list[Event]:
    match command:
        case c.Step(type="start"):
            if state.stage not in _BETWEEN_MATCHES:
                raise refused("match_in_progress")
            return starting(host)
        case c.ChangeOptions():
            options = command.applied_to(state.options)
            before, after = options_data(state.options), options_data(options)
            if before["rules"] != after["rules"] and state.stage not in _BETWEEN_MATCHES:
                raise refused("match_in_progress")
            return [] if before == after else [Event("options", after, host)]
        case c.Swap():
            for seat in command.seats:
                _sitter(state, seat)
            if state.stage is Stage.PLAYING:
                raise refused("deal_in_progress")
            return [Event("swapped", {"seats": command.seats}, host)]
        case c.SeatGuest():
            return _seat_guest(state, host, command)
        case c.Remove():
            if command.person == host:
                raise refused("cannot_remove_host")
            return [Event("removed", {"person": _guest(state, command.person)}, host)]
        case c.Pause() if command.paused != state.paused:
            return [Event("paused" if command.paused else "resumed", {}, host)]
    return []


def _guest(state: State, person: int) -> int:
    if not 0 <= person < len(state.roster.names) or person in state.roster.left:
        raise refused("no_such_person")
    return person


def _seat_guest(state: State, host: int, command: c.SeatGuest) -> list[Event]:
    person = _guest(state, command.person)
    if _sitter(state, command.seat) is not None:
        raise refused("seat_taken")
    if state.game is not None and state.stage is Stage.PLAYING:
        held = {seat for sitter, seat in state.game.seen if sitter == person}
        if person in state.roster.seats or held - {command.seat}:
            raise refused("saw_a_hand")
    return [Event("seated", {"person": person, "seat": command.seat}, host)]
