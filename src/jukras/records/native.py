"""Jukras's own format, which docs/formats.md describes."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any, Final

from jukras.records import egn
from jukras.records.document import Fields, parse_document
from jukras.records.errors import BadRecord, faulty_move, within_deal, within_heading
from jukras.records.record import Record, RecordedDeal
from jukras.rules import Deal, IllegalMove, Match, Rules, variant
from jukras.rules.errors import quoted
from jukras.rules.shuffle import seeded_deal
from jukras.rules.variants import RULE_NAMES

FORMAT: Final = "jukras"
VERSION: Final = 1


def dumps(
    match: Match,
    secrets: bool = True,
    *,
    names: Sequence[str] | None = None,
    shuffles: Sequence[Mapping[str, Any] | None] | None = None,
    terminal: Mapping[str, Any] | None = None,
) -> str:
    """A match as JSON: a save, or with `secrets=False` a record, which has no seed and no live deal.

    `names` has one name a seat, and `shuffles` a table's proof for each deal, in order.
    `terminal` is what `jukras play` needs to seat the same players again.
    """
    rules = match.rules
    head: dict[str, object] = {
        "format": FORMAT,
        "version": VERSION,
        "variant": rules.name,
        "rules": {rule: getattr(rules, rule) for rule in RULE_NAMES},
        "starting_score": match.starting_score,
    }
    if names is not None:
        if len(names) != rules.players:
            raise ValueError(f"{rules.players} names are needed, not {len(names)}")
        head["names"] = [name or "" for name in names]
    if terminal is not None:
        head["terminal"] = dict(terminal)
    if secrets and match.seed is not None:
        head["seed"] = match.seed
    live = [match.deal] if secrets and match.deal and not match.deal.is_over else []
    proofs = iter(shuffles or ())
    # One line a deal keeps a long match readable, and a damaged line easy to find.
    deals = ",".join(
        f"\n  {json.dumps(_written(deal, next(proofs, None)))}" for deal in (*match.deals, *live)
    )
    lines = [f" {json.dumps(key)}: {json.dumps(value)}," for key, value in head.items()]
    return "\n".join(["{", *lines, f' "deals": [{deals}', " ]", "}", ""])


def loads(text: str | bytes) -> Match:
    """The match in a save or a record, with every move judged again. Raises ValueError for a faulty file."""
    document = parse_document(text)
    if egn.is_egn(document):
        raise BadRecord("egn_not_a_match")
    return _replayed(document)[0]


def read(document: Fields) -> Record:
    match, deals = _replayed(document)
    names = document.list_of("names", str, [""] * match.rules.players)
    if len(names) != match.rules.players:
        raise document.wrong("names")
    return Record(
        kind="record" if match.seed is None and match.turn is None else "save",
        rules=match.rules,
        names=tuple(names),
        deals=tuple(deals),
        score=match.score,
        rubber_points=match.rubber_points,
        winners=match.winners,
        match=match,
        terminal=document.get("terminal", dict, {}),
    )


def _written(deal: Deal, shuffle: Mapping[str, Any] | None) -> dict[str, object]:
    entry = {
        "dealer": deal.dealer,
        "hands": deal.dealt,
        "upcard": deal.upcard,
        "moves": [move for _, move in deal.history],
        "points": deal.points if deal.is_over else None,
        "shuffle": None if shuffle is None else dict(shuffle),
    }
    return {key: value for key, value in entry.items() if value is not None}


def _replayed(document: Fields) -> tuple[Match, list[RecordedDeal]]:
    if document.raw.get("format") != FORMAT:
        raise BadRecord("file_foreign")
    if (version := document.get("version", int)) != VERSION:
        raise BadRecord("file_version", version=quoted(version))
    # The cards come from the file even if it has a seed, which only deals what comes after them.
    with within_heading():
        match = Match.start(_rules(document), score=document.list_of("starting_score", int), auto_deal=False)
    entries = document.deals()
    deals = []
    for number, entry in enumerate(entries, 1):
        with within_deal(number):
            match, deal = _with_deal(match, entry, number, last=number == len(entries))
        deals.append(deal)
    if document.raw.get("seed") is not None:
        seed = document.get("seed", str)
        match = replace(match, seed=seed)
        if match.turn is None and not match.is_over:
            match = replace(match, deal=seeded_deal(match.rules, seed, len(deals), match.next_dealer))
    return match, deals


def _rules(document: Fields) -> Rules:
    values = document.get("rules", dict)
    for rule in RULE_NAMES:
        if rule not in values:
            raise BadRecord("field_missing", field=f"rules.{rule}")
    if "name" in values:
        raise document.part("rules").wrong("name")
    return replace(variant("classic", **values), name=document.get("variant", str, "classic"))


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
        written = entry.list_of("points", int)
        if tuple(written) != deal.points:
            raise BadRecord(
                "wrong_points", deal=number, written=quoted(written), earned=str(list(deal.points))
            )
    elif not last or entry.raw.get("points") is not None:
        raise BadRecord("moves_missing", deal=number, number=len(moves) + 1)
    shuffle = entry.get("shuffle", dict, {}) or None
    return match, RecordedDeal(number, deal, before.score, before.rubber_points, shuffle=shuffle)
