"""Answers in JSON, files and QR codes, and the status that goes with each refusal."""

import io
import json
from collections.abc import AsyncIterator
from typing import Any

import segno
from fastapi import Response
from fastapi.responses import JSONResponse, StreamingResponse

from jukras.protocol.common import described
from jukras.rules.errors import Refusal

_STATUS = {
    f"table.{reason}": status
    for status, reasons in {
        403: (
            "foreign_origin",
            "not_joined",
            "not_seated",
            "host_only",
            "no_player",
            "signed_out",
            "bad_link",
            "closed",
            "removed",
        ),
        404: (
            "not_found",
            "no_such_code",
            "no_such_match",
            "no_such_page",
            "no_such_day",
            "not_listed",
            "list_off",
        ),
        408: ("too_slow",),
        409: ("no_vacancy",),
        410: ("damaged",),
        413: ("too_large",),
        429: ("too_fast", "too_many_guesses", "too_many_new_tables", "too_many_new_players"),
        503: ("busy", "not_saved", "too_many_tables", "analysis_busy"),
    }.items()
    for reason in reasons
} | {
    "coach.hints_off": 403,
    "coach.upload_gone": 404,
    "coach.no_such_deal": 404,
    "coach.warming": 503,
    "night.organiser_only": 403,
    "night.not_found": 404,
    "night.damaged": 410,
    "night.too_many": 429,
    "practice.no_such_puzzle": 404,
}


class Json(JSONResponse):
    """Takes dataclasses too. It is ASCII, since UTF-8 cannot hold a lone surrogate, and others' text can."""

    def render(self, content: Any) -> bytes:
        return json.dumps(content, allow_nan=False, default=vars, separators=(",", ":")).encode()


def refusal_response(refusal: Refusal) -> Response:
    return Json({"error": described(refusal)}, _STATUS.get(refusal.code, 422))


def download(name: str, content: str | bytes | AsyncIterator[bytes]) -> Response:
    kind = "text/csv" if name.endswith(".csv") else "application/json"
    saved = {"content-disposition": f'attachment; filename="jukras-{name}"'}
    if isinstance(content, str | bytes):
        return Response(content, headers=saved, media_type=kind)
    return StreamingResponse(content, headers=saved, media_type=kind)


def qr_image(text: str) -> Response:
    image = io.BytesIO()
    segno.make_qr(text, error="m").save(image, kind="svg", scale=8, light="#fff", omitsize=True)
    return Response(image.getvalue(), media_type="image/svg+xml")
