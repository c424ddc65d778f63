"""The point count: what a hand is worth, as a sum of weights for things that a player can name.

`point_count.json` holds the weights for each kind of table. `jukras train --part club` fits them.
"""

import json
import math
from collections import Counter
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import NamedTuple

from jukras.bots.heuristic.exchange import least_useful
from jukras.bots.heuristic.tracker import suits_under
from jukras.rules import Rules, View
from jukras.rules.cards import NO_TRUMP, SAME_COLOUR, SUITS
from jukras.rules.flow import Phase

Features = dict[str, float]
Weights = Mapping[str, float]

WINNERS = "no trump: winners"
WEIGHTS_FILE = Path(__file__).with_name("point_count.json")
# By rank among the trumps, so that one count serves with the gaugaras and without.
_TRUMP_NAMES = ("top trump", "second trump", "third trump", "fourth trump", "fifth trump")


class Chances(NamedTuple):
    """The chance of three tricks or more, and of all five."""

    make: float
    march: float


@cache
def weights() -> dict[str, dict[str, Weights]]:
    tables: dict[str, dict[str, Weights]] = json.loads(WEIGHTS_FILE.read_text(encoding="utf-8"))
    return tables


def table_name(rules: Rules) -> str:
    """The fitted table that is most like these rules."""
    if rules.partners_best:
        return "partner's best"
    return f"{rules.players} players, {32 if rules.pack == 32 else 24} cards"


def total(rules: Rules, question: str, features: Features) -> float:
    table = weights()[table_name(rules)][question]
    return sum(table.get(name, 0.0) * amount for name, amount in features.items())


def chances(rules: Rules, features: Features, alone: bool) -> Chances:
    """Each count is the log of the odds; that for a march supposes that the point is made."""
    prefix = "lone " if alone else ""
    make, march = (1 / (1 + math.exp(-total(rules, prefix + goal, features))) for goal in ("make", "march"))
    return Chances(make, make * march)


def as_maker(view: View, trump: str, ordering: bool) -> Features:
    """What counts for and against making this suit trump."""
    if trump == NO_TRUMP:
        return _without_trumps(view)
    rules, upcard = view.rules, view.upcard
    hand: list[str] = list(view.hand)
    if ordering and view.seat == view.dealer:
        hand.append(upcard)
        hand.remove(least_useful(hand, rules.pack, trump)[0])
    features = _holding(hand, rules.pack, trump, gone=None if ordering else upcard)
    features["base"] = features[_seat_name(view, ordering)] = 1
    dealers_side = rules.side(view.seat) == rules.side(view.dealer)
    if ordering and view.seat != view.dealer:
        features["upcard to partner" if dealers_side else "upcard to opponent"] = _height(view)
    elif not ordering and trump in (upcard.suit, SAME_COLOUR[upcard.suit]):
        suit = "turned-down suit" if trump == upcard.suit else "next suit"
        features[f"{suit}, dealer's side" if dealers_side else suit] = 1
    if view.seat == (view.dealer + 1) % rules.players:
        features["trumps with the lead"] = features["trumps"]
    return features


def as_passer(view: View, best_call: float) -> Features:
    """What counts for passing: a defence against the upcard's suit, and a hand for the other suits."""
    rules, upcard, hand = view.rules, view.upcard, view.hand
    first_round = view.phase is Phase.ROUND_ONE
    stage = "round one" if first_round else "round two"
    features: Features = {_seat_name(view, first_round): 1}
    features[f"aces, {stage}"] = sum(card.rank == "A" for card in hand)
    features[f"jacks, {stage}"] = sum(card.rank == "J" and card.suit != upcard.suit for card in hand)
    features[f"gaugaras, {stage}"] = rules.pack == 25 and "7H" in hand
    if not first_round:
        features["kings and queens, round two"] = sum(card.rank in "KQ" for card in hand)
        return features
    position = (view.seat - view.dealer - 1) % rules.players + 1
    features[f"best call, seat {position}"] = best_call
    features[f"good call, seat {position}"] = max(best_call, 0)
    if view.seat != view.dealer:
        dealers_side = rules.side(view.seat) == rules.side(view.dealer)
        whose = "partner" if dealers_side else "opponent"
        trumps = suits_under(rules.pack, upcard.suit)[upcard.suit]
        features[f"upcard to {whose}"] = _height(view)
        features[f"trumps, {whose} deals"] = sum(card in hand for card in trumps)
        features[f"high trumps, {whose} deals"] = sum(card in hand for card in trumps[-2:])
    return features


def _holding(hand: list[str], pack: int, trump: str, gone: str | None) -> Features:
    suits = suits_under(pack, trump)
    trumps = [card for card in reversed(suits[trump]) if card != gone]
    count = sum(card in hand for card in trumps)
    features: Features = {name: 1 for name, card in zip(_TRUMP_NAMES, trumps, strict=False) if card in hand}
    features |= {"trumps": count, "three trumps": count >= 3, "four trumps": count >= 4}
    features["top two trumps"] = trumps[0] in hand and trumps[1] in hand
    features["top three trumps"] = features["top two trumps"] and trumps[2] in hand
    aces = kings = backed = voids = queens = small = 0
    for suit in SUITS.replace(trump, ""):
        places = [n for n, card in enumerate(c for c in reversed(suits[suit]) if c != gone) if card in hand]
        voids += not places
        aces += 0 in places
        backed += 0 in places and len(places) > 1
        kings += 1 in places
        queens += 2 in places
        small += sum(place > 3 for place in places)
    features |= {"aces": aces, "kings": kings, "queens": queens, "small cards": small, "long aces": backed}
    features |= {"voids": voids * (count >= 2), "aces with three trumps": aces * (count >= 3)}
    features["no losers"] = count + aces + backed >= len(hand)
    return features


def _without_trumps(view: View) -> Features:
    """A winner is in an unbroken run from a suit's top card. The turned-down card is out of the way."""
    counts: Counter[str] = Counter(base=1)
    for suit in SUITS:
        cards = [
            card for card in reversed(suits_under(view.rules.pack, NO_TRUMP)[suit]) if card != view.upcard
        ]
        places = [place for place, card in enumerate(cards) if card in view.hand]
        winners = sum(place == rank for rank, place in enumerate(places))
        counts["winners"] += winners
        counts["suits held"] += winners > 0
        counts["cards behind winners"] += (len(places) - winners) * (winners > 0)
        counts["guarded kings"] += not winners and 1 in places and len(places) > 1
        counts["other high cards"] += sum(place < 3 for place in places[winners:])
    counts["three winners"] = counts["winners"] >= 3
    counts["every suit held"] = counts["suits held"] == len(SUITS)
    if view.seat == (view.dealer + 1) % view.rules.players:
        counts.update({f"{name}, with the lead": amount for name, amount in counts.items()})
    return {f"no trump: {name}": amount for name, amount in counts.items()}


def _seat_name(view: View, first_round: bool) -> str:
    position = (view.seat - view.dealer - 1) % view.rules.players + 1
    return f"round {'one' if first_round else 'two'}, seat {position}"


def _height(view: View) -> float:
    """The upcard as a trump: 1 for a bower or better, and less for lower cards."""
    return (
        1.0
        if view.upcard == "7H" and view.rules.pack == 25
        else {"J": 1.0, "A": 0.4, "K": 0.25, "Q": 0.1}.get(view.upcard.rank, 0.0)
    )
