"""Other programs that the tests compare us with."""

import importlib
import os

import pytest


def peer(module):
    """A peer's module. Without it the test is skipped, except in CI, where it fails."""
    return importlib.import_module(module) if os.environ.get("CI") else pytest.importorskip(module)
