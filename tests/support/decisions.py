"""Positions with a choice in them, from sound play with a few odd moves, at all kinds of scores."""

import random
from dataclasses import replace

from jukras import Match, bots, variant
from jukras.rules.shuffle import seeded_deal
from tests.support.deals import VARIANTS


def decisions(seed, count, level="club"):
    """(deal, view) pairs across the variants. Few first-round bids are kept, since they are so common."""
    chance, bot, found = random.Random(seed), bots.load(level, seed), []
    while len(found) < count:
        name = chance.choice(VARIANTS)
        rules = variant(name, partner_alone=name == "classic" and chance.random() < 0.3)
        deal = seeded_deal(rules, str(chance.random()), 0)
        score = [chance.randrange(rules.game_points) for _ in range(rules.sides)] * 2
        while not deal.is_over:
            view = replace(deal.view(deal.turn), score=tuple(score[: rules.players]))
            share = {"round_one": 0.08, "play": 0.15}.get(view.phase, 0.25)
            if len(view.legal_moves) > 1 and chance.random() < share:
                found.append((deal, view))
            deal = deal.apply(chance.choice(view.legal_moves) if chance.random() < 0.04 else bot.choose(view))
    return found[:count]


def choices(name, level, seed, deals):
    """(view, move) wherever a level has a choice, in deals that it plays alone."""
    bot = bots.load(level)
    for number in range(deals):
        deal = seeded_deal(variant(name), seed, number)
        while not deal.is_over:
            view = deal.view(deal.turn)
            move = bot.choose(view)
            if len(view.legal_moves) > 1:
                yield view, move
            deal = deal.apply(move)


def match_by(level, name, deals=None, seed=1):
    """A match that one level plays, to its end or for so many deals."""
    match, bot = Match.start(variant(name), seed=seed), bots.load(level, seed)
    while not match.is_over and len(match.deals) != deals:
        match = match.apply(bot.choose(match.view(match.turn)))
    return match
