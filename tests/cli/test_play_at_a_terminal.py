"""`jukras play` with someone at the keyboard."""

import os
import re
import signal

import pytest

from tests.support.playing import play, saved
from tests.support.terminals import CLEAR, at_terminal, uncoloured

pytestmark = pytest.mark.skipif(os.name == "nt", reason="needs a pseudo-terminal")

COLOUR = re.compile(r"\x1b\[(\d+;)*(3\d|4\d|9\d)[;m]")


@pytest.mark.parametrize("ending", ["SIGKILL", "SIGHUP", "SIGINT"])
def test_however_the_program_is_stopped_the_match_resumes_where_it_was(ending):
    play("--seed", 3, typed="2\n")
    expected = saved()
    with at_terminal("--seed", 3) as terminal:
        terminal.wait_for(">")
        terminal.type("2", then=">")
        assert COLOUR.search(terminal.output)
        terminal.process.send_signal(getattr(signal, ending))
        if ending == "SIGINT":
            assert "The match is saved" in terminal.wait_for(".json")
            assert terminal.process.wait() == 130
    assert "goes on where it stopped" in play().out
    assert saved() == expected


def test_people_who_share_a_terminal_never_see_each_others_cards():
    with at_terminal("--name", "Ona", "--name", "Jonas", "--variant", "two-handed", NO_COLOR="1") as terminal:
        terminal.wait_for("see your cards.")
        for _ in range(3):
            assert "│  " not in terminal.screen
            turn = saved().turn
            assert terminal.type("", then=("Ona >", "Jonas >")[turn]).count("│  ") >= 5
            terminal.type("pass", then="see your cards.")
        assert "\x1b[?1049h" in terminal.output.partition(CLEAR)[0], "the screen with no scrollback"
        assert not COLOUR.search(terminal.output)


@pytest.mark.parametrize("name", ["railroad", "cutthroat"])
def test_every_picture_of_a_game_fits_24_lines_and_the_game_ends_with_its_balai(name):
    rules = ["--variant", name, "--rule", "game_points=2", "--rule", "rubber_target=1"]
    prompts = (">", "grįžti, spauskite „Enter“.", "iš naujo.", "nuo stalo.")
    with at_terminal(*rules, "--seed", 1, "--lang", "lt") as terminal:
        terminal.wait_for(prompts)
        for line in ("pagalba", "", "taisyklės", "", "oi"):
            terminal.type(line, then=prompts)
        while not terminal.screen.rstrip().endswith(prompts[-1]):
            terminal.type("1", then=prompts)
        assert re.search(r"\+[123], nes varžovai.*Balai: .*Mačas baigtas", terminal.screen, re.DOTALL)
        for picture in terminal.output.split(CLEAR):
            assert len(uncoloured(picture).splitlines()) <= 24
