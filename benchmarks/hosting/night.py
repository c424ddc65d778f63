"""Play a whole online evening with scripted players, kill the server at the worst moments, and audit it.

python -m benchmarks.hosting.night --players 40 --rounds 6 --kills 40 --same-deals
"""

import argparse
import asyncio
import csv
import json
import random
import secrets
import sqlite3
import tempfile
import time
from collections import Counter, defaultdict
from contextlib import closing, suppress
from pathlib import Path
from statistics import fmean

import httpx

from benchmarks.hosting.players import UNLIMITED, any_move, until
from benchmarks.hosting.websocket import Socket, run
from jukras import records
from jukras.store import DATABASE
from jukras.table.fairness import verify
from tests.support.browsers import http
from tests.support.screens import Screen, answers
from tests.support.serving import serving

RETRY_SECONDS = 0.05


class Evening:
    """All that anyone in it has been told."""

    def __init__(self, server, site, size):
        self.server, self.site, self.size, self.night = server, site, size, None
        self.moves, self.tables, self.seatings, self.scores = {}, {}, {}, {}
        self.faults = []

    async def post(self, path, **body):
        """As the page does, it sends the same again until the server answers."""
        while True:
            with suppress(httpx.TransportError):
                return (await self.site.post(f"/api/nights{path}", json=body)).raise_for_status().json()
            await asyncio.sleep(RETRY_SECONDS)

    async def listen(self, path, hello, on_text):
        while True:
            with suppress(OSError):
                socket = await Socket.open(self.server.port, path, on_text)
                socket.send(json.dumps({"type": "hello", **hello}))
                return socket
            await asyncio.sleep(RETRY_SECONDS)

    def note(self, known, key, value):
        if known.setdefault(key, value) != value:
            self.faults.append(f"{key} was {known[key]}, and then {value}")


class Chair(Screen):
    """A player's page at one round's table."""

    def __init__(self, evening, table, token):
        super().__init__(token)
        self.evening, self.table = evening, table
        self.socket = self.pending = None

    async def stay(self):
        if self.socket is None or not self.socket.is_open:
            self.socket = await self.evening.listen(f"/ws/{self.table}", {"token": self.token}, self._hear)

    def _hear(self, text):
        message, sent = self.take(text), self.pending
        if message.get("code", "table.stale") != "table.stale":
            self.evening.faults.append(message["code"])
        if sent and answers(message, sent):
            if sent["type"] == "move" and message["type"] != "refused":
                self.evening.moves[self.table, sent["id"]] = sent["move"]
            self.pending = None
        elif sent and message["type"] != "snapshot":
            return
        if self.state and (command := self.pending or self.next_command(any_move)):
            self.pending = command
            self.socket.send(json.dumps(command))


class Guest:
    def __init__(self, evening, name, key=""):
        self.evening, self.name, self.key = evening, name, key
        self.token, self.shown, self.chairs = secrets.token_hex(16), {}, {}

    async def send(self, type, **fields):
        command = {"type": type, "id": secrets.token_hex(8), **fields}
        await self.evening.post(f"/{self.evening.night}", token=self.token, key=self.key, command=command)

    async def attend(self):
        """Until the evening is over, and every command of his has its answer."""
        evening, socket = self.evening, None
        while self.stage != "over" or any(chair.pending for chair in self.chairs.values()):
            if socket is None or not socket.is_open:
                hello = {"token": self.token, "key": self.key}
                socket = await evening.listen(f"/ws/nights/{evening.night}", hello, self._hear)
            for table in (self.shown.get("round") or {}).get("tables", []):
                if table["id"] and table["id"] not in self.chairs:
                    seat = await evening.post(f"/{evening.night}/seat", token=self.token)
                    self.chairs[seat["id"]] = Chair(evening, seat["id"], self.token)
            for chair in self.chairs.values():
                if chair.pending or chair.state.get("stage") != "over":
                    await chair.stay()
                elif chair.socket.is_open:
                    chair.socket.close()
            await asyncio.sleep(RETRY_SECONDS)
        for each in (socket, *(chair.socket for chair in self.chairs.values())):
            each.close()

    @property
    def stage(self):
        return self.shown.get("progress", {}).get("stage")

    def _hear(self, text):
        evening, shown = self.evening, self.shown
        shown |= json.loads(text)
        for each in filter(None, [*shown["earlier"], shown["round"]]):
            for table in each["tables"]:
                place = each["number"], table["number"]
                evening.note(evening.seatings, place, table["seats"])
                if table["id"]:
                    evening.note(evening.tables, place, table["id"])
                if table["score"]:
                    evening.note(evening.scores, place, table["score"]["points"])


