"""One person's table against bots. Whoever drives it stores its text, and then passes its messages on."""

from collections.abc import Callable, Sequence
from functools import cached_property
from typing import NamedTuple, Self, cast

from jukras import bots
from jukras.local import log
from jukras.protocol import commands as c
from jukras.protocol.common import described
from jukras.protocol.messages import FromServer, TableEvent, Update
from jukras.protocol.sections import Sections
from jukras.rules.errors import Refusal
from jukras.table import decisions, events, sections
from jukras.table.events import Event
from jukras.table.notices import notices
from jukras.table.options import Options, check_level
from jukras.table.presence import Presence
from jukras.table.state import State

LEVELS = ("novice", "club", "strong")
KEY = "device"
"""Whoever has the browser has the seat."""


class World(NamedTuple):
    clock: Callable[[], float]
    """Seconds since 1970."""
    secret: Callable[[], str]


class LocalTable:
    def __init__(self, table_id: str, text: str, world: World) -> None:
        self.id, self.text, self._world = table_id, text, world
        self._presence = Presence(here=frozenset({0}), waiting_since=world.clock())

    @classmethod
    def dealt(cls, options: Options, name: str, world: World) -> Self:
        check_level(options.level, LEVELS)
        opened, *others = decisions.opening(options, None, world.secret(), [(KEY, name, 0)])
        text = log.HEADING + log.lines([opened._replace(at=int(world.clock()))])
        table = cls(world.secret()[:16], text, world)
        table.state = events.opened(opened)
        table._commit([*others, *decisions.starting(0, world.secret())])
        return table

    @cached_property
    def state(self) -> State:
        return log.replayed(log.read(self.text))

    def hear(self, message: c.Hello | c.Ping | c.Command) -> FromServer:
        try:
            match message:
                case c.Ping():
                    return {"type": "pong"}
                case c.Hello():
                    self._presence = self._presence._replace(waiting_since=self._world.clock())
                    shown: Sections = {**self._shown(), "chat": sections.chat(self.state)}
                    return {"type": "snapshot", "version": self.state.version, **shown}
            return self._update(self.carry_out(message), ack=message.id)
        except Refusal as refusal:
            if isinstance(message, c.Numbered):
                return {"type": "refused", "id": message.id, **described(refusal)}
            return {"type": "bye", **described(refusal)}

    def carry_out(self, command: c.Command) -> list[TableEvent]:
        if isinstance(command, c.Share):
            self._presence = self._presence.with_share(self.state, 0, command)
            return []
        if isinstance(command, c.ChangeOptions) and command.level:
            check_level(command.level, LEVELS)
        return self._commit(decisions.decide(self.state, self._now(), KEY, command, self._world.secret()))

    def step(self) -> FromServer | None:
        """Do the next thing that waits for nobody, if there is one: deal, or make a bot's move."""
        state, presence = self.state, self._now()
        if state.roster.member(KEY) is None:
            return None
        if state.stage != "playing":
            due = decisions.due(state, presence, "") and decisions.due(state, presence, self._world.secret())
            return self._update(self._commit(due)) if due else None
        if not decisions.is_bots_turn(state, presence):
            return None
        seed, view = decisions.bots_question(state)
        move = bots.load(state.options.level, seed).choose(view)
        return self._update(self._commit(decisions.by_bot(state, view, move)))

    def _commit(self, news: Sequence[Event]) -> list[TableEvent]:
        before = self.state
        for event, after in events.carried_out(before, news, int(self._world.clock())):
            self.text, self.state = self.text + log.lines([event]), after
        self._presence = self._now().following(before, self.state)
        return notices(news, before, self.state, self.state.roster.seat_of(0))

    def _update(self, news: Sequence[TableEvent], **ack: str) -> Update:
        """Nothing crosses a network, so every section is sent, changed or not."""
        update = {"type": "update", "version": self.state.version, "events": news, **ack}
        return cast(Update, {**update, **self._shown()})

    def _shown(self) -> Sections:
        return next(sections.whole(self.state, self._now(), [sections.Viewer(KEY, self.id, "")]))

    def _now(self) -> Presence:
        return self._presence._replace(now=self._world.clock())
