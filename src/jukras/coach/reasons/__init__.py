"""Why a move is advised: a fact of the position, any idea behind it, and what the sampled deals showed.

Each sentence is a catalogue key whose every claim is checked before it is chosen.
"""

from jukras.coach.analysis import Analysis
from jukras.coach.facts import bids, only_move, telling_fact, with_titles
from jukras.coach.facts.situation import Situation
from jukras.coach.phrases import Phrase, phrase
from jukras.coach.reasons.comparison import compared
from jukras.coach.reasons.ideas import idea
from jukras.rules import Move
from jukras.rules.moves import PASS


def reason_for(analysis: Analysis, made: Move | None = None) -> tuple[Phrase, ...]:
    return tuple(with_titles(analysis.view, each) for each in _sentences(analysis, made))


def elsewhere(analysis: Analysis, table: str, move: Move) -> Phrase:
    """That another move is advised at the other kind of table."""
    if move.card:
        return with_titles(analysis.view, phrase("reason.elsewhere.card", table=table, there=move.card))
    if move.kind == "under":
        return phrase("reason.elsewhere.under", table=table, there=", ".join(move.cards))
    return phrase("reason.elsewhere.bid", table=table, there=move)


def _sentences(analysis: Analysis, made: Move | None) -> tuple[Phrase, ...]:
    view, advised = analysis.view, analysis.advised
    if len(view.legal_moves) == 1:
        return (only_move(view),)
    if analysis.is_decided:
        return (phrase("reason.decided"),)
    rivals = _rivals(analysis)
    rival = made if made in rivals else next(iter(rivals), None)
    if advised.card is None:
        assert rival is not None
        return _for_a_bid(analysis, rival)
    worse = next((move for move in (rival, *rivals) if move and not analysis.is_about_equal(move)), None)
    fact = telling_fact(Situation(analysis), advised, worse)
    if rival is None:
        return fact, phrase("reason.alike")
    if made and made != advised and analysis.is_like_advised(made):
        return fact, phrase("reason.like", other=made.card or made)
    return fact, compared(analysis, rival)


def _for_a_bid(analysis: Analysis, rival: Move) -> tuple[Phrase, ...]:
    fact = bids.fact(analysis.known, analysis.advised, (rival, *analysis.ranked()))
    named, comparison = idea(analysis), compared(analysis, rival)
    # A pass that waits for an opponent's bid has told of the euchre already.
    is_told = named and "euchred" in named.values and comparison.key == "reason.ambush"
    counted = (fact.values.get("suit"), fact.values.get("later"))
    counts_other_suits = any(suit not in (None, analysis.view.upcard.suit) for suit in counted)
    has_small_cards = analysis.known.hand != analysis.view.hand
    aside = phrase("reason.small_cards") if counts_other_suits and has_small_cards else None
    return tuple(filter(None, (fact, aside, named, None if is_told else comparison)))


def _rivals(analysis: Analysis) -> list[Move]:
    """The other moves, from the one that a player would most want to hear about."""
    rivals = [move for move in analysis.ranked() if not analysis.is_like_advised(move)]
    if PASS in rivals and analysis.cost(PASS, analysis.points).mean <= 0:
        # A bid that gives points away for the sake of the score has that to explain.
        return sorted(rivals, key=lambda move: move is not PASS)
    # Whether to go under matters more than with which cards.
    return sorted(rivals, key=lambda move: move.kind == analysis.advised.kind == "under")
