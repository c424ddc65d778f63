"""Puzzles and My game, as a player meets them."""

import sqlite3
from contextlib import closing

import pytest
from playwright.sync_api import expect

from jukras.practice import stock
from jukras.practice.disguise import disguised
from jukras.store import DATABASE
from tests.support.audits import faults
from tests.support.practice import add_result, analyse_by_chance, shipped
from tests.support.serving import serving_in_thread
from tests.support.visitors import MOVE, PHONE

PARTNER = "<b>Žydrūnė</b> Ilgapavardė"


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    data = tmp_path_factory.mktemp("practice")
    with serving_in_thread(data) as url:
        yield url, data


def moves(theme, number, right):
    return [each.move for each in stock.shown(theme, number)["advice"].moves if each.equal == right]


def test_a_puzzle_takes_one_tap_or_one_key_and_then_gives_the_reason_and_figures(visit, server):
    player = visit(server[0], size=PHONE).do("puzzles").wait(".themes")
    assert faults(player) == []
    player.do("theme-discard").wait(MOVE)
    assert faults(player) == [] and player("[data-reason]").count() == 0
    player(f'.south [data-card="{moves("discard", 1, right=False)[0].card}"]').click(
        position={"x": 8, "y": 20}
    )
    player.wait("[data-verdict=wrong]")
    expect(player("[data-reason]")).to_have_text(stock.shown("discard", 1)["advice"].reason("en"))
    expect(player("[data-priced]")).to_have_count(6)
    assert faults(player) == []

    player.press("Tab", "Enter")
    expect(player("[data-number]")).to_contain_text("2 of")
    expect(player(".puzzle-heading h2")).to_be_focused()
    presses = 1 + player.moves.index(moves("discard", 2, right=True)[-1])
    player.press(*["Tab"] * presses, "Enter").wait("[data-verdict=right]")
    player.do("hard")
    expect(player("[data-action=hard]")).to_have_attribute("aria-current", "true")
    player.do("puzzles").page.reload()
    expect(player("[data-action=theme-discard]")).to_contain_text("1 of")
    player.page.goto(f"{player.url}/puzzles/lead/9999")
    expect(player("[role=alert]")).to_have_text("There is no such puzzle")


def test_my_game_names_a_habit_that_leads_to_its_puzzles_and_a_missed_one_returns(visit, server):
    url, data = server
    player = visit(url, locale="lt-LT", color_scheme="dark").do("my-game").wait("[data-nothing-played]")
    player(".brand").click()
    player.do("play-now").wait(".board")
    puzzle = next(each for each in shipped() if each.theme == "second_seat")
    with closing(sqlite3.connect(data / DATABASE)) as database, database:
        [(who,)] = database.execute("SELECT max(id) FROM players")
        for number in range(24):
            add_result(database, who, number, "won" if number % 4 else "lost", partner=(None, PARTNER))
        analyse_by_chance(database, who, [puzzle])
        database.execute("DELETE FROM mistakes WHERE id > (SELECT min(id) FROM mistakes)")

    player.page.goto(f"{player.url}/my-game")
    expect(player("[data-rate=wins]")).to_contain_text("18 iš 24")
    expect(player("[data-rate=euchred]")).to_contain_text("24 iš 96")
    expect(player("[data-results=partners] bdi").first).to_have_text(PARTNER)
    expect(player("[data-trend=cost] i")).to_have_count(24)
    expect(player("[data-habits]")).to_contain_text("Kalbėdami antri per dažnai pasuojate: 0,")
    expect(player.do("earlier")("[data-matches] [data-action=review]")).to_have_count(24)
    assert faults(player) == []

    player.do("practise").wait(MOVE)
    first = player(".south").inner_html()
    wrong = next(index for index, each in enumerate(puzzle.advice.moves) if not each.equal)
    player.move(disguised(puzzle, 0).advice.moves[wrong].move).wait("[data-verdict=wrong]")
    assert faults(player) == []
    player.do("next-puzzle").wait(MOVE)
    assert player(".south").inner_html() != first
    player.move(disguised(puzzle, 1).answers[0]).do("next-puzzle").wait("[data-no-mistakes]")
    assert faults(player) == []
    player.do("more-puzzles").wait("[data-puzzle=second_seat]")
