"""Puzzles found in matches that the modelled people play. Cheap tests come first, and few positions pass."""

import random
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import count, permutations
from math import ceil

from jukras.bots.styled import StyledBot
from jukras.coach.analysis import SLIGHT
from jukras.model.prior import Prior
from jukras.model.styles import STYLES
from jukras.model.weights import load_weights
from jukras.practice import judging
from jukras.practice.habits import SCORE, THEMES, habit_of, theme_of
from jukras.practice.puzzle import Puzzle
from jukras.practice.stock import Stock
from jukras.rules import Match, Move, View, variant
from jukras.table.decisions import at_the_start

VARIANTS = ("classic", "american")
_PROMISING = 0.2
"""The least that the network must think a wrong move to cost."""
_LEAST_SLIPS = 3
"""Of the people's 40 tries. What nobody gets wrong is no puzzle."""
_FIRST_LOOK = 64
_ONE_WAY = 0.6
"""The most of a bidding theme that may go wrong in the same way, so that no answer can be guessed."""


class Shelves:
    """Each theme's share of the stock. The score decides few moves, so it has half as many as another.

    There is a little more room than is needed, so that the end does not wait for the rarest kind.
    """

    def __init__(self, size: int, puzzles: Sequence[Puzzle]) -> None:
        self._share = size / (len(THEMES) - 1)
        self._habits = Counter(puzzle.habit for puzzle in puzzles)
        self._themes = Counter(puzzle.theme for puzzle in puzzles)

    def has_room(self, habit: str) -> bool:
        theme = theme_of(habit)
        most = self._share / 2 if theme == SCORE else self._share
        return self._themes[theme] < most and (habit == theme or self._habits[habit] < ceil(_ONE_WAY * most))

    def add(self, puzzle: Puzzle) -> None:
        self._habits[puzzle.habit] += 1
        self._themes[puzzle.theme] += 1


def growing(stock: Stock, size: int) -> Iterator[Stock]:
    """The stock after each further match, until it has `size` puzzles. It may go on from any of them."""
    shelves, puzzles = Shelves(size, stock.puzzles), list(stock.puzzles)
    for number in count(stock.matches):
        if len(puzzles) >= size:
            return
        seed = f"{stock.seed} {number}"
        for views in _deals(VARIANTS[number % len(VARIANTS)], seed):
            # One puzzle a deal, or the next could give its answer away.
            found = next(filter(None, (_puzzle(view, shelves, seed) for view in views)), None)
            if found and len(puzzles) < size:
                shelves.add(found)
                puzzles.append(found)
        yield Stock(stock.seed, number + 1, tuple(puzzles))


def _deals(name: str, seed: str) -> Iterator[list[View]]:
    """The decisions of each deal of a match, in no order."""
    draw, match = random.Random(seed), Match.start(variant(name), seed)
    players = [StyledBot(seed, style) for style in draw.sample([*STYLES], match.rules.players)]
    while not match.is_over:
        finished, views = len(match.deals), []
        while len(match.deals) == finished:
            view = match.view(match.turn or 0)
            views += [view] * (len(view.legal_moves) > 1)
            match = match.apply(players[view.seat].choose(view))
        yield draw.sample(views, len(views))


def _puzzle(view: View, shelves: Shelves, seed: str) -> Puzzle | None:
    best = _promising(view, shelves)
    if best is None:
        return None
    look = judging.sampled(view, best, "people", f"{seed} first", _FIRST_LOOK)
    wrong = judging.wrong_moves([look], margins=0.3)
    if not (wrong and shelves.has_room(judging.habit_shown(look, judging.likeliest_slip(look, wrong)))):
        return None
    analyses = []
    for table in judging.TABLES:
        analyses.append(judging.sampled(view, best, table, seed))
        if not judging.wrong_moves(analyses):
            return None
    puzzle = judging.puzzle_from(analyses)
    return puzzle if puzzle and shelves.has_room(puzzle.habit) else None


def _habits_at(view: View) -> set[str]:
    pairs = permutations(view.legal_moves, 2)
    return {*(habit_of(view, *pair) for pair in pairs), *[SCORE] * (view.maker is None)}


def _promising(view: View, shelves: Shelves) -> Move | None:
    """The network's move, if it sees a clear answer that people miss, or one that the score changes."""
    if not any(shelves.has_room(habit) for habit in _habits_at(view)):
        return None
    weights = load_weights()
    prior = Prior(weights, view)
    if prior.is_decided:
        return None
    if view.maker is None and shelves.has_room(SCORE) and any(view.score):
        usual = Prior(weights, at_the_start(view)).best
        if prior.costs.get(usual, _PROMISING) >= _PROMISING / 2:
            return prior.best
    costs = prior.costs.values()
    if max(costs) < _PROMISING or any(SLIGHT < cost < _PROMISING for cost in costs):
        return None
    wrong = {move: cost for move, cost in prior.costs.items() if cost >= _PROMISING}
    slips = Counter(
        {
            move: times
            for move, times in judging.peoples_moves(view).items()
            if prior.representative(move) in wrong
        }
    )
    if slips.total() < _LEAST_SLIPS:
        return None
    slip = judging.tempting_lone_bid(wrong) or max(slips, key=slips.__getitem__)
    return prior.best if shelves.has_room(habit_of(view, prior.best, slip)) else None
