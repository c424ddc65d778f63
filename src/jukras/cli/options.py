"""Options that several commands share."""

import difflib
import re
from collections.abc import Sequence
from typing import Annotated, Any

import typer

from jukras.cli.failures import Failure
from jukras.rules import Rules, variant
from jukras.rules.variants import RULE_NAMES
from jukras.words import LANGUAGES, Words, system_language

VariantOption = Annotated[
    str,
    typer.Option("--variant", metavar="NAME", help="classic, railroad, cutthroat, two-handed or american."),
]
RuleOption = Annotated[
    list[str] | None,
    typer.Option("--rule", metavar="NAME=VALUE", help="A house rule, such as pack=24. May be repeated."),
]
LangOption = Annotated[
    str | None, typer.Option("--lang", metavar="lt|en", help="The language. By default, the locale's.")
]
JsonOption = Annotated[bool, typer.Option("--json", help="Print JSON, for programs.")]

_WORD_VALUES = {
    "yes": True,
    "true": True,
    "taip": True,
    "no": False,
    "false": False,
    "ne": False,
    "none": None,
}


def words_for(language: str | None) -> Words:
    """The catalogue that `--lang` names, or else the locale's."""
    if language is None:
        return Words(system_language())
    if language.lower() not in LANGUAGES:
        raise Failure("option.language", given=language, known=LANGUAGES)
    return Words(language.lower())


def language_in(arguments: Sequence[str]) -> str:
    """The language of a command line that may never have been parsed, to say what is wrong with it."""
    named = re.findall(r"(?:^|\0)--lang[=\0]([^\0]*)", "\0".join(arguments).lower())
    return named[-1] if named and named[-1] in LANGUAGES else system_language()


def rules_from(name: str, settings: Sequence[str] | None) -> Rules:
    """The rules that `--variant` and `--rule` ask for."""
    changes: dict[str, Any] = {}
    for setting in settings or ():
        rule, _, value = (part.strip().lower() for part in setting.partition("="))
        rule = rule.replace("-", "_")
        if not rule or not value:
            raise Failure("option.rule_shape", given=setting)
        if rule not in RULE_NAMES and (close := difflib.get_close_matches(rule, RULE_NAMES, n=1)):
            raise Failure("option.rule_misspelt", given=rule, meant=close[0])
        changes[rule] = (
            int(value) if re.fullmatch(r"[+-]?[0-9]{1,18}", value) else _WORD_VALUES.get(value, value)
        )
    return variant(name.strip().lower(), **changes)
