"""Runs the day's deals: their secrets, each player's one try, and `expert`'s."""

import asyncio
import logging
import time
from collections.abc import Callable
from datetime import date, datetime, timedelta, tzinfo
from functools import partial
from sqlite3 import Connection

from jukras.host.bookkeeping import Change, Posting
from jukras.host.live import new_secret
from jukras.host.registry import Registry, Sitter
from jukras.players import daily
from jukras.protocol.daily import Daily, DailyResult, DailyTry
from jukras.rules import Match
from jukras.store import daily as stored
from jukras.store import players
from jukras.store.daily import Day
from jukras.store.players import Device
from jukras.table import decisions
from jukras.table.fairness import digest
from jukras.table.options import Options
from jukras.table.refusals import refused
from jukras.table.state import Fixture

log = logging.getLogger(__name__)


class _HadHisTry(Exception):
    pass


def keep_tries(change: Change) -> Posting | None:
    fixture, current = change.after.fixture, change.after.current
    if not (fixture and fixture.kind == daily.KIND and current and change.finished):
        return None
    return Posting(
        partial(stored.finish, table=change.table, deals=daily.scores(current.match), at=change.at)
    )


class DailyDeals:
    def __init__(
        self, registry: Registry, level: str, zone: tzinfo, now: Callable[[], float] = time.time
    ) -> None:
        self._registry, self._store = registry, registry.services.store
        self._level, self._zone, self._now = level, zone, now
        self._experts: dict[tuple[str, str], asyncio.Task[None]] = {}
        registry.gates[daily.KIND] = self._may_see

    @property
    def today(self) -> date:
        return datetime.fromtimestamp(self._now(), self._zone).date()

    async def begin(self, device: Device, key: str, variant: str, when: date) -> str:
        """The table of a player's try, which is made if this is his first."""
        day = await self._day(when, variant, self.today)

        def one_try(database: Connection, table: str) -> None:
            if not stored.begin(database, table, device.player, day, self._end_of(when)):
                raise _HadHisTry

        fixture = Fixture(daily.KIND, f"{variant}/{day.day}", day.secret)
        options, sitter = Options(daily.rules_of(variant), day.level), Sitter(key, "", daily.SEAT, device)
        self._have_expert_play(day)
        try:
            return await self._registry.arrange(fixture, options, [sitter], one_try)
        except _HadHisTry:
            his = await self._store.query(stored.try_of, device.player, day.day, variant)
            if his is None or his.table is None:
                raise refused("not_found") from None
            return his.table

    async def shown(self, player: int | None, variant: str, when: date | None) -> Daily:
        today = self.today
        when = when or today
        had_a_try = await self._store.query(stored.try_of, player, str(when), variant)
        day = await self._day(when, variant, when if had_a_try else today)
        tomorrow = await self._day(today + timedelta(1), variant, today + timedelta(1))
        dates = [str(today - timedelta(back)) for back in range(daily.EARLIER_DAYS + 1)]

        def read(database: Connection) -> Daily:
            points = stored.points_since(database, player, min(dates[-1], day.day))
            listed = dates if day.day in dates else [*dates, day.day]
            return {
                "day": day.day,
                "today": str(today),
                "variant": variant,
                "level": day.level,
                "zone": str(self._zone),
                "closes": self._end_of(today),
                "commitment": digest(day.secret),
                "tomorrows_commitment": digest(tomorrow.secret),
                "streak": stored.streak(database, player, str(today)),
                "name": players.name_of(database, player),
                "tries": [_listed(points, each, name) for each in listed for name in daily.VARIANTS],
                "result": _result(database, player, day),
            }

        found = await self._store.query(read)
        if found["result"]:
            self._have_expert_play(day)
        return found

    def close(self) -> None:
        for task in self._experts.values():
            task.cancel()

    async def _may_see(self, table: str, name: str, player: int | None) -> bool:
        """His own table shows only the deals that he has finished, and another's only when he has all."""
        variant, _, day = name.partition("/")
        his = await self._store.query(stored.try_of, player, day, variant)
        return his is not None and (his.table == table or his.deals is not None)

    async def _day(self, when: date, variant: str, latest: date) -> Day:
        if variant not in daily.VARIANTS or not 0 <= (latest - when).days <= daily.EARLIER_DAYS:
            raise refused("no_such_day", days=daily.EARLIER_DAYS)
        if day := await self._store.query(stored.day, str(when), variant):
            return day
        return await self._store.transact(stored.add_day, Day(str(when), variant, new_secret(), self._level))

    def _end_of(self, day: date) -> int:
        return int(datetime.combine(day + timedelta(1), datetime.min.time(), self._zone).timestamp())

    def _have_expert_play(self, day: Day) -> None:
        if day.expert is None and day[:2] not in self._experts:
            self._experts[day[:2]] = asyncio.create_task(self._play_as_expert(day))

    async def _play_as_expert(self, day: Day) -> None:
        """Among the same bots, asked as a table asks them."""
        workers, seed = self._registry.services.workers, decisions.given_seed(day.secret)
        match = Match.start(daily.rules_of(day.variant), auto_deal=False)
        try:
            while not match.is_over:
                if (seat := match.turn) is None:
                    match = daily.dealt(match, day.secret)
                    continue
                level = "expert" if seat == daily.SEAT else day.level
                view = decisions.at_the_start(match.view(seat))
                match = match.apply(await workers.insist(level, decisions.bots_seed(seed, 1, seat), view))
            await self._store.transact(stored.add_experts, day, daily.scores(match))
        except Exception as error:  # Its message could name the day's cards.
            log.error("expert could not play the day's deals: %s", type(error).__name__)
        del self._experts[day[:2]]


def _listed(points: dict[tuple[str, str], int | None], day: str, variant: str) -> DailyTry:
    scored = points.get((day, variant))
    begun = (day, variant) in points
    return {
        "day": day,
        "variant": variant,
        "stage": "over" if scored is not None else "playing" if begun else "new",
        "points": scored,
    }


def _result(database: Connection, player: int | None, day: Day) -> DailyResult | None:
    his = stored.try_of(database, player, day.day, day.variant)
    if his is None or his.deals is None:
        return None
    field, points = stored.field(database, day), daily.total(his.deals)
    others = daily.without(field, his.deals) if his.ranked else field
    return {
        "table": his.table,
        "points": points,
        "ranked": his.ranked,
        "place": daily.place_in(field, points),
        "others": sum(count.tries for count in others if count.deal == daily.TOTAL),
        "field": daily.mean_of(others, daily.TOTAL),
        "deals": daily.compared(his.deals, day.expert, others),
        "board": [
            {"place": daily.place_in(field, scored), "name": name, "points": scored, "own": whose == player}
            for whose, name, scored in stored.board(database, day)
        ],
        "secret": day.secret,
    }
