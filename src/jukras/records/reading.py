"""The one reader of files, for every command and for uploads."""

import os
from pathlib import Path

from jukras.records import egn, emn, native
from jukras.records.document import MAX_BYTES, parse_document
from jukras.records.errors import BadRecord
from jukras.records.record import Record
from jukras.rules import Match


def read_record(path: str | os.PathLike[str]) -> Record:
    """A save, a record or EGN from a file, of which no more than the size limit is ever read."""
    with Path(path).open("rb") as file:
        return parse_record(file.read(MAX_BYTES + 1), name=os.fspath(path))


def parse_record(data: str | bytes, *, name: str = "") -> Record:
    """A save, a record or EGN. Its contents say which: the file's name only helps to word a refusal."""
    try:
        document = parse_document(data)
    except BadRecord:
        if name.lower().endswith((".egnb", ".emnb")):
            raise BadRecord("egn_packed") from None
        raise
    match document.raw.get("fileType"):
        case egn.FILE_TYPE:
            return egn.read(document)
        case emn.FILE_TYPE:
            return emn.read(document)
    return native.read(document)


def loads(text: str | bytes) -> Match:
    """The match in a save or a record, with every move judged again. Raises ValueError for a faulty file."""
    document = parse_document(text)
    if document.raw.get("fileType") in (egn.FILE_TYPE, emn.FILE_TYPE):
        raise BadRecord("egn_not_a_match")
    match = native.read(document).match
    assert match is not None
    return match
