"""The built page's files."""

import mimetypes

from fastapi import APIRouter, Request, Response
from fastapi.responses import PlainTextResponse
from fastapi.staticfiles import StaticFiles

from jukras.server.parts import TheServer
from jukras.table.refusals import refused

router = APIRouter()

_NOT_BUILT = "This installation of Jukras has no page. Install it again, which builds the page.\n"

# Windows's registry may call these plain text, and a browser would then refuse them.
mimetypes.add_type("text/css", ".css")
mimetypes.add_type("text/javascript", ".js")
mimetypes.add_type("image/svg+xml", ".svg")


@router.api_route("/{name:path}", methods=["GET", "HEAD"])
async def page_file(name: str, request: Request, server: TheServer) -> Response:
    """A path with no extension is one of the page's own routes."""
    if name.startswith(("api/", "ws/")):
        raise refused("no_such_page")
    folder = server.settings.page
    if "." not in name.rpartition("/")[2]:
        name = "index.html"
        if not (folder / name).is_file():
            return PlainTextResponse(_NOT_BUILT, 503)
    response = await StaticFiles(directory=folder, check_dir=False).get_response(name, request.scope)
    response.headers["cache-control"] = caching(name)
    return response


def caching(name: str) -> str:
    if name == "index.html":
        return "no-cache"
    return "public, max-age=31536000, immutable" if name.startswith("assets/") else "public, max-age=86400"
