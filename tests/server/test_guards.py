"""Past each limit the refusal is quick and clear, and other tables do not notice."""

import asyncio
import gc
import json
import socket
import time
import weakref
from contextlib import ExitStack, suppress

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from jukras.server import guards, sockets
from jukras.server.connection import Connection
from jukras.server.settings import Settings
from tests.support.browsers import PATIENCE, Browser, code_of, http, socket_to
from tests.support.serving import serving_in_thread, wait_for

OTHER_ADDRESS = {"x-forwarded-for": "192.0.2.7"}


def everything_until_closed(browser):
    messages = []
    with suppress(ConnectionClosed):
        while True:
            messages.append(browser.hear())
    return messages


@pytest.mark.parametrize("origin", ["https://elsewhere.example", "null", "http://127.0.0.1:1", "http://["])
def test_another_sites_page_can_neither_open_a_socket_nor_post(url, origin):
    with pytest.raises(InvalidStatus, match="403"), socket_to(url, "any", origin=origin):
        pass
    with http(url) as site:
        assert code_of(site.post("/api/rules", json={}, headers={"origin": origin}))[0] == 403
        assert site.post("/api/rules", json={}, headers={"origin": url}).status_code == 200


def test_a_message_or_a_body_that_is_too_large_is_refused(url):
    with Browser(url).create() as player, http(url) as site:
        player.connect()
        player.socket.send("x" * (guards.MESSAGE_BYTES + 1))
        everything_until_closed(player)
        assert player.socket.close_code == 1009
        too_much = b" " * (guards.BODY_BYTES + 1)
        for body in (too_much, iter([too_much])):
            assert code_of(site.post("/api/tables", content=body)) == (413, "table.too_large")


def test_an_upload_past_the_limit_is_refused_before_it_is_read(url):
    with socket.create_connection(("127.0.0.1", int(url.rpartition(":")[2])), PATIENCE) as plug:
        plug.sendall(
            b"POST /api/uploads HTTP/1.1\r\nHost: a\r\nContent-Length: %d\r\n\r\n" % (guards.UPLOAD_BYTES + 1)
        )
        assert plug.recv(12) == b"HTTP/1.1 413"


def test_an_unknown_table_is_a_final_goodbye_and_a_silent_socket_is_closed(url, monkeypatch):
    with Browser(url, "nowhere") as lost:
        assert lost.connect() == {"type": "bye", "code": "table.not_found", "values": {}}
    monkeypatch.setattr(sockets, "HELLO_SECONDS", 0.01)
    with socket_to(url, "nowhere") as silent, pytest.raises(ConnectionClosed):
        silent.recv(PATIENCE)


def test_the_default_limits_let_in_a_club_of_500_connections_from_one_address(tmp_path):
    limits = guards.Guards(Settings(data=tmp_path))
    with ExitStack() as club:
        for _ in range(500):
            limits.count("new_table", "club")
            limits.count_code_guess("club")
            limits.excuse_code_guess("club")
            for _ in range(5):
                limits.count("request", "club")
            club.enter_context(limits.socket("club"))
        assert limits.sockets == 500
    assert limits.sockets == 0


def test_sockets_and_new_tables_are_limited_for_an_address_and_sockets_in_all(tmp_path):
    with serving_in_thread(tmp_path, address_sockets=2, max_sockets=3) as url, Browser(url) as tabs:
        tabs.create(friends=True).create(friends=True)
        with http(url) as site:
            assert code_of(site.post("/api/tables", json={"token": tabs.token}))[0] == 429
        answers = [tabs.connect(additional_headers=sender) for sender in [{}] * 3 + [OTHER_ADDRESS] * 2]
    assert [answer.get("code") for answer in answers] == [
        *(None, None, "table.too_many_from_address"),
        *(None, "table.too_many_sockets"),
    ]


