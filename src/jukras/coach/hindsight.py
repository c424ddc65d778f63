"""What each move would have brought with all cards open. No judgement of a player rests on this."""

from jukras.coach.results import OpenResult
from jukras.kernel.convert import kernel_deal, kernel_rules
from jukras.records import RecordedDeal
from jukras.rules import Deal, Match, Move, variant
from jukras.rules.flow import Phase
from jukras.rules.moves import PASS
from jukras.rules.scoring import net_points, payoff, points_by_seat
from jukras.solver.deals import open_tricks


def hindsight(recorded: RecordedDeal, step: int) -> dict[Move, OpenResult] | None:
    """None unless the file states every hand that matters.

    A pass leaves trump to others, so only one that was made is priced, by the bid that then came.
    """
    deal = recorded.positions[step]
    out = deal.sitting_out if deal.phase is Phase.PLAY else ()
    seats = [seat for seat in range(deal.rules.players) if seat not in out]
    if deal.turn is None or not all(recorded.knows_hand(seat, step) for seat in seats):
        return None
    after = {move: deal.apply(move) for move in deal.legal_moves}
    if recorded.moves[step] is PASS:
        after[PASS] = next((later for later in recorded.positions[step + 1 :] if later.trump), after[PASS])
    return {move: _open_result(position, deal.turn) for move, position in after.items() if position.trump}


def _open_result(deal: Deal, seat: int) -> OpenResult:
    """Cards are exchanged and played perfectly, and nobody else goes alone."""
    rules, contract = deal.rules, deal.flow.contract
    assert contract is not None
    tricks = _makers_tricks(deal, rules.side(contract.maker))
    paid = payoff(rules, tricks, contract.alone, contract.lone_defender is not None)
    return OpenResult(tricks, net_points(rules, points_by_seat(rules, contract.maker, paid), seat))


def _makers_tricks(deal: Deal, makers: int) -> int:
    if deal.turn is None or deal.phase is Phase.PLAY:
        return int(open_tricks(kernel_rules(deal.rules), kernel_deal(deal)))
    if PASS in deal.legal_moves:
        return _makers_tricks(deal.apply(PASS), makers)
    best = max if deal.rules.side(deal.turn) == makers else min
    return best(_makers_tricks(deal.apply(move), makers) for move in deal.legal_moves)


def warm_up() -> None:
    deal = Match.start(variant(), seed=0).apply("order").deal
    assert deal is not None
    _open_result(deal, 0)
