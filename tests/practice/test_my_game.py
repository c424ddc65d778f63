"""From a match at a real server to its analysis, its puzzle, and their end."""

import sqlite3
from contextlib import closing
from unittest import mock

import pytest

from jukras.coach import jobs
from jukras.host import analyst, pool
from jukras.store import DATABASE
from tests.support.browsers import Browser, code_of, http
from tests.support.practice import HANDS, timid
from tests.support.serving import (
    serving_in_thread,
    shared_workers,
    wait_for,
    wait_until_ready,
    workers_whose_bots,
)
from tests.support.stacking import stack_the_pack
from tests.support.visitors import meek


@pytest.fixture(autouse=True)
def stacked_and_quick(monkeypatch):
    stack_the_pack(monkeypatch, 3, HANDS, "9H")
    monkeypatch.setattr(pool, "LULL_SECONDS", 0)
    monkeypatch.setattr("jukras.server.app.ANALYSIS_POLL_SECONDS", 0.02)


@pytest.fixture
def workers():
    wait_until_ready(shared_workers())
    return workers_whose_bots(meek)


def play_timidly(url, site, points=4):
    with Browser(url) as browser:
        wanted = {"token": browser.token, "variant": "american", "rules": {"game_points": points}}
        browser.table = site.post("/api/tables", json=wanted).json()["id"]
        browser.connect()
        while browser["stage"] != "over":
            command = browser.next_command(timid)
            browser.submit(command) if command else browser.hear()
        return browser.table


def judged(workers):
    """How many decisions the workers were given in their spare time."""
    return sum(call.args[0].func is jobs.decision for call in workers.in_spare_time.call_args_list)


def analysed(site):
    return wait_for(lambda: (game := site.get("/api/my-game").json())["waiting"] == 0 and game)


def test_a_mistake_is_found_after_a_restart_returns_until_it_is_put_right_and_goes_with_its_player(
    tmp_path, workers
):
    with serving_in_thread(tmp_path, workers=workers) as url, http(url) as site:
        assert site.get("/api/my-game").json()["matches"] == []
        assert site.get("/api/mistakes").json() == {"count": 0, "next": None, "waiting": 0}
        table, cookies = play_timidly(url, site), site.cookies
    assert judged(workers) == 0

    with serving_in_thread(tmp_path, workers=workers) as url, http(url, cookies=cookies) as site:
        game = analysed(site)
        assert [
            (each["table"], each["outcome"], each["score"], each["mistakes"]) for each in game["matches"]
        ] == [(table, "won", [4, 0], 1)]
        bids = {each["name"]: (each["won"], each["tried"]) for each in game["bids"]}
        assert bids == {"made": (2, 2), "lone_made": (0, 0), "lone_march": (0, 0)}
        assert game["partners"] == [{"name": "club", "bot": True, "tried": 1, "won": 1}]
        assert (game["habits"], game["puzzles"]) == ([], 1)
        for number in (1, 2):
            site.get(f"/api/reviews/{table}-1/deals/{number}")
        review = site.get(f"/api/reviews/{table}-1/summary").json()["players"][0]
        [trend] = game["trend"]
        assert (trend["deals"], trend["cost"], trend["luck"]) == (2, review["cost"], review["split"]["luck"])
        assert trend["cost"] >= 1.9

    workers.in_spare_time.reset_mock()
    with serving_in_thread(tmp_path, workers=workers) as url, http(url, cookies=cookies) as site:
        assert site.get("/api/my-game").json() == game
        assert site.get("/api/mistakes?theme=lead").json()["next"] is None
        first = site.get("/api/mistakes?theme=alone").json()["next"]
        position, address = first["puzzle"]["position"], f"/api/mistakes/{first['id']}"
        assert set(position["picture"]["hands"][1]) == {"JS", "JC", "AS", "KS", "QS"}
        assert [each["move"] for each in first["puzzle"]["advice"]["moves"] if each["equal"]] == [
            "order alone"
        ]

        with http(url) as stranger:
            right = {"showing": 0, "move": "order alone"}
            assert code_of(stranger.post(address, json=right))[1] == "table.no_player"
            stranger.post("/api/tables", json={"token": "0" * 32})
            assert code_of(stranger.post(address, json=right)) == (404, "practice.no_such_puzzle")
        assert site.post(address, json=right, headers={"origin": "http://elsewhere.test"}).status_code == 403
        for move in ("call C", "nonsense"):
            assert site.post(address, json={"showing": 0, "move": move}).status_code == 422
        assert site.get("/api/mistakes").json()["next"] == first

        site.post(address, json={"showing": 0, "move": "order"})
        site.post(address, json=right)  # It has just been shown the answer.
        second = site.get("/api/mistakes").json()["next"]
        assert set(second["puzzle"]["position"]["picture"]["hands"][2]) == {"JC", "JS", "AC", "KC", "QC"}
        download = site.get("/api/player/download").json()
        assert [len(download[name]) for name in ("studies", "mistakes", "tallies")] == [1, 1, 5]
        site.post(address, json={"showing": 1, "move": "order alone"})
        assert site.get("/api/mistakes").json()["count"] == 0
        assert judged(workers) == 0

        assert site.post("/api/player/delete", json={}).status_code == 200
    with closing(sqlite3.connect(tmp_path / DATABASE)) as database:
        for name in ("studies", "tallies"):
            assert database.execute(f"SELECT * FROM {name}").fetchall() == []


def stages(folder):
    with closing(sqlite3.connect(folder / DATABASE)) as database:
        return [stage for (stage,) in database.execute("SELECT stage FROM studies")]


def test_a_match_that_nobody_asks_about_is_analysed_once_the_tables_are_empty(tmp_path, workers, monkeypatch):
    with serving_in_thread(tmp_path, workers=workers) as url, http(url) as site:
        play_timidly(url, site, points=2)
        assert stages(tmp_path) == ["new"]
        monkeypatch.setattr(analyst, "QUIET_SECONDS", 0.1)
        wait_for(lambda: stages(tmp_path) == ["analysed"])


def test_a_match_whose_analysis_keeps_failing_is_given_up_and_its_bids_still_count(tmp_path, workers):
    workers.in_spare_time = mock.AsyncMock(side_effect=pool.Lost)
    with serving_in_thread(tmp_path, workers=workers) as url, http(url) as site:
        play_timidly(url, site, points=2)
        game = analysed(site)
    assert (game["trend"], game["bids"][0]["tried"], judged(workers)) == ([], 1, 3)
