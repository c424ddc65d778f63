"""Evenings on a real server: what it stores, erases and refuses."""

import gc
import json
import secrets
import shutil
import sqlite3
import weakref
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

from jukras.host import live_night, screens
from jukras.host.nights import Nights
from jukras.store import DATABASE, Store, WriteFailed
from jukras.store import nights as stored
from tests.support.browsers import code_of
from tests.support.hosted_nights import ONLINE, enter, finish, serving_nights, table_of
from tests.support.nights import FORM
from tests.support.serving import wait_for

SAMPLES = Path(__file__).parents[1] / "store" / "samples"


def play_a_round(organiser, points):
    number = (organiser.look()["round"] or {"number": 0})["number"]
    for table in organiser.do("next", round=number).look()["round"]["tables"]:
        assert enter(organiser, table, points, number + 1) is None


def test_two_who_enter_different_scores_at_once_get_one_result_and_the_slower_is_told(server):
    organiser, phones = server.evening(4)
    [table] = organiser.do("next", round=0).look()["round"]["tables"]
    with ThreadPoolExecutor(4) as pool:
        told = list(pool.map(lambda at: enter(phones[at], table, [at + 5, 4]), range(4)))
    assert Counter(told) == {None: 1, "night.entered_meanwhile": 3}
    for phone in (organiser, *phones):
        score = phone.see(lambda shown: shown["round"]["tables"][0]["score"])["round"]["tables"][0]["score"]
        assert score["points"] == [told.index(None) + 5, 4]


def test_a_second_organiser_needs_the_key_which_no_screen_and_no_row_holds(tmp_path):
    with serving_nights(tmp_path) as server:
        organiser, [guest] = server.evening(1)
        wrong = server.phone(organiser.night, key=secrets.token_hex(16))
        assert wrong.attempt("add", text="A") == "night.organiser_only" and not wrong.see()["me"]["organiser"]
        for step in ("repeat", "delete"):
            refused = wrong.http.post(f"/api/nights/{wrong.night}/{step}", json={"key": wrong.key})
            assert code_of(refused) == (403, "night.organiser_only")
        server.phone(organiser.night, key=organiser.key).do("add", text="Ona")
        assert organiser.see(lambda shown: len(shown["people"]) == 2)["me"]["organiser"]
    kept = "".join(organiser.heard).encode() + (tmp_path / DATABASE).read_bytes()
    assert b"Ona" in kept and organiser.key.encode() not in kept and guest.token.encode() not in kept


def test_a_command_that_is_sent_again_is_carried_out_once_even_after_a_restart(tmp_path):
    again = {"id": "same", "text": "Jonas", "namesakes": True}
    with serving_nights(tmp_path) as server:
        first = server.phone().create().do("add", **again).do("add", **again)
    with serving_nights(tmp_path) as server:
        assert len(server.phone(first.night, key=first.key).do("add", **again).see()["people"]) == 1


def test_a_change_that_cannot_be_stored_is_refused_and_shown_to_nobody(server, monkeypatch):
    organiser, _ = server.evening()
    organiser.see()

    def full(*_):
        raise sqlite3.OperationalError("database or disk is full")

    with monkeypatch.context() as patch:
        patch.setattr(stored, "append", full)
        assert organiser.attempt("add", text="Lost") == "table.not_saved"
    organiser.do("add", text="Kept").see(lambda shown: shown["people"])
    assert "Lost" not in "".join(organiser.heard) and [each["id"] for each in organiser.shown["people"]] == [
        1
    ]


