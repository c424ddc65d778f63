"""A request's player. His device holds a random key in a cookie, and the store holds its hash."""

import secrets
import time
from contextlib import suppress
from typing import Annotated

from fastapi import Depends, Request
from starlette.requests import HTTPConnection

from jukras.server.parts import Server, TheServer
from jukras.store import Store, players
from jukras.store.players import Device
from jukras.table.fairness import digest
from jukras.table.refusals import Refused, refused

_KEPT_SECONDS = 400 * 24 * 3600
"""The longest that browsers allow. Each visit to the home page starts it again."""

# The first of each that a User-Agent names. Edge's names Chrome too, and Chrome's Safari.
_BROWSERS = {"Edg": "Edge", "Firefox": "Firefox", "FxiOS": "Firefox", "CriOS": "Chrome", "Chrome": "Chrome"}
_SYSTEMS = ("iPhone", "iPad", "Android", "Windows", "Mac", "Linux")


def key_of(request: HTTPConnection, store: Store) -> str | None:
    return request.cookies.get(f"jukras-{store.id}")


async def device_of(request: HTTPConnection, store: Store) -> Device | None:
    key = key_of(request, store)
    return await store.query(players.device_with, digest(key)) if key else None


def set_cookie(request: Request, store: Store, key: str) -> None:
    """The middleware sends it, whatever the response. An empty key takes the cookie away."""
    # A browser on plain HTTP drops a cookie that is marked Secure.
    secure = request.scope["scheme"] == "https" or request.headers.get("origin", "").startswith("https:")
    request.state.cookie = (
        f"jukras-{store.id}={key}; Max-Age={_KEPT_SECONDS if key else 0}; Path=/; HttpOnly; "
        f"SameSite=Lax{'; Secure' if secure else ''}"
    )


def new_key() -> str:
    return secrets.token_hex(32)


def label_of(request: Request) -> str:
    """Enough for its owner to tell one device from another."""
    agent = request.headers.get("user-agent", "")
    browser = next((name for sign, name in (_BROWSERS | {"Safari": "Safari"}).items() if sign in agent), "")
    return " · ".join(filter(None, (next((name for name in _SYSTEMS if name in agent), ""), browser)))


async def device_or_new(request: Request, server: Server) -> Device:
    """The request's device. A visitor who has none becomes a player here."""
    if device := await device_of(request, server.store):
        return device
    server.count("new_player", request)
    key = new_key()
    device = await server.store.transact(players.add_player, digest(key), label_of(request), int(time.time()))
    set_cookie(request, server.store, key)
    return device


async def device_if_allowed(request: Request, server: Server) -> Device | None:
    """The same for a game, which goes on without a player if its network has made too many."""
    with suppress(Refused):
        return await device_or_new(request, server)
    return None


async def _device(request: Request, server: TheServer) -> Device | None:
    return await device_of(request, server.store)


MaybeDevice = Annotated[Device | None, Depends(_device)]


async def _known_device(device: MaybeDevice) -> Device:
    if device is None:
        raise refused("no_player")
    return device


TheDevice = Annotated[Device, Depends(_known_device)]


async def _maybe_player(device: MaybeDevice) -> int | None:
    return None if device is None else device.player


async def _known_player(device: TheDevice) -> int:
    return device.player


MaybePlayer = Annotated[int | None, Depends(_maybe_player)]
ThePlayer = Annotated[int, Depends(_known_player)]
"""Refuses a visitor who is no player yet."""
