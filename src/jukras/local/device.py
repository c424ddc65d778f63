"""What answers the page in a server's place. Only text goes in and out, since the caller is JavaScript."""

import json
import secrets
import time
from contextlib import suppress

from pydantic import ValidationError

from jukras import bots
from jukras.local import log
from jukras.local.table import KEY, LEVELS, LocalTable, World
from jukras.practice import stock
from jukras.protocol import routes
from jukras.protocol.coach import QuickHint
from jukras.protocol.commands import INCOMING, Plain
from jukras.protocol.common import described
from jukras.protocol.rule_form import RuleChoice
from jukras.rules import Match, variant
from jukras.rules.errors import Refusal
from jukras.table import decisions, past
from jukras.table.options import chosen
from jukras.table.refusals import refused
from jukras.table.rule_form import rule_form

_REAL = World(time.time, lambda: secrets.token_hex(32))


class Device:
    def __init__(self, world: World = _REAL) -> None:
        self._world = world
        self._tables: dict[str, LocalTable] = {}

    def restore(self, table: str, text: str) -> None:
        """Take a table as it is stored, in place of any in memory."""
        self._tables[table] = LocalTable(table, text, self._world)

    def text_of(self, table: str) -> str | None:
        return self._tables[table].text if table in self._tables else None

    def hear(self, table: str, message: str) -> str:
        """The answer to what the page would say on a table's socket."""
        if table not in self._tables:
            return as_json({"type": "bye", **described(refused("not_found"))})
        return as_json(self._tables[table].hear(INCOMING.validate_json(message)))

    def step(self, table: str) -> str | None:
        """The message of a table's own next step, if it has one to take."""
        update = self._tables[table].step()
        return update and as_json(update)

    def request(self, address: str, body: str) -> str:
        """The body of a server's answer."""
        try:
            return as_json(self._answer(address.split("/")[2:], body))
        except ValidationError:
            return as_json({"error": described(refused("bad_message"))})
        except Refusal as refusal:
            return as_json({"error": described(refusal)})

    def _answer(self, route: list[str], body: str) -> object:
        match route:
            case ["rule-form"]:
                return rule_form(RuleChoice.model_validate_json(body))
            case ["puzzles", theme, number] if number.isdecimal():
                return stock.shown(theme, int(number))
            case ["summaries"]:
                return self._summaries(routes.Tickets.model_validate_json(body))
            case ["tables"]:
                wanted = routes.NewTable.model_validate_json(body)
                table = LocalTable.dealt(chosen(wanted, LEVELS[-1]), wanted.name, self._world)
                self._tables[table.id] = table
                return routes.TableId(id=table.id)
            case ["tables", table_id, "hint"]:
                return _hint(self._table(table_id))
            case ["tables", table_id, "leave"]:
                self._table(table_id).carry_out(Plain(type="leave", id="leave"))
                return routes.Done()
            case ["tables", table_id, "matches", number, "record"]:
                events = log.up_to_the_last_score_of(int(number), log.read(self._table(table_id).text))
                return past.record(log.replayed(events))
        raise refused("no_such_page")

    def _table(self, table: str) -> LocalTable:
        if table not in self._tables:
            raise refused("not_found")
        return self._tables[table]

    def _summaries(self, tickets: routes.Tickets) -> routes.Summaries:
        found = []
        for ticket in tickets.tables:
            with suppress(Refusal):
                state = log.replayed(log.read(self._table(ticket.id).text), with_play=False)
                found.append(past.summary(ticket.id, state, KEY))
        return {"tables": [summary for summary in found if summary]}


def as_json(answer: object) -> str:
    return json.dumps(answer, default=vars, separators=(",", ":"))


def _hint(table: LocalTable) -> QuickHint:
    from jukras.coach import quick  # It needs the kernel, and so Numba or its stand-in.

    view = decisions.view_of(table.state, KEY)
    if not view.legal_moves:
        raise refused("not_your_turn")
    move, reason = quick.hint(view)
    return {"version": table.state.version, "move": move, "phrases": [reason]}


def warm_up() -> None:
    """Load all that a game will need, so that no move waits for it."""
    from jukras.coach import quick

    match = Match.start(variant(), seed=0)
    view = match.view(match.turn or 0)
    quick.hint(view)
    for level in LEVELS:
        bots.load(level).choose(view)
