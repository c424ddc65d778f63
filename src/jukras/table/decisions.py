"""Whether a command is allowed, and the events that carry it out. Nothing here changes anything.

A `secret` is 256 fresh random bits in hex, which the next shuffle takes if it is due.
"""

from collections.abc import Sequence
from dataclasses import replace

from jukras.protocol import commands as c
from jukras.rules import Move, View
from jukras.rules.claims import can_claim, played_out
from jukras.rules.judge import read_move
from jukras.table import listing
from jukras.table.events import Event
from jukras.table.fairness import Proof, digest, given_secret
from jukras.table.names import checked_text
from jukras.table.options import Options, changed
from jukras.table.presence import Presence
from jukras.table.refusals import Refused, refused
from jukras.table.state import MOST_PEOPLE, Fixture, State

HOST_SECONDS = 30.0
SHARE_SECONDS = 2.0
RESULT_SECONDS = 8.0
"""How long a deal's result stays up when there is no player to say "go on"."""

_FIXED = frozenset(
    {"undo", "start", "options", "sit", "any_seat", "seat", "swap", "remove", "pause", "leave"}
)


def opening(
    options: Options, code: str | None, bot_seed: str, people: Sequence[tuple[str, str, int]], **more: object
) -> list[Event]:
    """A new table. Each person is a key, a name and a seat, and the first is its host."""
    events = [Event("opened", {"options": options.stored(), "code": code, "bot_seed": bot_seed, **more})]
    for person, (key, name, seat) in enumerate(people):
        joined = {"person": person, "key": key, "name": checked_text(name, "name")}
        events += [Event("joined", joined, person), Event("seated", {"person": person, "seat": seat}, person)]
    return events


def starting(person: int | None, secret: str) -> list[Event]:
    return [Event("started", {}, person), Event("secret", {"secret": secret})]


def arranged(
    options: Options, fixture: Fixture, people: Sequence[tuple[str, str, int]], secret: str
) -> list[Event]:
    """A fixture's table, with its match started."""
    events = opening(options, None, given_seed(fixture.secret or secret), people, fixture=fixture._asdict())
    return events + starting(0, given_secret(fixture.secret, ()) if fixture.secret else digest(secret))


def decide(state: State, presence: Presence, key: str, command: c.Command, secret: str) -> list[Event]:
    """No events if the command asks for what is so already, or for nothing that is stored."""
    if state.fixture and command.type in _FIXED:
        raise refused("fixed")
    if isinstance(command, c.Join):
        return _join(state, key, command.name, command.seat)
    if isinstance(command, c.AnySeat):
        return _any_seat(state, presence, key, command.name)
    person = state.roster.keys.get(key)
    if person is not None and command.type == "forget":
        return [Event("forgotten", {"person": person}, person)]
    if person in state.roster.left and command.type == "leave":
        return []
    if person is None or person in state.roster.left:
        raise refused("not_joined")
    if isinstance(command, c.Versioned) and command.version != state.version:
        raise refused("stale")
    match command:
        case c.MakeMove():
            _check_turn(state, person)
            undo = {"auto": command.auto} if state.roster.is_solo else {}
            return [Event("move", {"move": read_move(state.options.rules, command.move), **undo}, person)]
        case c.Advance(type="claim"):
            _check_turn(state, person)
            return _claim(state, person)
        case c.Advance(type="ready"):
            return _ready(state, presence, person, secret)
        case c.Advance(type="undo"):
            if not state.can_undo(_seat_of(state, person)):
                raise refused("cannot_undo")
            return [Event("undone", {}, person)]
        case c.Advance(type="start") if state.options.listed and person in state.roster.seats:
            return _start(state, person, secret)
        case c.Sit():
            return _sit(state, person, command.seat)
        case c.Chat():
            text = checked_text(command.text, "chat")
            return [Event("chat", {"person": person, "text": text}, person)] if text else []
        case c.Plain(type="leave"):
            return [Event("left", {"person": person}, person)]
        case c.Plain(type="back"):
            return [Event("back", {"person": person}, person)] if person in state.roster.stood_in_for else []
        case c.StandIn():
            return _stand_in(state, presence, person, command.seat)
    if person != state.roster.host:
        raise refused("host_only")
    return _as_host(state, person, command, secret)


