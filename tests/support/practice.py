"""A match with one sure mistake in it, and a made-up history for a player."""

import json
import random
from functools import cache

from jukras import variant
from jukras.practice import stock
from jukras.practice.jobs import Mistake
from jukras.practice.study import Study
from jukras.rules.variants import rule_values
from jukras.store import practice
from jukras.table.state import Standing

# Seat 0 cannot lose a trick in hearts, so to keep his partner at 0:0 risks a game to 4.
HANDS = ["JH JD AH KH QH", "AD KD TS 9S QC", "AS KS 9D TC QD", "KC 9C AC JS TD"]


@cache
def shipped():
    return stock.load(stock.SHIPPED).puzzles


def timid(moves):
    return next((move for move in ("order", "discard 9H") if move in moves), moves[0])


def add_result(database, player, number, outcome="won", name="american", partner=None, kind="bots"):
    """`partner` is (his player or None, his name). Returns the result's id."""
    won, other = outcome == "won", number % 9
    score = (10, other) * 2 if won else (other, 10) * 2
    rubber = (5, other % 5) * 2 if won else (other % 5, 5) * 2
    row = {
        "player": player,
        "table_id": f"table{player}x{number}",
        "match_number": 1,
        "person": 0,
        "seat": 0,
        "ended": 1_790_000_000 + 40_000 * number,
        "kind": kind,
        "variant": name,
        "rules": json.dumps(rule_values(variant(name))),
        "level": "club",
        "outcome": outcome,
        "standing": json.dumps(Standing(score, rubber, (score,), ())._asdict()),
        "seats": "[0, null, null, null]",
        "partner_seat": 2,
        "partner_person": partner and 1,
        "partner_player": partner and partner[0],
        "partner_name": partner and partner[1],
        "rated": 0,
        "can_gain": 0,
    }
    sql = f"INSERT INTO results ({', '.join(row)}) VALUES ({', '.join('?' * len(row))})"
    return database.execute(sql, [*row.values()]).lastrowid


def analyse_by_chance(database, player, puzzles=None):
    """Stores an analysis of each of a player's new matches: he improves, but keeps passing in second seat."""
    chance = random.Random(player)
    puzzles = puzzles or [each for each in shipped() if each.theme == "second_seat"]
    tasks = practice.tasks(database, player, "new", 10**6)[::-1]
    for number, task in enumerate(tasks):
        deals, slips = chance.randint(8, 14), chance.randint(1, 2)
        cost = deals * chance.uniform(0.5, 1.5) * (0.35 - 0.2 * number / len(tasks))
        mistakes = [Mistake("second_seat.passes", 0.3, chance.choice(puzzles)) for _ in range(slips)]
        bids = [("made", 4, 3), ("lone_made", 1, 1), ("lone_march", 1, number % 2)]
        practice.add_bids(
            database, task, [dict(zip(("name", "tried", "won"), row, strict=True)) for row in bids]
        )
        practice.add_study(database, task, Study(deals, 1, cost, chance.gauss(0, 5), mistakes))
