"""Jukras's own format, which docs/formats.md describes."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any, Final

from jukras.records.document import Fields
from jukras.records.errors import BadRecord, faulty_move, within_deal, within_heading
from jukras.records.players import Player, clean, distinct, listed, seated, seating_of, written
from jukras.records.record import Record, RecordedDeal
from jukras.records.replaying import with_seed
from jukras.rules import Deal, IllegalMove, Match, Rules, variant
from jukras.rules.errors import quoted
from jukras.rules.variants import RULE_NAMES, rule_values

FORMAT: Final = "jukras"
VERSION: Final = 1
# Every file names the rules that the format began with. One that leaves out a later rule has it off.
_FIRST_RULES = RULE_NAMES[: RULE_NAMES.index("canadian_loner") + 1]


def dumps(
    match: Match,
    secrets: bool = True,
    *,
    names: Sequence[str] | None = None,
    players: Sequence[Sequence[Player]] | None = None,
    shuffles: Sequence[Mapping[str, Any] | None] | None = None,
    terminal: Mapping[str, Any] | None = None,
) -> str:
    """A match as JSON: a save, or with `secrets=False` a record, which has no seed and no live deal.

    `names` has one name a seat. `players` has each deal's seating, and `shuffles` each deal's proof.
    `terminal` is what `jukras play` needs to seat the same players again.
    """
    if not isinstance(match, Match):
        raise TypeError(f"dumps writes a Match, not a {type(match).__name__}")
    rules = match.rules
    if names is None and players:
        names = [player.name for player in players[-1]]
    head: dict[str, object] = {
        "format": FORMAT,
        "version": VERSION,
        "variant": rules.name,
        "rules": {rule: value for rule, value in rule_values(rules).items() if value or rule in _FIRST_RULES},
        "starting_score": match.starting_score,
    }
    if names is not None:
        if len(names) != rules.players:
            raise ValueError(f"{rules.players} names are needed, not {len(names)}")
        head["names"] = [name or "" for name in names]
    if players:
        head["players"] = list(map(written, distinct(players)))
    if terminal is not None:
        head["terminal"] = dict(terminal)
    if secrets and match.seed is not None:
        head["seed"] = match.seed
    live = [match.deal] if secrets and match.deal and not match.deal.is_over else []
    seatings, proofs = iter(players or ()), iter(shuffles or ())
    entries = (_entry(deal, next(seatings, None), next(proofs, None)) for deal in (*match.deals, *live))
    # One line a deal keeps a long match readable, and a damaged line easy to find.
    deals = ",".join(f"\n  {json.dumps(entry)}" for entry in entries)
    lines = [f" {json.dumps(key)}: {json.dumps(value)}," for key, value in head.items()]
    return "\n".join(["{", *lines, f' "deals": [{deals}', " ]", "}", ""])


def read(document: Fields) -> Record:
    match = _opening(document)
    usual = seated(document.list_of("names", str, [""] * match.rules.players))
    if len(usual) != match.rules.players:
        raise document.wrong("names")
    entries, players, deals = document.deals(), listed(document), []
    for number, entry in enumerate(entries, 1):
        with within_deal(number):
            match, deal = _with_deal(match, entry, number, last=number == len(entries))
            deals.append(replace(deal, players=seating_of(entry, players, usual)))
    if document.raw.get("seed") is not None:
        match = with_seed(match, document.get("seed", str))
    return Record(
        kind="record" if match.seed is None and match.turn is None else "save",
        rules=match.rules,
        names=tuple(player.name for player in usual),
        deals=tuple(deals),
        score=match.score,
        rubber_points=match.rubber_points,
        winners=match.winners,
        finished=match.is_over,
        match=match,
        terminal=document.get("terminal", dict, {}),
    )


def _entry(
    deal: Deal, seating: Sequence[Player] | None, shuffle: Mapping[str, Any] | None
) -> dict[str, object]:
    entry = {
        "seats": None if seating is None else [player.id for player in seating],
        "dealer": deal.dealer,
        "hands": deal.dealt,
        "upcard": deal.upcard,
        "moves": [move for _, move in deal.history],
        "points": deal.points if deal.is_over else None,
        "shuffle": None if shuffle is None else dict(shuffle),
    }
    return {key: value for key, value in entry.items() if value is not None}


def _opening(document: Fields) -> Match:
    if document.raw.get("format") != FORMAT:
        raise BadRecord("file_foreign")
    if (version := document.get("version", int)) != VERSION:
        raise BadRecord("file_version", version=quoted(version))
    # The cards come from the file even if it has a seed, which only deals what comes after them.
    with within_heading():
        return Match.start(_rules(document), score=document.list_of("starting_score", int), auto_deal=False)


def _rules(document: Fields) -> Rules:
    values = document.get("rules", dict)
    for rule in _FIRST_RULES:
        if rule not in values:
            raise BadRecord("field_missing", field=f"rules.{rule}")
    if "name" in values:
        raise document.part("rules").wrong("name")
    return replace(variant("classic", **values), name=clean(document.get("variant", str, "classic")))


def _with_deal(before: Match, entry: Fields, number: int, last: bool) -> tuple[Match, RecordedDeal]:
    hands, upcard, dealer = entry.list_of("hands", list), entry.get("upcard", str), entry.get("dealer", int)
    match = before.next_deal(hands, upcard, dealer)
    moves = entry.list_of("moves", str)
    for place, move in enumerate(moves, 1):
        try:
            # Once a deal is over the match would speak of the next one, so the deal itself answers.
            if match.deal and match.deal.is_over:
                match.deal.apply(move)
            match = match.apply(move)
        except IllegalMove as error:
            raise faulty_move(error, number, place, match.turn) from None
    deal = match.deal
    assert deal is not None
    if deal.is_over:
        points = entry.list_of("points", int)
        if tuple(points) != deal.points:
            raise BadRecord(
                "wrong_points", deal=number, written=quoted(points), earned=str(list(deal.points))
            )
    elif not last or entry.raw.get("points") is not None:
        raise BadRecord("moves_missing", deal=number, number=len(moves) + 1)
    return match, RecordedDeal(
        number,
        deal,
        before.score,
        before.rubber_points,
        shuffle=entry.get("shuffle", dict, {}) or None,
        deals_left=before.deals_left,
        ends_game=len(match.games) > len(before.games),
    )
