"""What the host of a table chooses."""

from collections.abc import Sequence
from dataclasses import asdict
from typing import Any, NamedTuple, Self

from jukras import bots
from jukras.bots.levels import CUSTOM
from jukras.protocol.commands import OptionChanges
from jukras.rules import Rules, variant
from jukras.rules.errors import BadRules, quoted
from jukras.rules.variants import RULE_NAMES
from jukras.table.refusals import refused


class Options(NamedTuple):
    rules: Rules
    level: str
    hints: bool = False
    clock: int | None = None
    listed: bool = False
    """On the home page, where anyone may take a free seat."""

    @classmethod
    def read(cls, data: dict[str, Any]) -> Self:
        """A rule or an option that is newer than the stored data is off, which is its default."""
        return cls(
            Rules(**data["rules"]), data["level"], data["hints"], data["clock"], data.get("listed", False)
        )

    def stored(self) -> dict[str, Any]:
        return self._asdict() | {"rules": asdict(self.rules)}

    def has_rules_of(self, other: Self) -> bool:
        return self.rules == other.rules and self.rules.name == other.rules.name


def check_level(level: str, offered: Sequence[str]) -> None:
    if level not in offered:
        raise refused("unknown_level", level=quoted(level), choices=", ".join(offered))


def chosen(changes: OptionChanges, level: str = bots.DEFAULT_LEVEL) -> Options:
    """For a new table. `level` is the bots', unless the changes name one."""
    return changed(Options(variant(), level), changes)


def changed(options: Options, changes: OptionChanges) -> Options:
    if changes.level is not None and changes.level != CUSTOM:
        check_level(changes.level, bots.LEVELS)
    return Options(
        changed_rules(options.rules, changes.variant, changes.rules),
        changes.level or options.level,
        options.hints if changes.hints is None else changes.hints,
        changes.clock if "clock" in changes.model_fields_set else options.clock,
        options.listed if changes.listed is None else changes.listed,
    )


def changed_rules(rules: Rules, name: str | None, house_rules: dict[str, Any] | None) -> Rules:
    if name is None and house_rules is None:
        return rules
    if "name" in (house_rules or {}):  # which `variant` would take for its own argument
        raise BadRules("unknown_rule", rule="name", choices=", ".join(RULE_NAMES))
    return variant(rules.name if name is None else name, **(house_rules or {}))
