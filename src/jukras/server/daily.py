"""The routes of the day's deals."""

from datetime import date

from fastapi import APIRouter, Request

from jukras.protocol.daily import Daily
from jukras.protocol.routes import Holder, TableId
from jukras.server.cookies import MaybePlayer, device_or_new
from jukras.server.parts import TheServer
from jukras.table.fairness import digest

router = APIRouter()


@router.get("/api/daily/{variant}")
async def shown(variant: str, server: TheServer, player: MaybePlayer, day: date | None = None) -> Daily:
    return await server.daily.shown(player, variant, day)


@router.post("/api/daily/{variant}")
async def begin(
    variant: str, holder: Holder, request: Request, server: TheServer, day: date | None = None
) -> TableId:
    server.count("new_table", request)
    device = await device_or_new(request, server)
    return {"id": await server.daily.begin(device, digest(holder.token), variant, day or server.daily.today)}
