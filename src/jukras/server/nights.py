"""The routes of a club's evenings. Commands come by HTTP, and a socket only listens."""

import time
from typing import Annotated

from fastapi import APIRouter, Path, Request, Response
from pydantic import ValidationError

from jukras.host.nights import Nights
from jukras.host.rates import Allowance
from jukras.host.screens import Screen
from jukras.nights import decisions, sheet
from jukras.nights.decisions import Caller
from jukras.nights.sections import Viewer
from jukras.protocol.night_commands import NewNight, NightHello, NightKey, NightRequest
from jukras.protocol.nights import NightId, Season
from jukras.protocol.routes import Done, Holder, TableId
from jukras.server.connection import Connection
from jukras.server.cookies import device_if_allowed
from jukras.server.guards import site_of
from jukras.server.parts import TheServer
from jukras.server.responses import download, qr_image
from jukras.table.fairness import digest
from jukras.table.refusals import refused
from jukras.words import ENGLISH, LANGUAGES, Words

router = APIRouter(prefix="/api/nights")


@router.post("")
async def create(wanted: NewNight, request: Request, server: TheServer) -> NightId:
    settings = decisions.settings_from(wanted.form, server.settings.bot)
    server.count("new_night", request)
    return {"id": await server.nights.create(settings, digest(wanted.key))}


@router.post("/{night}")
async def carry_out(night: str, asked: NightRequest, request: Request, server: TheServer) -> Done:
    live, command = await server.nights.night(night), asked.command
    if command.type == "change" and command.form.level:
        server.workers.check_level(command.form.level)
    device = await device_if_allowed(request, server) if command.type in ("join", "claim") else None
    await live.handle(_caller(asked.token, asked.key), command, device and device.player)
    return {}


@router.post("/{night}/seat")
async def take_seat(night: str, holder: Holder, server: TheServer) -> TableId:
    return {"id": await (await server.nights.night(night)).seat(digest(holder.token))}


@router.post("/{night}/repeat")
async def repeat(night: str, given: NightKey, request: Request, server: TheServer) -> NightId:
    server.count("new_night", request)
    return {"id": await server.nights.repeat(night, digest(given.key))}


@router.post("/{night}/delete")
async def delete(night: str, given: NightKey, server: TheServer) -> Done:
    await server.nights.delete(night, digest(given.key))
    return {}


@router.get("/{night}/season")
async def season(night: str, server: TheServer) -> Season:
    return await server.nights.season(night)


@router.get("/{night}/standings.csv")
async def night_sheet(night: str, server: TheServer, lang: str = ENGLISH) -> Response:
    state = (await server.nights.night(night)).state
    text = await server.registry.in_background(sheet.of_night, state, _words(lang))
    return download(f"evening-{night}.csv", text)


@router.get("/{night}/season.csv")
async def season_sheet(night: str, server: TheServer, lang: str = ENGLISH) -> Response:
    found = await server.nights.season(night)
    text = await server.registry.in_background(sheet.of_season, found, _words(lang))
    return download(f"season-{night}.csv", text)


@router.get("/{night}/qr.svg")
async def qr_code(
    night: Annotated[str, Path(pattern="^[0-9a-z]{1,32}$")], request: Request, server: TheServer
) -> Response:
    link = f"{site_of(request.scope, server.settings)}/n/{night}"
    return await server.registry.in_background(qr_image, link)


async def watch(nights: Nights, night_id: str, site: str, greeting: str, connection: Connection) -> None:
    """Keep a screen up to date until it goes. All that it may send is a ping."""
    try:
        hello = NightHello.model_validate_json(greeting)
    except ValidationError:
        raise refused("bad_message") from None
    night, pings = await nights.night(night_id), Allowance(20, 1, time.monotonic())
    screen = Screen(connection, Viewer(_caller(hello.token, hello.key), f"{site}/n/{night_id}", hello.whole))
    night.connect(screen)
    try:
        while pings.take(time.monotonic()):
            await connection.receive()
            connection.send('{"type":"pong"}')
    finally:
        night.disconnect(screen)


def _caller(token: str, key: str) -> Caller:
    return Caller(digest(token), digest(key))


def _words(language: str) -> Words:
    return Words(language if language in LANGUAGES else ENGLISH)
