"""How likely a seat's moves are, if the cards lay as in a sampled deal (a *world*)."""

from jukras.kernel.bits import count, signed
from jukras.kernel.flow import apply, restart
from jukras.kernel.jit import inlined, inner
from jukras.kernel.layout import ACES, CARDS, GIVE, PLAY, UNSEEN, KernelDeal, KernelRules
from jukras.model.candidates import alike_cards, candidate_moves, representative
from jukras.model.counting import higher_cards, holding, suit_cards, unseen_cards
from jukras.model.decided import decided_by_tricks
from jukras.model.network import Workspace
from jukras.model.policy import odds, score_moves, total_odds
from jukras.model.population import FIRST_PERSON, Population
from jukras.model.styles import style_chance
from jukras.model.weights import Weights

# A seat is taken to follow its network loosely, and now and then to make any move at all. Without that floor,
# one odd move would leave no deal that fits.
_TEMPERATURE = 1.7
_FLOOR = 0.025
_CUSTOMARY = 0.85
"""The chance that, of cards alike, a seat uses the customary one."""
_ODD_CARD = 0.1


@inner
def likelihood(
    population: Population,
    style: int,
    rules: KernelRules,
    world: KernelDeal,
    seat: int,
    cutoff: float,
    replay: KernelDeal,
    work: Workspace,
) -> float:
    """The product of the chances of the seat's moves. Work stops once it is down to `cutoff`."""
    restart(rules, world, replay)
    product = 1.0
    for step in range(world.length):
        move = signed(world.moves[step])
        if replay.turn == seat and not decided_by_tricks(rules, replay):
            if style < FIRST_PERSON:
                product *= _network_chance(population.networks[style], rules, replay, move, work)
            else:
                product *= style_chance(population.people[style - FIRST_PERSON], rules, replay, move)
            if product <= cutoff:
                break
        apply(rules, replay, move)
    return product


@inlined
def _network_chance(
    weights: Weights, rules: KernelRules, deal: KernelDeal, move: int, work: Workspace
) -> float:
    """A softmax over the candidates, shared out among the cards that the chosen one represents."""
    moves, chosen, chance = candidate_moves(rules, deal), representative(rules, deal, move), 1.0
    if not moves >> chosen & 1:
        return _FLOOR
    if count(moves) > 1:
        best = score_moves(weights, rules, deal, moves, work)
        softmax = odds(work, chosen, best, _TEMPERATURE) / total_odds(work, moves, best, _TEMPERATURE)
        chance = (1 - _FLOOR) * softmax + _FLOOR / count(moves)
    alike = count(alike_cards(rules, deal, unseen_cards(rules, deal), move)) if move < CARDS else 1
    if alike > 1:
        chance *= _CUSTOMARY if move == chosen else (1 - _CUSTOMARY) / (alike - 1)
    return chance


@inner
def rough_likelihood(rules: KernelRules, seen: KernelDeal, world: KernelDeal, replay: KernelDeal) -> float:
    """A guess that asks no network, from the discards and gifts that the viewer did not see.

    The sampler draws those blindly, so in most of its deals a seat throws a trump or gives a low card away.
    """
    restart(rules, world, replay)
    product = 1.0
    for step in range(world.length):
        if world.phases[step] == PLAY:
            break
        move = signed(world.moves[step])
        if seen.moves[step] == UNSEEN and _is_odd(rules, replay, move):
            product *= _ODD_CARD
        apply(rules, replay, move)
    return product


@inlined
def _is_odd(rules: KernelRules, deal: KernelDeal, card: int) -> bool:
    hand, higher = deal.hands[deal.turn], higher_cards(rules, deal, card)
    trumps = hand & suit_cards(rules, deal, deal.trump)
    if deal.phase == GIVE:
        best = trumps or hand & ACES or hand
        return bool(hand & higher or not best >> card & 1)
    worst, lower = hand & ~trumps or hand, holding(rules, deal, card) & ~higher & ~(1 << card)
    return bool(lower or not worst >> card & 1)
