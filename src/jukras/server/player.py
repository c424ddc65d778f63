"""A player's own routes: his tables, name, devices and rating, and all that is kept of him."""

import time
from collections.abc import AsyncIterator
from contextlib import suppress
from sqlite3 import Connection
from typing import Annotated

import orjson
import segno
from fastapi import APIRouter, Path, Request, Response

from jukras.host import places
from jukras.host.registry import Registry
from jukras.players.rating import ANCHORS
from jukras.protocol.player import BoardName, HeldTables, Profile, ReturnKey, ReturnLink
from jukras.protocol.routes import Done, Tickets
from jukras.server import cookies
from jukras.server.cookies import MaybeDevice, TheDevice, ThePlayer
from jukras.server.guards import site_of
from jukras.server.parts import TheServer
from jukras.server.responses import download
from jukras.store import personal, players, ratings
from jukras.store.players import Device
from jukras.table.fairness import digest
from jukras.table.names import checked_text
from jukras.table.refusals import Refused, refused

router = APIRouter(prefix="/api/player")

MOST_DEVICES = 20


@router.get("")
async def profile(device: TheDevice, server: TheServer) -> Profile:
    found = await server.store.query(_profile, device)
    if found["rating"]["waiting"]:
        server.workers.prepare("expert")
    return found


@router.post("/tables")
async def held_tables(held: Tickets, request: Request, device: MaybeDevice, server: TheServer) -> HeldTables:
    """The seats that a browser holds join its player, and it gets those that his other devices hold."""
    store, keys = server.store, {ticket.id: digest(ticket.token) for ticket in held.tables}
    secret = cookies.key_of(request, store) if device else None
    tickets = await store.query(
        lambda rows: {table: players.ticket(rows, table, keys[table]) for table in keys}
    )
    for table in (table for table in reversed(keys) if tickets[table] is None):
        if state := await places.unclaimed(server.registry, table, keys[table]):
            device = device or await cookies.device_or_new(request, server)
            await store.transact(places.claim, table, state, keys[table], device)
    spent = [table for table, ticket in tickets.items() if ticket and ticket.is_spent]
    if not (device and secret):
        return {"tables": [], "spent": spent}
    cookies.set_cookie(request, server.store, secret)
    return {"tables": await places.tokens_for(store, device, secret, keys.keys() - spent), "spent": spent}


@router.post("/name")
async def choose_name(chosen: BoardName, player: ThePlayer, server: TheServer) -> Done:
    await server.store.transact(players.set_name, player, checked_text(chosen.name, "name"))
    return {}


@router.post("/link")
async def new_link(request: Request, player: ThePlayer, server: TheServer) -> ReturnLink:
    """It replaces the last. Its key is after the #, which browsers do not send and proxies cannot log."""
    key = cookies.new_key()
    await server.store.transact(players.set_return_key, player, digest(key))
    link = f"{site_of(request.scope, server.settings)}/player#key={key}"
    qr = await server.registry.in_background(
        lambda: segno.make_qr(link, error="m").svg_data_uri(scale=8, light="#fff")
    )
    return {"link": link, "qr": qr}


@router.post("/return")
async def come_back(given: ReturnKey, request: Request, device: MaybeDevice, server: TheServer) -> Done:
    key, label = cookies.new_key(), cookies.label_of(request)
    if await server.store.transact(_come_back, digest(given.key), device, digest(key), label):
        cookies.set_cookie(request, server.store, key)
    return {}


@router.post("/devices/{number}/sign-out")
async def sign_out(
    number: Annotated[int, Path(ge=0, lt=2**63)], request: Request, device: TheDevice, server: TheServer
) -> Done:
    latest = await server.store.query(players.tables_of, device.player, number)
    await server.store.transact(players.sign_out, device.player, number)
    for table in latest & server.registry.tables.keys():
        server.registry.tables[table].close()  # Everyone there connects again, and that device is refused.
    if number == device.id:
        cookies.set_cookie(request, server.store, "")
    return {}


@router.get("/download")
async def everything(player: ThePlayer, server: TheServer) -> Response:
    rows = await server.store.query(personal.everything, player)
    return download("player.json", _with_records(rows, player, server.registry))


@router.post("/delete")
async def delete(request: Request, player: ThePlayer, server: TheServer) -> Done:
    await server.nights.erase_player(player)
    await places.delete_player(server.registry, player)
    cookies.set_cookie(request, server.store, "")
    return {}


def _profile(database: Connection, device: Device) -> Profile:
    rating = ratings.rating_of(database, device.player)
    return {
        "name": players.name_of(database, device.player) or "",
        "devices": [
            {"id": number, "label": label, "added": added, "own": number == device.id}
            for number, label, added in players.devices(database, device.player)
        ],
        "has_link": players.has_return_key(database, device.player),
        "rating": {
            "rating": round(rating.mean),
            "margin": round(2 * rating.deviation),
            "provisional": rating.is_provisional,
            "matches": rating.matches,
            "waiting": ratings.waiting(database, device.player),
            "anchors": {level: anchor.rating for level, anchor in ANCHORS.items()},
        },
    }


def _come_back(database: Connection, return_key: str, device: Device | None, key: str, label: str) -> bool:
    """Whether the device takes the new key. A player whom only it could reach comes along."""
    player = players.returning(database, return_key)
    if player is None:
        raise refused("bad_link")
    if device and device.player == player:
        return False
    for oldest, *_ in sorted(players.devices(database, player))[: 1 - MOST_DEVICES]:
        players.sign_out(database, player, oldest)
    if device:
        if len(players.devices(database, device.player)) == 1 and not players.has_return_key(
            database, device.player
        ):
            personal.merge(database, device.player, player)
            return False
        players.sign_out(database, device.player, device.id)
    players.add_device(database, player, key, label, int(time.time()))
    return True


async def _with_records(
    rows: dict[str, personal.Rows], player: int, registry: Registry
) -> AsyncIterator[bytes]:
    """One JSON object. The records are read a match at a time, since there may be thousands."""
    yield orjson.dumps(rows)[:-1] + b',"records":{'
    comma = b""
    for result in rows["results"]:
        table, match = result["table_id"], result["match_number"]
        with suppress(Refused):
            if result["kind"] not in ("bots", "friends"):
                await registry.check_open(table, player)
            record = await registry.record_text(table, match)
            yield b'%s"%s-%d":%s' % (comma, table.encode(), match, record.encode())
            comma = b","
    yield b"}}"
