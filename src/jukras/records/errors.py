"""Why a file is refused, and where in it the fault lies. Deals, moves and games count from 1."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import ClassVar

from jukras.rules.errors import BadRules, BadSetup, IllegalMove, NotAMove, Refusal, quoted

_AT_MOVE = "deal {deal}, move {number} ({move})"


class BadRecord(Refusal):
    """A file that cannot be read or written. The value `reason`, if there is one, is another refusal."""

    MESSAGES: ClassVar[dict[str, str]] = {
        "file_too_large": "the file is larger than the limit of {megabytes} MiB",
        "file_too_deep": "the file is nested deeper than the limit of {levels} levels",
        "file_too_many_deals": "the file has more deals than the limit of {most}",
        "file_empty": "the file is empty",
        "file_cut": "the file is cut short: it ends in line {line}, before its data does",
        "file_not_json": "the file is damaged: line {line}, column {column} is not valid JSON",
        "file_long_number": "the file is damaged: it has a number of thousands of digits",
        "file_foreign": "the file is not a Jukras save, a Jukras record or Euchre Game Notation",
        "file_not_an_object": "the file is not a Jukras save, record or EGN: it does not begin with {{",
        "file_version": "the file has format version {version}, which this release of Jukras cannot read",
        "field_missing": "the file has no {field}",
        "field_wrong": "the file's {field} cannot be {value}",
        "in_heading": "the file describes no possible match: {reason}",
        "in_deal": "deal {deal}: {reason}",
        "wrong_move": "deal {deal}, move {number}: {reason}",
        "move_not_held": _AT_MOVE + ": seat {seat} does not hold that card",
        "move_revokes": _AT_MOVE + ": seat {seat} must follow suit, since {led} was led",
        "wrong_points": "deal {deal}: the file gives the points {written}, but the moves give {earned}",
        "moves_missing": "deal {deal} is not played to its end: move {number} is missing",
        "egn_not_a_match": "Euchre Game Notation holds a list of deals, not a match that can go on",
        "egn_packed": "packed EGN (.egnb, or deals in base64) is not read: save it as plain .egn",
        "egn_rule": "the EGN rule {rule} = {value} is not played here",
        "egn_trick_size": "trick {trick} has {found} cards, where {needed} are played",
        "egn_bidding_unfinished": "cards are played before trump is made",
        "egn_impossible_hands": "no hands fit these tricks: too few cards are left of the suits needed",
        "export_twice": "the file is Euchre Game Notation already",
        "export_rule": "EGN cannot hold a match with {rule} = {value}",
        "export_move": "game {game} is left out: EGN cannot hold the move '{move}' of deal {deal}",
        "export_payoff": "game {game} is left out: EGN cannot hold {rule} = {value}, paid in deal {deal}",
        "export_too_long": "game {game} is left out: EGN holds at most {most} deals",
    }


@contextmanager
def within_heading() -> Iterator[None]:
    """Tell a refusal of the rules or the starting score as the file's fault."""
    try:
        yield
    except (BadRules, BadSetup) as error:
        raise BadRecord("in_heading", reason=error) from None


@contextmanager
def within_deal(deal: int) -> Iterator[None]:
    """Add the deal's number to any refusal that does not yet name it."""
    try:
        yield
    except Refusal as error:
        if "deal" in error.values:
            raise
        raise BadRecord("in_deal", deal=deal, reason=error) from None


def faulty_move(error: IllegalMove | BadSetup, deal: int, number: int, seat: int | None) -> BadRecord:
    """A refused move, told of a seat in a file and not to a player at the table."""
    place = {"deal": deal, "number": number, "move": quoted(error.values.get("move", ""))}
    if error.code == "not_in_hand":
        return BadRecord("move_not_held", seat=seat, **place)
    if "led" in error.values:
        return BadRecord("move_revokes", seat=seat, led=error.values["led"], **place)
    if isinstance(error, NotAMove | BadSetup):
        place["move"] = error.values["text"]
    return BadRecord("wrong_move", reason=error, **place)
