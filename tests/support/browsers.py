"""A stand-in for a browser: plain HTTP requests, and one table's socket."""

import json
import random
from contextlib import ExitStack, suppress

import httpx
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from tests.support.screens import Screen, answers

PATIENCE = 60


def http(url, **options):
    return httpx.Client(base_url=url, trust_env=False, timeout=PATIENCE, verify=False, **options)


def code_of(response):
    return response.status_code, response.json()["error"]["code"]


def socket_to(url, table, **options):
    # A socket with unread messages never hears the server's goodbye, and would wait ten seconds for it.
    options = {"proxy": None, "open_timeout": PATIENCE, "close_timeout": 1, **options}
    return connect(f"ws{url.removeprefix('http')}/ws/{table}", **options)


class Browser(Screen):
    def __init__(self, url, table=None, token=None):
        super().__init__(token)
        self.url, self.table = url, table
        self._open = ExitStack()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self._open.close()

    def create(self, **options):
        with http(self.url) as site:
            response = site.post("/api/tables", json={"token": self.token, **options})
        assert response.status_code == 200, response.text
        self.table = response.json()["id"]
        return self

    def connect(self, handover=None, **options):
        """The server's first message."""
        self.socket = self._open.enter_context(socket_to(self.url, self.table, **options))
        with suppress(ConnectionClosed):  # A refusal may come before the greeting.
            self.socket.send(json.dumps({"type": "hello", "token": self.token, "handover": handover}))
        return self.hear()

    def hear(self):
        return self.take(self.socket.recv(PATIENCE))

    def submit(self, command):
        self.socket.send(json.dumps(command))
        while not answers(message := self.hear(), command):
            pass
        return message

    def do(self, type, **fields):
        return self.submit(self.command(type, **fields))

    def play(self, until):
        """Play alone with bots, until the condition holds."""
        choose = random.Random(1).choice
        while not until():
            if command := self.next_command(choose):
                assert self.submit(command).get("code") in (None, "table.stale")
            else:
                self.hear()

    def record(self, match=1):
        with http(self.url) as site:
            return site.get(f"/api/tables/{self.table}/matches/{match}/record")
