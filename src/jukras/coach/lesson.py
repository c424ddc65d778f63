"""The first lesson: one scripted deal, played through the rules like any other."""

from dataclasses import dataclass

from jukras.coach.phrases import Phrase, phrase
from jukras.rules import Card, Deal, Move, variant
from jukras.rules.cards import PACKS
from jukras.rules.ranking import ranking

RULES = variant("classic", pack=24)
LEARNER = 0

_HANDS = ("JH JD AH 9C KS", "AC KC QD 9H TS", "AS QC TC 9D TD", "KH AD KD QS JC")
_UPCARD = "TH"
_DEALER = 2

# A line is another seat's move, or the name of something to tell. "name: move" asks the learner for a move.
_SCRIPT = {
    "deal": ("welcome", "tricks"),
    "trumps": ("trumps",),
    "bowers": ("bowers",),
    "bid": ("bidding", "pass", "order: order", "discard 9D", "exchange"),
    "follow": ("first_lead", "JC", "follow: 9C", "AC", "TC", "lost_trick"),
    "play": (
        *("QD", "TD", "AD", "trump_it: AH", "trumped"),
        *("draw: JH", "9H", "TH", "KH", "drawn"),
        *("side_suit: KS", "TS", "AS", "QS", "partners_trick"),
        *("QC", "KD", "left_bower: JD", "KC"),
    ),
    "score": ("result", "scoring", "the_end"),
}


@dataclass(frozen=True)
class LessonStep:
    deal: Deal
    topic: str
    text: tuple[Phrase, ...] = ()
    """Empty for a step that only shows a move."""
    show: tuple[Card, ...] = ()
    expect: Move | None = None
    retry: Phrase | None = None


def lesson() -> list[LessonStep]:
    deal, steps = Deal.start(RULES, _DEALER, _HANDS, _UPCARD), []
    order = ranking(RULES.pack, deal.upcard.suit)
    trumps = order.arranged(card for card in PACKS[RULES.pack] if order.suit[card] == order.trump)
    spades = order.arranged(card for card in PACKS[RULES.pack] if card.suit == "S")
    shown = {"tricks": spades, "bowers": trumps}
    for topic, lines in _SCRIPT.items():
        for line in lines:
            name, _, asked = line.partition(": ")
            if line in deal.legal_moves:
                deal = deal.apply(line)
                steps.append(LessonStep(deal, topic))
                continue
            text = (phrase(f"lesson.{name}"),)
            if not asked:
                steps.append(LessonStep(deal, topic, text, shown.get(name, ())))
                continue
            retry = phrase(f"lesson.{name}.retry") if len(deal.legal_moves) > 1 else None
            steps.append(LessonStep(deal, topic, text, (), Move(asked), retry))
            deal = deal.apply(asked)
            steps.append(LessonStep(deal, topic))
    return steps
