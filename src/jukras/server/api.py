"""The HTTP routes. A token travels in a body, never in an address, since addresses get logged."""

import asyncio
import io
import time
from contextlib import suppress
from typing import Annotated, Any

import segno
from fastapi import APIRouter, Depends, Path, Query, Request, Response
from fastapi.responses import JSONResponse
from pydantic import Field

from jukras import bots
from jukras.rules import variant
from jukras.rules.variants import CHOICES, OPTIONAL_POINTS, PARTNER_SWITCHES, RULE_NAMES, SWITCHES, VARIANTS
from jukras.server.guards import UPLOAD_BYTES, address_of, site_of
from jukras.tables.commands import CHAT_LENGTH, NAME_LENGTH, Message, OptionChanges, Token
from jukras.tables.fairness import digest
from jukras.tables.hall import Hall
from jukras.tables.refusals import Refused, refused
from jukras.tables.sections import Json, rule_values
from jukras.tables.state import Options

router = APIRouter()

_LONE_HAND_RULES = (*PARTNER_SWITCHES, "lone_march", "lone_euchre", "lone_defence", "lone_lead")
_HEALTH_SECONDS = 5


async def _hall(request: Request) -> Hall:
    hall: Hall = request.app.state.hall
    return hall


TheHall = Annotated[Hall, Depends(_hall)]


class Holder(Message):
    token: Token


class NewTable(Holder, OptionChanges):
    name: str = ""
    friends: bool = False


class Ticket(Holder):
    id: str


class Tickets(Message):
    tables: Annotated[list[Ticket], Field(max_length=50)]


@router.api_route("/healthz", methods=["GET", "HEAD"])
async def health(request: Request, hall: TheHall) -> Response:
    store, workers = hall.services.store, hall.services.workers
    started, healthy = time.monotonic(), False
    with suppress(TimeoutError):
        healthy = await asyncio.wait_for(store.is_healthy(), _HEALTH_SECONDS)
    report = {
        "status": "ok" if healthy else "failing",
        "write_ms": round(1000 * (time.monotonic() - started), 1),
        "tables": len(hall.tables),
        "sockets": request.app.state.guards.sockets,
        "bots_ready": workers.is_ready(request.app.state.settings.bot),
        "bot_moves": workers.moves,
        "bot_fallbacks": workers.fallbacks,
    }
    return JSONResponse(report, 200 if healthy else 503)


@router.get("/api/config")
async def config(request: Request) -> Json:
    return {
        "variants": {name: rule_values(rules) for name, rules in VARIANTS.items()},
        "levels": bots.LEVELS,
        "default_level": request.app.state.settings.bot,
        "rules": [_rule_form(name) for name in RULE_NAMES],
        "limits": {"name": NAME_LENGTH, "chat": CHAT_LENGTH, "upload": UPLOAD_BYTES},
    }


def _rule_form(name: str) -> Json:
    kind = "choice" if name in CHOICES else "flag" if name in SWITCHES else "number"
    form = {
        "name": name,
        "kind": kind,
        "nullable": name in OPTIONAL_POINTS,
        "four_only": name in _LONE_HAND_RULES,
    }
    return form | {"choices": CHOICES[name]} if name in CHOICES else form


@router.post("/api/rules")
async def check_rules(changes: OptionChanges) -> Json:
    return {"rules": rule_values(changes.applied_to(Options(variant(), bots.DEFAULT_LEVEL)).rules)}


@router.post("/api/tables")
async def create_table(wanted: NewTable, request: Request, hall: TheHall) -> Json:
    options = wanted.applied_to(Options(variant(), request.app.state.settings.bot))
    request.app.state.guards.count_new_table(address_of(request.scope))
    return {"id": await hall.create(digest(wanted.token), wanted.name, options, friends=wanted.friends)}


@router.get("/api/codes/{code}")
async def look_up_code(code: str, request: Request, hall: TheHall) -> Json:
    guards, address = request.app.state.guards, address_of(request.scope)
    guards.count_code_guess(address)
    table = await hall.find(code)
    if table is None:
        raise refused("no_such_code")
    guards.excuse_code_guess(address)
    return {"id": table}


@router.get("/api/tables/{table}/qr.svg")
async def qr_code(
    table: Annotated[str, Path(pattern="^[0-9a-z]{1,32}$")],
    request: Request,
    hall: TheHall,
    handover: Annotated[str | None, Query(pattern="^[0-9a-f]{1,64}$")] = None,
) -> Response:
    link = f"{site_of(request.scope, request.app.state.settings)}/t/{table}"
    image = await hall.errand(lambda: _qr_image(f"{link}#handover={handover}" if handover else link))
    return Response(image, media_type="image/svg+xml")


def _qr_image(text: str) -> bytes:
    image = io.BytesIO()
    segno.make_qr(text, error="m").save(image, kind="svg", scale=8, light="#fff", omitsize=True)
    return image.getvalue()


@router.get("/api/tables/{table}/matches/{number}/record")
async def download_record(table: str, number: int, hall: TheHall) -> Response:
    text = await hall.record(table, number)
    download = {"content-disposition": f'attachment; filename="jukras-{table[:6]}-{number}.json"'}
    return Response(text, headers=download, media_type="application/json")


@router.post("/api/summaries")
async def summaries(tickets: Tickets, hall: TheHall) -> Json:
    found: list[Any] = []
    for ticket in tickets.tables:
        with suppress(Refused):
            found.append(await hall.summary(ticket.id, digest(ticket.token)))
    return {"tables": [summary for summary in found if summary]}


@router.post("/api/tables/{table}/forget")
async def forget(table: str, holder: Holder, hall: TheHall) -> Json:
    await (await hall.table(table)).forget(digest(holder.token))
    return {}
