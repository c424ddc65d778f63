"""What just happened, told so that a page can animate it and read it aloud."""

from collections.abc import Iterator, Sequence
from typing import Literal

from jukras.protocol.messages import TableEvent
from jukras.rules import Deal, Match
from jukras.rules.flow import Phase
from jukras.rules.moves import UNSEEN
from jukras.table.deal_sections import last_trick
from jukras.table.events import Event
from jukras.table.state import State

_OfAPerson = Literal["joined", "left", "removed", "host", "away", "back", "unseated", "queued"]


def about(kind: _OfAPerson, state: State, person: int) -> TableEvent:
    return {"kind": kind, "person": person, "name": state.roster.names[person]}


def notices(events: Sequence[Event], before: State, after: State, seat: int | None) -> list[TableEvent]:
    """The events of one command as a seat, or a watcher, may hear of them."""
    if events and events[0].kind == "move" and before.current and after.current:
        return list(_of_move(events[0], before, before.current.match, after.current.match, seat))
    return [notice for event in events for notice in _of_event(event, before, after)]


def _of_event(event: Event, before: State, after: State) -> Iterator[TableEvent]:
    data, names = event.data, after.roster.names
    match event.kind:
        case "started" | "swapped" | "paused" | "resumed" as kind:
            yield {"kind": kind}
        case "joined" | "left" | "removed" | "host" | "back" | "queued" as kind:
            yield about(kind, after, data["person"])
        case "seated":
            person = data["person"]
            yield {"kind": "seated", "person": person, "name": names[person], "seat": data["seat"]}
        case "chat":
            person = data["person"]
            yield {"kind": "chat", "person": person, "name": names[person], "text": data["text"]}
        case "stand_in":
            yield {"kind": "stand_in", "seat": after.roster.seats.index(data["person"])}
        case "options":
            yield {"kind": "options"}
            for unseated in sorted(after.roster.unseated - before.roster.unseated):
                yield about("unseated", after, unseated)
            if after.allows_hints != before.allows_hints:
                yield {"kind": "hints", "allowed": after.allows_hints}
        case "dealt" if after.current and (deal := after.current.match.deal):
            first = not after.current.match.deals
            yield {"kind": "dealt", "dealer": deal.dealer, "cutter": deal.cutter, "by_lot": first}
        case "undone" if before.current and after.turn is not None:
            yield {"kind": "undone", "seat": after.turn, "move": before.current.choices[-1].move}


def _of_move(
    event: Event, state: State, before: Match, after: Match, seat: int | None
) -> Iterator[TableEvent]:
    old, new = before.deal, after.deal
    assert old is not None and new is not None
    mover, move = new.history[len(old.history)]
    if event.data.get("claim"):
        yield {"kind": "claimed", "seat": mover, "cards": old.ranking.arranged(old.hands[mover])}
    else:
        seen = new.history_seen_by(seat)[-1][1] if move.kind in UNSEEN else move
        timed_out = event.person is None and state.roster.mover(mover) is not None
        yield {"kind": "move", "seat": mover, "move": seen, "timed_out": timed_out}
        yield from _consequences(old, new)
    if new.is_over:
        yield {"kind": "deal_over"}
        if after.ended_a_game:
            yield {"kind": "game_over"}
        if after.is_over:
            yield {"kind": "match_over"}


def _consequences(old: Deal, new: Deal) -> Iterator[TableEvent]:
    if old.phase is not Phase.PLAY:
        if old.phase is Phase.ROUND_ONE and new.phase is Phase.ROUND_TWO:
            yield {"kind": "turned_down"}
        for out in sorted({*new.sitting_out} - {*old.sitting_out}):
            yield {"kind": "sits_out", "seat": out}
    elif not new.trick and (trick := last_trick(new)):
        yield {"kind": "trick", **trick}
