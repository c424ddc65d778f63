"""A server for evenings, and what their people do at it."""

from contextlib import ExitStack, contextmanager

from tests.support.nights import Phone
from tests.support.serving import serving_in_thread

ONLINE = {"online": True, "rounds": 2, "rules": {"game_deals": 1}}


class NightServer:
    def __init__(self, url, stack):
        self.url, self._stack = url, stack

    def phone(self, night=None, **known):
        return self._stack.enter_context(Phone(self.url, night, **known))

    def evening(self, guests=0, **form):
        organiser = self.phone().create(**form)
        return organiser, [self.phone(organiser.night).do("join", name=f"P{n}") for n in range(1, guests + 1)]


@contextmanager
def serving_nights(data, **settings):
    """Its bots make the last legal move, which ends the bidding quickly."""
    serving = serving_in_thread(data, lambda view: view.legal_moves[-1], message_rate=10**6, **settings)
    with serving as url, ExitStack() as stack:
        yield NightServer(url, stack)


def enter(phone, table, points, round=1):
    entry = {"round": round, "table": table["number"], "version": table["version"], "points": points}
    return phone.attempt("score", sure=True, **entry)


def table_of(phone, number=1):
    def is_open(shown):
        return shown["round"] and shown["round"]["number"] == number and shown["round"]["tables"][0]["id"]

    return phone.see(is_open)["round"]["tables"][0]


def finish(phone):
    """Bots stand in for the others at his table, who have not come."""
    tab = phone.sit()
    for seat in range(4):
        if seat != tab["me"]["seat"]:
            assert "code" not in tab.do("stand_in", seat=seat)
    return phone.finish(tab)
