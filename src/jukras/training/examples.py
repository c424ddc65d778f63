"""Deals of the network among people and against itself, turned into examples that compare moves.

At each of its decisions, the best move and some rivals are played out on the same cards, with the same luck.
That cancels in their difference, so no critic is needed, and a move that is never chosen is still tried.
"""

from typing import Annotated, NamedTuple

import numpy as np
from numpy.typing import NDArray

from jukras.kernel.bidding import holds_only
from jukras.kernel.bits import count, lowest
from jukras.kernel.flow import apply, deal_at_random, net_points
from jukras.kernel.jit import inlined, inner
from jukras.kernel.layout import ACES, KERNEL_DEAL, LONGEST_DEAL, PLAY, KernelDeal, KernelRules
from jukras.kernel.record import Floats, Int8, Int8s, Record, Records, dtype_of
from jukras.kernel.rng import Rng, below, fraction, new_rng
from jukras.model.candidates import candidate_moves
from jukras.model.decided import decided_by_tricks
from jukras.model.endings import LAST_TRICKS, dominated_cards, other_lies
from jukras.model.features.inputs import MOST_ON, MOVE_BITS
from jukras.model.network import Float32s, Workspace, new_workspace
from jukras.model.outcomes import outcome_of
from jukras.model.playouts import play_out
from jukras.model.policy import draw_move, score_moves
from jukras.model.population import CLUB, FIRST_PERSON, NETWORK, Population, draw_luck, next_move
from jukras.training.curriculum import Curriculum

MOST_RIVALS = 10
# How often a table is all of one style; has the network for a partner too; and has it in every seat.
_ONE_STYLE, _AS_PARTNER, _SELF_PLAY = 0.6, 0.17, 0.04
_SELF_PLAY_WITHOUT_PARTNERS = 0.15
_ONE_PERSON = 0.2
"""The share of tables for four with the network in all seats but one, as when somebody plays alone."""
_CLUBS = 0.15
"""The styles all pick cards by the same two methods. `club` has a third, so it takes this share of seats."""
_RARE_HANDS = 0.2
"""Under rules that have a move for a rare hand, the share of deals that must hold one."""
# The gap between two scores at which the worse move is tried half as often as an equal one.
# It is wider where the network is further off: near a game's end, and trick by trick.
_CLOSE_BID, _CLOSE_BID_FOR_THE_SCORE = 6.0, 18.0
_CLOSE_CARD = np.array([2.0, 4.0, 12.0, 24.0])
_LEAST_CHANCE_OF_A_TRY = 0.03
_LIES, _COST_OF_A_DOMINATED_CARD = 24, 0.12
"""Such a card loses too seldom for play-outs to teach it, but a partner sees the fault. So it is fined."""
_SETTINGS_AHEAD = 32


class _Features(Record):
    on: Annotated[NDArray[np.int16], MOST_ON]
    size: Annotated[int, np.int16]


class Example(_Features):
    """A position, and what some moves gained in it over the one that the network likes best."""

    in_play: bool
    best: Int8  # this and the rivals are the network's outputs
    rivals: Int8
    rival: Annotated[Int8s, MOST_RIVALS]
    gain: Annotated[Float32s, MOST_RIVALS]  # on the scale of net points


class _Decision(_Features):
    moves: int
    best: int
    made: int
    scores: Annotated[Float32s, MOVE_BITS]
    output_of: Annotated[Int8s, MOVE_BITS]


EXAMPLE = dtype_of(Example)


class _Table(NamedTuple):
    """The players of one deal, and room to play it in."""

    population: Population
    styles: Int8s
    decisions: Records
    positions: Records
    """One before each decision. The last is the deal itself, and the one before it is for trials."""
    lies: Records
    work: Workspace
    wavering: Rng


def make_examples(
    population: Population, curriculum: Curriculum, size: int, seed: int
) -> tuple[Records, int]:
    """At least `size` examples, and the number of deals that it took."""
    examples, decisions = np.zeros(size + LONGEST_DEAL, EXAMPLE), np.zeros(LONGEST_DEAL, dtype_of(_Decision))
    positions, lies = np.zeros(LONGEST_DEAL + 2, KERNEL_DEAL), np.zeros(_LIES, KERNEL_DEAL)
    table = _Table(population, np.zeros(4, np.int8), decisions, positions, lies, new_workspace(), new_rng(0))
    written, deals = _fill(table, curriculum, examples, new_rng(seed))
    return examples[:written], deals


@inner
def _fill(table: _Table, curriculum: Curriculum, examples: Records, rng: Rng) -> tuple[int, int]:
    written = deals = 0
    settings, deal = len(curriculum.rules_of), table.positions[-1]
    while written < len(examples) - LONGEST_DEAL:
        # Taking the settings nearly in order keeps one variant's weights in the processor's cache.
        setting = (
            written * settings // (len(examples) - LONGEST_DEAL) + below(rng, _SETTINGS_AHEAD)
        ) % settings
        rules, luck = curriculum.rules[curriculum.rules_of[setting]], draw_luck(rng)
        for seat in range(4):
            deal.needs[seat] = curriculum.needs[setting, seat]
        _seat(table, rules, _deal(rules, deal, rng), rng)
        for step in range(_play(table, rules, luck, rng) - 1, -1, -1):
            worth = curriculum.worth[setting, table.positions[step].turn % rules.sides]
            share = curriculum.share_of_cards
            written += _compare(table, rules, luck, step, worth, share, examples[written], rng)
        deals += 1
    return written, deals


