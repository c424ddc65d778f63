"""Piped games of `jukras play`."""

import jukras
from jukras.cli.terminal import saves
from tests.support.cli import jukras_cli

FIRST_CHOICES = "1\n" * 3000


def play(*arguments, typed="", **options):
    return jukras_cli("play", "--bot", "club", *arguments, input=typed, **options)


def saved(path=None):
    """The match in a file, by default the latest automatic save."""
    return jukras.loads((path or next(saves.automatic_saves())).read_bytes())
