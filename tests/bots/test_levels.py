import os
import pickle
import random
import subprocess
import sys
from collections import Counter

import pytest

import jukras
from jukras import arena, bots
from jukras.bots.base import view_seed
from jukras.bots.heuristic import Heuristic, club_choice
from jukras.bots.heuristic.novice import novice_choice
from jukras.rules.variants import VARIANTS
from tests.support.house_rules import poor_deal
from tests.support.positions import any_rules, positions_of_a_deal

SIMPLE_LEVELS = ("random", "novice", "club")
OPENING = jukras.Match.start(jukras.variant("classic"), seed=3)


@pytest.mark.parametrize("level", SIMPLE_LEVELS)
def test_a_bot_has_a_legal_move_wherever_random_play_leads_under_any_house_rules(level):
    chance, bot, phases = random.Random(1), bots.load(level, seed=1), set()
    for _ in range(400):
        for deal in list(positions_of_a_deal(any_rules(chance), chance))[:-1]:
            move = bot.choose(deal.view(deal.turn))
            assert isinstance(move, jukras.Move)
            assert move in deal.legal_moves
            phases.add(deal.phase)
    assert len(phases) == 8


def test_the_simple_levels_play_alike_in_every_process_and_never_load_numba_or_numpy():
    program = f"""
import sys, jukras
from jukras import bots
for level in {SIMPLE_LEVELS}:
    assert not bots.needs_compiling(level)
    bots.warm_up(level)
    bot, match = bots.load(level, seed=5), jukras.Match.start(jukras.variant("railroad"), seed=5)
    while not match.is_over:
        match = match.apply(bot.choose(match.view(match.turn)))
    print(match.deals)
assert not {{"numba", "numpy"}} & set(sys.modules)
"""
    first, second = (
        subprocess.check_output([sys.executable, "-c", program], env=os.environ | {"PYTHONHASHSEED": salt})
        for salt in "12"
    )
    assert first == second


def test_random_picks_each_legal_move_about_as_often():
    view = OPENING.view(OPENING.turn)
    picks = Counter(bots.load("random", seed=seed).choose(view) for seed in range(900))
    assert all(250 < picks[move] < 350 for move in view.legal_moves)


def test_a_bot_without_a_seed_draws_one_and_keeps_it():
    bot, view = bots.load("random"), OPENING.view(0)
    assert pickle.loads(pickle.dumps(bot)) == bot != bots.load("random")
    assert 0 <= view_seed(bot.seed, view) < 2**63


@pytest.mark.parametrize("level", bots.LEVELS)
def test_a_bot_asked_off_turn_says_whose_turn_it_is(level):
    with pytest.raises(ValueError, match=f"it is seat {OPENING.turn}'s turn"):
        bots.load(level).choose(OPENING.view((OPENING.turn + 1) % 4))


@pytest.mark.parametrize("ask", [bots.load, bots.warm_up, bots.needs_compiling])
def test_an_unknown_level_is_refused_with_the_known_ones(ask):
    with pytest.raises(ValueError, match=r"'wizard'.*random, novice, club"):
        ask("wizard")


def test_every_move_of_club_comes_from_a_named_rule_and_every_rule_is_used():
    chance, used = random.Random(2), set()
    for _ in range(600):
        rules = any_rules(chance)
        score = [chance.randrange(rules.game_points) for _ in range(rules.sides)]
        match = jukras.Match.start(rules, chance.random().hex(), score=(score * 2)[: rules.players])
        while not match.deals:
            view = match.view(match.turn)
            move, rule = club_choice(view)
            used |= {rule, novice_choice(view).rule}
            match = match.apply(move)
    house = jukras.variant("american", no_trump=True, throw_in="ace-no-face", go_under=True)
    for _ in range(200):
        deal = poor_deal(house, chance)
        while deal.trump is None and not deal.is_over:
            move, rule = club_choice(deal.view(deal.turn))
            used.add(rule)
            deal = deal.apply(move)
    assert set(Heuristic) - used <= {Heuristic.THREE_SURE_TRICKS}  # rare; a case in test_sound_play shows it


@pytest.mark.parametrize("name", VARIANTS)
@pytest.mark.parametrize(("better", "worse", "deals"), [("club", "novice", 250), ("novice", "random", 60)])
def test_each_level_beats_the_one_below_in_paired_deals(name, better, worse, deals):
    result = arena.run(better, worse, rules=name, deals=deals, seed="ladder", workers=1)
    assert result.points > result.margin
