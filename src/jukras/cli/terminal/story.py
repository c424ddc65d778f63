"""A file told deal by deal, for `jukras replay`."""

from collections.abc import Iterator
from operator import add
from typing import Any

from rich.text import Text

from jukras.cli.terminal import art
from jukras.cli.terminal.art import coloured
from jukras.cli.terminal.narrator import Narrator
from jukras.records import Record, RecordedDeal
from jukras.rules.cards import HAND_SIZE
from jukras.words import Words


def story(record: Record, say: Words) -> Iterator[Text]:
    tell = Narrator(say, record.rules, record.names)
    yield Text(tell.title(), "bold")
    if record.has_target:
        yield from (Text(f"  {rule}") for rule in tell.house_rules())
    if record.deals and any(record.deals[0].score):
        yield Text(say("tell.starting_score", tally=tell.tally(record.deals[0].score)))
    games = 0
    for deal in record.deals:
        yield Text()
        yield from _deal(deal, tell, secret=_is_live(record, deal))
        score = tuple(map(add, deal.score, deal.points))
        if deal.finished and max(score) >= record.rules.game_points:
            games += 1
            yield from (Text(line, "bold") for line in tell.game_result(games, score, deal.rubber_points))
    yield Text()
    if record.finished:
        yield Text(tell.match_result(record.winners), "bold green")
    else:
        yield Text(f"{say('tell.unfinished_match')} {say('tell.score', tally=tell.tally(record.score))}")


def summary(record: Record) -> dict[str, Any]:
    """The same for programs."""
    deals = [
        {
            "points": deal.points,
            "finished": deal.finished,
            "dealer": deal.end.dealer,
            "maker": deal.end.maker,
            "trump": deal.end.trump,
            "alone": bool(deal.end.sitting_out),
            "tricks": deal.end.tricks_won,
        }
        for deal in record.deals
    ]
    return {
        "deals": deals,
        "score": record.score,
        "finished": record.finished,
        "rubber_points": record.rubber_points,
        "winners": record.winners,
    }


def _is_live(record: Record, deal: RecordedDeal) -> bool:
    return record.kind == "save" and not deal.finished


def _deal(recorded: RecordedDeal, tell: Narrator, secret: bool) -> Iterator[Text]:
    """A save's last deal is still to be played, so only what the whole table saw of it is told."""
    deal, say = recorded.end, tell.say
    yield coloured(tell.heading(recorded.number, deal), "bold")
    if not secret:
        yield from _hands(recorded, tell)
    history = list(deal.history_seen_by(None) if secret else recorded.stated_history)
    first_card = len(history) - sum(map(len, (*deal.flow.tricks, deal.trick)))
    yield from (coloured(f"  {tell.move(*made)}") for made in history[:first_card])
    size = deal.rules.players - len(deal.sitting_out)
    winners = iter(deal.flow.trick_winners)
    for number, at in enumerate(range(first_card, len(history), size), 1):
        yield coloured(f"  {tell.trick(number, history[at : at + size], next(winners, None))}")
    lines = tell.deal_result(deal, recorded.score) if deal.is_over else [say("tell.unfinished_deal")]
    yield from map(coloured, lines)


def _hands(recorded: RecordedDeal, tell: Narrator) -> art.Block:
    seats = range(tell.rules.players)
    hands = []
    for seat in seats:
        stated = recorded.end.ranking.arranged(recorded.stated_hand(seat))
        hands.append(coloured(" ".join(map(art.short, [*stated, *"?" * (HAND_SIZE - len(stated))]))))
    return art.beside([[Text()], [Text(tell.name(seat)) for seat in seats], hands], gap=2)
