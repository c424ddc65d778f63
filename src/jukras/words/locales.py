"""Which of our languages the user's system asks for."""

import locale
import os
import re
import sys

from jukras.words.catalogue import LANGUAGES

# Windows spells its locales out, as in "Lithuanian_Lithuania".
_SPELLED_OUT = {"english": "en", "lithuanian": "lt"}


def system_language() -> str:
    """The language of the locale, by gettext's order of variables. English if it is none of ours."""
    current = next(filter(None, map(os.environ.get, ("LC_ALL", "LC_MESSAGES", "LANG"))), "")
    if not current and sys.platform == "win32":
        current = locale.getlocale()[0] or ""
    preferred = [] if current in ("C", "POSIX") else os.environ.get("LANGUAGE", "").split(":")
    for name in (*preferred, current):
        code = re.split(r"[_.@-]", name.lower())[0]
        code = _SPELLED_OUT.get(code, code)
        if code in LANGUAGES:
            return code
    return "en"