def test_a_repeat_has_the_same_people_phones_and_key_and_the_season_follows_corrections(server):
    first, phones = server.evening(3, rounds=1)
    play_a_round(first.do("add", text="Živilė"), [9, 4])
    sequel = first.post(f"/api/nights/{first.night}/repeat", key=first.key)
    assert first.post(f"/api/nights/{first.night}/repeat", key=first.key) == sequel
    assert phones[0].see(lambda shown: shown["progress"]["sequel"])["progress"]["sequel"] == sequel["id"]
    assert server.phone(sequel["id"], token=phones[0].token).see()["me"]["person"] == 1
    second = server.phone(sequel["id"], key=first.key)

    def season():
        return {line["name"]: line for line in second.get(f"/api/nights/{second.night}/season")["lines"]}

    assert season()["Živilė"]["evenings"] in ([9, None], [4, None])
    play_a_round(second, [7, 7])
    assert enter(first, first.look()["round"]["tables"][0], [5, 5]) is None
    assert {name: line["points"] for name, line in season().items()} == dict.fromkeys(
        ["P1", "P2", "P3", "Živilė"], 12
    )
    sheet = second.http.get(f"/api/nights/{second.night}/season.csv?lang=lt")
    assert "1;Živilė;12;2;0;5;7\r\n" in sheet.text and "attachment" in sheet.headers["content-disposition"]
    first.post(f"/api/nights/{first.night}/delete", key=first.key)
    assert season()["Živilė"]["evenings"] == [7] and first.look()["code"] == "night.not_found"


def test_a_player_downloads_his_evenings_and_his_name_goes_from_the_disk_with_him(tmp_path):
    with serving_nights(tmp_path) as server:
        organiser, _ = server.evening(**ONLINE | {"rounds": 1})
        player = server.phone(organiser.night).do("join", name="Regretted")
        organiser.do("rename", person=1, name="Regretted much").do("next", round=0)
        finish(player)
        organiser.see(lambda shown: shown["prizes"])
        organiser.post(f"/api/nights/{organiser.night}/repeat", key=organiser.key)
        assert [each["name"] for each in player.get("/api/player/download")["attendances"]] == [
            "Regretted much"
        ] * 2
        assert b"Regretted" in b"".join(file.read_bytes() for file in tmp_path.iterdir())
        player.post("/api/player/delete")
        assert len(organiser.look()["standings"]) == 1
    assert b"Regretted" not in b"".join(file.read_bytes() for file in tmp_path.iterdir())


def test_an_erasure_that_fails_halfway_can_be_asked_for_again(server, monkeypatch):
    organiser, [player, other] = server.evening(2, **ONLINE)
    organiser.do("next", round=0)

    async def full(*_, **__):
        raise WriteFailed

    with monkeypatch.context() as patch:
        patch.setattr(Store, "append", full)
        assert player.attempt("erase", person=1) == "table.not_saved"
    player.do("erase", person=1)
    assert "P1" not in [seat["player"]["name"] for seat in other.sit()["table"]["seats"]]


def test_a_name_is_erased_at_a_table_where_its_phone_has_taken_another_seat(server):
    organiser, [player, _] = server.evening(2, **ONLINE)
    organiser.do("next", round=0)
    player.post("/api/player/tables", tables=[{"id": table_of(player)["id"], "token": player.token}])
    organiser.do("release", person=1).do("release", person=2)
    player.do("claim", person=2).post(f"/api/nights/{player.night}/seat", token=player.token)
    organiser.do("erase", person=1)
    assert "P1" not in [seat["player"]["name"] for seat in player.sit()["table"]["seats"]]
    player.post("/api/player/delete")


def test_changes_that_say_little_wear_an_evening_out_too(server, monkeypatch):
    monkeypatch.setattr(live_night, "MOST_BYTES", 4000)
    organiser, _ = server.evening()
    organiser.do("add", text="A, B, C, D").do("next", round=0)
    assert [organiser.attempt("clock", round=1) for _ in range(40)][-1] == "night.worn_out"


