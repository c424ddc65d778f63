"""Reading Euchre Game Notation: a game's rules, players and score. `egn_deal` reads each deal."""

from dataclasses import replace
from typing import Final

from jukras.records.document import Fields
from jukras.records.egn_deal import read_deal
from jukras.records.egn_guesses import has_gaps, read_with_gaps
from jukras.records.egn_rules import limits, read_rules
from jukras.records.errors import BadRecord, within_deal, within_heading
from jukras.records.players import seated
from jukras.records.record import Record, RecordedDeal
from jukras.rules.errors import quoted
from jukras.rules.scoring import is_game_over

FILE_TYPE: Final = "Euchre Game Notation"
MOST_WITH_GAPS: Final = 100
"""Such a deal is read once for each card and call that could fill its gaps."""


def read(document: Fields) -> Record:
    check_version(document)
    check_deals([document])
    metadata = document.part("metadata")
    with within_heading():
        rules = read_rules(metadata)
    target, deal_limit = limits(metadata.part("ruleset", {}))
    score, players = _initial_score(metadata), seated(_names(metadata))
    deals: list[RecordedDeal] = []
    finished = 0
    for number, entry in enumerate(document.deals(), 1):
        with within_deal(number):
            deal = (read_with_gaps if has_gaps(entry) else read_deal)(entry, rules, number)
        left = rules.game_deals and max(rules.game_deals - finished, 1)
        deals.append(replace(deal, score=score, players=players, deals_left=left))
        score, finished = deals[-1].score_after, finished + deal.finished
    ended = (target > 0 and is_game_over(rules, score)) or 0 < deal_limit <= finished
    if deals:
        deals[-1] = replace(deals[-1], ends_game=ended)
    return Record(
        kind="egn",
        rules=rules,
        names=tuple(player.name for player in players),
        deals=tuple(deals),
        score=score,
        rubber_points=(0,) * rules.players,
        winners=tuple(seat for seat, points in enumerate(score) if ended and points == max(score)),
        finished=ended,
        has_target=bool(target or rules.game_deals),
    )


def check_version(document: Fields) -> None:
    version = document.get("version", str)
    if version.partition(".")[0] != "1":
        raise BadRecord("file_version", version=quoted(version))


def check_deals(games: list[Fields]) -> None:
    if any(isinstance(deal, str) for game in games for deal in game.get("deals", list)):
        raise BadRecord("egn_packed")
    deals = Fields({"deals": [deal for game in games for deal in game.get("deals", list)]}).deals()
    if sum(map(has_gaps, deals)) > MOST_WITH_GAPS:
        raise BadRecord("egn_too_many_gaps", most=MOST_WITH_GAPS)


def _initial_score(metadata: Fields) -> tuple[int, ...]:
    sides = metadata.list_of("initialScore", int, [])
    if len(sides) > 2 or not all(0 <= points < 10**6 for points in sides):
        raise metadata.wrong("initialScore")
    return (*sides, 0, 0)[:2] * 2


def _names(metadata: Fields) -> tuple[str, ...]:
    players = [*metadata.get("players", list, [])[:4], "", "", "", ""][:4]
    names = [player.get("name") if isinstance(player, dict) else player for player in players]
    return tuple(name if isinstance(name, str) else "" for name in names)
