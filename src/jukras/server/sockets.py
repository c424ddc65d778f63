"""A table's WebSocket, as plain ASGI: every move passes through here."""

import time

from pydantic import ValidationError
from starlette.requests import HTTPConnection
from starlette.types import Receive, Scope, Send

from jukras.host import places
from jukras.host.clients import Client
from jukras.host.live import LiveTable
from jukras.protocol.commands import INCOMING, Command, Hello, Numbered, Ping
from jukras.rules.errors import Refusal
from jukras.server.connection import Closed, Connection
from jukras.server.cookies import device_of
from jukras.server.guards import address_of, check_origin, site_of
from jukras.server.nights import watch
from jukras.server.parts import Server
from jukras.table.refusals import refused

HELLO_SECONDS = 10
FAULTS_ALLOWED = 100
"""A socket is closed after this many unreadable or too hasty messages in a row."""

_WORTH_RETRYING = frozenset(
    f"table.{reason}"
    for reason in (
        "busy",
        "not_saved",
        "too_fast",
        "too_many_sockets",
        "too_many_from_address",
        "too_many_tables",
    )
)


class Sockets:
    def __init__(self, server: Server) -> None:
        self._server = server

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        server = self._server
        await receive()
        try:
            check_origin(scope, server.settings)
        except Refusal:
            await send({"type": "websocket.close"})
            return
        await send({"type": "websocket.accept"})
        table_id, address = scope["path"].removeprefix("/ws/"), address_of(scope)
        connection, site = Connection(receive, send), site_of(scope, server.settings)
        client = Client(connection, "", f"{site}/t/{table_id}")
        try:
            with server.guards.socket(address):
                greeting = await connection.receive(HELLO_SECONDS)
                if (night := table_id.removeprefix("nights/")) != table_id:
                    await watch(server.nights, night, site, greeting, connection)
                    return
                if not isinstance(hello := _read(greeting), Hello):
                    raise refused("bad_message")
                device = await device_of(HTTPConnection(scope), server.store)
                client.key = await places.key_for(server.registry, table_id, hello.token, device)
                table = await server.registry.table(table_id)
                if table.state.given_cards and client.key not in table.state.roster.keys:
                    await server.registry.check_open(table_id, device and device.player)
                try:
                    await table.connect(client, hello.handover)
                    await self._listen(table, client, connection, address)
                finally:
                    table.disconnect(client)
        except Closed:
            pass
        except Refusal as refusal:
            if refusal.code in _WORTH_RETRYING:
                client.refuse(None, refusal)
            else:
                client.dismiss(refusal)
        finally:
            await connection.finish()

    async def _listen(self, table: LiveTable, client: Client, connection: Connection, address: str) -> None:
        own, shared = self._server.guards.message_allowances(address)
        faults = 0
        while faults < FAULTS_ALLOWED:
            text = await connection.receive()
            message, now = _read(text), time.monotonic()
            faults += 1
            if not (own.take(now) and shared.take(now)):
                client.refuse(getattr(message, "id", None), refused("too_fast"))
            elif message is None or isinstance(message, Hello):
                client.refuse(_id_in(text), refused("bad_message"))
            elif isinstance(message, Ping):
                faults = 0
                client.tell({"type": "pong"})
            else:
                faults = 0
                await table.handle(client, message)


def _read(text: str) -> Hello | Ping | Command | None:
    try:
        return INCOMING.validate_json(text)
    except ValidationError:
        return None


def _id_in(text: str) -> str | None:
    """The id of a command that is wrong in some other way, so that its sender stops waiting."""
    try:
        return Numbered.model_validate_json(text).id
    except ValidationError:
        return None
