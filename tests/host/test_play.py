"""Matches at a table, and the faults that card programs are known for."""

import asyncio

import pytest

from jukras import variant
from jukras.rules.variants import VARIANTS
from tests.support.tables import HANDS, Guest, in_a_club, people, shown

EVERY_HOUSE_RULE = variant("railroad", partner_alone=True, canadian_loner=True, defenders_march=5)
NEWER_RULES = variant(
    "american", must_hold_trump="any", no_trump=True, throw_in="farmer", go_under=True, game_deals=4
)


@pytest.mark.parametrize(
    "rules",
    [*VARIANTS.values(), EVERY_HOUSE_RULE, NEWER_RULES],
    ids=[*VARIANTS, "house-rules", "newer-rules"],
)
@in_a_club
async def test_updates_always_add_up_to_what_a_restarted_server_shows(club, rules):
    guests = await club.friends(rules)
    watcher = await Guest(club, guests[0].table_id).connect()
    everyone = [*guests, watcher]

    async def compare():
        if club.random.random() < 0.15:
            for guest in everyone:
                assert shown(await guest.snapshot()) == shown(guest.state)

    await club.play(guests, until=lambda: watcher["stage"] == "over", after_each=compare)
    before = [shown(guest.state) for guest in everyone]
    await club.restart(*everyone)
    assert [shown(guest.state) for guest in everyone] == before
    assert watcher["table"]["sheet"][0]["winners"] == watcher["match"]["winners"] != []
    kinds = [event["kind"] for event in watcher.events]
    assert kinds.count("game_over") == len(watcher["match"]["games"])
    assert kinds.count("deal_over") == len(watcher["match"]["deals"])
    assert kinds.count("match_over") == 1


@in_a_club
async def test_play_now_deals_against_bots_as_soon_as_the_browser_gives_its_share(club):
    player = await club.open_table(friends=False)
    assert (player["stage"], player["table"]["code"]) == ("shuffling", None)
    await club.play([player], until=lambda: player["prompt"])
    assert player.events[0] | {"dealer": 0, "cutter": 3} == {
        "kind": "dealt", "dealer": 0, "cutter": 3, "by_lot": True
    }  # fmt: skip
    assert player["deal"]["cutter"] == (player["deal"]["dealer"] - 1) % 4
    await club.play([player], until=lambda: player["stage"] == "over")


@in_a_club
async def test_a_late_pass_from_round_one_is_not_counted_in_round_two(club):
    guests = await club.set_up(HANDS, "9S")
    late = guests[0].command("move", move="pass")
    await club.moves(guests, "pass, pass, pass, pass")
    assert await guests[0].submit(late) == "table.stale"
    assert (guests[0]["play"]["phase"], guests[0]["play"]["turn"]) == ("round_two", 0)
    assert guests[0]["deal"]["upcard_state"] == "down"
    assert {"kind": "turned_down"} in guests[1].events


@in_a_club
async def test_a_bid_sent_twice_is_answered_twice_and_made_once_even_across_a_restart(club):
    guests = await club.set_up(HANDS, "9S")
    bid = guests[0].command("move", move="pass")
    assert await guests[0].submit(bid) is None
    assert await guests[0].submit(bid) is None
    await club.restart(*guests)
    assert await guests[0].submit(bid) is None
    assert await guests[2].submit(bid) == "table.stale"
    assert guests[1]["deal"]["bids"] == [[0, "pass"]]


@in_a_club
async def test_a_command_that_is_sent_again_long_after_is_still_applied_once(club):
    host = await club.open_table()
    first = host.command("chat", text="once")
    await host.submit(first)
    for number in range(40):
        club.now += 1
        await host.do("chat", text=str(number))
    assert await host.submit(first) is None
    assert [line["text"] for line in (await host.snapshot())["chat"]].count("once") == 1


@in_a_club
async def test_of_two_moves_in_flight_at_once_the_second_is_stale(club):
    guests = await club.set_up(HANDS, "9S")
    taps = [guests[0].command("move", move=move) for move in ("pass", "order")]
    assert await asyncio.gather(*map(guests[0].submit, taps)) == [None, "table.stale"]


@in_a_club
async def test_a_reconnect_shows_six_cards_and_the_prompt_to_discard(club):
    guests = await club.set_up(HANDS, "9S")
    await club.moves(guests, "order")
    await club.restart(guests[3])
    assert guests[3]["hand"] == ["KS", "QS", "9S", "TH", "QC", "9D"]
    assert sorted(guests[3]["prompt"]["moves"]) == sorted(f"discard {card}" for card in guests[3]["hand"])
    assert guests[3]["deal"]["upcard_state"] == "taken"


