"""The route behind the printed chart."""

from concurrent.futures import ThreadPoolExecutor, as_completed
from threading import Event

import pytest

from jukras.server import rotation
from jukras.server.guards import Guards
from jukras.server.settings import Settings
from jukras.table.refusals import Refused


def ask(site, **wanted):
    return site.post("/api/rotation", json={"players": 5, "rounds": 1, **wanted})


def test_players_are_numbered_from_one(site):
    assert ask(site).json() == {"rounds": [{"tables": [[1, 2, 3, 4]], "byes": [5]}], "names": None}


def test_a_typed_list_gives_the_players_and_fixed_pairs_follow_its_order(site):
    answer = ask(site, players="1. Ona & Jonas\r\n\r\n2. Rūta, ona", pairs=True, rounds=2, seed=3).json()
    assert answer["names"] == {"1": "Ona", "2": "Jonas", "3": "Rūta", "4": "ona (2)"}
    assert [sorted(each["tables"][0][::2]) in ([1, 2], [3, 4]) for each in answer["rounds"]] == [True] * 2


@pytest.mark.parametrize(
    ("wanted", "code"),
    [
        ({"players": 3}, "rotation.players"),
        ({"players": 10**30}, "rotation.players"),
        ({"players": "Ona, Jonas"}, "rotation.players"),
        ({"players": "Ona," * 201}, "rotation.players"),
        ({"players": "a,b,c," + "d" * 99}, "table.name_too_long"),
        ({"players": True}, "table.bad_message"),
        ({"rounds": 0}, "rotation.rounds"),
        ({"rounds": 31}, "rotation.rounds"),
        ({"pairs": True}, "rotation.odd"),
    ],
)
def test_what_cannot_be_planned_is_refused_by_name(site, wanted, code):
    answer = ask(site, **wanted)
    assert (answer.status_code, answer.json()["error"]["code"]) == (422, code)


def test_while_a_plan_is_worked_out_the_server_answers_and_a_long_queue_is_turned_away(site, monkeypatch):
    done = Event()
    monkeypatch.setattr(rotation, "plan", lambda *_, seed: done.wait() and [])
    with ThreadPoolExecutor(5) as askers:
        try:
            asked = [askers.submit(ask, site) for _ in range(5)]
            assert next(as_completed(asked)).result().json()["error"]["code"] == "table.busy"
            assert site.get("/api/config").status_code == 200
        finally:
            done.set()
    assert sorted(each.result().status_code for each in asked) == [200, 200, 200, 200, 503]
    assert ask(site).status_code == 200


def test_one_address_cannot_keep_the_planner_at_work(tmp_path, monkeypatch):
    monkeypatch.setattr("jukras.server.guards.time", type("Stopped", (), {"monotonic": lambda: 0.0}))
    guards = Guards(Settings(data=tmp_path))
    for _ in range(30):
        guards.count("rotation", "one")
    with pytest.raises(Refused, match="too fast"):
        guards.count("rotation", "one")
    guards.count("rotation", "another")
