"""A sentence that is not yet in any language."""

from collections.abc import Iterable
from dataclasses import dataclass

from jukras.words import Words, sentence


@dataclass(frozen=True)
class Phrase:
    """A key of the catalogues, and the values that fill its message."""

    key: str
    values: dict[str, str | int]


def phrase(key: str, /, **values: str | int) -> Phrase:
    return Phrase(key, values)


def spoken(phrases: Iterable[Phrase], say: Words) -> str:
    return " ".join(sentence(say(each.key, **each.values)) for each in phrases)
