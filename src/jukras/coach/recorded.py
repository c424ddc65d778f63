"""What of a record may be shown and judged: never a live deal, nor a card that the file does not state."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Literal

from jukras.coach.assumptions import Assumptions
from jukras.records import Record, RecordedDeal
from jukras.records.players import Player
from jukras.records.replaying import match_of
from jukras.rules import Match, View, variant
from jukras.rules.errors import Refusal
from jukras.rules.flow import Phase
from jukras.rules.moves import UNSEEN, History
from jukras.rules.scoring import is_game_over

Seats = Sequence[tuple[RecordedDeal, int]]
"""Someone's part in a match: each deal that he played, with his seat in it."""


def reviewable(record: Record) -> tuple[RecordedDeal, ...]:
    return tuple(
        deal for deal in record.deals if deal.upcard_stated and (deal.finished or record.kind == "egn")
    )


def assumptions_for(record: Record, deal: RecordedDeal) -> Assumptions:
    """Whoever the file does not name as a bot is a person."""
    return Assumptions(tuple(player.bot for player in deal.players), has_target=record.has_target)


def seats_of(record: Record, player: Player) -> Seats:
    return [
        (deal, seat)
        for deal in reviewable(record)
        for seat, sitter in enumerate(deal.players)
        if sitter.id == player.id
    ]


def seats_at(record: Record, seat: int) -> Seats:
    """One seat throughout, whoever sat in it."""
    return [(deal, seat) for deal in reviewable(record)]


def deal_numbered(record: Record, number: int) -> RecordedDeal:
    for deal in reviewable(record):
        if deal.number == number:
            return deal
    raise Refusal("coach.no_such_deal", number=number)


def known_steps(deal: RecordedDeal) -> int:
    """The number of moves before the first card that is played but not named."""
    return min((at for at in deal.guessed_moves if deal.moves[at].kind == "card"), default=len(deal.moves))


def history_seen(deal: RecordedDeal, step: int, seat: int | None) -> History:
    """The moves before a step as a seat saw them, less the cards that the file does not state."""
    return tuple(
        (mover, UNSEEN[move.kind] if at in deal.guessed_moves else move)
        for at, (mover, move) in enumerate(deal.positions[step].history_seen_by(seat))
    )


def skipped(deal: RecordedDeal, step: int) -> Literal["forced", "unknown"] | None:
    """Why the move at a step cannot be judged."""
    position = deal.positions[step]
    seat = position.turn or 0
    seen = position.history_seen_by(seat)
    # A dealer's own unrecorded discard is no obstacle: it is sampled, like the other unseen cards.
    gaps = [at for at in deal.guessed_moves if at < step and seen[at][1].card]
    if (
        step in deal.guessed_moves
        or not deal.knows_hand(seat, step)
        or any(deal.positions[at].phase is not Phase.EXCHANGE for at in gaps)
    ):
        return "unknown"
    return "forced" if len(position.legal_moves) == 1 else None


def decision_steps(deal: RecordedDeal) -> list[int]:
    return [step for step in range(known_steps(deal)) if not skipped(deal, step)]


def view_at(deal: RecordedDeal, step: int, has_target: bool) -> View:
    """What the seat on turn knew, as far as the file tells."""
    view = deal.positions[step].view(deal.positions[step].turn or 0)
    return replace(
        view,
        history=history_seen(deal, step, view.seat),
        score=deal.score if has_target else view.score,
        rubber_points=deal.rubber_points,
        deals_left=deal.deals_left,
    )


def can_play_again(deal: RecordedDeal, step: int) -> bool:
    """A table would show every card at the deal's end, so every one must be stated."""
    known = not deal.placeholders and all(at >= step for at in deal.guessed_moves)
    return known and 0 <= step <= known_steps(deal) and not deal.positions[step].is_over


def match_at(record: Record, deal: RecordedDeal, step: int) -> Match:
    """The match before a step, to be played on from there."""
    if not can_play_again(deal, step):
        raise Refusal("coach.cannot_replay")
    if record.match is not None:
        earlier = [each.end for each in record.deals[: deal.number - 1]]
        return match_of(record.rules, [*earlier, deal.positions[step]], record.match.starting_score)
    # EGN's deals need not make a match, so this one is the first of a new game.
    has_score = record.has_target and not is_game_over(record.rules, deal.score)
    target = record.rules.game_points if record.has_target else variant("american").game_points
    rules = replace(record.rules, game_points=target, game_deals=deal.deals_left)
    return match_of(rules, [deal.positions[step]], deal.score if has_score else None)
