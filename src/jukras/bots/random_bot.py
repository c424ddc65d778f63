"""The floor of the ladder."""

from jukras.bots.base import SeededBot, view_seed
from jukras.rules import Move, View


class RandomBot(SeededBot):
    """Any legal move, each as likely as the next."""

    def decide(self, view: View) -> Move:
        moves = view.legal_moves
        return moves[view_seed(self.seed, view) % len(moves)]
