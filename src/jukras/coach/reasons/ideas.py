"""The game's ideas about a bid, by their names, where one is the reason for it."""

from jukras.coach.analysis import Analysis
from jukras.coach.facts.bids import trumps_in
from jukras.coach.phrases import Phrase, phrase
from jukras.coach.reasons.waiting import PICK_UPS, awaited
from jukras.kernel.convert import mask_of
from jukras.rules.cards import SAME_COLOUR, SUITS
from jukras.rules.flow import Phase
from jukras.rules.moves import PASS

_OFTEN = 25


def idea(analysis: Analysis) -> Phrase | None:
    view = analysis.view
    if view.maker is not None:
        return None
    if analysis.advised is PASS:
        return _waiting(analysis)
    return _by_colour(analysis) if view.phase is Phase.ROUND_TWO and view.rules.players == 4 else None


def _waiting(analysis: Analysis) -> Phrase | None:
    """A pass with a strong hand always says what it waits for. A fair one does if that is the pick-up."""
    view = analysis.known
    bids = [move for move in analysis.view.legal_moves if move.kind in ("order", "call")]
    holdings = [
        trumps_in(view, suit) for suit in SUITS if suit in {bid.suit or view.upcard.suit for bid in bids}
    ]
    pays = any(analysis.value(bid, analysis.points).mean > 0 for bid in bids)
    if pays or any(len(held) > 2 or [card.rank for card in held] == ["J", "J"] for held in holdings):
        return awaited(analysis)
    before_the_dealer = view.phase is Phase.ROUND_ONE and view.seat != view.dealer
    is_fair = before_the_dealer and any(len(held) == 2 for held in holdings)
    if not is_fair or (said := awaited(analysis)).key not in PICK_UPS:
        return None
    # An opponent's pick-up is worth waiting for only if it often fails.
    return said if int(said.values.get("euchred", 100)) >= _OFTEN else None


def _by_colour(analysis: Analysis) -> Phrase | None:
    """A dealer who turns a colour down seldom has its bowers, and more often has the other colour's."""
    view, suit = analysis.known, analysis.advised.suit
    if suit not in SAME_COLOUR or view.seat == view.dealer:
        return None
    bowers, held = {"J" + suit, "J" + SAME_COLOUR[suit]}, trumps_in(view, suit)
    if len(held) > 3 or bowers <= {*held, view.upcard}:
        return None
    chance = analysis.percent(analysis.worlds["hands"][:, view.dealer] & mask_of(bowers) > 0)
    if view.rules.side(view.seat) != view.rules.side(view.dealer):
        return phrase("reason.next", chance=chance) if suit == SAME_COLOUR[view.upcard.suit] else None
    return None if view.upcard.suit in (suit, SAME_COLOUR[suit]) else phrase("reason.cross", chance=chance)