@in_a_club
async def test_a_reconnect_after_a_rematch_shows_the_new_match_and_the_old_sheet(club):
    host, guest = await club.friends(variant("two-handed", game_points=1, rubber_target=None))
    await club.play([host, guest], until=lambda: host["stage"] == "over")
    first = await club.registry.record_text(host.table_id, 1)
    await host.do("start")
    await club.play([host, guest], until=lambda: host["stage"] == "playing")
    await club.restart(guest)
    assert (guest["match"]["number"], guest["match"]["score"], guest["result"]) == (2, [0, 0], None)
    assert [people(line["players"]) for line in guest["table"]["sheet"]] == [["Host", "Guest 1"]]
    assert await club.registry.record_text(host.table_id, 1) == first


@pytest.mark.parametrize("bidding", ["order alone, discard 9D", "pass, order alone"])
@in_a_club
async def test_the_partner_who_sits_out_never_gets_a_turn_and_the_lone_hand_ends(club, bidding):
    guests = await club.set_up(HANDS, "9S")
    await club.moves(guests, bidding)
    [out] = guests[0]["deal"]["sitting_out"]
    seen = len(guests[out].messages)
    await club.play([guest for guest in guests if guest is not guests[out]], lambda: guests[0]["result"])
    assert not any(message.get("prompt") for message in guests[out].messages[seen:])
    assert {"kind": "sits_out", "seat": out} in guests[0].events
    assert guests[0]["play"]["counts"] == [5 * (seat == out) for seat in range(4)]


@in_a_club
async def test_a_led_left_bower_asks_for_trumps_and_each_illegal_card_says_why(club):
    guests = await club.set_up(HANDS, "9S")
    await club.moves(guests, "order, discard 9D, JC")
    assert guests[0]["deal"]["marks"] == {"JS": "right_bower", "JC": "left_bower"}
    prompt = guests[1]["prompt"]
    assert (prompt["moves"], sorted(prompt["illegal"])) == (["TS"], ["9C", "AH", "KH", "QH"])
    assert prompt["illegal"]["9C"]["values"]["led"] == "S"
    assert await guests[1].attempt("move", move="9C") == prompt["illegal"]["9C"]["code"] == "must_follow"
    assert await guests[1].attempt("move", move="no such move") == "not_a_move"


@in_a_club
async def test_the_table_goes_on_after_a_passed_out_deal(club):
    guests = await club.set_up(HANDS, "9S")
    await club.moves(guests, ", ".join(["pass"] * 8))
    assert (guests[0]["result"]["reason"], guests[0]["waiting"]) == ("passed_out", [0, 1, 2, 3])
    await club.play(guests, until=lambda: guests[0]["stage"] == "playing")
    assert (guests[0]["deal"]["number"], guests[0]["deal"]["dealer"]) == (2, 0)


@in_a_club
async def test_a_deal_ends_with_all_hands_and_the_reason_and_a_game_with_its_workings(club):
    hands = ["JS JC AS KS QS", "AH KH QH 9C TS", "AD QD TD AC KC", "9H KD 9D TH QC"]
    guests = await club.set_up(hands, "9S", variant(game_points=4))
    await club.moves(guests, "order alone, discard 9D")
    await club.play(guests, until=lambda: guests[0]["result"])
    result = guests[1]["result"]
    assert (result["reason"], result["points"], result["score"]) == ("lone_march", [4, 0, 4, 0], [4, 0, 4, 0])
    assert result["hands"][0] == hands[0].split()
    assert result["moves"][1] == [3, "discard 9D"]
    assert result["game"]["workings"] == [{"winner": 0, "loser": 1, "loser_score": 0, "points": 3}]
    assert (guests[1]["match"]["score"], guests[1]["match"]["rubber_points"]) == ([0] * 4, [3, 0, 3, 0])


@in_a_club
async def test_undo_goes_back_a_move_at_a_time_and_never_past_the_end_of_a_deal(club):
    [player] = await club.set_up(HANDS, "9S", people=1)
    assert await player.attempt("undo") == "table.cannot_undo"
    await player.do("move", move="order")
    before = shown(player.state)
    await player.do("move", move="JS")
    await club.restart(player)
    await player.do("undo")
    assert shown(player.state) | {"version": 0} == before | {"version": 0}
    await player.do("undo")
    assert (player["deal"]["bids"], player["can_undo"]) == ([], False)
    await club.play([player], until=lambda: player["result"])
    assert await player.attempt("undo") == "table.cannot_undo"
    await club.play([player], until=lambda: player["prompt"])
    assert await player.attempt("undo") == "table.cannot_undo"


@in_a_club
async def test_there_is_no_undo_with_another_person_seated(club):
    guests = await club.set_up(HANDS, "9S", people=2)
    await club.moves(guests, "pass")
    assert not guests[0]["can_undo"]
    assert await guests[0].attempt("undo") == "table.cannot_undo"


@in_a_club
async def test_a_bots_answer_to_a_position_that_was_undone_is_dropped(club):
    [player] = await club.set_up(HANDS, "9S", people=1)
    club.bots.free.clear()
    await player.do("move", move="pass")
    await player.do("undo")
    await player.do("move", move="order")
    club.bots.free.set()
    await club.settle()
    assert player["deal"]["bids"] == [[0, "order"], [3, "discard ?"]]
