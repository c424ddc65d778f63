"""Who is asking, from which site, and whether they have asked too much."""

import ipaddress
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Literal
from urllib.parse import urlsplit

from starlette.datastructures import Headers
from starlette.types import Scope

from jukras.host.rates import Allowance, Allowances
from jukras.server.settings import Settings
from jukras.table.refusals import Refused, refused

MESSAGE_BYTES = 4096
BODY_BYTES = 16 * 1024
UPLOAD_BYTES = 1024 * 1024
WRONG_CODES_AT_ONCE = 60
WRONG_CODES_A_MINUTE = 12
EVERYONES_WRONG_CODES_A_MINUTE = 600

Limit = Literal["request", "new_table", "new_player", "new_night", "rotation"]


def address_of(scope: Scope) -> str:
    """The client's address. One household has a whole IPv6 /64, so that counts as one."""
    host = scope["client"][0] if scope.get("client") else ""
    try:
        address = ipaddress.ip_address(host)
    except ValueError:
        return "unknown"
    if isinstance(address, ipaddress.IPv4Address):
        return str(address)
    return str(address.ipv4_mapped or ipaddress.IPv6Address(int(address) >> 64 << 64))


def host_of(scope: Scope) -> str:
    """The Host header, if it is fit to be put in a link or another header."""
    host = Headers(scope=scope).get("host", "").lower()
    plain = (
        0 < len(host) < 260 and host.isascii() and all(sign.isalnum() or sign in ".-_:[]" for sign in host)
    )
    return host if plain else "localhost"


def site_of(scope: Scope, settings: Settings) -> str:
    """The start of a link that this client can give to others."""
    if settings.public_url:
        return settings.public_url
    host = host_of(scope)
    if settings.lan_url and host.startswith(("localhost", "127.", "[::1]", "0.0.0.0")):
        return settings.lan_url
    return f"{'https' if scope['scheme'] in ('https', 'wss') else 'http'}://{host}"


def check_origin(scope: Scope, settings: Settings) -> None:
    """Refuse another site's page. A program that is no browser sends no Origin, and borrows nobody's."""
    origin = Headers(scope=scope).get("origin")
    if origin is None or origin.lower() == settings.public_url:
        return
    try:
        ours = urlsplit(origin.lower()).netloc == host_of(scope)
    except ValueError:
        ours = False
    if not ours:
        raise refused("foreign_origin")


class Guards:
    """The limits on an address all grow with `address_sockets`, the size of the largest club expected."""

    def __init__(self, settings: Settings) -> None:
        club = settings.address_sockets
        self._settings = settings
        self._sockets: Counter[str] = Counter()
        self.sockets = 0
        players, nights = max(club / 5, 5), max(club / 50, 5)
        self._limits: dict[Limit, tuple[Allowances, str]] = {
            "request": (Allowances(max(5 * club, 100), max(club / 10, 10)), "table.too_fast"),
            "new_table": (Allowances(club, club / 3600), "table.too_many_new_tables"),
            "new_player": (Allowances(players, players / 3600), "table.too_many_new_players"),
            "new_night": (Allowances(nights, nights / 3600), "night.too_many"),
            "rotation": (Allowances(max(3 * club / 100, 30), max(club / 5000, 0.2)), "table.too_fast"),
        }
        self._messages = Allowances(burst=max(10 * club, 1000), per_second=max(2 * club, 200))
        self._wrong_codes = Allowances(WRONG_CODES_AT_ONCE, WRONG_CODES_A_MINUTE / 60)
        everyones = EVERYONES_WRONG_CODES_A_MINUTE
        self._all_wrong_codes = Allowance(everyones, everyones / 60, time.monotonic())

    def count(self, limit: Limit, address: str) -> None:
        allowances, code = self._limits[limit]
        if not allowances.take(address, time.monotonic()):
            raise Refused(code)

    def message_allowances(self, address: str) -> tuple[Allowance, Allowance]:
        """A new socket's own, and the one that it shares with its address."""
        rate, now = self._settings.message_rate, time.monotonic()
        return Allowance(4 * rate, rate, now), self._messages.of(address, now)

    def count_code_guess(self, address: str) -> None:
        """Counted before the look-up, so that a right guess past the limit learns nothing either."""
        now = time.monotonic()
        if not (self._wrong_codes.take(address, now) and self._all_wrong_codes.take(now)):
            raise refused("too_many_guesses")

    def excuse_code_guess(self, address: str) -> None:
        self._wrong_codes.of(address, time.monotonic()).give_back()
        self._all_wrong_codes.give_back()

    @contextmanager
    def socket(self, address: str) -> Iterator[None]:
        settings = self._settings
        if self.sockets >= settings.max_sockets:
            raise refused("too_many_sockets", most=settings.max_sockets)
        if self._sockets[address] >= settings.address_sockets:
            raise refused("too_many_from_address", most=settings.address_sockets)
        self.count("request", address)
        self.sockets += 1
        self._sockets[address] += 1
        try:
            yield
        finally:
            self.sockets -= 1
            self._sockets[address] -= 1
            if not self._sockets[address]:
                del self._sockets[address]
