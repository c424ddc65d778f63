"""Options that several commands share."""

import difflib
import re
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated, Any

import typer

from jukras.cli.failures import Failure
from jukras.rules import Rules, variant
from jukras.rules.errors import BadRules, quoted
from jukras.rules.variants import RULE_NAMES
from jukras.words import LANGUAGES, Words, system_language

FileArgument = Annotated[Path, typer.Argument(metavar="FILE")]
VariantOption = Annotated[str, typer.Option("--variant", metavar="NAME")]
RuleOption = Annotated[list[str] | None, typer.Option("--rule", metavar="NAME=VALUE")]
LangOption = Annotated[str | None, typer.Option("--lang", metavar="|".join(LANGUAGES))]
JsonOption = Annotated[bool, typer.Option("--json")]

TYPED_RULES = tuple(rule.replace("_", "-") for rule in RULE_NAMES)
"""The rules as `--rule` spells them. It takes underscores too."""
_ANSWERS = {"yes": True, "true": True, "no": False, "false": False, "none": None}


def words_for(language: str | None) -> Words:
    """The catalogue that `--lang` names, or else the locale's."""
    if language is None:
        return Words(system_language())
    if language.lower() not in LANGUAGES:
        raise Failure("option-language", given=language, known=LANGUAGES)
    return Words(language.lower())


def language_in(arguments: Sequence[str]) -> str:
    """The language of a command line that may never have been parsed, to say what is wrong with it."""
    named = re.findall(r"(?:^|\0)--lang[=\0]([^\0]*)", "\0".join(arguments).lower())
    return named[-1] if named and named[-1] in LANGUAGES else system_language()


def rules_from(name: str, settings: Sequence[str] | None) -> Rules:
    """The rules that `--variant` and `--rule` ask for."""
    changes: dict[str, Any] = {}
    typed: dict[str, str] = {}
    for setting in settings or ():
        rule, _, value = (part.strip().lower().replace("_", "-") for part in setting.partition("="))
        if not rule or not value:
            raise Failure("option-rule_shape", given=quoted(setting))
        if rule not in TYPED_RULES:
            if close := difflib.get_close_matches(rule, TYPED_RULES, n=1):
                given, meant = (
                    each.replace("-", "_" if "_" in setting else "-") for each in (rule, close[0])
                )
                raise Failure("option-rule_misspelt", given=quoted(given), meant=meant)
            raise Failure("option-rule_unknown", given=quoted(rule), known=TYPED_RULES)
        keyword = rule.replace("-", "_")
        changes[keyword], typed[keyword] = _value(value), quoted(setting)
    try:
        return variant(name.strip().lower(), **changes)
    except BadRules as error:
        at_fault = [setting for keyword, setting in typed.items() if keyword in error.values.values()]
        if not at_fault:
            raise
        raise Failure("option-rule_refused", given=at_fault, reason=error) from None


def _value(typed: str) -> object:
    """A number, a yes, no or none in any of our languages, or the word as it is."""
    if re.fullmatch(r"[+-]?[0-9]{1,18}", typed):
        return int(typed)
    if typed in _ANSWERS:
        return _ANSWERS[typed]
    answers = ((Words(code), answer) for code in LANGUAGES for answer in (True, False, None))
    return next((answer for say, answer in answers if say.named("value", answer) == typed), typed)
