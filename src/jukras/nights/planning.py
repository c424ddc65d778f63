"""Who is to be seated in the rounds to come, and whether the stored plan still suits them."""

from jukras.nights import rotation
from jukras.nights.events import Event
from jukras.nights.state import NightState
from jukras.table.refusals import Refused

_SPARE_BOTS = (-1_000_001, -1_000_002)
"""A pair that no person's bot partner is numbered as."""


def players(state: NightState) -> list[int]:
    """The people whom the next round takes. Online they need a phone, and a fixed pair needs both."""
    online = state.settings.online
    here = {
        number: each for number, each in state.people.items() if each.present and (each.key or not online)
    }
    return [
        number for number, each in here.items() if online or not state.settings.pairs or each.partner in here
    ]


def current(state: NightState) -> tuple[rotation.Round, ...]:
    """The rounds to come, or none if they must be planned again. A printed chart holds while it can."""
    left = state.settings.rounds - len(state.rounds)
    if not 0 < left <= len(state.plan):
        return ()
    here = set(_with_bots(state))
    if any(each.players != here for each in state.plan[:left]):
        return ()
    if state.settings.pairs:
        pairs = set(map(frozenset, _pairs(state)))
        sides = (table[side::2] for each in state.plan for table in each.tables for side in (0, 1))
        if not pairs.issuperset(map(frozenset, sides)):
            return ()
    return state.plan[:left]


def planned(state: NightState) -> list[Event]:
    """This can take seconds, unless the plan is current."""
    left, played = state.settings.rounds - len(state.rounds), [each.seating for each in state.rounds]
    if left <= 0:
        raise Refused("night.no_more_rounds")
    if current(state):
        return []
    if not has_enough(state):
        raise Refused("night.nobody_online" if state.settings.online else "night.too_few")
    if state.settings.pairs:
        plan = rotation.round_robin(_pairs(state), left, played, state.seed)
    else:
        plan = rotation.plan(_with_bots(state), left, played, state.seed)
    return [Event("planned", {"plan": [tuple(each) for each in plan]})]


def has_enough(state: NightState) -> bool:
    return len(_with_bots(state)) >= rotation.MIN_PLAYERS


def _with_bots(state: NightState) -> list[int]:
    """Online, bots make the number up to full tables, so nobody has a bye."""
    if state.settings.pairs:
        return [player for pair in _pairs(state) for player in pair]
    people = players(state)
    return [*people, *(-1 - bot for bot in range(-len(people) % 4 if state.settings.online else 0))]


def _pairs(state: NightState) -> list[tuple[int, int]]:
    here, pairs = players(state), []
    for number in here:
        partner = state.people[number].partner
        if partner is None or partner not in here:
            pairs.append((number, -number))
        elif number < partner:
            pairs.append((number, partner))
    return pairs + [_SPARE_BOTS] * (state.settings.online and len(pairs) % 2)
