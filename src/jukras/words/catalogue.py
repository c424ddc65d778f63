"""Looking a message up and filling it in.

`{name}` stands for a value as it is. `{name:form}` puts the value in words: if `form` is a key, that
message is said of the value (as `count`, or as a card's `rank` and `suit`), and otherwise the message
`form.VALUE` is. A message may be an object of CLDR plural forms, chosen by `count`.
"""

import json
import re
from collections.abc import Iterable, Mapping
from functools import cache
from importlib import resources

from jukras.rules.errors import Refusal

LANGUAGES = ("en", "lt")
PLACEHOLDER = re.compile(r"\{(\w+)(?::([\w.]+))?\}")

Message = str | Mapping[str, str]


class Words:
    """One language's messages: `Words("lt")("points", count=2)` is "2 taškai"."""

    def __init__(self, language: str = "en") -> None:
        if language not in LANGUAGES:
            raise ValueError(f"there is no language {language!r}; the languages are {', '.join(LANGUAGES)}")
        self.language = language
        self.catalogue = _catalogue(language)

    def __call__(self, key: str, /, **values: object) -> str:
        message = self.catalogue[key]
        if not isinstance(message, str):
            message = message[plural_form(self.language, float(str(values["count"])))]
        return PLACEHOLDER.sub(lambda found: self._fill(values[found[1]], found[2]), message)

    def has(self, key: str) -> bool:
        return key in self.catalogue

    def card(self, card: str, case: str = "nom") -> str:
        """A card's name in the nominative, genitive (`gen`) or accusative (`acc`)."""
        return self._fill(card, f"card.{case}")

    def move(self, move: str) -> str:
        """A move as a player would say it, or as a button is labelled."""
        kind, values = _parts(move)
        return self(f"move.{kind}", **values)

    def did(self, name: str, move: str) -> str:
        """A move as others tell it. Its card may be unseen, as in "discard ?"."""
        kind, values = _parts(move)
        return self(f"did.{kind}", name=name, **values)

    def refusal(self, error: Refusal) -> str:
        """Why something was refused, as a sentence."""
        return sentence(self._fill(error, None)) + "."

    def join(self, items: Iterable[str], conjunction: str = "and") -> str:
        """A list in running text: "a, b and c"."""
        *others, last = list(items) or [""]
        return f"{', '.join(others)} {self(conjunction)} {last}" if others else last

    def _fill(self, value: object, form: str | None) -> str:
        if isinstance(value, Refusal):
            return self(f"refusal.{value.code}", **value.values)
        if isinstance(value, list | tuple):
            return ", ".join(self._fill(item, form) for item in value)
        text = str(value)
        if form is None:
            return text
        if self.has(form):
            return self(form, count=text, rank=text[:1], suit=text[1:2])
        return self(f"{form}.{text}")


def sentence(text: str) -> str:
    """The text with its first letter in upper case, and the rest as it was."""
    return text[:1].upper() + text[1:]


def plural_form(language: str, count: float) -> str:
    """The CLDR category of a count. Lithuanian fractions share the genitive, so `many` reads as `other`."""
    if language == "en":
        return "one" if abs(count) == 1 else "other"
    if count % 1 or abs(count) % 10 == 0 or 11 <= abs(count) % 100 <= 19:
        return "other"
    return "one" if abs(count) % 10 == 1 else "few"


def _parts(move: str) -> tuple[str, dict[str, str]]:
    """A move's name in the catalogue, and the suit or card that it names."""
    match str(move).split():
        case ["call", suit, *alone]:
            return "_".join(["call", *alone]), {"suit": suit}
        case ["discard" | "give" as verb, card]:
            return (f"{verb}_unseen", {}) if card == "?" else (verb, {"card": card})
        case [card] if len(card) == 2:
            return "play", {"card": card}
        case spoken:
            return "_".join(spoken), {}


@cache
def _catalogue(language: str) -> Mapping[str, Message]:
    messages: dict[str, Message] = {}
    for file in resources.files("jukras.words").joinpath(language).iterdir():
        if file.name.endswith(".json"):
            messages.update(json.loads(file.read_text(encoding="utf-8")))
    return messages
