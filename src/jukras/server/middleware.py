"""What every HTTP request passes on its way in, and every response on its way out."""

import asyncio

from starlette.datastructures import Headers
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from jukras.rules.errors import Refusal
from jukras.server.guards import BODY_BYTES, UPLOAD_BYTES, address_of, check_origin, host_of
from jukras.server.offline import OFFLINE
from jukras.server.parts import Server
from jukras.server.responses import refusal_response
from jukras.table.refusals import refused

UPLOADS = "/api/uploads"
"""Only a request to a path that starts so may be as large as an upload."""

_BODY_SECONDS = 30
_POLICY = (
    "default-src 'self'; connect-src 'self' ws://{host} wss://{host}; img-src 'self' data:; "
    "object-src 'none'; base-uri 'none'; frame-ancestors 'none'; form-action 'self'"
)
_TO_RUN_PYTHON = "; script-src 'self' blob: 'wasm-unsafe-eval'"


class Security:
    """Limits a request's rate, origin and size, and adds the policies to its response."""

    def __init__(self, app: ASGIApp, server: Server) -> None:
        self._app, self._server = app, server

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_secured(message: Message) -> None:
            if message["type"] == "http.response.start":
                message["headers"] = _secured(message.get("headers", []), scope)
            await send(message)

        try:
            if scope["path"].startswith(("/api/", "/healthz")):
                self._server.guards.count("request", address_of(scope))
            if scope["method"] not in ("GET", "HEAD"):
                check_origin(scope, self._server.settings)
                receive = await _with_whole_body(scope, receive)
        except Refusal as refusal:
            await refusal_response(refusal)(scope, receive, send_secured)
        else:
            await self._app(scope, receive, send_secured)


def _secured(headers: list[tuple[bytes, bytes]], scope: Scope) -> list[tuple[bytes, bytes]]:
    # Older Safari does not count a page's own socket as 'self'. A policy has no way to name an IPv6 address.
    host = host_of(scope)
    policy = _POLICY.format(host="localhost" if "[" in host else host)
    policy += _TO_RUN_PYTHON * scope["path"].startswith(OFFLINE)
    cached = any(name == b"cache-control" for name, _ in headers)
    cookie = scope.get("state", {}).get("cookie")
    return [
        *headers,
        *([(b"set-cookie", cookie.encode())] if cookie else []),
        (b"content-security-policy", policy.encode()),
        (b"x-content-type-options", b"nosniff"),
        (b"referrer-policy", b"same-origin"),
        *([] if cached else [(b"cache-control", b"no-store")]),
    ]


async def _with_whole_body(scope: Scope, receive: Receive) -> Receive:
    most = UPLOAD_BYTES if scope["path"].startswith(UPLOADS) else BODY_BYTES
    stated = Headers(scope=scope).get("content-length", "")
    if stated.isdecimal() and (len(stated) > 12 or int(stated) > most):
        raise refused("too_large", most=most)
    body, more = bytearray(), True
    try:
        async with asyncio.timeout(_BODY_SECONDS):
            while more:
                message = await receive()
                body += message.get("body", b"")
                more = message.get("more_body", False)
                if len(body) > most:
                    raise refused("too_large", most=most)
    except TimeoutError:
        raise refused("too_slow") from None
    unread: list[Message] = [{"type": "http.request", "body": bytes(body)}]

    async def again() -> Message:
        return unread.pop() if unread else await receive()

    return again
