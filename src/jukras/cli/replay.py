"""`jukras replay`."""

from typing import Any

from jukras.cli.options import FileArgument, JsonOption, LangOption, words_for
from jukras.cli.output import make_console, print_json
from jukras.cli.terminal.transcript import transcript
from jukras.records import Record, read_record


def command(file: FileArgument, as_json: JsonOption = False, lang: LangOption = None) -> None:
    say = words_for(lang)
    record = read_record(file)
    if as_json:
        print_json(_summary(record))
        return
    console = make_console()
    for line in transcript(record, say):
        console.print(line)


def _summary(record: Record) -> dict[str, Any]:
    deals = [
        {
            "points": deal.points,
            "finished": deal.finished,
            "dealer": deal.end.dealer,
            "maker": deal.end.maker,
            "trump": deal.end.trump,
            "alone": deal.end.alone,
            "tricks": deal.end.tricks_won,
        }
        for deal in record.deals
    ]
    return {
        "deals": deals,
        "score": record.score,
        "finished": record.finished,
        "rubber_points": record.rubber_points,
        "winners": record.winners,
    }
