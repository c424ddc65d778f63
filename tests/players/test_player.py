"""A player with no account: his cookie, his devices, and what is kept of him."""

import json
import shutil
import sqlite3
from pathlib import Path

import pytest

from jukras import records
from jukras.server.app import ROUTES
from jukras.store import DATABASE, players
from tests.support.browsers import Browser, code_of
from tests.support.devices import ONE_DEAL, ticket

SAMPLES = Path(__file__).parents[1] / "store" / "samples"
NEW_TABLE = {"token": "0" * 32}


def on_disk(site):
    return b"".join(file.read_bytes() for file in site.data.glob("jukras.db*"))


def test_the_first_game_sets_a_cookie_that_is_secure_only_behind_https_and_stored_as_a_hash(site):
    phone = site.device()
    assert "set-cookie" not in phone.http.post("/api/player/tables", json={"tables": []}).headers
    assert code_of(phone.http.get("/api/player")) == (403, "table.no_player")
    cookie = phone.http.post("/api/tables", json=NEW_TABLE).headers["set-cookie"]
    assert cookie.endswith("; Max-Age=34560000; Path=/; HttpOnly; SameSite=Lax")
    assert "set-cookie" not in phone.http.post("/api/tables", json=NEW_TABLE).headers
    assert phone.http.post("/api/player/tables", json={"tables": []}).headers["set-cookie"] == cookie
    proxied = site.device(headers={"X-Forwarded-Proto": "https"}).http.post("/api/tables", json=NEW_TABLE)
    assert proxied.headers["set-cookie"].endswith("; Secure")
    return_key = phone.add(site.device())
    assert [key for key in (*phone.http.cookies.values(), return_key) if key.encode() in on_disk(site)] == []


def test_a_match_goes_on_from_a_second_device_until_that_is_signed_out(site):
    phone, laptop = site.device(), site.device(headers={"User-Agent": "Windows NT Chrome/9 Safari/5 Edg/9"})
    first = phone.open()
    first.play(until=lambda: first["prompt"])
    phone.add(laptop)
    [held] = laptop.post("/api/player/tables", tables=[])["tables"]
    assert [each["seat"] for each in laptop.post("/api/summaries", tables=[held])["tables"]] == [0]
    second, own = laptop.tab(first.table), laptop.open()
    assert second["hand"] == first["hand"] and "code" not in second.do(
        "move", move=second["prompt"]["moves"][0]
    )

    [other] = [device for device in phone.get("/api/player")["devices"] if not device["own"]]
    assert other["label"] == "Windows · Edge"
    phone.post(f"/api/player/devices/{other['id']}/sign-out")
    assert code_of(laptop.http.get("/api/player")) == (403, "table.no_player")
    for lost in (held, ticket(second), ticket(own)):
        assert laptop.tab(lost["id"], lost["token"]).greeting["code"] == "table.signed_out"
        assert laptop.post("/api/summaries", tables=[lost])["tables"] == []
        assert laptop.post("/api/player/tables", tables=[lost])["spent"] == [lost["id"]]
        assert (
            code_of(laptop.http.post(f"/api/tables/{lost['id']}/leave", json=lost))[1] == "table.signed_out"
        )
    assert phone.tab(own.table)["me"]["seat"] == 0


def test_a_second_device_that_comes_while_the_disk_is_full_is_told_so_and_may_try_again(site, monkeypatch):
    def full(*_):
        raise sqlite3.OperationalError("database or disk is full")

    phone, laptop = site.device(), site.device()
    table = phone.open().table
    phone.add(laptop)
    with monkeypatch.context() as patch:
        patch.setattr(players, "add_ticket", full)
        greeting = laptop.tab(table).greeting
    assert (greeting["type"], greeting["code"]) == ("refused", "table.not_saved")
    assert laptop.tab(table)["me"]["seat"] == 0


def test_nobody_signs_out_another_players_device(site):
    one, other = site.device(), site.device()
    one.open(), other.open()
    other.post(f"/api/player/devices/{one.get('/api/player')['devices'][0]['id']}/sign-out")
    assert len(one.get("/api/player")["devices"]) == 1


def test_a_link_brings_a_guests_matches_along_and_works_until_another_is_made(site):
    phone, laptop = site.device(), site.device()
    for device in (phone, laptop):
        device.finish(device.open(rules=ONE_DEAL))
    key = phone.add(laptop)
    assert site.rows("SELECT player FROM results") == [(1,), (1,)] and site.rows(
        "SELECT id FROM players"
    ) == [(1,)]
    phone.http.cookies.clear()
    phone.post("/api/player/return", key=key)
    assert len(phone.get("/api/player/download")["results"]) == 2
    assert laptop.post("/api/player/link")["qr"].startswith("data:image/svg+xml")
    assert code_of(site.device().http.post("/api/player/return", json={"key": key})) == (
        403,
        "table.bad_link",
    )


