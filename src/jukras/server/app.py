"""The server's parts, put together as one ASGI application."""

import asyncio
import logging
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from functools import partial

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException
from starlette.middleware.gzip import GZipMiddleware
from starlette.types import ASGIApp, Receive, Scope, Send

from jukras.host.tasks import Tasks
from jukras.host.workers import Workers
from jukras.rules.errors import Refusal
from jukras.server import api, daily, nights, offline, open_tables, page, player, practice, rotation
from jukras.server.coaching import advice, reviews
from jukras.server.middleware import Security
from jukras.server.parts import Server
from jukras.server.responses import Json, refusal_response
from jukras.server.settings import Settings
from jukras.server.sockets import Sockets
from jukras.store import Store
from jukras.table.refusals import refused

log = logging.getLogger(__name__)

ANALYSIS_POLL_SECONDS = 1.0
_COMPRESSED_ASIDE_BYTES = 8 * 1024
"""Anything longer is compressed in a thread, so that no move waits for it."""

# The page's routes take every path, so they come last.
ROUTES = api, open_tables, advice, reviews, player, daily, nights, practice, rotation, offline, page


def create_app(settings: Settings, store: Store, workers: Workers) -> ASGIApp:
    server = Server(settings, store, workers)

    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        workers.prepare(settings.bot)
        chores = Tasks()
        for chore in (server.registry.tick, server.nights.tick, server.rater.count_results):
            chores.start(_every(1, chore))
        chores.start(_every(ANALYSIS_POLL_SECONDS, server.analyst.work))
        chores.start(_every(600, server.rater.forfeit_still_matches))
        if settings.expire_days:
            seconds = settings.expire_days * 24 * 3600
            for expire in (server.registry.expire, server.nights.expire):
                chores.start(_every(min(seconds, 3600), partial(expire, seconds)))
        yield
        chores.cancel()
        for part in (server.daily, server.nights, server.registry):
            part.close()

    routes = FastAPI(lifespan=lifespan, default_response_class=Json, openapi_url=None)
    routes.state.server = server
    for module in ROUTES:
        routes.include_router(module.router)
    for error in (Refusal, RequestValidationError, HTTPException):
        routes.add_exception_handler(error, _refuse)
    compressed = GZipMiddleware(routes, compresslevel=6, thread_minimum_size=_COMPRESSED_ASIDE_BYTES)
    by_type: dict[str, ASGIApp] = {
        "http": Security(compressed, server),
        "websocket": Sockets(server),
        "lifespan": routes,
    }

    async def app(scope: Scope, receive: Receive, send: Send) -> None:
        await by_type[scope["type"]](scope, receive, send)

    return app


async def _refuse(_: Request, error: Exception) -> Response:
    # FastAPI's own answer would repeat the request, token and all.
    if isinstance(error, Refusal):
        return refusal_response(error)
    unrouted = isinstance(error, HTTPException) and error.status_code in (404, 405)
    return refusal_response(refused("no_such_page" if unrouted else "bad_message"))


async def _every(seconds: float, chore: Callable[[], Awaitable[None]]) -> None:
    while True:
        try:
            await chore()
        except Exception:
            log.exception("a periodic chore failed")
        await asyncio.sleep(seconds)
