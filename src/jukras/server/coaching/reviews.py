"""The review of a table's match or of an uploaded file. The page asks for it a deal at a time."""

from collections.abc import Sequence
from typing import Annotated

from fastapi import APIRouter, Depends, Request, Response

from jukras import pictures
from jukras.coach import recorded
from jukras.coach.results import Decision, Overview
from jukras.coach.totals import totals
from jukras.protocol.coach import EgnGame, PlayAgain, Review, ReviewedDeal, Step, UploadId
from jukras.protocol.commands import OptionChanges
from jukras.protocol.common import described
from jukras.protocol.routes import TableId
from jukras.records import BadRecord, RecordedDeal
from jukras.rules.errors import Refusal
from jukras.rules.variants import rule_values
from jukras.server.coaching.cache import OpenRecord
from jukras.server.cookies import MaybePlayer, device_if_allowed
from jukras.server.parts import TheServer
from jukras.server.responses import Json, download, refusal_response
from jukras.table.fairness import digest
from jukras.table.options import chosen

router = APIRouter()


async def _opened(review: str, server: TheServer, player: MaybePlayer) -> OpenRecord:
    return await server.reviews.open(review, player)


Opened = Annotated[OpenRecord, Depends(_opened)]


@router.post("/api/uploads")
async def upload(request: Request, server: TheServer, name: str = "") -> Response:
    return Json(UploadId(id=await server.reviews.upload(await request.body(), name)))


@router.get("/api/reviews/{review}")
async def whole_match(review: str, opened: Opened, server: TheServer) -> Response:
    overview = await server.reviews.overview(opened)
    return await server.registry.in_background(lambda: Json(_review(review, opened, overview)))


@router.get("/api/reviews/{review}/deals/{number}")
async def one_deal(opened: Opened, number: int, server: TheServer) -> Response:
    deal = recorded.deal_numbered(opened.record, number)
    decisions = await server.reviews.judge(opened, deal)
    steps = await server.registry.in_background(_steps, deal, decisions)
    return await server.registry.in_background(Json, ReviewedDeal(number=number, steps=steps))


@router.get("/api/reviews/{review}/summary")
async def summary(opened: Opened, server: TheServer) -> Response:
    record = opened.record
    found = {deal.number: server.reviews.judged(record, deal) for deal in recorded.reviewable(record)}
    judged = {number: decisions for number, decisions in found.items() if decisions is not None}
    return await server.registry.in_background(lambda: Json(totals(record, judged)))


@router.post("/api/reviews/{review}/again")
async def play_again(opened: Opened, wanted: PlayAgain, request: Request, server: TheServer) -> Response:
    record, level = opened.record, chosen(OptionChanges(level=wanted.level), server.settings.bot).level
    deal = recorded.deal_numbered(record, wanted.deal)
    match = await server.registry.in_background(recorded.match_at, record, deal, wanted.step)
    server.count("new_table", request)
    key, device = digest(wanted.token), await device_if_allowed(request, server)
    table = await server.registry.create_from(key, wanted.name, level, match, wanted.seat, device)
    return Json(TableId(id=table))


@router.get("/api/reviews/{review}/games/{number}.egn")
async def download_egn(opened: Opened, number: int, server: TheServer) -> Response:
    games = await server.registry.in_background(lambda: opened.egn)
    if not 1 <= number <= len(games):
        raise Refusal("coach.no_such_game", number=number)
    if isinstance(game := games[number - 1], BadRecord):
        return refusal_response(game)
    return download(f"game-{number}.egn", game)


def _review(review: str, opened: OpenRecord, overview: Overview) -> Review:
    from_table = opened.revision is not None
    return {
        "id": review,
        "kind": overview.kind,
        "variant": overview.variant,
        "rules": rule_values(opened.record.rules),
        "names": [None if from_table and each.bot else each.name for each in opened.record.deals[-1].players],
        "players": [
            {"name": each.name, "bot": each.bot is not None, "person": None if each.bot else each.id}
            for each in overview.players
        ],
        "has_target": overview.has_target,
        "finished": overview.finished,
        "winners": overview.winners,
        "score": overview.score,
        "rubber_points": overview.rubber_points,
        "deals": overview.deals,
        "chances": overview.chances,
        "cards": overview.cards,
        "player_cards": overview.player_cards,
        "egn": _egn_games(opened),
    }


def _egn_games(opened: OpenRecord) -> list[EgnGame]:
    try:
        return [
            {"game": number, "error": described(game) if isinstance(game, BadRecord) else None}
            for number, game in enumerate(opened.egn, 1)
        ]
    except BadRecord:
        return []


def _steps(deal: RecordedDeal, decisions: Sequence[Decision]) -> list[Step]:
    """One for each move that the file states, and one for the position after them."""
    last, by_step = recorded.known_steps(deal), {decision.step: decision for decision in decisions}
    seen = [recorded.history_seen(deal, last, seat) for seat in range(deal.end.rules.players)]
    return [
        {
            "picture": pictures.of_step(deal, step),
            "seat": seat,
            "move": move,
            "told": [history[step][1] for history in seen] if move else [],
            "decision": by_step.get(step),
            "skipped": recorded.skipped(deal, step) if move else None,
            "again": recorded.can_play_again(deal, step),
        }
        for step, (seat, move) in enumerate([*deal.stated_history[:last], (None, None)])
    ]
