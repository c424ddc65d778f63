"""Who is here, and who is keeping the table waiting. None of it is stored."""

from collections import Counter
from collections.abc import Callable

from jukras.tables.state import Stage, State

Clock = Callable[[], float]

RELOAD_SECONDS = 10.0
"""Someone who has been gone for less is still waited for."""
HOST_SECONDS = 30.0
IDLE_SECONDS = 60.0


class Presence:
    def __init__(self, clock: Clock) -> None:
        self.clock = clock
        self.connections: Counter[int] = Counter()
        self.shares: dict[int, str] = {}
        self.returned: set[int] = set()
        """Those who are back, while the log still has a bot standing in for them."""
        self.idle: list[int] = []
        self._gone_since: dict[int, float] = {}
        self._loaded = self._waiting_since = clock()

    def count(self, people: Counter[int]) -> None:
        now = self.clock()
        self._gone_since.update({person: now for person in self.connections if person not in people})
        self.connections = people

    def is_here(self, person: int | None) -> bool:
        return person in self.connections

    def gone_for(self, person: int) -> float:
        return 0.0 if self.is_here(person) else self.clock() - self._gone_since.get(person, self._loaded)

    def is_absent(self, person: int) -> bool:
        return not self.is_here(person) or person in self.idle

    def restart_wait(self) -> None:
        self._waiting_since = self.clock()
        self.idle = []

    @property
    def waited(self) -> float:
        return self.clock() - self._waiting_since

    def awaited(self, state: State) -> list[int]:
        """The people whom the table is waiting for."""
        roster, stage = state.roster, state.stage
        if state.game is None or stage is Stage.OVER:
            return []
        if stage is Stage.PLAYING:
            player = None if state.turn is None else roster.player(state.turn)
            return [] if player is None else [player]
        done = state.game.ready if stage is Stage.RESULT else self.shares
        return [
            person
            for person in map(roster.player, range(len(roster.seats)))
            if person is not None and person not in done and self.gone_for(person) < RELOAD_SECONDS
        ]
