"""Listening on a port: uvicorn's settings, the log, and a clean stop."""

import gc
import logging
import signal
import socket
import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress

import uvicorn
from starlette.types import ASGIApp

from jukras.host.workers import Workers
from jukras.server.app import create_app
from jukras.server.guards import MESSAGE_BYTES
from jukras.server.settings import Settings
from jukras.store import Store

_BACKLOG = 2048
_SYSTEM_BUFFER_BYTES = 64 * 1024
_STALLED_MILLISECONDS = 60_000


def listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    dual = host == "::" and socket.has_dualstack_ipv6()
    listener = socket.create_server((host, port), family=family, backlog=_BACKLOG, dualstack_ipv6=dual)
    # Connections inherit these. Without the first, a small write can wait 40 ms for the one before it.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    # For a client that has stopped reading, the system would hold megabytes, and hold them for ever.
    listener.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, _SYSTEM_BUFFER_BYTES)
    if hasattr(socket, "TCP_USER_TIMEOUT"):
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT, _STALLED_MILLISECONDS)
    return listener


def uvicorn_config(app: ASGIApp, trusted_proxies: str = "") -> uvicorn.Config:
    return uvicorn.Config(
        app,
        # On Windows, asyncio's own loop stops listening for good when one client aborts (CPython's 93821).
        loop="winloop:new_event_loop" if sys.platform == "win32" else "auto",
        # The quicker parser, httptools, leaves a cycle behind each connection, which `run` would not collect.
        http="h11",
        ws="websockets-sansio",
        ws_max_size=MESSAGE_BYTES,
        ws_per_message_deflate=False,
        forwarded_allow_ips=trusted_proxies,
        backlog=_BACKLOG,
        timeout_graceful_shutdown=5,
        server_header=False,
        # A request's address names a table, which is all that it takes to watch it.
        access_log=False,
        log_config=None,
        log_level=logging.ERROR,
    )


@contextmanager
def opened(settings: Settings, workers: Workers) -> Iterator[uvicorn.Server]:
    """A server that holds the data folder, ready to be run on a listening socket."""
    with closing(Store(settings.data)) as store:
        yield uvicorn.Server(uvicorn_config(create_app(settings, store, workers), settings.trusted_proxies))


def run(server: uvicorn.Server, listener: socket.socket) -> None:
    """Serve as this process's whole job, until it is asked to stop."""
    allow_many_sockets()
    # A full collection stalls 4,000 sockets for most of a second, and finds next to nothing: neither a
    # table nor a socket leaves a cycle behind. So it comes rarely. A move frees as much as it makes, which
    # hides the young objects from Python's count: at its usual pace they pile up to a stall of 40 ms.
    gc.set_threshold(100, 0, 50_000)
    # The writer needs Python's lock a few times a commit, and would wait 5 ms for it each time.
    sys.setswitchinterval(0.001)

    def stop(*_: object) -> None:
        server.should_exit = True

    # Uvicorn raises the signal again once it has stopped, and that must not cut short the store's closing.
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, stop)
    server.run([listener])


def start_logging() -> None:
    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s", datefmt="%Y-%m-%d %H:%M:%S")
    logging.getLogger("jukras").setLevel(logging.INFO)
    # A stranger's bad bytes are no fault of the server's, and not worth a traceback.
    logging.getLogger("uvicorn.error").addFilter(lambda record: "Invalid UTF-8" not in str(record.msg))


def allow_many_sockets() -> None:
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        # macOS reports no hard limit, but refuses a soft one past 10,240.
        for wanted in (min(hard, 65_536) if hard > 0 else 65_536, 10_240):
            with suppress(ValueError, OSError):
                if 0 < soft < wanted:
                    resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
                return