@inner
def _deal(rules: KernelRules, deal: KernelDeal, rng: Rng) -> int:
    """Deal, and return the network's chair. Now and then it gets a hand to throw in, or one full of aces."""
    chair, wants_rare = below(rng, rules.players), fraction(rng) < _RARE_HANDS
    poor = wants_rare and rules.throw_in and fraction(rng) < 0.5
    aces = (3 + (fraction(rng) < 0.2)) * (wants_rare and rules.no_trump and not poor)
    while True:
        deal_at_random(rules, deal, 0, rng)
        hand = deal.hands[chair]
        if holds_only(hand, rules.throwable) if poor else count(hand & ACES) >= aces:
            return chair


@inlined
def _seat(table: _Table, rules: KernelRules, chair: int, rng: Rng) -> None:
    one_style = fraction(rng) < _ONE_STYLE
    self_play = fraction(rng) < (_SELF_PLAY if rules.players == 4 else _SELF_PLAY_WITHOUT_PARTNERS)
    style = _any_other(table, rng)
    for seat in range(rules.players):
        style = style if one_style else _any_other(table, rng)
        table.styles[seat] = NETWORK if self_play or seat == chair else style
    if rules.players == 4 and fraction(rng) < _AS_PARTNER:
        table.styles[chair ^ 2] = NETWORK
    elif rules.players == 4 and fraction(rng) < _ONE_PERSON:
        person = (chair + 1 + below(rng, 3)) % 4
        for seat in range(4):
            table.styles[seat] = table.styles[seat] if seat == person else NETWORK


@inlined
def _any_other(table: _Table, rng: Rng) -> int:
    return CLUB if fraction(rng) < _CLUBS else FIRST_PERSON + below(rng, len(table.population.people))


@inner
def _play(table: _Table, rules: KernelRules, luck: int, rng: Rng) -> int:
    """Play the deal, keeping each of the network's decisions. Returns their number."""
    deal, work, made = table.positions[-1], table.work, 0
    while not decided_by_tricks(rules, deal):
        style = table.styles[deal.turn]
        moves = candidate_moves(rules, deal) if style == NETWORK else 0
        if count(moves) > 1:
            table.positions[made], decision = deal, table.decisions[made]
            best = score_moves(table.population.networks[NETWORK], rules, deal, moves, work)
            move = draw_move(work, moves, best, 1.0, rng)
            decision.moves, decision.best, decision.made, decision.size = moves, best, move, work.size
            for place in range(work.size):
                decision.on[place] = work.on[place]
            for bit in range(MOVE_BITS):
                decision.scores[bit], decision.output_of[bit] = work.scores[bit], work.output_of[bit]
            made += 1
        else:
            move = next_move(table.population, style, luck, rules, deal, work, table.wavering)
        apply(rules, deal, move)
    return made


@inner
def _compare(
    table: _Table,
    rules: KernelRules,
    luck: int,
    step: int,
    worth: Floats,
    share_of_cards: float,
    example: Example,
    rng: Rng,
) -> bool:
    """Write a decision's example, if it has one.

    The last position holds the end that best moves lead to after the move made. It is left holding the end
    after the best move, which is the same thing for the decision before.
    """
    decision, before = table.decisions[step], table.positions[step]
    of_made = of_best = _value(rules, before, table.positions[-1], worth)
    if decision.made != decision.best:
        of_best = _value(rules, before, _try(table, rules, luck, step, decision.best, -1), worth)
    example.in_play, example.rivals = before.phase == PLAY, 0
    if example.in_play and fraction(rng) >= share_of_cards:
        return False
    moves, dominated = decision.moves & ~(1 << decision.best), 0
    if example.in_play and count(before.hands[before.turn]) <= LAST_TRICKS:
        other_lies(rules, before, table.lies, rng)
        dominated = dominated_cards(rules, table.lies, decision.moves, table.positions[-2:])
    while moves:
        move = lowest(moves)
        moves &= moves - 1
        # Close calls get most of the effort, but every move is tried now and then, so none dies out.
        gap = (decision.scores[decision.best] - decision.scores[move]) / _close(before)
        chance = max(1 / (1 + gap * gap), _LEAST_CHANCE_OF_A_TRY)
        if dominated & (1 << move | 1 << decision.best) or fraction(rng) < chance:
            value = of_made
            if move != decision.made:
                value = _value(rules, before, _try(table, rules, luck, step, move, -2), worth)
            fines = (dominated >> move & 1) - (dominated >> decision.best & 1)
            example.rival[example.rivals] = decision.output_of[move]
            example.gain[example.rivals] = value - of_best - _COST_OF_A_DOMINATED_CARD * fines
            example.rivals += 1
    example.size, example.best = decision.size, decision.output_of[decision.best]
    for place in range(decision.size):
        example.on[place] = decision.on[place]
    return example.rivals > 0


@inlined
def _close(deal: KernelDeal) -> float:
    if deal.phase == PLAY:
        return float(_CLOSE_CARD[deal.tricks_played])
    return _CLOSE_BID_FOR_THE_SCORE if deal.needs[deal.turn] else _CLOSE_BID


@inner
def _try(table: _Table, rules: KernelRules, luck: int, step: int, move: int, place: int) -> KernelDeal:
    """The end of the deal after a move at a decision, played out in this place among the positions."""
    table.positions[place] = table.positions[step]
    deal: KernelDeal = table.positions[place]
    apply(rules, deal, move)
    play_out(table.population, table.styles, luck, rules, deal, table.work, table.wavering)
    return deal


@inlined
def _value(rules: KernelRules, before: KernelDeal, end: KernelDeal, worth: Floats) -> float:
    """Only the bidding network sees the score, so cards are played for points."""
    if before.phase == PLAY:
        return net_points(rules, end, before.turn, end.makers_tricks)
    return float(worth[outcome_of(rules, end)])
