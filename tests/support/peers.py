"""Other programs that the tests and benchmarks compare us with."""

import importlib
import os


def peer(module):
    """A peer's module. Without it the test is skipped, except in CI, where it fails."""
    import pytest

    return importlib.import_module(module) if os.environ.get("CI") else pytest.importorskip(module)
