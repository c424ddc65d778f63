"""The routes of puzzles and My game."""

from sqlite3 import Connection
from typing import Annotated

from fastapi import APIRouter, Depends, Path, Query, Response

from jukras.practice import habits, stock
from jukras.practice.disguise import disguised
from jukras.protocol.practice import Attempt, Mistakes, MyGame, PlayedMatches, PuzzleIndex
from jukras.protocol.routes import Done
from jukras.rules import judge
from jukras.rules.errors import Refusal
from jukras.server.cookies import MaybePlayer, ThePlayer
from jukras.server.parts import TheServer
from jukras.server.responses import Json
from jukras.store import practice as stored

router = APIRouter()

TREND_MATCHES = 100
HABIT_MATCHES = 50
_NOBODY = 0
_MOST_ID = 2**63 - 1


async def _asker(server: TheServer, player: MaybePlayer) -> int:
    """A visitor who has not played yet has empty pages."""
    if player is None:
        return _NOBODY
    await server.analyst.attend_to(player)
    return player


Asker = Annotated[int, Depends(_asker)]


@router.get("/api/puzzles")
async def themes(server: TheServer) -> PuzzleIndex:
    return await server.registry.in_background(stock.index)


@router.get("/api/puzzles/{theme}/{number}")
async def from_the_stock(theme: str, number: int, server: TheServer) -> Response:
    return Json(await server.registry.in_background(stock.shown, theme, number))


@router.get("/api/mistakes")
async def own_mistakes(player: Asker, server: TheServer, theme: str | None = None) -> Response:
    return Json(await server.store.query(_mistakes, player, theme))


@router.post("/api/mistakes/{number}")
async def answer(
    number: Annotated[int, Path(ge=1, le=_MOST_ID)],
    attempt: Attempt,
    player: ThePlayer,
    server: TheServer,
) -> Done:
    store = server.store
    if (found := await store.query(stored.mistake, player, number)) is None:
        raise Refusal("practice.no_such_puzzle")
    puzzle = disguised(found.puzzle, attempt.showing)
    move = judge.read_move(puzzle.view.rules, attempt.move)
    judge.check(puzzle.view.flow, puzzle.view.hand, move)
    await store.transact(stored.settle, player, number, attempt.showing, move in puzzle.answers)
    return {}


@router.get("/api/my-game")
async def my_game(player: Asker, server: TheServer) -> Response:
    return Json(await server.store.query(_my_game, player))


@router.get("/api/my-game/matches")
async def page_of_matches(
    player: ThePlayer, server: TheServer, before: Annotated[int | None, Query(ge=1, le=_MOST_ID)] = None
) -> PlayedMatches:
    return await server.store.query(stored.matches, player, before)


def _mistakes(database: Connection, player: int, theme: str | None) -> Mistakes:
    found = stored.next_mistake(database, player, theme)
    return {
        "count": stored.count_mistakes(database, player, theme),
        "next": None
        if found is None
        else {
            "id": found.id,
            "showing": found.misses,
            "puzzle": stock.as_shown(disguised(found.puzzle, found.misses)),
        },
        "waiting": stored.waiting(database, player),
    }


def _my_game(database: Connection, player: int) -> MyGame:
    analysed = stored.analysed(database, player, TREND_MATCHES)
    samples = [sample for _, sample in analysed[-HABIT_MATCHES:]]
    return {
        **stored.matches(database, player),
        "variants": stored.tallies(database, player, "variant"),
        "partners": stored.partners(database, player),
        "bids": stored.tallies(database, player, "bids"),
        "trend": [trend for trend, _ in analysed],
        "habits": [
            {"habit": habit, "theme": habits.theme_of(habit), "mistakes": mistakes, "cost": cost}
            for habit, mistakes, cost in habits.leaks(samples)
        ],
        "sample": len(samples),
        "least_sample": habits.LEAST_MATCHES,
        "waiting": stored.waiting(database, player),
        "puzzles": stored.count_mistakes(database, player),
    }
