"""Online evenings on a real server: their tables, results and sealed deals."""

import asyncio

from benchmarks.hosting import night as benchmark
from jukras.host import live_night
from jukras.host.nights import Nights
from tests.support.browsers import code_of
from tests.support.hosted_nights import ONLINE, enter, finish, serving_nights, table_of


def one_at_each_table(phones):
    return list({table_of(phone)["number"]: phone for phone in phones}.values())


def test_online_tables_open_with_bots_post_their_results_and_give_way_to_the_next_round(server):
    organiser, phones = server.evening(5, pause=0, **ONLINE)
    organiser.do("next", round=0)
    tabs = {table_of(phone)["number"]: finish(phone) for phone in one_at_each_table(phones)}
    assert sum(seat["player"]["bot"] for tab in tabs.values() for seat in tab["table"]["seats"]) == 3
    [played] = organiser.see(lambda shown: shown["earlier"])["earlier"]
    for table in played["tables"]:
        assert table["score"]["points"] == tabs[table["number"]]["match"]["games"][0]["score"][:2]
    assert not {table_of(phone, 2)["id"] for phone in phones} & {tab.table for tab in tabs.values()}


def test_a_result_and_a_round_that_a_kill_left_half_done_are_finished_at_the_next_start(
    tmp_path, monkeypatch
):
    async def never(*_):
        pass

    monkeypatch.setattr(Nights, "keep_scores", lambda *_: None)
    with monkeypatch.context() as patch, serving_nights(tmp_path) as server:
        (one, [player]), (other, [waiting]) = server.evening(1, **ONLINE), server.evening(1, **ONLINE)
        one.do("next", round=0)
        final = finish(player)["match"]["games"][0]["score"][:2]
        patch.setattr(live_night.LiveNight, "_open_table", never)
        assert other.do("next", round=0).look()["progress"]["out"] == one.look()["progress"]["out"] == 1
    with serving_nights(tmp_path) as server:
        shown = server.phone(one.night, key=one.key).see(lambda shown: not shown["progress"]["out"])
        assert shown["round"]["tables"][0]["score"]["points"] == final
        assert table_of(server.phone(other.night, token=waiting.token))


def test_a_result_that_a_kill_left_unposted_is_not_lost_to_the_first_command_after_it(tmp_path, monkeypatch):
    monkeypatch.setattr(Nights, "keep_scores", lambda *_: None)
    with serving_nights(tmp_path) as server:
        first, [player] = server.evening(1, **ONLINE)
        first.do("next", round=0)
        final = finish(player)["match"]["games"][0]["score"][:2]
    with serving_nights(tmp_path) as server:
        shown = server.phone(first.night, key=first.key).do("end", round=1, sure=True).see()
        assert shown["round"]["tables"][0]["score"]["points"] == final


def test_the_organiser_of_an_online_evening_sees_who_is_not_connected(server):
    organiser, [there, _] = server.evening(2, **ONLINE)
    there.see()
    assert [person["away"] for person in organiser.see()["people"]] == [False, True]
    there.close()
    organiser.see(lambda shown: shown["people"][0]["away"])


def test_a_player_is_said_to_be_back_only_at_a_table_where_he_has_been(server):
    organiser, [first, second, *_] = server.evening(4, **ONLINE)
    organiser.do("next", round=0)
    table_of(first)
    seated = first.sit()

    def news():
        return [event["kind"] for event in seated.hear()["events"]]

    with second.sit():
        assert news() == []
    assert news() == ["away"]
    second.sit()
    assert news() == ["back"]


def test_the_organisers_score_for_a_table_stands_though_it_finishes_later(server):
    organiser, [player] = server.evening(1, **ONLINE)
    organiser.do("next", round=0)
    assert enter(organiser, table_of(player), [77, 0]) is None
    finish(player)
    assert organiser.do("clock", round=1).look()["round"]["tables"][0]["score"]["points"] == [77, 0]


def test_a_new_phone_takes_a_lost_ones_seat_at_its_online_table(server):
    organiser, [lost] = server.evening(1, same_deals=True, **ONLINE)
    organiser.do("next", round=0)
    table = lost.sit().table
    organiser.do("release", person=1)
    found = server.phone(organiser.night).do("claim", person=1)
    assert finish(found).table == table and lost.tab(table, lost.token).greeting["type"] == "bye"
    assert lost.http.post(f"/api/nights/{lost.night}/seat", json={"token": lost.token}).is_error


def test_no_route_gives_a_deal_away_until_every_table_has_played_it(server):
    organiser, phones = server.evening(8, same_deals=True, **ONLINE)
    organiser.do("next", round=0)
    quick, slow = one_at_each_table(phones)
    tab, waiting = finish(quick), slow.sit()
    review, again = f"/api/reviews/{tab.table}-1", {"token": slow.token, "deal": 1, "step": 0, "seat": 0}
    quick.post("/api/player/tables", tables=[{"id": tab.table, "token": quick.token}])
    organiser.see(lambda shown: shown["progress"]["out"] == 1)

    def asked(phone):
        reads = [f"/api/tables/{tab.table}/matches/1/record", f"{review}/summary", f"{review}/games/1.egn"]
        return [*map(phone.http.get, reads), phone.http.post(f"{review}/again", json=again)]

    for phone in (quick, slow, organiser, server.phone()):
        analyses = [phone.http.get(review), phone.http.get(f"{review}/deals/1")]
        assert set(map(code_of, asked(phone) + analyses)) == {(403, "table.closed")}
    assert slow.tab(tab.table, slow.token).greeting["code"] == "table.closed"
    assert quick.tab(waiting.table, quick.token).greeting["code"] == "table.closed"
    waiting.play(until=lambda: waiting["stage"] == "playing")
    hint = slow.http.post(f"/api/tables/{waiting.table}/hint", json={"token": slow.token})
    assert code_of(hint) == (403, "coach.hints_off")
    assert slow.post("/api/summaries", tables=[{"id": tab.table, "token": slow.token}]) == {"tables": []}
    download = quick.get("/api/player/download")
    assert len(download["results"]) == 1 and download["records"] == {}
    told = "".join(organiser.heard + slow.heard)
    assert tab.table not in told and tab["result"]["proof"]["secret"] not in told

    assert finish(slow)["result"]["hands"] == tab["result"]["hands"]
    organiser.see(lambda shown: not shown["progress"]["out"])
    assert all(answer.is_success for answer in asked(slow)) and quick.get("/api/player/download")["records"]
    assert slow.tab(tab.table, slow.token).greeting["type"] == "snapshot"
    organiser.do("next", round=1)
    assert finish(quick)["result"]["proof"]["secret"] != tab["result"]["proof"]["secret"]


def test_a_whole_online_evening_comes_through_kills(tmp_path):
    counts = asyncio.run(benchmark.audited(tmp_path, players=6, rounds=2, deals=2, kills=2, same_deals=True))
    assert counts["kills"] >= 1 and counts["tables, each opened once and its result posted once"] == 4
