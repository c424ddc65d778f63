"""The way out to one WebSocket.

ASGI's `send` is a coroutine, so sending to four seats without waiting for any would take a queue and a
task for each. Writing straight to the transport is cheaper, and its buffer is the queue.
Frames wait for the end of the event loop's turn, so that system calls do not keep cooling the caches.
"""

import asyncio
import socket
from contextlib import suppress

from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.frames import Frame, Opcode
from websockets.protocol import State

QUEUED_BYTES = 128 * 1024
"""A client that falls this far behind what the system holds for it has stopped reading, and is cut off."""
CLOSING_SECONDS = 10.0

_SYSTEM_BUFFER_BYTES = 64 * 1024
_FINAL_TEXT_FRAME = 0x81


class SocketLine:
    def __init__(self, uvicorn: WebSocketsSansIOProtocol, due: list["SocketLine"]) -> None:
        self._due = due
        self._uvicorn = uvicorn
        self._transport = uvicorn.transport
        self._protocol = uvicorn.conn
        self._unsent = b""
        self._closer: asyncio.Task[None] | None = None

    @property
    def closing(self) -> bool:
        return self._closer is not None

    def send(self, json: bytes) -> None:
        if not self._unsent:
            if not self._due:
                self._uvicorn.loop.call_soon(self._flush_all)
            self._due.append(self)
        size = len(json)
        if size < 126:
            self._unsent += bytes((_FINAL_TEXT_FRAME, size)) + json
        elif size < 65_536:
            self._unsent += bytes((_FINAL_TEXT_FRAME, 126, size >> 8, size & 255)) + json
        else:
            self._unsent += Frame(Opcode.TEXT, json).serialize(mask=False)

    def close(self) -> None:
        self._closer = self._closer or asyncio.create_task(self._close())

    async def finish(self) -> None:
        await (self._closer or self._close())

    def _flush_all(self) -> None:
        lines = self._due[:]
        self._due.clear()
        for line in lines:
            line._flush()

    def _flush(self) -> None:
        frames, self._unsent = self._unsent, b""
        if frames and self._protocol.state is State.OPEN and not self._transport.is_closing():
            self._transport.write(frames)

    async def _close(self) -> None:
        self._flush()
        with suppress(OSError, RuntimeError):  # Uvicorn raises either for a socket that is gone.
            await self._uvicorn.send({"type": "websocket.close"})
        # A polite close would wait for ever for a client that does not read.
        if self._transport.get_write_buffer_size():
            self._uvicorn.loop.call_later(CLOSING_SECONDS, self._transport.abort)


class LineProtocol(WebSocketsSansIOProtocol):
    """Uvicorn's WebSocket, which also gives the application its line as `scope["state"]["line"]`."""

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        super().connection_made(transport)
        due = self.app_state.setdefault("lines with frames to send", [])
        self.app_state = {**self.app_state, "line": SocketLine(self, due)}
        self.transport.set_write_buffer_limits(QUEUED_BYTES)
        with suppress(OSError):
            plug = self.transport.get_extra_info("socket")
            plug.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, _SYSTEM_BUFFER_BYTES)

    def pause_writing(self) -> None:
        self.loop.call_soon(self.transport.abort)
