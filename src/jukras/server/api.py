"""The tables' HTTP routes."""

import asyncio
import time
from contextlib import suppress
from typing import Annotated

from fastapi import APIRouter, Path, Query, Request, Response

from jukras.host import places
from jukras.protocol import routes
from jukras.protocol.commands import OptionChanges
from jukras.rules.variants import rule_values
from jukras.server.cookies import MaybePlayer, device_if_allowed
from jukras.server.guards import UPLOAD_BYTES, address_of, site_of
from jukras.server.parts import TheServer
from jukras.server.responses import download, qr_image
from jukras.store import players
from jukras.table.config import config
from jukras.table.fairness import digest
from jukras.table.options import chosen
from jukras.table.refusals import Refused, refused
from jukras.table.rule_form import rule_form

router = APIRouter()

_HEALTH_SECONDS = 5


@router.api_route("/healthz", methods=["GET", "HEAD"])
async def health(response: Response, server: TheServer) -> routes.Health:
    started, healthy = time.monotonic(), False
    with suppress(TimeoutError):
        healthy = await asyncio.wait_for(server.store.is_healthy(), _HEALTH_SECONDS)
    response.status_code = 200 if healthy else 503
    return {
        "status": "ok" if healthy else "failing",
        "write_ms": round(1000 * (time.monotonic() - started), 1),
        "tables": len(server.registry.tables),
        "sockets": server.guards.sockets,
        "bots_ready": server.workers.is_ready(server.settings.bot),
        "bot_moves": server.workers.moves,
        "bot_fallbacks": server.workers.fallbacks,
    }


@router.get("/api/config")
async def offered(server: TheServer) -> routes.Config:
    settings, levels = server.settings, server.workers.levels
    return config(levels, settings.bot, UPLOAD_BYTES, settings.open_tables, bool(settings.offline))


# It runs in a thread: a new mix takes a thousand trials, which must not hold up the tables.
router.post("/api/rule-form")(rule_form)


@router.post("/api/rules")
async def check_rules(changes: OptionChanges) -> routes.CheckedRules:
    return {"rules": rule_values(chosen(changes).rules)}


@router.post("/api/tables")
async def create_table(wanted: routes.NewTable, request: Request, server: TheServer) -> routes.TableId:
    options = chosen(wanted, server.settings.bot)
    server.count("new_table", request)
    key, device = digest(wanted.token), await device_if_allowed(request, server)
    friends = wanted.friends or options.listed
    return {"id": await server.registry.create(key, wanted.name, options, friends=friends, device=device)}


@router.get("/api/codes/{code}")
async def look_up_code(code: str, request: Request, server: TheServer) -> routes.TableId:
    guards, address = server.guards, address_of(request.scope)
    guards.count_code_guess(address)
    table = await server.registry.find(code)
    if table is None:
        raise refused("no_such_code")
    guards.excuse_code_guess(address)
    return {"id": table}


@router.get("/api/tables/{table}/qr.svg")
async def qr_code(
    table: Annotated[str, Path(pattern="^[0-9a-z]{1,32}$")],
    request: Request,
    server: TheServer,
    handover: Annotated[str | None, Query(pattern="^[0-9a-f]{1,64}$")] = None,
) -> Response:
    link = f"{site_of(request.scope, server.settings)}/t/{table}"
    return await server.registry.in_background(qr_image, f"{link}#handover={handover}" if handover else link)


@router.get("/api/tables/{table}/matches/{number}/record")
async def download_record(table: str, number: int, server: TheServer, player: MaybePlayer) -> Response:
    await server.registry.check_open(table, player)
    return download(f"{table[:6]}-{number}.json", await server.registry.record_text(table, number))


@router.post("/api/summaries")
async def summaries(tickets: routes.Tickets, server: TheServer) -> routes.Summaries:
    found = []
    for ticket in tickets.tables:
        key = digest(ticket.token)
        known = await server.store.query(players.ticket, ticket.id, key)
        with suppress(Refused):
            if not (known and known.is_spent):
                found.append(await server.registry.summary(ticket.id, known.key if known else key))
    return {"tables": [summary for summary in found if summary]}


@router.post("/api/tables/{table}/leave")
async def leave(table: str, holder: routes.Holder, server: TheServer) -> routes.Done:
    key = await places.key_for(server.registry, table, holder.token)
    await (await server.registry.table(table)).request(key, "leave")
    return {}


@router.post("/api/tables/{table}/forget")
async def forget(table: str, holder: routes.Holder, server: TheServer) -> routes.Done:
    key = await places.key_for(server.registry, table, holder.token)
    await (await server.registry.table(table)).request(key, "forget")
    return {}
