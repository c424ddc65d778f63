"""The game itself: pure, immutable, and the only judge of a move."""

from jukras.rules.cards import Card
from jukras.rules.deal import Deal
from jukras.rules.errors import IllegalMove, NotAMove
from jukras.rules.match import Match
from jukras.rules.moves import Move
from jukras.rules.variants import Rules, variant
from jukras.rules.view import View

__all__ = ["Card", "Deal", "IllegalMove", "Match", "Move", "NotAMove", "Rules", "View", "variant"]
