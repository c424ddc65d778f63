"""A person of some style, as a bot."""

from dataclasses import dataclass

from jukras.bots.base import SeededBot, view_seed
from jukras.kernel.convert import kernel_deal, kernel_rules, move_of
from jukras.kernel.rng import new_rng
from jukras.model.styles import STYLES, style_move
from jukras.rules import Move, View


@dataclass(frozen=True)
class StyledBot(SeededBot):
    style: str

    def decide(self, view: View) -> Move:
        rng = new_rng(view_seed(self.seed, view))
        return move_of(view, style_move(STYLES[self.style], kernel_rules(view.rules), kernel_deal(view), rng))