def test_a_flood_is_refused_and_then_cut_off_while_another_table_plays(tmp_path):
    with (
        serving_in_thread(tmp_path, message_rate=5) as url,
        Browser(url).create(friends=True) as flooder,
        Browser(url).create() as player,
    ):
        flooder.connect(max_queue=None)
        with suppress(ConnectionClosed):
            for _ in range(2000):
                flooder.socket.send('{"type":"ping"}')
        answers = [message.get("code") for message in everything_until_closed(flooder)]
        assert answers[:20] == [None] * 20 and answers[-1] == "table.too_fast"
        player.connect()
        player.play(until=lambda: player["prompt"])


def test_short_codes_cannot_be_swept(tmp_path):
    with serving_in_thread(tmp_path) as url, Browser(url).create(friends=True) as host, http(url) as site:
        right = f"/api/codes/{host.connect()['table']['code']}"
        statuses = [site.get("/api/codes/000000").status_code for _ in range(guards.WRONG_CODES_AT_ONCE + 20)]
        assert statuses[0] == 404 and statuses[-2:].count(429) >= 1
        assert 429 in [site.get("/api/codes/000000").status_code, site.get(right).status_code]
        assert site.get(right, headers=OTHER_ADDRESS).status_code == 200


def test_a_sweep_from_many_addresses_is_stopped_too_and_an_ipv6_network_counts_as_one(tmp_path):
    limits = guards.Guards(Settings(data=tmp_path))
    with pytest.raises(ValueError, check=lambda error: error.code.endswith(".too_many_guesses")):
        for address in range(10 * guards.EVERYONES_WRONG_CODES_A_MINUTE):
            limits.count_code_guess(str(address))
    hosts = ["2001:db8::1", "2001:db8::ffff", "2001:db8:1::1", "::ffff:192.0.2.1", "192.0.2.1"]
    assert len({guards.address_of({"client": (host, 1)}) for host in hosts}) == 3


def test_a_client_that_stops_reading_is_dropped_and_its_table_goes_on(url):
    plug = socket.socket()
    plug.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
    plug.connect(("127.0.0.1", int(url.rpartition(":")[2])))
    with Browser(url).create(friends=True) as host, Browser(url, host.table) as sleeper:
        host.connect()
        sleeper.connect(sock=plug, max_queue=1, close_timeout=0, ping_interval=None)
        sleeper.do("join", name="Sleeper", seat=1)
        host.do("chat", text="wake up")
        assert host["table"]["seats"][1]["connected"]
        deadline = time.monotonic() + 15  # before a missed keep-alive would end it
        while host["table"]["seats"][1]["connected"]:
            assert time.monotonic() < deadline
            with suppress(ConnectionClosed):
                for _ in range(500):
                    sleeper.socket.send(json.dumps({"type": "undo", "version": -1, "id": "x" * 40}))
            host.do("ready")
        assert host.do("chat", text="still here")["type"] == "update"


def test_nothing_keeps_a_closed_socket_in_memory(url, monkeypatch):
    connections, set_up = [], Connection.__init__

    def set_up_and_note(connection, *arguments):
        connections.append(weakref.ref(connection))
        set_up(connection, *arguments)

    monkeypatch.setattr(Connection, "__init__", set_up_and_note)
    table = Browser(url).create(friends=True).table
    for wanted in ["nowhere", table] * 10:
        with Browser(url, wanted) as visitor:
            visitor.connect()
    assert len(connections) == 20
    deadline = time.monotonic() + PATIENCE
    while any(connection() is not None for connection in connections):
        assert time.monotonic() < deadline
        time.sleep(0.05)
        gc.collect()


def test_visits_leave_nothing_of_the_web_servers_for_the_collector(url):
    """The server collects its oldest objects only rarely."""

    def protocols():
        return sum(issubclass(type(each), asyncio.Protocol) for each in gc.get_objects())

    table = Browser(url).create(friends=True).table
    gc.collect()
    gc.disable()
    try:
        before = protocols()
        for _ in range(10):
            with http(url) as site, Browser(url, table) as visitor:
                site.get("/healthz").raise_for_status()
                visitor.connect()
        wait_for(lambda: protocols() <= before, PATIENCE)
    finally:
        gc.enable()
