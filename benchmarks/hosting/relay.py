"""The yardstick: uvicorn, set up as ours is, doing nothing but passing each message to four seats."""

import json
import sys
from collections import defaultdict
from contextlib import suppress
from time import perf_counter

from benchmarks.hosting.wire import Wire
from tests.support.serving import Server

rooms = defaultdict(list)


async def relay(scope, receive, send):
    if scope["type"] == "http":
        await send({"type": "http.response.start", "status": 200})
        await send({"type": "http.response.body", "body": b"{}"})
    if scope["type"] != "websocket":
        return
    await receive()
    seats = rooms[scope["path"]]
    await send({"type": "websocket.accept"})
    seats.append(send)
    with suppress(OSError):
        while (message := await receive())["type"] == "websocket.receive":
            for seat in seats:
                await seat({"type": "websocket.send", "text": message["text"]})


class RelayServer(Server):
    def command(self):
        return [sys.executable, "-m", "benchmarks.hosting.relay"]


class RelayParty:
    """Four seats that each answer the message of the seat before, at once."""

    def __init__(self, server, tally):
        self.server, self.tally = server, tally
        self._wires, self._sent, self._hearers = [], {}, defaultdict(int)

    async def connect(self):
        for seat in range(4):
            wire = await Wire.open(
                self.server.port, f"/{id(self)}", lambda text, seat=seat: self._hear(seat, text)
            )
            self._wires.append(wire)
        self._send(0)

    def leave(self):
        for wire in self._wires:
            wire.close()

    def _send(self, version):
        self._sent[version] = perf_counter()
        move = {"type": "move", "id": f"{version:012}", "version": version, "move": "JS"}
        self._wires[version % 4].send(json.dumps(move))

    def _hear(self, seat, text):
        version = json.loads(text)["version"]
        self._hearers[version] += 1
        if self._hearers[version] == 4:
            del self._hearers[version]
            self.tally.deliveries.append(perf_counter() - self._sent.pop(version))
        if seat == (version + 1) % 4:
            self._send(version + 1)


if __name__ == "__main__":
    import uvicorn

    from jukras.server import running

    listener = running.listen("127.0.0.1", 0)
    print(f"http://127.0.0.1:{listener.getsockname()[1]}", flush=True)
    running.run(uvicorn.Server(running.uvicorn_config(relay)), listener)
