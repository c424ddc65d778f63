"""What a match's decisions add up to, for whoever made them."""

from collections.abc import Iterable, Mapping, Sequence

from jukras.coach.recorded import Seats, reviewable, seats_of
from jukras.coach.results import Decision, PlayerTotals, Split, Totals
from jukras.records import Record
from jukras.rules import Rules
from jukras.rules.scoring import net_points

Reviewed = Mapping[int, Sequence[Decision]]
"""The decisions of the deals reviewed so far, by each deal's number."""

_COSTLIEST = 3


def totals(record: Record, reviewed: Reviewed) -> Totals:
    players = (player_totals(record.rules, reviewed, seats_of(record, player)) for player in record.players)
    return Totals(
        done=tuple(sorted(reviewed)),
        total=len(reviewable(record)),
        costliest=costliest_of(reviewed),
        players=tuple(players),
    )


def costliest_of(reviewed: Reviewed, seat: int | None = None) -> tuple[Decision, ...]:
    """The whole table's, or one seat's."""
    made = (decision for number in sorted(reviewed) for decision in reviewed[number])
    return _costliest(decision for decision in made if seat in (None, decision.seat))


def player_totals(rules: Rules, reviewed: Reviewed, seats: Seats) -> PlayerTotals:
    """The sums for someone who had these seats."""
    seats = [(deal, seat) for deal, seat in seats if deal.number in reviewed]
    own = [each for deal, seat in seats for each in reviewed[deal.number] if each.seat == seat]
    return PlayerTotals(
        deals=len(seats),
        decisions=len(own),
        mistakes=sum(each.verdict.is_marked for each in own),
        cost=round(sum(each.cost for each in own), 3),
        costliest=_costliest(own),
        split=_split(rules, reviewed, [(deal, seat) for deal, seat in seats if deal.finished]),
    )


def _costliest(decisions: Iterable[Decision]) -> tuple[Decision, ...]:
    marked = [decision for decision in decisions if decision.verdict.is_marked]
    return tuple(sorted(marked, key=lambda each: (each.win_cost or 0, each.cost), reverse=True)[:_COSTLIEST])


def _split(rules: Rules, reviewed: Reviewed, seats: Seats) -> Split:
    result, play = 0.0, [0.0] * rules.sides
    for deal, seat in seats:
        result += net_points(rules, deal.points, seat)
        for decision in reviewed[deal.number]:
            play[(decision.seat - seat) % rules.sides] += decision.effects[rules.side(seat)]
    play = [round(effect, 3) + 0.0 for effect in play]
    return Split(result, round(result - sum(play), 3), tuple(play))
