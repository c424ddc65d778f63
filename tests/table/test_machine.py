"""The table with no host: no event loop, store, clock or randomness but what the test hands it."""

import json
import random
import subprocess
import sys
from pathlib import Path

import pytest
from pydantic import TypeAdapter

from jukras import bots, records, variant
from jukras.protocol.commands import INCOMING
from jukras.protocol.messages import FromServer
from jukras.protocol.routes import Summary
from jukras.table import decisions, events, past, sections
from jukras.table.fairness import verify
from jukras.table.notices import notices
from jukras.table.options import Options
from jukras.table.presence import Presence
from jukras.table.refusals import Refused
from tests.support.house_rules import any_house_rules

KEY = "the player's key"
VIEWERS = [sections.Viewer(KEY, "table", "link"), sections.Viewer("a watcher's key", "table", "link")]

MESSAGE, SUMMARY = TypeAdapter(FromServer), TypeAdapter(Summary | None)


class Driver:
    """One person against `club` bots."""

    def __init__(self, rules, seed):
        self.random = random.Random(seed)
        first, *rest = decisions.opening(Options(rules, "club"), None, "seed", [(KEY, "Ona", 0)])
        self.state, self.presence = events.opened(first), Presence(here=frozenset({0}))
        self.log, self.messages = [first], []
        self.take(rest + decisions.starting(0, self.secret()))

    def secret(self):
        return self.random.randbytes(32).hex()

    def take(self, news):
        before = self.state
        for event, self.state in events.carried_out(before, news, at=0):
            self.log.append(event)
        self.presence = self.presence.following(before, self.state)
        shown = list(sections.whole(self.state, self.presence, VIEWERS))
        self.screen = shown[0]
        for seat, own in zip((0, None), shown, strict=True):
            told = notices(news, before, self.state, seat)
            self.messages.append({"type": "update", "version": self.state.version, "events": told, **own})

    def command(self, **fields):
        return INCOMING.validate_python({"id": "1", "version": self.state.version, **fields})

    def send(self, **fields):
        self.take(decisions.decide(self.state, self.presence, KEY, self.command(**fields), self.secret()))

    def step(self):
        state, screen = self.state, self.screen
        if due := decisions.due(state, self.presence, self.secret()):
            self.take(due)
        elif decisions.is_bots_turn(state, self.presence):
            view = state.current.match.view(state.turn)
            self.take(decisions.by_bot(state, view, bots.load("club", 1).choose(view)))
        elif screen["stage"] == "shuffling":
            share = self.command(type="share", commitment=screen["shuffle"]["commitment"], share="1" * 32)
            self.presence = self.presence.with_share(state, 0, share)
        elif screen["stage"] == "result":
            self.send(type="ready")
        elif screen["prompt"]["claim"]:
            self.send(type="claim")
        else:
            self.send(type="move", move=str(self.random.choice(screen["prompt"]["moves"])))

    def play(self):
        while self.state.stage != "over":
            self.step()
        return self


def test_a_whole_match_is_played_with_no_host_and_the_same_values_give_the_same_match():
    one, other = (Driver(variant("american"), seed=1).play() for _ in range(2))
    assert (one.log, one.messages) == (other.log, other.messages)
    record = records.parse_record(past.record(one.state))
    assert record.winners == one.screen["match"]["winners"] != ()
    assert len(verify(record)) == len(record.deals)
    assert any(event.data.get("claim") for event in one.log)


@pytest.mark.parametrize("seed", range(12))
def test_under_any_house_rules_a_log_gives_its_state_and_every_message_is_of_its_type(seed):
    rules = any_house_rules(random.Random(seed))
    table = Driver(rules, seed)
    while table.state.stage != "over" and len(table.log) < 150:
        table.step()
    state = events.opened(table.log[0])
    for sequence, event in enumerate(table.log[1:], 2):
        state = events.apply(state, event._replace(data=json.loads(json.dumps(event.data))), sequence)
    assert state == table.state
    for message in table.messages:
        MESSAGE.validate_json(json.dumps(message), strict=True, extra="forbid")
    assert SUMMARY.validate_json(json.dumps(past.summary("table", state, KEY)), strict=True, extra="forbid")


def test_a_command_that_is_not_allowed_gives_a_refusal_and_no_events():
    table = Driver(variant(), seed=1)
    with pytest.raises(Refused, check=lambda refusal: refusal.code == "table.not_your_turn"):
        table.send(type="move", move="pass")
    assert table.log[-1].kind == "secret"


def test_a_table_loads_no_store_server_or_compiler():
    modules = ", ".join(
        f"jukras.table.{path.stem}" for path in Path(events.__file__).parent.glob("[a-z]*.py")
    )
    code = f"import sys, {modules}; print(*sys.modules)"
    loaded = subprocess.run(
        [sys.executable, "-c", code], capture_output=True, text=True, check=True
    ).stdout.split()
    assert "jukras.table.decisions" in loaded
    assert not {"asyncio", "sqlite3", "numba", "numpy", "fastapi", "jukras.store", "jukras.host"} & set(
        loaded
    )
