"""The same cards at every deal. That is cheating, and the page's check says so."""

from jukras import Deal
from jukras.table.fairness import Proof


def stack_the_pack(monkeypatch, first_dealer, hands, upcard):
    def deal(_proof, rules, dealer):
        held = [hand.split() for hand in hands[: rules.players]]
        return Deal.start(rules, first_dealer % rules.players if dealer is None else dealer, held, upcard)

    monkeypatch.setattr(Proof, "deal", deal)
