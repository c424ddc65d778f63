"""The parts of a running server, and how a route reaches them."""

import time
from typing import Annotated

from fastapi import Depends, Request

from jukras.host.analyst import Analyst
from jukras.host.bookkeeping import Bookkeeper
from jukras.host.daily import DailyDeals, keep_tries
from jukras.host.live import Services
from jukras.host.nights import Nights
from jukras.host.open_tables import OpenTables
from jukras.host.rater import Rater
from jukras.host.registry import Registry
from jukras.host.workers import Workers
from jukras.server.coaching.cache import ReviewCache
from jukras.server.guards import Guards, Limit, address_of
from jukras.server.settings import Settings
from jukras.store import Store


class Server:
    def __init__(self, settings: Settings, store: Store, workers: Workers) -> None:
        self.settings, self.store, self.workers, self.guards = settings, store, workers, Guards(settings)
        bookkeepers: list[Bookkeeper] = [keep_tries]
        services = Services(store, workers, time.monotonic, settings.bot_delay, bookkeepers)
        self.registry = registry = Registry(services, settings.max_tables)
        self.nights, self.daily = Nights(registry), DailyDeals(registry, settings.bot, settings.time_zone)
        bookkeepers.append(self.nights.keep_scores)
        self.open_tables, self.reviews = OpenTables(registry), ReviewCache(registry)
        self.analyst, self.rater = Analyst(registry), Rater(registry)

    def count(self, limit: Limit, request: Request) -> None:
        self.guards.count(limit, address_of(request.scope))


async def _server(request: Request) -> Server:
    server: Server = request.app.state.server
    return server


TheServer = Annotated[Server, Depends(_server)]