def test_limits_refuse_quickly_and_no_player_can_lock_the_organiser_out(tmp_path, monkeypatch):
    monkeypatch.setattr(live_night, "MOST_BYTES", 4000)
    monkeypatch.setattr(screens, "MOST_SCREENS", 1)
    monkeypatch.setattr(live_night, "PLANS_AT_ONCE", 1)
    with serving_nights(tmp_path, address_sockets=100) as server:
        organiser, [pest] = server.evening(1)
        codes = [pest.attempt(("leave", "return")[turn % 2], person=1) for turn in range(70)]
        assert codes[0] is None and codes[-1] == "night.worn_out"
        organiser.do("add", text="A, B, C, D").do("plan", round=0).do("plan", round=0).do("add", text="E")
        assert organiser.attempt("plan", round=0) == "table.too_fast"
        assert organiser.attempt("add", text="x" * 20_000) == "table.too_large"
        assert pest.see() and server.phone(pest.night).see()["code"] == "table.too_many_sockets"
        assert organiser.see()["me"]["organiser"]
        made = [pest.http.post("/api/nights", json={"key": pest.token, "form": FORM}) for _ in range(5)]
        assert made[3].is_success and code_of(made[4]) == (429, "night.too_many")


def test_a_damaged_evening_is_refused_keeps_its_deals_closed_and_lets_its_players_be_deleted(tmp_path):
    with serving_nights(tmp_path) as server:
        organiser, [player] = server.evening(1, same_deals=True, **ONLINE)
        organiser.do("next", round=0)
        table = table_of(player)["id"]
    with closing(sqlite3.connect(tmp_path / DATABASE)) as database, database:
        database.execute("UPDATE night_events SET data = '{}' WHERE kind = 'started'")
    with serving_nights(tmp_path) as server:
        assert server.phone(organiser.night).see()["code"] == "night.damaged"
        assert server.phone().tab(table).greeting["code"] == "table.closed"
        returning = server.phone()
        returning.http.cookies = player.http.cookies
        returning.post("/api/player/delete")


def test_only_evenings_with_no_score_that_have_been_still_expire(tmp_path):
    with serving_nights(tmp_path) as server:
        played, recent, abandoned = [server.phone().create().do("add", text="A, B, C, D") for _ in range(3)]
        play_a_round(played, [6, 4])
    with closing(sqlite3.connect(tmp_path / DATABASE)) as database, database:
        database.execute("UPDATE night_events SET at = 0 WHERE night != ?", (recent.night,))
    with serving_nights(tmp_path, expire_days=1) as server:
        site = server.phone().http
        wait_for(lambda: site.get(f"/api/nights/{abandoned.night}/season").status_code == 404)
        assert all(server.phone(kept.night).see()["settings"] for kept in (played, recent))


def test_an_evening_that_has_left_memory_is_freed_with_no_help_from_the_collector(server, monkeypatch):
    """The server collects its oldest objects only rarely."""
    loaded, load = {}, Nights._load

    async def noted(*given):
        night = await load(*given)
        loaded[night.id] = weakref.ref(night)
        return night

    monkeypatch.setattr(Nights, "_load", noted)
    gc.disable()
    try:
        organiser, [player] = server.evening(1, same_deals=True, **ONLINE)
        assert player.attempt("next", round=0) and organiser.attempt("next", round=1)
        organiser.do("next", round=0)
        finish(player)
        organiser.see(lambda shown: not shown["progress"]["out"])
        organiser.post(f"/api/nights/{organiser.night}/delete", key=organiser.key)
        wait_for(lambda: loaded[organiser.night]() is None)
    finally:
        gc.enable()


def holds(shown, frozen):
    """Later releases may show more."""
    if isinstance(frozen, dict):
        return all(holds(shown[name], value) for name, value in frozen.items())
    if isinstance(frozen, list):
        return len(shown) == len(frozen) and all(map(holds, shown, frozen))
    return shown == frozen


def test_the_frozen_sample_opens_whole_and_goes_on(tmp_path):
    expected = json.loads((SAMPLES / "nights-1.json").read_bytes())
    shutil.copy(SAMPLES / "schema-2.sqlite", tmp_path / DATABASE)
    with serving_nights(tmp_path) as server:
        for night, sections in expected["nights"].items():
            organiser = server.phone(night, key=expected["key"])
            assert holds(organiser.see(), sections)
            assert organiser.get(f"/api/nights/{night}/season") == expected["seasons"][night]
            organiser.do("add", text="A latecomer")
