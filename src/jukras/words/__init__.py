"""The English and Lithuanian catalogues, which the terminal and the page share."""

from jukras.words.catalogue import LANGUAGES, Words, sentence
from jukras.words.locales import system_language

__all__ = ["LANGUAGES", "Words", "sentence", "system_language"]
