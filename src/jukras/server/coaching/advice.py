"""A hint at a table, advice for a position that a player sets up, and the first lesson."""

from functools import partial

from fastapi import APIRouter, Response

from jukras import pictures
from jukras.coach import jobs, setup, small_cards
from jukras.coach.assumptions import Assumptions, chosen
from jukras.host import places
from jukras.protocol.coach import AdvisedPosition, Hint, Position, Setup
from jukras.protocol.routes import Holder
from jukras.rules import View, variant
from jukras.rules.cards import PACKS
from jukras.rules.errors import Refusal
from jukras.server.parts import TheServer
from jukras.server.responses import Json
from jukras.store import results
from jukras.table.options import changed_rules

router = APIRouter()


@router.post("/api/tables/{table_id}/hint")
async def hint(table_id: str, holder: Holder, server: TheServer) -> Response:
    table = await server.registry.table(table_id)
    key = await places.key_for(server.registry, table_id, holder.token)
    view, version = table.view_of(key), table.state.version
    if not table.state.allows_hints:
        raise Refusal("coach.hints_off")
    if not view.legal_moves:
        raise Refusal("coach.not_your_turn")
    roster, level = table.state.roster, table.state.options.level
    levels = tuple(level if roster.mover(seat) is None else None for seat in range(view.rules.players))
    found = await server.workers.analyse(partial(jobs.hint, view, Assumptions(levels)))
    await server.store.transact(results.void_stakes, table_id, [roster.keys[key]])
    return Json(Hint(version=version, advice=found))


@router.get("/api/packs")
async def packs() -> Response:
    return Json({str(size): cards for size, cards in PACKS.items()})


@router.post("/api/position")
async def position(described: Setup) -> Response:
    return Json(_position(_views(described)))


@router.post("/api/advice")
async def advice(described: Setup, server: TheServer) -> Response:
    views = _views(described)
    setup.check_turn(views)
    assumed = chosen(described.table, described.aim)
    found = await server.workers.analyse(partial(jobs.advice, views, assumed))
    return Json(AdvisedPosition(**_position(views), advice=found))


@router.get("/api/lesson")
async def first_lesson() -> Response:
    return Json(pictures.of_lesson())


def _views(described: Setup) -> list[list[View]]:
    rules = changed_rules(variant(), described.variant, described.rules)
    return setup.set_up_all(rules, **described.model_dump(exclude={"variant", "rules", "table", "aim"}))


def _position(described: list[list[View]]) -> Position:
    hands = [views[-1] for views in described]
    view = small_cards.known(hands)
    moves = small_cards.common_moves(hands) if view.turn == view.seat else setup.next_moves(view)
    return pictures.position(view, moves)
