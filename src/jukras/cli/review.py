"""`jukras review`."""

from collections.abc import Sequence
from dataclasses import asdict
from typing import Annotated, Any

import typer

from jukras.cli.options import FileArgument, JsonOption, LangOption, words_for
from jukras.cli.output import make_console, print_json, progress_bar
from jukras.cli.terminal.coaching import announce_compiling
from jukras.cli.terminal.reviewing import Report
from jukras.coach import jobs, recorded
from jukras.coach.assumptions import TableKind, checked_table
from jukras.coach.results import Decision
from jukras.coach.totals import Reviewed, costliest_of, player_totals, totals
from jukras.records import Record, RecordedDeal, read_record
from jukras.rules.errors import Refusal
from jukras.rules.variants import checked_seat
from jukras.words import Words


def command(
    file: FileArgument,
    deal: Annotated[int | None, typer.Option(metavar="N")] = None,
    seat: Annotated[int | None, typer.Option(metavar="N")] = None,
    table: Annotated[str | None, typer.Option(metavar="people|bots")] = None,
    as_json: JsonOption = False,
    lang: LangOption = None,
) -> None:
    language, record = words_for(lang).language, read_record(file)
    say = Words(language, joker=record.rules.joker)
    if seat is not None:
        checked_seat(record.rules, seat)
    deals = recorded.reviewable(record) if deal is None else [recorded.deal_numbered(record, deal)]
    if not deals and not as_json:
        raise Refusal("coach.nothing_to_review")

    among = None if table is None else checked_table(table.lower())
    announce_compiling(say)
    reviewed = _reviewed(record, deals, among, say)
    if as_json:
        print_json(_document(record, reviewed, seat, say))
        return
    console = make_console()
    report = Report(record, reviewed, seat, say, console.width)
    for line in report.whole_match() if deal is None else report.step_by_step(deals[0]):
        console.print(line)


def _reviewed(record: Record, deals: Sequence[RecordedDeal], table: TableKind | None, say: Words) -> Reviewed:
    reviewed: dict[int, list[Decision]] = {deal.number: [] for deal in deals}
    steps = [(deal, step) for deal in deals for step in recorded.decision_steps(deal)]
    with progress_bar() as bar:
        for deal, step in bar.track(steps, description=say("coach.review.working")):
            assumed = recorded.assumptions_for(record, deal)
            reviewed[deal.number].append(jobs.decision(deal, step, assumed.at(table) if table else assumed))
    return reviewed


def _document(record: Record, reviewed: Reviewed, seat: int | None, say: Words) -> dict[str, Any]:
    rules, document, whole = record.rules, asdict(jobs.overview(record)), totals(record, reviewed)
    outlines = {outline["number"]: outline for outline in document["deals"]}
    seats = [player_totals(rules, reviewed, recorded.seats_at(record, at)) for at in range(rules.players)]

    def worded(decisions: Sequence[Decision]) -> list[dict[str, Any]]:
        return [_worded(each, outlines[each.deal]["players"][each.seat], say) for each in decisions]

    return document | {
        "deals": [
            outlines[number] | {"decisions": worded([each for each in made if seat in (None, each.seat)])}
            for number, made in reviewed.items()
        ],
        "costliest": worded(costliest_of(reviewed, seat)),
        "players": [
            player._asdict() | asdict(own) | {"costliest": worded(own.costliest)}
            for player, own in zip(record.players, whole.players, strict=True)
        ],
        "seats": [{"decisions": own.decisions, "mistakes": own.mistakes, "cost": own.cost} for own in seats],
        # Here `play` is in the order of the sides, not from the side's own.
        "split": [
            asdict(own.split) | {"play": own.split.play[-side:] + own.split.play[:-side]}
            for side, own in enumerate(seats[: rules.sides])
        ],
    }


def _worded(decision: Decision, player: int, say: Words) -> dict[str, Any]:
    fields = asdict(decision)
    moves = fields.pop("advice")["moves"]
    reason, table = decision.advice.reason(say.language), decision.advice.table
    return fields | {"player": player, "moves": moves, "reason": reason, "table": table}
