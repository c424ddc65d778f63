"""Deals and matches written out in a line, for the tests of the rules and of files."""

import random

from jukras import Deal, Match, variant

VARIANTS = ("classic", "railroad", "cutthroat", "two-handed", "american")


def after(game, moves):
    for move in filter(None, map(str.strip, moves.split(","))):
        game = game.apply(move)
    return game


def played(name, hands, upcard, moves="", **house_rules):
    """A deal after some moves. The hands are divided by slashes, and the last is the dealer's."""
    rules = variant(name, **house_rules)
    cards = [hand.split() for hand in hands.split("/")]
    return after(Deal.start(rules, dealer=rules.players - 1, hands=cards, upcard=upcard), moves)


def hands_worth(tricks, players, maker=0):
    """32-card hands with which the maker takes so many tricks in spades, if all play from the left."""
    own = ["9H", "TH", "JH", "9D", "TD"][: 5 - tricks] + ["JS", "JC", "AS", "KS", "QS"][:tricks]
    hands = [own, *map(str.split, ("AH KH QH AD KD", "7C 8C 9C TC QC", "KC AC 7H 8H 7D"))]
    return [hands[(seat - maker) % players] for seat in range(players)]


def with_tricks(match, tricks, bids="order", maker=0):
    """A waiting match after a deal in which `maker` bids and takes so many tricks. All else is a pass."""
    players = match.rules.players
    hands = hands_worth(tricks, players, maker)
    match = match.next_deal(hands, "9S", dealer=None if match.deal else players - 1)
    bid, _, defence = bids.partition(", ")
    while match.turn is not None:
        wanted = [bid] if match.turn == maker else [defence]
        wanted += ["pass", "discard 9S", *hands[match.turn]]
        match = match.apply(next(move for move in wanted if move in match.legal_moves))
    return match


def waiting(name="classic", score=None, **house_rules):
    rules = variant(name, **{"pack": 32, "partners_best": False, **house_rules})
    return Match.start(rules, score=score, auto_deal=False)


def moments(rules, seed, score=None):
    """Every state of a seeded match of random moves. Players pass often, so that round two is reached."""
    chance = random.Random(seed)
    match = Match.start(rules, seed=seed, score=score)
    yield match
    while not match.is_over:
        passes = "pass" in match.legal_moves and chance.random() < 0.6
        match = match.apply("pass" if passes else chance.choice(match.legal_moves))
        yield match


def finished_match(name="classic", seed=1, **house_rules):
    *_, match = moments(variant(name, **house_rules), seed)
    return match
