"""One server for many tests, each of which says what is dealt and how the bots play."""

from contextlib import ExitStack

from tests.support.browsers import Browser
from tests.support.stacking import stack_the_pack
from tests.support.visitors import HANDS, meek


class Tables:
    """Opens tables by the server's routes, which is much quicker than by the page's forms."""

    def __init__(self, url, bots, visit, monkeypatch):
        self.url, self._bots, self._visit, self._monkeypatch = url, bots, visit, monkeypatch
        self.sockets = ExitStack()
        self.bots_play(meek)

    def bots_play(self, choose):
        self._bots.choose = choose

    def bots_say(self, moves):
        """Each seat's move, made as soon as it is legal. Otherwise the bots are meek."""
        self.bots_play(
            lambda view: moves[view.seat] if moves.get(view.seat) in view.legal_moves else meek(view)
        )

    def stack(self, dealer, hands=HANDS, upcard="TH"):
        stack_the_pack(self._monkeypatch, dealer, hands, upcard)
        return self

    def solo(self, variant="classic", rules=None, clock=None, **browser):
        """A visitor in seat 0, whose match against bots has begun."""
        return self.open(Browser(self.url).create(variant=variant, rules=rules or {}, clock=clock), **browser)

    def gather(self, names, variant="classic", rules=None, **options):
        """People in the seats from 0, in the lobby. Each has a socket, and no page until `open`."""
        host = Browser(self.url).create(
            name=names[0], friends=True, variant=variant, rules=rules or {}, **options
        )
        people = [host, *(Browser(self.url, host.table) for _ in names[1:])]
        for seat, person in enumerate(people):
            self.sockets.enter_context(person).connect()
            person.do("join", name=names[seat], seat=seat)
        return people

    def open(self, person, settings=None, **browser):
        """A page takes over from a person's socket."""
        stored = {"tables": [[person.table, person.token]], **(settings or {})}
        visitor = self._visit(f"{self.url}/t/{person.table}", settings=stored, **browser)
        visitor.wait(".game, .lobby")
        person.__exit__()
        return visitor