async def audited(data, players, rounds, deals, kills, same_deals, seed=1):
    """What was counted. Raises AssertionError if anything is amiss."""
    random.seed(seed)
    with serving(data, *UNLIMITED) as server:
        async with httpx.AsyncClient(base_url=server.url, trust_env=False, timeout=60, verify=False) as site:
            evening = Evening(server, site, size=-(-players // 4))
            organiser = Guest(evening, "", secrets.token_hex(16))
            form = {"name": "Friday", "rounds": rounds, "rules": {"game_deals": deals}, "online": True}
            form |= {"same_deals": same_deals, "pause": 0}
            evening.night = (await evening.post("", key=organiser.key, form=form))["id"]
            guests = [Guest(evening, f"Guest {number}") for number in range(players)]

            async def begin():
                await asyncio.gather(*(guest.send("join", name=guest.name) for guest in guests))
                await organiser.send("next", round=0)

            async with asyncio.timeout(300 + 30 * kills):
                attending = (guest.attend() for guest in (organiser, *guests))
                *_, killed = await asyncio.gather(begin(), *attending, kill(evening, organiser, kills))
        assert not evening.faults, evening.faults
        assert "Traceback" not in server.output and "ERROR" not in server.output, server.output
        return killed + audit(evening, organiser.shown, players)


async def kill(evening, organiser, kills):
    """As each round's tables open, as some tables end, and in the midst of play."""
    counts, moves = Counter(), 0
    await until(lambda: organiser.shown)
    before = 0, 0, 0, 0
    while counts["kills"] < kills and organiser.stage != "over":
        await asyncio.sleep(0.002)
        (had_ended, _, _, had_started), before = before, stored(evening)
        ended, _, _, started = before
        if (
            started > had_started
            or (ended > had_ended and random.random() < 0.2)
            or len(evening.moves) > moves + 500
        ):
            evening.server.kill()
            ended, posted, opened, started = before = stored(evening)
            counts["kills"] += 1
            counts["of them with a table's result stored and not yet posted"] += ended > posted
            counts["of them with a round's tables half open"] += opened < started * evening.size
            moves = len(evening.moves)
            await asyncio.to_thread(evening.server.start)
    return counts


def stored(evening):
    """The tables that have ended, the results posted, the tables opened and the rounds started."""
    sql = """SELECT (SELECT total(finished) FROM tables),
        total(kind = 'scored'), total(kind = 'table'), total(kind = 'started') FROM night_events"""
    with closing(
        sqlite3.connect(f"{(evening.server.data / DATABASE).as_uri()}?mode=ro", uri=True)
    ) as database:
        return database.execute(sql).fetchone()


def audit(evening, shown, players):
    """The standings are worked out again here, from the tables' own records."""
    with closing(sqlite3.connect(evening.server.data / DATABASE)) as database:
        sql = "SELECT table_id, command, data FROM events WHERE kind = 'move' AND command IS NOT NULL"
        moves = {(table, command): json.loads(data)["move"] for table, command, data in database.execute(sql)}
        tables = sorted(table for (table,) in database.execute("SELECT id FROM tables"))
    _, posted, _, rounds = stored(evening)
    assert moves == evening.moves, "acknowledged moves and stored moves differ"
    assert tables == sorted(evening.tables.values()) and posted == len(tables) == rounds * evening.size
    assert len(shown["people"]) == players and rounds == shown["settings"]["rounds"]
    points, cards, finals = Counter(), defaultdict(set), defaultdict(dict)
    with http(evening.server.url) as site:
        for (number, place), table in evening.tables.items():
            record = records.parse_record(site.get(f"/api/tables/{table}/matches/1/record").text)
            assert record.finished and verify(record)
            cards[number].add(tuple(deal.start for deal in record.deals))
            finals[number][place] = [sum(deal.end.points[side] for deal in record.deals) for side in (0, 1)]
            assert finals[number][place] == evening.scores[number, place], "a posted score is not the table's"
        _, *sheet = csv.reader(site.get(f"/api/nights/{evening.night}/standings.csv").text.splitlines())
    same_deals = shown["settings"]["same_deals"]
    assert all(len(cards[number]) == (1 if same_deals else len(finals[number])) for number in cards)
    for (number, place), seats in evening.seatings.items():
        leads = {at: ours - theirs for at, (ours, theirs) in finals[number].items()}
        lead = leads.pop(place) - fmean(leads.values() or [0])
        for seat, person in enumerate(seats):
            points[person] += (-lead if seat % 2 else lead) if same_deals else finals[number][place][seat % 2]
    assert len(sheet) == len(shown["standings"]) == players
    for line, row in zip(shown["standings"], sheet, strict=True):
        assert abs(line["points"] - points[line["people"][0]]) < 0.006 and float(row[2]) == line["points"]
    return Counter(
        {
            "players, each with the points that his tables' records give": players,
            "tables, each opened once and its result posted once": len(tables),
            "acknowledged moves, each stored once": len(moves),
        }
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    for name, usual in {"players": 40, "rounds": 6, "deals": 8, "kills": 40}.items():
        parser.add_argument(f"--{name}", type=int, default=usual)
    parser.add_argument("--same-deals", action="store_true")
    began = time.monotonic()
    with tempfile.TemporaryDirectory() as data:
        for what, count in run(audited(Path(data), **vars(parser.parse_args()))).items():
            print(f"{count:8,} {what}")
    print(f"{time.monotonic() - began:8.0f} seconds")


if __name__ == "__main__":
    main()
