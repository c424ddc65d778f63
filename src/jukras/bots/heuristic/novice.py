"""A beginner's habits: no count of the cards, and no regard to seat or score."""

from jukras.bots.base import SeededBot
from jukras.rules import Move, View
from jukras.rules.flow import Phase
from jukras.rules.moves import NO_TRUMP_CALLS, PASS, THROW_IN
from jukras.rules.ranking import ranking

TRUMPS_TO_BID = 3
ACES_FOR_NO_TRUMP = 3


class Novice(SeededBot):
    """A beginner, who knows the bowers and tries to win each trick."""

    def decide(self, view: View) -> Move:
        if view.phase in (Phase.ROUND_ONE, Phase.ROUND_TWO):
            return _bid(view)
        return PASS if PASS in view.legal_moves else _card(view)


def _card(view: View) -> Move:
    strength = view.ranking.strength
    moves = sorted(view.legal_moves, key=lambda move: strength[move.card or move])
    if not view.trick:
        return moves[-1] if view.phase in (Phase.GIVE, Phase.PLAY) else moves[0]
    seat, best = view.ranking.winning(view.trick)
    if seat == view.rules.partner(view.seat):
        return moves[0]
    return next((move for move in moves if view.ranking.beats(move, best)), moves[0])


def _bid(view: View) -> Move:
    picks_up = view.phase is Phase.ROUND_ONE and view.seat == view.dealer
    cards = (*view.hand, view.upcard) if picks_up else view.hand

    def trumps(move: Move) -> tuple[int, int]:
        order = ranking(view.rules.pack, move.suit or view.upcard.suit)
        held = [order.strength[card] for card in cards if order.suit[card] == order.trump]
        return len(held), sum(held)

    bids = [move for move in view.legal_moves if move.kind in ("order", "call") and not move.alone]
    best = max(bids, key=trumps, default=None)
    if best and trumps(best)[0] >= TRUMPS_TO_BID:
        return best
    if NO_TRUMP_CALLS[0] in bids and sum(card.rank == "A" for card in cards) >= ACES_FOR_NO_TRUMP:
        return NO_TRUMP_CALLS[0]
    if THROW_IN in view.legal_moves:
        return THROW_IN
    if under := next((move for move in view.legal_moves if move.kind == "under"), None):
        return under
    return best if best and PASS not in view.legal_moves else PASS
