"""What just happened, told so that a page can animate it and read it aloud."""

from jukras.rules import Deal, Match
from jukras.rules.flow import Phase
from jukras.rules.moves import UNSEEN
from jukras.tables.events import Event
from jukras.tables.sections import Json, cutter, ended_a_game, last_trick
from jukras.tables.state import State


def about(kind: str, state: State, person: int) -> Json:
    return {"kind": kind, "person": person, "name": state.roster.names[person]}


def notices(event: Event, before: State, after: State, seat: int | None) -> list[Json]:
    """An event as one seat, or a watcher, may hear of it."""
    kind, data = event.kind, event.data
    match = after.game.match if after.game else None
    if kind == "move" and match and match.deal and before.game and before.game.match.deal:
        return _of_move(before.game.match.deal, match.deal, match, seat)
    if kind == "dealt" and match and match.deal:
        deal = match.deal
        return [{"kind": kind, "dealer": deal.dealer, "cutter": cutter(deal), "by_lot": not match.deals}]
    if kind == "started":
        return [{"kind": kind, "match": after.match_number}]
    if kind in ("joined", "left", "removed", "host", "back"):
        return [about(kind, after, data["person"])]
    if kind in ("seated", "chat"):
        return [about(kind, after, data["person"]) | data]
    if kind == "stand_in":
        return [{"kind": kind, "seat": after.roster.seat_of(data["person"])}]
    if kind == "options":
        hints = after.options.hints
        return [{"kind": kind}] + [{"kind": "hints", "allowed": hints}] * (hints != before.options.hints)
    if kind in ("swapped", "paused", "resumed", "undone"):
        return [{"kind": kind, **data}]
    return []


def _of_move(before: Deal, deal: Deal, match: Match, seat: int | None) -> list[Json]:
    mover, move = deal.history[-1]
    if move.kind in UNSEEN:
        move = deal.history_seen_by(seat)[-1][1]
    told: list[Json] = [{"kind": "move", "seat": mover, "move": move}]
    if move.kind != "card":
        if before.phase is Phase.ROUND_ONE and deal.phase is Phase.ROUND_TWO:
            told.append({"kind": "turned_down"})
        told += [
            {"kind": "sits_out", "seat": out} for out in deal.sitting_out if out not in before.sitting_out
        ]
    elif not deal.trick:
        told.append({"kind": "trick", **(last_trick(deal.flow) or {})})
    if deal.is_over:
        told.append({"kind": "deal_over"})
        told += [{"kind": "game_over"}] * ended_a_game(match) + [{"kind": "match_over"}] * match.is_over
    return told