def due(state: State, presence: Presence, secret: str) -> list[Event]:
    """What a table with someone at it should now do of its own accord, bots' moves aside."""
    roster, current = state.roster, state.current
    if back := presence.returned & roster.stood_in_for:
        return [Event("back", {"person": person}) for person in sorted(back)]
    if roster.absent_host in presence.here:
        return [Event("host", {"person": roster.absent_host})]
    if presence.here and (roster.host is None or presence.gone_for(roster.host) >= HOST_SECONDS):
        heir = min(presence.here, key=lambda person: (person not in roster.seats, person))
        return [Event("host", {"person": heir})]
    if state.options.listed or roster.queue:
        if changes := listing.changes_of_seat(state, presence):
            return changes
        if listing.is_ready_to_start(state, presence):
            return starting(None, secret)
    if current is None or state.paused or state.stage in ("playing", "over"):
        return []
    awaited = presence.awaited(state)
    if current.secret is not None:
        if awaited and presence.waited < SHARE_SECONDS and not state.given_cards:
            return []
        shares = [None if person is None else presence.shares.get(person) for person in roster.seats]
        deal = Proof(current.secret, shares).deal(current.match.rules, current.match.next_dealer)
        cards = {"dealer": deal.dealer, "hands": deal.dealt, "upcard": deal.upcard}
        return [Event("dealt", {"shares": shares, **cards})]
    agreed = not awaited and (bool(current.ready) or presence.waited >= RESULT_SECONDS)
    return [_next_secret(state, secret)] if agreed or presence.seconds_left(state) == 0 else []


def is_bots_turn(state: State, presence: Presence) -> bool:
    turn = state.turn
    if turn is None or state.roster.seats[turn] in presence.returned:
        return False
    return state.roster.mover(turn) is None or presence.seconds_left(state) == 0


def bots_question(state: State) -> tuple[str, View]:
    """The seed and the view of the bot on turn."""
    assert state.current is not None and state.turn is not None
    view = state.current.match.view(state.turn)
    seed = bots_seed(state.bot_seed, state.match_number, view.seat)
    return seed, at_the_start(view) if state.given_cards else view


def given_seed(secret: str) -> str:
    return digest(f"{secret}:bots")


def bots_seed(tables: str, match_number: int, seat: int) -> str:
    return f"{tables}:{match_number}:{seat}"


def at_the_start(view: View) -> View:
    """The view as if the match had just begun, so that a given deal is the same whatever came before it."""
    zeros = (0,) * view.rules.players
    return replace(view, score=zeros, rubber_points=zeros, deals_left=view.rules.game_deals)


def by_bot(state: State, view: View, move: Move) -> list[Event]:
    """A bot lays its cards down when it can. For someone who ran out of time, it makes the one move."""
    if state.roster.mover(view.seat) is None and can_claim(view):
        return _claim(state, None)
    return [Event("move", {"move": move})]


def exclusion(state: State, key: str) -> Refused | None:
    """Why the holder of a key may not even watch."""
    if key in state.roster.moved_keys:
        return refused("moved")
    return refused("removed") if state.roster.keys.get(key) in state.roster.removed else None


def view_of(state: State, key: str) -> View:
    """The live deal as the holder of a key sees it."""
    seat = _seat_of(state, state.roster.member(key))
    if state.current is None or state.stage != "playing":
        raise refused("not_your_turn")
    return state.current.match.view(seat)


def _seat_of(state: State, person: int | None) -> int:
    seat = state.roster.seat_of(person)
    if seat is None:
        raise refused("not_seated")
    return seat


