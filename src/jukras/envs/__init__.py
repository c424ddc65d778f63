"""Euchre for reinforcement learning, as a PettingZoo environment."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING, Any

from jukras import rules
from jukras.envs.encoding import ACTIONS, observe

if TYPE_CHECKING:
    from jukras.envs.aec import EuchreEnv

__all__ = ["ACTIONS", "env", "observe"]


def env(
    variant: str | rules.Rules = "classic",
    *,
    render_mode: str | None = None,
    version: int = 0,
    **house_rules: Any,
) -> EuchreEnv:
    """An AEC environment in which an episode is a deal, and the reward is its net points."""
    try:
        from jukras.envs.aec import EuchreEnv
    except ModuleNotFoundError as error:
        raise ModuleNotFoundError(
            f'the environment needs {error.name}: pip install ".[envs]"', name=error.name
        ) from error
    if version != 0:
        raise ValueError(f"there is no version {version!r} of the environment; this release has version 0")
    if isinstance(variant, rules.Rules):
        return EuchreEnv(replace(variant, **house_rules), render_mode)
    return EuchreEnv(rules.variant(variant, **house_rules), render_mode)
