import os

import pytest

from jukras.cli.terminal import saves


@pytest.fixture(autouse=True)
def private_saves(tmp_path, monkeypatch):
    """No test sees or leaves a match in the real data folder, in this process or in a child."""
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "data"))
    if os.name == "nt":
        monkeypatch.setattr(saves, "folder", lambda: tmp_path / "data")
