"""Saves, records and EGN for tests to read and to spoil."""

import json
import os
from pathlib import Path

import pytest

from jukras import records

FROZEN = Path(__file__).parents[1] / "records" / "frozen"


def egn_samples():
    """The folder of real games that JUKRAS_EGN_SAMPLES names. They are not ours to ship."""
    folder = os.environ.get("JUKRAS_EGN_SAMPLES")
    if not folder:
        pytest.skip("JUKRAS_EGN_SAMPLES names no folder of real games")
    return Path(folder)


def exported(match, names=None):
    """Each game of a match as an EGN document, or as the refusal of it."""
    games = records.export_egn(records.parse_record(records.dumps(match, names=names)))
    return [json.loads(game) if isinstance(game, str) else game for game in games]


def parsed(document):
    return records.parse_record(json.dumps(document))
