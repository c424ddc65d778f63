"""The intervals are tried on populations of real rounds, whose true means are known exactly."""

import random
from functools import cache

import pytest

from jukras import arena, variant
from jukras.arena.contest import Contest
from jukras.arena.entrants import Entrant
from jukras.arena.intervals import Ratio, student_t
from jukras.arena.results import summarise
from jukras.arena.tally import Tally

TRIALS = 600


@cache
def population(name, matches):
    rules = variant(name, rubber_target=None, game_points=5)
    a, b = (
        Entrant.parse(level, rules.players)
        for level in ("novice+random" if rules.players == 4 else "club", "novice")
    )
    contest = Contest(a, b, rules, "population", 120, matches, 50)
    if matches:
        return contest, [contest.play_batch(number) for number in range(120)]
    seeds = (Contest(a, b, rules, str(number), 1, False, 50) for number in range(400))
    return contest, [each.play_batch(0) for each in seeds]


def result_of(contest, rounds):
    total = Tally()
    for each in rounds:
        total.add(each)
    return summarise(contest, total)


@pytest.mark.parametrize(
    ("name", "matches", "size"), [("american", False, 30), ("cutthroat", False, 150), ("american", True, 60)]
)
def test_the_intervals_cover_the_truth_about_95_times_in_100(name, matches, size):
    contest, rounds = population(name, matches)
    truth, chance = result_of(contest, rounds), random.Random(1)
    samples = [result_of(contest, chance.choices(rounds, k=size)) for _ in range(TRIALS)]
    assert 0.925 <= sum(abs(s.points - truth.points) <= s.margin for s in samples) / TRIALS <= 0.98
    assert 0.925 <= sum(abs(s.win_rate - truth.win_rate) <= s.win_margin for s in samples) / TRIALS <= 0.98


def test_bots_that_seldom_differ_are_not_declared_equal_with_certainty():
    chance, covered = random.Random(2), 0
    for _ in range(TRIALS):
        rounds = (Ratio.of_round(3 * (chance.random() < 0.02), 2) for _ in range(50))
        sample = sum(rounds, Ratio())
        covered += abs(sample.mean - 0.03) <= sample.margin(swing=1.5)
    assert covered / TRIALS >= 0.95


def test_one_deal_proves_nothing():
    result = arena.run("club", "random", deals=1, seed=1)
    assert abs(result.points) < result.margin < 10


@pytest.mark.parametrize(("freedom", "printed"), [(2, 4.303), (5, 2.571), (30, 2.042), (10_000, 1.960)])
def test_students_t_agrees_with_the_tables(freedom, printed):
    assert student_t(freedom) == pytest.approx(printed, rel=0.01)
