"""`jukras review`."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from jukras.cli.options import JsonOption, LangOption, words_for
from jukras.cli.output import make_console, print_json, progress_bar
from jukras.cli.terminal.coaching import announce_compiling
from jukras.coach import stated
from jukras.coach.errors import CoachRefusal
from jukras.coach.phrases import spoken
from jukras.records import Record, RecordedDeal, read_record
from jukras.rules.variants import checked_seat
from jukras.words import Words

if TYPE_CHECKING:
    from jukras.coach.review import Decision


def command(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A save, a record or an EGN file.")],
    deal: Annotated[
        int | None, typer.Option(metavar="N", help="Step through this deal, with every decision's figures.")
    ] = None,
    seat: Annotated[
        int | None, typer.Option(metavar="N", help="Show only this seat's cards and decisions, from 0.")
    ] = None,
    as_json: JsonOption = False,
    lang: LangOption = None,
) -> None:
    """Judge every decision of a match by what its player could know, and tell luck from play."""
    say, record = words_for(lang), read_record(file)
    if seat is not None:
        checked_seat(record.rules, seat)
    deals = stated.reviewable(record) if deal is None else [stated.deal_numbered(record, deal)]
    if not deals and not as_json:
        raise CoachRefusal("coach.nothing_to_review")

    announce_compiling(say)
    from jukras.cli.terminal.reviewing import Report

    reviewed = _reviewed(record, deals, say)
    if as_json:
        print_json(_document(record, reviewed, seat, say))
        return
    console = make_console()
    report = Report(record, reviewed, seat, say, console.width)
    for line in report.whole_match() if deal is None else report.step_by_step(deals[0]):
        console.print(line)


def _reviewed(record: Record, deals: Sequence[RecordedDeal], say: Words) -> dict[int, list[Decision]]:
    from jukras.coach.review import review_step

    reviewed: dict[int, list[Decision]] = {deal.number: [] for deal in deals}
    steps = [(deal, step) for deal in deals for step in stated.decision_steps(deal)]
    with progress_bar() as bar:
        for deal, step in bar.track(steps, description=say("coach.review.working")):
            reviewed[deal.number].append(review_step(record, deal, step))
    return reviewed


def _document(
    record: Record, reviewed: dict[int, list[Decision]], seat: int | None, say: Words
) -> dict[str, Any]:
    from jukras.coach import overview

    def worded(decision: Decision) -> dict[str, Any]:
        fields = asdict(decision)
        advice = fields.pop("advice")
        return fields | {"moves": advice["moves"], "reason": spoken(decision.advice.reason, say)}

    document, totals = overview.match_document(record), overview.totals(record, reviewed)
    document["deals"] = [
        deal | {"decisions": [worded(each) for each in reviewed[deal["number"]] if seat in (None, each.seat)]}
        for deal in document["deals"]
        if deal["number"] in reviewed
    ]
    costliest = totals.costliest if seat is None else totals.costliest_by_seat[seat]
    return document | {
        "costliest": list(map(worded, costliest)),
        "seats": list(map(asdict, totals.seats)),
        "split": list(map(asdict, totals.split)),
    }
