"""The levels that play by rules of thumb. They need the standard library alone, and no randomness."""

from jukras.bots.base import SeededBot, moves_on_turn
from jukras.bots.heuristic import bidding, exchange, following, leading
from jukras.bots.heuristic.choice import Choice, Heuristic
from jukras.bots.heuristic.novice import novice_choice
from jukras.bots.heuristic.tracker import CardTracker
from jukras.bots.heuristic.weak_hands import weak_hand_choice
from jukras.rules import Move, View
from jukras.rules.flow import Phase

__all__ = ["Choice", "Club", "Heuristic", "Novice", "club_choice", "weak_hand_choice"]

_BEFORE_PLAY = {
    Phase.ROUND_ONE: bidding.bid,
    Phase.ROUND_TWO: bidding.bid,
    Phase.PARTNER_ALONE: bidding.take_over,
    Phase.DEFEND_ALONE: bidding.defend_alone,
    Phase.EXCHANGE: exchange.discard,
    Phase.PUT_ASIDE: exchange.discard,
    Phase.GIVE: exchange.give,
}


def club_choice(view: View) -> Choice:
    """The move that `club` makes, with the rule of thumb that chose it."""
    moves = moves_on_turn(view)
    if len(moves) == 1:
        return Choice(moves[0], Heuristic.ONLY_MOVE)
    if view.phase is not Phase.PLAY:
        return weak_hand_choice(view) or _BEFORE_PLAY[view.phase](view)
    card, rule = (following.follow if view.trick else leading.lead)(CardTracker(view))
    return Choice(Move(card), rule)


class Club(SeededBot):
    """A sound player, who counts a hand, remembers the cards and plays with a partner."""

    def decide(self, view: View) -> Move:
        return club_choice(view).move


class Novice(SeededBot):
    """A beginner, who knows the bowers and tries to win each trick."""

    def decide(self, view: View) -> Move:
        return novice_choice(view).move
