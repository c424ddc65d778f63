"""The site that plays with no network, under a server that was started with `--offline`."""

import mimetypes

from fastapi import APIRouter, Response
from fastapi.responses import RedirectResponse

from jukras.server.page import caching
from jukras.server.parts import TheServer
from jukras.table.refusals import refused

router = APIRouter()

OFFLINE = "/offline/"


@router.api_route(OFFLINE.rstrip("/"), methods=["GET", "HEAD"])
async def to_the_site() -> Response:
    return RedirectResponse(OFFLINE)


@router.api_route(OFFLINE + "{name:path}", methods=["GET", "HEAD"])
async def site_file(name: str, server: TheServer) -> Response:
    name = name or "index.html"
    if (content := server.settings.offline.get(name)) is None:
        raise refused("no_such_page")
    # Its service worker also stands in for the server's own page.
    headers = {"cache-control": caching(name), "service-worker-allowed": "/"}
    if name.startswith("runtime/"):
        headers["content-encoding"] = "identity"  # It is compressed already.
    return Response(content, headers=headers, media_type=mimetypes.guess_type(name)[0])
