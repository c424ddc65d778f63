"""A file told deal by deal, for `jukras replay`."""

from collections.abc import Iterator

from rich.text import Text

from jukras.cli.terminal import art
from jukras.cli.terminal.art import coloured
from jukras.cli.terminal.narrator import Narrator
from jukras.records import Record, RecordedDeal
from jukras.rules.cards import HAND_SIZE
from jukras.words import Words


def transcript(record: Record, say: Words) -> Iterator[Text]:
    narrator = Narrator(say, record.rules, record.names)
    yield Text(narrator.title(), "bold")
    if record.has_target:
        yield from (Text(f"  {rule}") for rule in narrator.house_rules())
    for number, game in enumerate(record.games, 1):
        for deal in game:
            narrator = Narrator(say, record.rules, [player.name for player in deal.players])
            yield Text()
            if deal is game[0] and any(deal.score):
                yield Text(say("tell-starting_score", tally=narrator.tally(deal.score)))
            yield from _deal(deal, narrator, secret=record.kind == "save" and not deal.finished)
            if deal.ends_game:
                lines = narrator.game_result(number, deal.score_after, deal.rubber_points)
                yield from (Text(line, "bold") for line in lines)
    yield Text()
    if record.winners:
        yield Text(narrator.match_result(record.winners), "bold green")
    elif record.finished:
        yield Text(say("tell-no_winner"))
    else:
        yield Text(f"{say('tell-unfinished_match')} {say('tell-score', tally=narrator.tally(record.score))}")


def _deal(recorded: RecordedDeal, narrator: Narrator, secret: bool) -> Iterator[Text]:
    """A save's last deal is still to be played, so only what the whole table saw of it is told."""
    deal = recorded.end
    yield coloured(narrator.heading(recorded.number, deal, recorded.upcard_stated), "bold")
    if not secret:
        yield from _hands(recorded, narrator)
    history = list(deal.history_seen_by(None) if secret else recorded.stated_history)
    first_card = len(history) - sum(map(len, (*deal.flow.tricks, deal.trick)))
    yield from (coloured(f"  {narrator.move(*made)}") for made in history[:first_card])
    size = deal.rules.players - len(deal.sitting_out)
    winners = iter(deal.flow.trick_winners)
    for number, at in enumerate(range(first_card, len(history), size), 1):
        yield coloured(f"  {narrator.trick(number, history[at : at + size], next(winners, None))}")
    yield from map(coloured, narrator.deal_result(deal, recorded.score))


def _hands(recorded: RecordedDeal, narrator: Narrator) -> art.Block:
    seats = range(narrator.rules.players)
    hands = []
    for seat in seats:
        stated = recorded.end.ranking.arranged(recorded.stated_hand(seat))
        hands.append(coloured(narrator.cards(*stated, *"?" * (HAND_SIZE - len(stated)))))
    return art.table(map(narrator.name, seats), hands)
