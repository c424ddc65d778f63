"""The route behind the printed chart and score cards."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from threading import Semaphore

from fastapi import APIRouter, Request, Response

from jukras.nights import names
from jukras.nights.rotation import MAX_PLAYERS, MAX_ROUNDS, MIN_PLAYERS, plan, round_robin
from jukras.protocol.rotation import Rotation, RotationWanted
from jukras.rules.errors import Refusal
from jukras.server.parts import TheServer
from jukras.server.responses import Json
from jukras.table.refusals import refused

router = APIRouter()

# A plan can take a second or two, so it has a thread of its own and a short queue.
_planner, _places = ThreadPoolExecutor(1, "jukras-rotation"), Semaphore(4)


@router.post("/api/rotation")
async def rotation(wanted: RotationWanted, request: Request, server: TheServer) -> Response:
    server.count("rotation", request)
    if not _places.acquire(blocking=False):
        raise refused("busy")
    planning = _planner.submit(lambda: Json(_rotation(wanted)))
    planning.add_done_callback(lambda _: _places.release())
    return await asyncio.wrap_future(planning)


def _rotation(wanted: RotationWanted) -> Rotation:
    typed = names.listed(wanted.players) if isinstance(wanted.players, str) else []
    count = len(typed) if isinstance(wanted.players, str) else wanted.players
    if not MIN_PLAYERS <= count <= MAX_PLAYERS:
        raise Refusal("rotation.players", least=MIN_PLAYERS, most=MAX_PLAYERS, count=count)
    if not 1 <= wanted.rounds <= MAX_ROUNDS:
        raise Refusal("rotation.rounds", most=MAX_ROUNDS)
    if wanted.pairs and count % 2:
        raise Refusal("rotation.odd")
    if wanted.pairs:
        rounds = round_robin(
            [(each, each + 1) for each in range(1, count, 2)], wanted.rounds, seed=wanted.seed
        )
    else:
        rounds = plan(range(1, count + 1), wanted.rounds, seed=wanted.seed)
    return {
        "rounds": [{"tables": each.tables, "byes": each.byes} for each in rounds],
        "names": dict(enumerate(names.told_apart(typed), 1)) or None,
    }
