"""From bytes to JSON whose every field is checked as it is taken. All files come in this way."""

import json
from dataclasses import dataclass
from typing import Any, Final, TypeVar

from jukras.records.errors import BadRecord
from jukras.rules.errors import quoted

MAX_BYTES: Final = 16 * 2**20
MAX_DEPTH: Final = 32
MAX_DEALS: Final = 50_000

# Editors leave these at either end: byte order marks, white space, padding and DOS's end of file.
_PADDING = "\ufeff \t\r\n\0\x1a"
_SQUARE = bytes.maketrans(b"{}", b"[]")
_NOT_STRUCTURE = bytes(byte for byte in range(256) if byte not in b'"[]{}')
_REQUIRED: Any = object()

T = TypeVar("T")


@dataclass(frozen=True)
class Fields:
    """A JSON object. Keys that nobody asks for are ignored, and null counts as absent."""

    raw: dict[str, Any]
    path: str = ""

    def get(self, key: str, kind: type[T], default: T = _REQUIRED) -> T:
        value = self.raw.get(key)
        if value is None:
            if default is _REQUIRED:
                raise BadRecord("field_missing", field=self.path + key)
            return default
        # Types are compared exactly, because True == 1.
        if type(value) is not kind:
            raise self.wrong(key)
        return value

    def list_of(self, key: str, kind: type[T], default: list[T] = _REQUIRED) -> list[T]:
        items = self.get(key, list, default)
        for index, item in enumerate(items):
            if type(item) is not kind:
                raise _wrong(f"{self.path}{key}[{index}]", item)
        return items

    def part(self, key: str, default: dict[str, Any] = _REQUIRED) -> "Fields":
        return Fields(self.get(key, dict, default), f"{self.path}{key}.")

    def deals(self) -> list["Fields"]:
        if len(self.get("deals", list)) > MAX_DEALS:
            raise BadRecord("file_too_many_deals", most=MAX_DEALS)
        return [Fields(deal) for deal in self.list_of("deals", dict)]

    def wrong(self, key: str) -> BadRecord:
        return _wrong(self.path + key, self.raw.get(key))


def parse_document(data: str | bytes) -> Fields:
    """The JSON object in a file, whichever way it was encoded."""
    if len(data) > MAX_BYTES:
        raise BadRecord("file_too_large", megabytes=MAX_BYTES // 2**20)
    # Only names can be outside ASCII, so a legacy code page costs a letter, not the match.
    text = data if isinstance(data, str) else data.decode(json.detect_encoding(data), "replace")
    text = text.lstrip("\ufeff").rstrip(_PADDING)
    if not text:
        raise BadRecord("file_empty")
    if not text.lstrip().startswith("{"):
        raise BadRecord("file_not_an_object")
    _check_depth(text)
    try:
        document = json.loads(text, parse_float=_number)
    except json.JSONDecodeError as error:
        raise _damage(error) from None
    except ValueError:
        raise BadRecord("file_long_number") from None
    return Fields(document)


def _number(text: str) -> float:
    """Some programs write every number with a point, and JSON does not tell 2.0 from 2."""
    number = float(text)
    return int(number) if number.is_integer() else number


def _damage(error: json.JSONDecodeError) -> BadRecord:
    unclosed = error.msg.startswith("Unterminated") or "}" not in error.doc[error.pos :]
    if unclosed and error.msg != "Extra data":
        return BadRecord("file_cut", line=error.doc.count("\n") + 1)
    return BadRecord("file_not_json", line=error.lineno, column=error.colno)


def _check_depth(text: str) -> None:
    """Measured on the text, since parsing millions of brackets would take seconds."""
    unescaped = text.encode("ascii", "ignore").replace(b"\\\\", b"").replace(b'\\"', b"")
    brackets = b"".join(unescaped.translate(_SQUARE, _NOT_STRUCTURE).split(b'"')[::2])
    for _ in range(MAX_DEPTH):
        brackets = brackets.replace(b"[]", b"")
    if b"[]" in brackets or b"[" * (MAX_DEPTH + 1) in brackets:
        raise BadRecord("file_too_deep", levels=MAX_DEPTH)


def _wrong(field: str, value: object) -> BadRecord:
    return BadRecord("field_wrong", field=field, value=quoted(json.dumps(value, ensure_ascii=False)))
