"""A beginner's habits: no count of the cards, and no regard to seat or score."""

from jukras.bots.heuristic.choice import Choice, Heuristic
from jukras.rules import Move, View
from jukras.rules.flow import Phase
from jukras.rules.moves import NO_TRUMP_CALLS, PASS, THROW_IN
from jukras.rules.ranking import ranking

TRUMPS_TO_BID = 3
ACES_FOR_NO_TRUMP = 3


def novice_choice(view: View) -> Choice:
    if view.phase in (Phase.ROUND_ONE, Phase.ROUND_TWO):
        return _bid(view)
    if PASS in view.legal_moves:
        return Choice(PASS, Heuristic.KEEP_PARTNER)
    strength = view.ranking.strength
    moves = sorted(view.legal_moves, key=lambda move: strength[move.card or move])
    if view.phase is Phase.GIVE:
        return Choice(moves[-1], Heuristic.GIVE_BEST)
    if view.phase is not Phase.PLAY:
        return Choice(moves[0], Heuristic.DISCARD_LOWEST)
    if not view.trick:
        return Choice(moves[-1], Heuristic.LEAD_HIGHEST)
    seat, best = view.ranking.winning(view.trick)
    if seat == view.rules.partner(view.seat):
        return Choice(moves[0], Heuristic.LEAVE_PARTNERS_TRICK)
    winners = [move for move in moves if view.ranking.beats(move, best)]
    return Choice(winners[0], Heuristic.WIN_CHEAPLY) if winners else Choice(moves[0], Heuristic.THROW_LOWEST)


def _bid(view: View) -> Choice:
    picks_up = view.phase is Phase.ROUND_ONE and view.seat == view.dealer
    cards = (*view.hand, view.upcard) if picks_up else view.hand

    def trumps(move: Move) -> tuple[int, int]:
        order = ranking(view.rules.pack, move.suit or view.upcard.suit)
        held = [order.strength[card] for card in cards if order.suit[card] == order.trump]
        return len(held), sum(held)

    bids = [move for move in view.legal_moves if move.kind in ("order", "call") and not move.alone]
    best = max(bids, key=trumps, default=None)
    if best and trumps(best)[0] >= TRUMPS_TO_BID:
        return Choice(best, Heuristic.THREE_TRUMPS)
    if NO_TRUMP_CALLS[0] in bids and sum(card.rank == "A" for card in cards) >= ACES_FOR_NO_TRUMP:
        return Choice(NO_TRUMP_CALLS[0], Heuristic.NO_TRUMP)
    if THROW_IN in view.legal_moves:
        return Choice(THROW_IN, Heuristic.THROW_IN)
    if under := next((move for move in view.legal_moves if move.kind == "under"), None):
        return Choice(under, Heuristic.GO_UNDER)
    if best and PASS not in view.legal_moves:
        return Choice(best, Heuristic.STUCK)
    return Choice(PASS, Heuristic.TOO_WEAK)
