"""A bot of your own. From this folder: jukras arena my_bot:Cautious club"""

from jukras import bots


class Cautious:
    """Plays as `club` does, but never makes trump without a jack unless it must."""

    def __init__(self, seed):
        self.teacher = bots.load("club", seed=seed)

    def choose(self, view):
        if view.trump is None and "pass" in view.legal_moves and all(card[0] != "J" for card in view.hand):
            return "pass"
        return self.teacher.choose(view)
