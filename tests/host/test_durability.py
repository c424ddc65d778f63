"""Failed writes, damaged tables, leaving memory, expiry and erasing."""

import gc
import re
import sqlite3
import time
import weakref
from contextlib import closing

import pytest

from jukras import records, variant
from jukras.host import archive
from jukras.host.registry import CODE_SECONDS, UNLOAD_SECONDS
from jukras.store import DATABASE, WriteFailed
from jukras.table.refusals import Refused
from tests.support.tables import HANDS, ONE_DEAL, Guest, in_a_club, people


class FullDisk:
    """Makes SQLite itself fail every new write once, after part of it is done, and lets its retry through."""

    def __init__(self, club):
        self.failed, self._next_fails = [], True
        connection = club.store._writer.connection
        connection.create_function("fill", 1, self._fill)
        connection.execute("CREATE TEMP TRIGGER full AFTER INSERT ON events BEGIN SELECT fill(new.kind); END")
        commit = club.store._writer._commit

        def commit_and_rearm(group):
            commit(group)
            self._next_fails = True

        club.store._writer._commit = commit_and_rearm

    def _fill(self, kind):
        if self._next_fails:
            self._next_fails = False
            self.failed.append(kind)
            raise OSError("no space left on device")


def on_disk(club, sql, *values):
    with closing(sqlite3.connect(club.folder / DATABASE)) as database, database:
        return database.execute(sql, values).fetchall()


@in_a_club
async def test_each_write_in_turn_can_fail_and_play_goes_on_when_there_is_room(club):
    disk = FullDisk(club)
    with pytest.raises(WriteFailed, check=lambda error: error.code.endswith(".not_saved")):
        await club.open_table()
    assert on_disk(club, "SELECT * FROM tables") == []
    host = await club.open_table(variant(game_points=5, rubber_target=None))
    guest = await Guest(club, host.table_id).connect()

    async def agree():
        stored = archive.replayed(await club.store.read(host.table_id))
        assert stored == host.table.state

    async def twice(who, command):
        heard = len(host.events), len(guest.events)
        if command["type"] != "share":
            assert await who.submit(command) == "table.not_saved"
            assert (len(host.events), len(guest.events)) == heard
            await agree()
        assert await who.submit(command) is None
        await club.settle()
        await agree()

    await twice(guest, guest.command("join", name="Guest", seat=1))
    for type, fields in [
        ("chat", {"text": "hello"}),
        ("options", {"hints": True}),
        ("swap", {"seats": [1, 2]}),
        ("forget", {}),
        ("start", {}),
        ("pause", {"paused": True}),
        ("pause", {"paused": False}),
    ]:
        await twice(host, host.command(type, **fields))
    while host["stage"] != "over":
        for who in host, guest:
            if command := who.next_command(club.random.choice):
                await twice(who, command)
                break
        else:
            assert host.messages[-1]["code"] == "table.held_up"
            await club.wait(1)
            await agree()
    await twice(host, host.command("remove", person=1))
    assert {"opened", "dealt", "move", "ready", "forgotten", "removed"} <= set(disk.failed)


@in_a_club
async def test_a_store_that_is_really_full_refuses_is_unhealthy_and_recovers(club):
    host = await club.open_table()
    connection = club.store._writer.connection
    connection.execute("PRAGMA max_page_count = 1")
    while (refusal := await host.attempt("chat", text="x" * 300)) is None:
        club.now += 1
    assert refusal == "table.not_saved" and not await club.store.is_healthy()
    connection.execute("PRAGMA max_page_count = 100000")
    await host.do("chat", text="room again")
    assert await club.store.is_healthy()


@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE events SET data = '{\"move\":\"JS\"}' WHERE kind = 'move' AND table_id = ?",
        "UPDATE events SET data = '{\"mo' WHERE sequence = 2 AND table_id = ?",
        "UPDATE events SET data = x'ff00' WHERE sequence = 2 AND table_id = ?",
        "UPDATE events SET data = CAST(x'ff' AS TEXT) WHERE sequence = 2 AND table_id = ?",
        "UPDATE events SET data = '[]' WHERE sequence = 1 AND table_id = ?",
        "UPDATE events SET kind = 'unheard-of' WHERE sequence = 3 AND table_id = ?",
        "UPDATE events SET data = '{\"person\":7,\"seat\":0}' WHERE kind = 'seated' AND table_id = ?",
        "DELETE FROM events WHERE sequence = 3 AND table_id = ?",
    ],
)
@in_a_club
async def test_a_damaged_table_is_set_aside_and_logged_and_the_others_load(club, damage, caplog):
    [damaged], [sound] = [await club.set_up(HANDS, "9S", people=1) for _ in range(2)]
    await damaged.do("move", move="pass")
    on_disk(club, damage, damaged.table_id)
    await club.restart(sound)
    for _ in range(2):
        with pytest.raises(Refused, check=lambda error: error.code.endswith(".damaged")):
            await damaged.connect()
    await sound.do("move", move="pass")
    [line] = caplog.messages
    assert damaged.table_id[:6] in line and damaged.table_id not in line and not re.search(r"\bJS\b", line)


