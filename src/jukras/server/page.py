"""The built page's files, each compressed once."""

import gzip
import re
from functools import lru_cache
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from fastapi import APIRouter, Request, Response
from fastapi.responses import PlainTextResponse

from jukras.tables.refusals import refused

router = APIRouter()

# The system's own table of types cannot be trusted: on Windows it may call a script plain text.
_TYPES = {
    ".css": "text/css",
    ".html": "text/html",
    ".ico": "image/x-icon",
    ".js": "text/javascript",
    ".json": "application/json",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".txt": "text/plain",
    ".webmanifest": "application/manifest+json",
    ".webp": "image/webp",
    ".woff2": "font/woff2",
}
_FILE = re.compile(r"(?:[\w-]{1,60}/){0,4}[\w-][\w.-]{0,100}", re.ASCII)
_NOT_BUILT = "This installation of Jukras has no page. Install it again, which builds the page.\n"


class _File(NamedTuple):
    plain: bytes
    compressed: bytes
    tag: str


@lru_cache(maxsize=512)
def _loaded(path: Path, _modified: int) -> _File:
    plain = path.read_bytes()
    return _File(plain, gzip.compress(plain, mtime=0), f'W/"{sha256(plain).hexdigest()[:20]}"')


@router.api_route("/{name:path}", methods=["GET", "HEAD"])
def page_file(name: str, request: Request) -> Response:
    """A path with no extension is one of the page's own routes."""
    if name.startswith(("api/", "ws/")):
        raise refused("no_such_page")
    is_route = "." not in name.rpartition("/")[2]
    if not is_route and not _FILE.fullmatch(name):
        raise refused("no_such_page")
    path = request.app.state.settings.page / ("index.html" if is_route else name)
    try:
        file = _loaded(path, path.stat().st_mtime_ns)
    except OSError:
        if is_route:
            return PlainTextResponse(_NOT_BUILT, 503)
        raise refused("no_such_page") from None
    headers = {"cache-control": _caching(name, is_route), "etag": file.tag, "vary": "accept-encoding"}
    if request.headers.get("if-none-match") == file.tag:
        return Response(status_code=304, headers=headers)
    media_type = _TYPES.get(path.suffix, "application/octet-stream")
    if "gzip" in request.headers.get("accept-encoding", "") and len(file.compressed) < len(file.plain):
        return Response(file.compressed, 200, headers | {"content-encoding": "gzip"}, media_type)
    return Response(file.plain, 200, headers, media_type)


def _caching(name: str, is_route: bool) -> str:
    if is_route:
        return "no-cache"
    return "public, max-age=31536000, immutable" if name.startswith("assets/") else "public, max-age=86400"