def _sitter(state: State, seat: int) -> int | None:
    if seat >= len(state.roster.seats):
        raise refused("no_such_seat")
    return state.roster.seats[seat]


def _check_turn(state: State, person: int) -> None:
    seat = _seat_of(state, person)
    if state.paused:
        raise refused("paused")
    if state.turn != seat or person in state.roster.stood_in_for:
        raise refused("not_your_turn")


def _claim(state: State, person: int | None) -> list[Event]:
    deal = state.current.match.deal if state.current else None
    if deal is None or deal.turn is None or not can_claim(deal.view(deal.turn)):
        raise refused("cannot_claim")
    first, *rest = played_out(deal)
    return [
        Event("move", {"move": first, "claim": True}, person),
        *(Event("move", {"move": move}) for move in rest),
    ]


def _ready(state: State, presence: Presence, person: int, secret: str) -> list[Event]:
    _seat_of(state, person)
    if state.current is None or state.stage != "result" or person in state.current.ready:
        return []
    last = presence.awaited(state) == [person] and not state.paused
    return [Event("ready", {}, person)] + [_next_secret(state, secret)] * last


def _next_secret(state: State, fresh: str) -> Event:
    given, deals = state.fixture and state.fixture.secret, state.current.match.deals if state.current else ()
    return Event("secret", {"secret": given_secret(given, deals) if given else fresh})


def _join(state: State, key: str, name: str, seat: int | None = None) -> list[Event]:
    person = state.roster.keys.get(key, len(state.roster.names))
    if person >= MOST_PEOPLE:
        raise refused("table_full")
    joined = Event("joined", {"person": person, "key": key, "name": checked_text(name, "name")}, person)
    return [joined] if seat is None else [joined, *_sit(state, person, seat)]


def _any_seat(state: State, presence: Presence, key: str, name: str) -> list[Event]:
    if refusal := exclusion(state, key):
        raise refusal
    joined = _join(state, key, name) if state.roster.member(key) is None else []
    return joined + listing.any_seat(state, presence, state.roster.keys.get(key, len(state.roster.names)))


def _start(state: State, person: int, secret: str) -> list[Event]:
    if not state.is_between_matches:
        raise refused("match_in_progress")
    return starting(person, secret)


def _sit(state: State, person: int, seat: int | None) -> list[Event]:
    if seat == state.roster.seat_of(person) and person not in state.roster.queue:
        return []
    if seat is not None and seat not in state.open_seats(person):
        raise refused("ask_the_host" if _sitter(state, seat) is None else "seat_taken")
    return [Event("seated", {"person": person, "seat": seat}, person)]


def _stand_in(state: State, presence: Presence, person: int, seat: int) -> list[Event]:
    if person != state.roster.host or state.fixture:
        _seat_of(state, person)
    sitter = _sitter(state, seat)
    if sitter is None or sitter in state.roster.stood_in_for:
        return []
    if not presence.is_absent(state, sitter):
        raise refused("not_absent")
    return [Event("stand_in", {"person": sitter}, person)]


def _as_host(state: State, host: int, command: c.Command, secret: str) -> list[Event]:
    match command:
        case c.Advance(type="start"):
            return _start(state, host, secret)
        case c.ChangeOptions():
            options = changed(state.options, command)
            if not options.has_rules_of(state.options) and not state.is_between_matches:
                raise refused("match_in_progress")
            if options.listed and state.code is None:
                raise refused("cannot_list")
            data = options.stored()
            return [] if data == state.options.stored() else [Event("options", data, host)]
        case c.Swap():
            for seat in command.seats:
                _sitter(state, seat)
            if state.stage == "playing":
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
    if state.current is not None and state.stage == "playing":
        held = {seat for sitter, seat in state.current.seen if sitter == person}
        if person in state.roster.seats or held - {command.seat}:
            raise refused("saw_a_hand")
    return [Event("seated", {"person": person, "seat": command.seat}, host)]
