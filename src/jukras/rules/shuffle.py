"""Cards from a seed. Only SHA-256 is used, so a seed gives the same deals on every platform and release."""

import secrets
from hashlib import sha256

from jukras.rules.cards import HAND_SIZE, PACKS, Card
from jukras.rules.deal import Deal
from jukras.rules.errors import BadSetup, quoted
from jukras.rules.variants import Rules, whole_number


def _digest(text: str) -> bytes:
    return sha256(text.encode("utf-8", "surrogatepass")).digest()


def seed_text(seed: object) -> str:
    """A seed as it is stored: 7 and "7" are the same seed. None draws 128 bits from the system."""
    if seed is None:
        return secrets.token_hex(16)
    if isinstance(seed, str):
        return seed
    if (number := whole_number(seed)) is None:
        raise BadSetup("bad_seed", seed=quoted(seed))
    return str(number)


def shuffled(pack: int, key: str) -> list[Card]:
    """The pack from the top down, ordered by the SHA-256 of `KEY:CARD`."""
    return sorted(PACKS[pack], key=lambda card: _digest(f"{key}:{card}"))


def deal_from(rules: Rules, dealer: int, cards: list[Card]) -> Deal:
    """Deal from the top, one at a time from the dealer's left, and turn up the next card."""
    players = rules.players
    count = players * HAND_SIZE
    hands = [cards[(seat - dealer - 1) % players : count : players] for seat in range(players)]
    return Deal.start(rules, dealer, hands, cards[count])


def first_dealer(rules: Rules, seed: str) -> int:
    return int.from_bytes(_digest(f"{seed}:dealer"), "big") % rules.players


def seeded_deal(rules: Rules, seed: str, number: int, dealer: int | None = None) -> Deal:
    """A seed's deal of that number, counted from 0. A match under way names whose turn it is to deal."""
    if dealer is None:
        dealer = (first_dealer(rules, seed) + number) % rules.players
    return deal_from(rules, dealer, shuffled(rules.pack, f"{seed}:deal:{number}"))