@in_a_club
async def test_a_table_whose_log_changed_under_it_is_read_again(club):
    host = await club.open_table()
    on_disk(club, "INSERT INTO events VALUES (?, 4, 0, NULL, 0, NULL, 'paused', '{}')", host.table_id)
    assert await host.attempt("chat", text="hello") == "table.not_saved"
    await club.wait(1)
    assert host.closed
    assert (await host.connect())["table"]["paused"]


@in_a_club
async def test_an_idle_table_leaves_memory_and_its_bots_resume_on_return(club):
    [player], [stayer] = [await club.set_up(HANDS, "9S", people=1) for _ in range(2)]
    club.bots.free.clear()
    await player.do("move", move="pass")
    player.drop()
    club.bots.free.set()
    await club.settle()
    await club.wait(UNLOAD_SECONDS)
    assert list(club.registry.tables) == [stayer.table_id]
    await player.connect()
    await club.settle()
    assert player["play"]["phase"] == "round_two" and player["prompt"]


@in_a_club
async def test_a_table_that_has_left_memory_is_freed_with_no_help_from_the_collector(club):
    """The server collects its oldest objects only rarely."""
    gc.disable()
    try:
        guests = await club.friends(ONE_DEAL, people=2)
        assert await guests[1].attempt("start") is not None
        await club.play(guests, until=lambda: guests[0]["stage"] == "over")
        table = weakref.ref(guests[0].table)
        for guest in guests:
            guest.drop()
            del guest.table
        await club.wait(UNLOAD_SECONDS)
        assert table() is None
    finally:
        gc.enable()


@in_a_club
async def test_at_the_limit_of_tables_an_empty_one_makes_way_or_the_newcomer_is_refused(club):
    hosts = [await club.open_table() for _ in range(club.MOST_TABLES)]
    with pytest.raises(Refused, check=lambda error: error.code.endswith(".too_many_tables")):
        await club.open_table()
    await hosts[1].do("chat", text="unaffected")
    hosts[0].drop()
    await club.open_table()
    assert len(club.registry.tables) == club.MOST_TABLES


@in_a_club
async def test_only_unfinished_tables_that_have_been_still_expire(club):
    [finished] = await club.friends(ONE_DEAL, people=1)
    await club.play([finished], until=lambda: finished["stage"] == "over")
    abandoned, in_use, recent = [await club.open_table() for _ in range(3)]
    on_disk(club, "UPDATE events SET at = at - 1000 WHERE table_id != ?", recent.table_id)
    await club.restart(in_use)
    await club.registry.expire(500)
    kept = {table for (table,) in on_disk(club, "SELECT DISTINCT table_id FROM events")}
    assert kept == {finished.table_id, in_use.table_id, recent.table_id}
    with pytest.raises(Refused, check=lambda error: error.code.endswith(".not_found")):
        await abandoned.connect()


@in_a_club
async def test_a_short_code_is_read_forgivingly_and_lapses_with_a_still_table(club):
    host = await club.open_table()
    code = host["table"]["code"]
    assert await club.registry.find(f" {code[:3].lower()}-{code[3:]}") == host.table_id
    on_disk(club, "UPDATE events SET at = ?", int(time.time()) - CODE_SECONDS - 1)
    assert await club.registry.find(code) is None


@in_a_club
async def test_a_forgotten_name_and_its_chat_leave_the_table_the_record_and_the_disk(club):
    host = await club.open_table(ONE_DEAL)
    guest = await club.join(host, "Žydrūnė", 1)
    await guest.do("chat", text="my telephone number")
    await host.do("chat", text="welcome")
    await host.do("start")
    await club.play([host, guest], until=lambda: host["stage"] == "over")
    assert "Žydrūnė" in records.parse_record(await club.registry.record_text(host.table_id, 1)).names
    await guest.do("forget")
    assert [line["text"] for line in host["chat"]] == ["welcome"]
    assert people(host["table"]["sheet"][0]["players"])[:2] == ["Host", ""]
    assert "Žydrūnė" not in records.parse_record(await club.registry.record_text(host.table_id, 1)).names
    stored = b"".join(file.read_bytes() for file in club.folder.glob(f"{DATABASE}*"))
    assert b"welcome" in stored
    assert not [text for text in ("Žydrūnė", "telephone", host.token) if text.encode() in stored]
    await club.restart(host)
    assert [line["text"] for line in host["chat"]] == ["welcome"]
