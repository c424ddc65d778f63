"""A table's score: who may enter it, whether the rules can give it, and what an online table posts."""

from itertools import product

from jukras.nights.events import Event
from jukras.nights.state import NightState, Score, Sitting
from jukras.protocol.night_commands import NightEntry
from jukras.rules import Rules
from jukras.rules.cards import HAND_SIZE
from jukras.rules.scoring import is_game_over, payoff
from jukras.table.refusals import Refused
from jukras.table.state import CurrentMatch


def enter(state: NightState, person: int | None, by_organiser: bool, entry: NightEntry) -> list[Event]:
    table = _table(state, entry.round, entry.table)
    if not by_organiser and (person not in table.seats or state.settings.online or entry.points is None):
        raise Refused("night.organiser_only")
    by, old = None if by_organiser else person, table.score
    new = Score(None) if entry.points is None else Score(tuple(entry.points), tuple(entry.lone), by)
    if old is not None and state.rounds[entry.round - 1].is_sealed:
        raise Refused("night.sealed")
    if old is not None and old[:2] == new[:2]:
        if table.is_done or (by is not None and _side(table, by) == _side(table, old.by)):
            raise Refused("night.entered_already", confirmed=table.is_done)
        return [scored(entry.round, entry.table, old._replace(by=None))]
    if entry.version != table.version:
        raise Refused("night.entered_meanwhile") if old else Refused("night.moved_on")
    if table.is_done and not by_organiser:
        raise Refused("night.confirmed")
    rules = state.settings.options.rules
    doubted = not is_possible(rules, new)
    if doubted and not entry.sure:
        if rules.game_deals:
            raise Refused("night.impossible_in_deals", count=rules.game_deals)
        raise Refused("night.impossible_in_a_game", target=rules.game_points)
    return [scored(entry.round, entry.table, new._replace(doubted=doubted))]


def scored(number: int, table: int, score: Score) -> Event:
    return Event("scored", {"round": number, "table": table, **score._asdict()})


def settled(state: NightState, sure: bool) -> list[Event]:
    """Closes the round: an unconfirmed score stands, and a table with none has no result."""
    out = {number: table.score for number, table in enumerate(state.tables, 1) if not table.is_done}
    if out and not sure:
        raise Refused("night.tables_out", tables=", ".join(map(str, out)))
    return [
        scored(len(state.rounds), number, (score or Score(None))._replace(by=None))
        for number, score in out.items()
    ]


def posted(played: CurrentMatch) -> Score:
    """Of a finished match. A lone hand is not a person's if a bot stood in for him."""
    lone = [0] * 4
    for deal, lineup in zip(played.match.deals, played.lineups, strict=True):
        for seat in range(4):
            alone = deal.outcome == "lone_march" and deal.points[seat] and seat not in deal.sitting_out
            lone[seat] += bool(alone) and lineup.roster.mover(seat) is not None
    return Score(played.match.games[-1][:2], tuple(lone))


def is_possible(rules: Rules, score: Score) -> bool:
    """Whether some run of deals ends a round with these points and lone hands."""
    if score.points is None:
        return True
    sides = [(points, sum(score.lone[side::2])) for side, points in enumerate(score.points)]
    if rules.game_deals:
        totals = map(sum, product(*(_deals_for(rules, *side) for side in sides)))
        # A deal that is passed out counts, and pays nobody.
        return any(
            n == rules.game_deals or (n < rules.game_deals and not rules.stick_the_dealer) for n in totals
        )
    (most, lone), loser = max(sides), min(sides)
    last_deals = [(points, 0) for points in _awards(rules)] + [(rules.lone_march, 1)] * (lone > 0)
    return is_game_over(rules, score.points) and any(
        not is_game_over(rules, (most - points, loser[0]))
        and _deals_for(rules, most - points, lone - was_lone)
        and _deals_for(rules, *loser)
        for points, was_lone in last_deals
    )


def _awards(rules: Rules) -> set[int]:
    """What a deal can pay, a lone march aside."""
    contracts = [(False, False), (True, False)] + [(True, True)] * rules.defend_alone
    paid = (payoff(rules, tricks, *contract) for tricks in range(HAND_SIZE + 1) for contract in contracts)
    return {each.points for each in paid if each.rule != "lone_march"}


def _deals_for(rules: Rules, points: int, lone: int) -> list[int]:
    """The numbers of deals in which a side can win so many points, with so many lone marches."""
    rest, awards = points - lone * rules.lone_march, _awards(rules)
    if rest < 0:
        return []
    ways = [1 << lone]  # For each total, bit n says that n deals can make it.
    for total in range(1, rest + 1):
        ways.append(0)
        for award in awards:
            ways[total] |= ways[total - award] << 1 if award <= total else 0
    # No round has more deals than this, and a game to a target needs only one way.
    most = rules.game_deals or (ways[rest] & -ways[rest]).bit_length()
    return [deals for deals in range(most + 1) if ways[rest] >> deals & 1]


def _side(table: Sitting, person: int | None) -> int:
    return table.seats.index(person) % 2


def _table(state: NightState, number: int, table: int) -> Sitting:
    if not (0 < number <= len(state.rounds) and 0 < table <= len(state.rounds[number - 1].tables)):
        raise Refused("night.moved_on")
    return state.rounds[number - 1].tables[table - 1]
