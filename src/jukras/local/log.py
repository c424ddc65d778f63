"""A table as a browser stores it: JSON Lines, with a heading, and then the same events as a server's log."""

import json
from collections.abc import Sequence

from jukras.rules.errors import Refusal
from jukras.table import events
from jukras.table.events import PLAY_KINDS, Event
from jukras.table.refusals import refused
from jukras.table.state import State

FORMAT, VERSION = "jukras-table", 1
HEADING = json.dumps({"format": FORMAT, "version": VERSION}) + "\n"


def lines(log: Sequence[Event]) -> str:
    return "".join(json.dumps(event, separators=(",", ":")) + "\n" for event in log)


def read(text: str) -> list[Event]:
    try:
        heading, *rows = json.loads(f"[{','.join(text.splitlines())}]")
        if heading["version"] <= VERSION:
            return [Event(*row) for row in rows]
    except (ValueError, LookupError, TypeError):
        raise refused("damaged") from None
    raise Refusal("site.newer_table")


def replayed(log: Sequence[Event], *, with_play: bool = True) -> State:
    """As on a server, only the latest match's cards and moves are read."""
    starts = [sequence for sequence, event in enumerate(log, 1) if event.kind == "started"]
    try:
        state, play_from = events.opened(log[0]), starts[-1] if with_play else len(log)
        for sequence, event in enumerate(log[1:], 2):
            if sequence > play_from or event.kind not in PLAY_KINDS:
                state = events.apply(state, event, sequence)
    except (ValueError, LookupError, TypeError, AttributeError):
        raise refused("damaged") from None
    return state._replace(sequence=len(log), updated=log[-1].at)


def up_to_the_last_score_of(match_number: int, log: Sequence[Event]) -> Sequence[Event]:
    started, end = 0, 0
    for sequence, event in enumerate(log, 1):
        started += event.kind == "started"
        if started == match_number and event.kind in ("started", "scored"):
            end = sequence
    if not end:
        raise refused("no_such_match")
    return log[:end]