def test_seats_from_the_first_release_join_their_browsers_player_with_their_matches(open_site, tmp_path):
    shutil.copy(SAMPLES / "schema-1.sqlite", tmp_path / DATABASE)
    sample, site = json.loads((SAMPLES / "schema-1.json").read_bytes()), open_site()
    held = [{"id": sample["table"], "token": sample["tokens"][0]}, {"id": "gone", **NEW_TABLE}]
    phone, latecomer = site.device(), site.device()
    for device in (phone, phone, latecomer):
        device.post("/api/player/tables", tables=held)
    assert site.rows("SELECT player, match_number, seat, rated FROM results") == [(1, 1, 0, 0)]
    assert not latecomer.http.cookies and phone.tab(sample["table"])["me"]["seat"] == 0
    assert latecomer.tab(sample["table"], sample["tokens"][0])["me"]["seat"] == 0


def test_the_frozen_player_of_version_2_comes_back_to_his_results_rating_and_try(open_site, tmp_path):
    shutil.copy(SAMPLES / "schema-2.sqlite", tmp_path / DATABASE)
    sample, site = json.loads((SAMPLES / "schema-2.json").read_bytes()), open_site()
    phone, laptop = site.device(cookies=sample["cookies"]), site.device()
    laptop.post("/api/player/return", key=sample["return_key"])
    assert laptop.get("/api/player")["rating"]["rating"] == sample["rating"]
    assert phone.get("/api/daily/american", day=sample["day"])["result"] == sample["try"]
    assert len(phone.get("/api/player/download")["records"]) == sample["results"]


def test_everything_is_downloaded_and_then_deleted_and_a_friend_keeps_his_match(site):
    ona, jonas = site.device(), site.device()
    alone = ona.finish(ona.open(rules=ONE_DEAL, name="Onutė"))
    shared = jonas.open(friends=True, rules=ONE_DEAL, name="Jonas")
    guest = ona.tab(shared.table)
    guest.do("join", name="Onutė"), guest.do("chat", text="Labas vakaras")
    ona.post("/api/player/tables", tables=[ticket(guest)])
    shared.do("start"), jonas.finish(shared)
    ona.post("/api/player/name", name="<b>Onutė</b>")

    kept = ona.get("/api/player/download")
    assert kept["player"][0]["name"] == "<b>Onutė</b>" and len(kept["devices"]) == len(kept["results"]) == 1
    assert {line["text"] for line in kept["said_at_tables"]} == {"Onutė", "Labas vakaras"}
    assert records.parse_record(json.dumps(kept["records"][f"{alone.table}-1"])).finished
    assert [name for rows in kept.values() for row in rows for name in row if name.endswith("key")] == []

    ona.post("/api/player/delete")
    assert not ona.http.cookies and "Onutė".encode() not in on_disk(site) and b"Labas" not in on_disk(site)
    for table in kept.keys() - {"player", "said_at_tables", "records"}:
        assert site.rows(f"SELECT * FROM {table} WHERE player = 1") == []
    assert site.rows("SELECT id FROM tables") == [(shared.table,)] and shared.record().status_code == 200
    assert alone.record().status_code == 404 and len(jonas.get("/api/player/download")["results"]) == 1


def test_new_players_from_one_address_are_limited_and_still_get_a_game(open_site):
    site = open_site(address_sockets=25)
    with site.device() as visitor:
        for _ in range(7):
            visitor.http.cookies.clear()
            visitor.post("/api/tables", **NEW_TABLE)
        assert site.rows("SELECT count(*) FROM players") == [(5,)] and not visitor.http.cookies
        refusal = visitor.http.post("/api/daily/classic", json=NEW_TABLE)
        assert code_of(refusal) == (429, "table.too_many_new_players")
    with Browser(site.url).create() as tab:
        assert tab.connect()["me"]["seat"] == 0


@pytest.mark.parametrize(("name", "reason"), [("x" * 41, "name_too_long"), ("a\nb", "control_characters")])
def test_a_name_for_the_boards_is_checked(site, name, reason):
    phone = site.device()
    phone.open()
    assert code_of(phone.http.post("/api/player/name", json={"name": name})) == (422, f"table.{reason}")


def test_whatever_changes_a_player_is_refused_from_another_origin(site):
    phone = site.device()
    phone.open()
    routes = [
        route for each in ROUTES for route in each.router.routes if "POST" in getattr(route, "methods", ())
    ]
    paths = [route.path for route in routes if route.path.startswith(("/api/player", "/api/daily"))]
    answers = {
        code_of(phone.http.post(path, json={}, headers={"Origin": "https://other.example"})) for path in paths
    }
    assert len(paths) >= 7 and answers == {(403, "table.foreign_origin")}
