"""What each viewer is shown of an evening. It is built up from what he may know."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from jukras.nights import decisions, planning, standings
from jukras.nights.state import NightState, Score, Settings
from jukras.protocol.nights import (
    NightLine,
    NightPerson,
    NightProgress,
    NightRound,
    NightScore,
    NightSections,
    NightSettings,
    NightTable,
)
from jukras.rules.variants import rule_values

LEADERS = 10
"""So many lines of the standings go to a phone, besides its own."""


class Viewer(NamedTuple):
    caller: decisions.Caller
    link: str
    whole: bool


def shown(state: NightState, deals: Mapping[str, int], viewers: Sequence[Viewer]) -> Iterator[NightSections]:
    """`deals` has the number that each online table has finished. The viewers are all that there are."""
    lines, seated = standings.standings(state), state.seated
    rounds = [_round(state, number, deals) for number in range(1, len(state.rounds) + 1)]
    looking = {viewer.caller.phone for viewer in viewers}
    people: list[NightPerson] = [
        {
            "id": n,
            "name": name,
            "present": present,
            "phone": bool(key),
            "away": state.settings.online and key not in looking,
            "partner": other,
            "seated": n in seated,
        }
        for n, (name, key, present, other) in state.people.items()
    ]
    public: NightSections = {
        "link": "",
        "settings": _settings(state.settings),
        "progress": _progress(state),
        "me": {"person": None, "organiser": False},
        "people": people,
        "round": rounds[-1] if rounds else None,
        "earlier": [],
        "plan": [],
        "standings": list(map(_line, lines)),
        "prizes": standings.prizes(lines) if state.stage == "over" else None,
    }
    phones, plan = {person.key: number for number, person in state.people.items()}, planning.current(state)
    for (phone, key), link, whole in viewers:
        person, organiser = phones.get(phone), key == state.key
        his: NightSections = {**public, "link": link, "me": {"person": person, "organiser": organiser}}
        if his["round"]:
            his["round"] = _with_own_table(state, his["round"], person, whole or organiser)
        if organiser:
            his["earlier"] = rounds[:-1]
            his["plan"] = [{"tables": each.tables, "byes": each.byes} for each in plan]
        yield his if whole or organiser else _for_a_phone(state, his, person)


def _settings(settings: Settings) -> NightSettings:
    options = settings.options
    return {
        "name": settings.name,
        "variant": options.rules.name,
        "rules": rule_values(options.rules),
        "level": options.level,
        "clock": options.clock,
        "rounds": settings.rounds,
        "pairs": settings.pairs,
        "online": settings.online,
        "same_deals": settings.same_deals,
        "bye": settings.bye,
        "minutes": settings.minutes,
        "joining": settings.joining,
        "pause": settings.pause,
    }


def _progress(state: NightState) -> NightProgress:
    return {
        "stage": state.stage,
        "players": len(planning.players(state)),
        "out": sum(not table.is_done for table in state.tables),
        "next_at": decisions.next_at(state),
        "sequel": state.sequel,
        "in_season": bool(state.season or state.sequel),
    }


def _round(state: NightState, number: int, deals: Mapping[str, int]) -> NightRound:
    played = state.rounds[number - 1]
    sealed = played.is_sealed
    return {
        "number": number,
        "started": played.started,
        "byes": played.byes,
        "tables": [
            {
                "number": place,
                "seats": table.seats,
                "version": table.version,
                "done": table.is_done,
                "score": None if sealed else _score(table.score),
                "id": None,
                "deals": 0 if table.is_done else deals.get(table.id or "", 0),
            }
            for place, table in enumerate(played.tables, 1)
        ],
    }


def _score(score: Score | None) -> NightScore | None:
    return score and {"points": score.points, "lone": score.lone, "by": score.by, "doubted": score.doubted}


def _with_own_table(state: NightState, public: NightRound, person: int | None, whole: bool) -> NightRound:
    tables: list[NightTable] = [
        {**each, "id": table.id} if person in table.seats else each
        for each, table in zip(public["tables"], state.tables, strict=True)
        if whole or person in table.seats
    ]
    return {**public, "tables": tables}


def _line(line: standings.Line) -> NightLine:
    place, people, points, _, played, won, lone, _ = line
    return {
        "place": place,
        "people": people,
        "points": points,
        "played": played,
        "won": won,
        "lone": sum(lone),
    }


def _for_a_phone(state: NightState, whole: NightSections, person: int | None) -> NightSections:
    lines = [line for at, line in enumerate(whole["standings"]) if at < LEADERS or person in line["people"]]
    named = {person, person and state.people[person].partner}.union(*(line["people"] for line in lines))
    named.update(*(table["seats"] for table in whole["round"]["tables"]) if whole["round"] else ())
    if prizes := whole["prizes"]:
        named.update(prizes["winners"], prizes["loners"])
    # Someone who has not joined may find his name among those that have no phone.
    people = [each for each in whole["people"] if each["id"] in named or not (person or each["phone"])]
    return {**whole, "standings": lines, "people": people}
