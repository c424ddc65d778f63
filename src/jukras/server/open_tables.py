"""The routes of the list of open tables."""

from fastapi import APIRouter, Depends, Request

from jukras.protocol import routes
from jukras.server.cookies import device_or_new
from jukras.server.parts import TheServer
from jukras.table.options import chosen
from jukras.table.refusals import refused


async def _check_offered(server: TheServer) -> None:
    if not server.settings.open_tables:
        raise refused("list_off")


router = APIRouter(prefix="/api/open-tables", dependencies=[Depends(_check_offered)])


@router.get("")
async def shown(server: TheServer) -> routes.OpenTables:
    return {"tables": server.open_tables.shown()}


@router.post("")
async def join_any(wanted: routes.NewTable, request: Request, server: TheServer) -> routes.TableId:
    options = chosen(wanted, server.settings.bot)
    server.count("new_table", request)
    device = await device_or_new(request, server)
    return {"id": await server.open_tables.join_any(options, wanted.token, wanted.name, device)}


@router.post("/{handle}")
async def join(handle: str, guest: routes.Newcomer, request: Request, server: TheServer) -> routes.TableId:
    device = await device_or_new(request, server)
    return {"id": await server.open_tables.join(handle, guest.token, guest.name, device)}
