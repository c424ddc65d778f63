"""Tests that need the `train` extra."""

import importlib.util

import pytest

HAS_THE_EXTRA = all(map(importlib.util.find_spec, ("torch", "matplotlib")))
with_the_extra = pytest.mark.skipif(not HAS_THE_EXTRA, reason="the train extra is not installed")
