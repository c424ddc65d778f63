"""What every command shares."""

import os
import subprocess
import sys
from importlib.metadata import version
from pathlib import Path

import pytest

from jukras.cli.app import COMMANDS
from jukras.cli.options import rules_from
from tests.support.cli import jukras_cli, refusal
from tests.support.files import FROZEN
from tests.support.terminals import JUKRAS

REPLAY = [*JUKRAS, "replay", str(FROZEN / "record-1.json"), "--lang", "en"]


def test_with_no_arguments_it_lists_its_commands():
    result = jukras_cli()
    assert result.code == 0
    assert all(name in result.out for name in COMMANDS)
    assert jukras_cli("--version").out == f"jukras {version('jukras')}\n"


@pytest.mark.parametrize(
    ("arguments", "english", "lithuanian"),
    [
        ("dance", "No such command", "Komandos „dance“ nėra"),
        ("play --colour", "--colour", "Parinkties --colour nėra"),
        ("play --people", "--people", "Parinkčiai --people trūksta"),
        ("play --people two", "--people", "Netinkama --people reikšmė"),
        ("replay", "Missing argument", "Trūksta argumento"),
    ],
)
def test_a_misuse_is_told_in_two_lines_in_the_users_language(arguments, english, lithuanian):
    assert english in refusal(jukras_cli(*arguments.split()))
    assert lithuanian in refusal(jukras_cli(*arguments.split(), locale="lt_LT.UTF-8"))


def test_a_rule_takes_yes_no_none_a_number_or_a_word():
    rules = rules_from("American", ["defend_alone=true", "stick_the_dealer=No", "lone_lead=maker", "made=2"])
    assert (rules.defend_alone, rules.stick_the_dealer, rules.lone_lead, rules.made) == (
        True,
        False,
        "maker",
        2,
    )
    assert rules_from("classic", ["rubber_target=none"]).rubber_target is None


@pytest.mark.skipif(os.name == "nt", reason="Windows has another error for it")
@pytest.mark.parametrize("command", [[*REPLAY, "--json"], [*JUKRAS, "play", "--bot", "club", "--lang", "en"]])
def test_a_closed_pipe_gets_one_clear_line(command):
    reader, writer = os.pipe()
    os.close(reader)
    result = subprocess.run(command, input="", stdout=writer, stderr=subprocess.PIPE, text=True)
    os.close(writer)
    assert (result.returncode, result.stderr.count("\n")) == (1, 1)
    assert "closed the pipe" in result.stderr


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs /dev/full")
def test_output_to_a_full_disk_gets_one_clear_line():
    with Path("/dev/full").open("w") as full:
        result = subprocess.run(REPLAY, stdout=full, stderr=subprocess.PIPE, text=True)
    assert (result.returncode, result.stderr) == (1, "Cannot go on: the disk is full.\n")


def test_a_terminal_with_only_ascii_gets_letters_for_suits():
    environment = os.environ | {"PYTHONIOENCODING": "ascii"}
    out = subprocess.check_output([*REPLAY, "--lang", "lt"], env=environment)
    assert b"1 zaidimas. Dalytojas: Rytai. Atverstoji korta: 8S." in out


def test_help_replay_and_a_game_with_club_load_neither_numba_nor_the_web_stack():
    program = (
        "import sys; from jukras.cli import main;"
        f"main([]); main({REPLAY[3:]}); main(['play', '--bot', 'club']);"
        "sys.exit(' '.join({'numba', 'numpy', 'fastapi', 'uvicorn'} & set(sys.modules)) or 0)"
    )
    result = subprocess.run([sys.executable, "-c", program], input=b"", capture_output=True)
    assert (result.returncode, result.stderr) == (0, b"")
