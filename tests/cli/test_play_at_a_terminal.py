"""`jukras play` with someone at the keyboard."""

import os
import re
import signal

import pytest

import jukras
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
        terminal.send_signal(getattr(signal, ending))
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
    prompts = (">", "spauskite „Enter“.", "iš naujo.", "nuo stalo.")
    with at_terminal(*rules, "--seed", 1, "--lang", "lt") as terminal:
        terminal.wait_for(prompts)
        for line in ("pagalba", "", "taisyklės", "", "", "oi"):
            terminal.type(line, then=prompts)
        while not terminal.screen.rstrip().endswith(prompts[-1]):
            terminal.type("1", then=prompts)
        assert re.search(r"\+[123], nes varžovai.*Balai: .*Mačas baigtas", terminal.screen, re.DOTALL)
        for picture in terminal.output.split(CLEAR):
            assert len(uncoloured(picture).splitlines()) <= 24


@pytest.mark.parametrize("language", ["en", "lt"])
def test_a_bots_laid_down_cards_stay_until_enter_and_a_farmers_choices_fit(tmp_path, language):
    rules = jukras.variant("american", go_under=True, throw_in="farmer")
    hands = map(str.split, ("9C 9H TD TS 9S", "JH JD AH KH AS", "JS QS AC AD TC", "QC KD QH QD KC"))
    match = jukras.Match.start(rules, auto_deal=False).next_deal(hands, "TH", dealer=3)
    (tmp_path / "match.json").write_text(jukras.dumps(match))
    with at_terminal("--resume", tmp_path / "match.json", "--lang", language) as terminal:
        terminal.wait_for(">")
        terminal.type("pass", then=("next deal.", "iš naujo.", ">"))
        if terminal.screen.rstrip().endswith(">"):
            terminal.type("1", then=("next deal.", "iš naujo."))
        *_, laid_down, result = map(uncoloured, terminal.output.split(CLEAR))
        assert "│J   *│ │J   *│" in laid_down or "│J   *│ │A   *│" in laid_down
        assert re.search("(laid down|atverčiu) J♥ ", result)
        for picture in terminal.output.split(CLEAR):
            assert len(uncoloured(picture).splitlines()) <= 24, picture
