"""Positions that are at no table, in the shape in which the page is shown a table."""

from collections.abc import Sequence
from functools import cache

from jukras.coach import lesson, recorded
from jukras.coach.setup import cards_held
from jukras.protocol.coach import LessonScript, LessonStep, Picture, Position
from jukras.records import RecordedDeal
from jukras.rules import Card, Deal, View
from jukras.rules.moves import UNSEEN, History
from jukras.rules.variants import rule_values
from jukras.table import deal_sections


def position(view: View, next_moves: Sequence[str]) -> Position:
    tricks = zip(view.flow.tricks, view.flow.trick_winners, strict=True)
    return {
        "rules": rule_values(view.rules),
        "seat": view.seat,
        "moves": view.history,
        "picture": of_view(view),
        "tricks": [{"cards": cards, "winner": winner} for cards, winner in tricks],
        "turn": view.turn,
        "next": next_moves,
    }


def of_view(view: View) -> Picture:
    seats = range(view.rules.players)
    hands = [view.hand if seat == view.seat else () for seat in seats]
    seen = [view.history if seat == view.seat else () for seat in seats]
    return _picture(view, 1, cards_held(view), hands, seen)


def of_step(deal: RecordedDeal, step: int) -> Picture:
    position, seats = deal.positions[step], range(deal.end.rules.players)
    hands = [deal.stated_hand(seat, step) for seat in seats]
    seen = [recorded.history_seen(deal, step, seat) for seat in seats]
    return _picture(position, deal.number, list(map(len, position.hands)), hands, seen)


@cache
def of_lesson() -> LessonScript:
    steps: list[LessonStep] = []
    for step in lesson.lesson():
        deal, view = step.deal, step.deal.view(lesson.LEARNER)
        prompt = deal_sections.prompt(view) if step.expect else None
        steps.append(
            {
                "picture": of_view(view),
                "topic": step.topic,
                "text": step.text,
                "show": step.show,
                "prompt": prompt and prompt | {"last": False},
                "expect": step.expect,
                "retry": step.retry,
                "trick_done": bool(deal.flow.tricks) and not deal.trick and not step.expect,
                "score": deal.points,
            }
        )
    return {"variant": lesson.RULES.name, "rules": rule_values(lesson.RULES), "steps": steps}


def _picture(
    position: Deal | View,
    number: int,
    counts: list[int],
    hands: Sequence[Sequence[Card]],
    seen: list[History],
) -> Picture:
    public = tuple((seat, UNSEEN.get(move.kind, move)) for seat, move in position.history)
    return {
        "deal": deal_sections.deal(position, public, number),
        "play": deal_sections.play(position, counts),
        "hands": list(map(position.ranking.arranged, hands)),
        "known": list(map(deal_sections.known, seen)),
    }
