"""Whether a command is allowed, and the events that carry it out. Nothing here changes anything.

A `secret` is 256 fresh random bits in hex, which a round of the same deals takes as it starts.
"""

from operator import attrgetter
from typing import NamedTuple

from jukras.nights import names, people, planning, scores
from jukras.nights.events import Event
from jukras.nights.rotation import MAX_ROUNDS
from jukras.nights.state import NightState, Settings
from jukras.protocol import night_commands as c
from jukras.protocol.commands import OptionChanges
from jukras.table.options import chosen
from jukras.table.refusals import Refused


class Caller(NamedTuple):
    """The hashes of a phone's token, and of the organiser's key if it gave one."""

    phone: str
    key: str | None = None


def settings_from(form: c.NightForm, level: str) -> Settings:
    """`level` is the bots', unless the form names one."""
    rules = form.rules | {"rubber_target": None}
    wanted = OptionChanges(variant=form.variant, rules=rules, level=form.level, clock=form.clock)
    options, name = chosen(wanted, level), names.tidy(form.name)
    if not name:
        raise Refused("night.no_name")
    if options.rules.players != 4:
        raise Refused("night.needs_four")
    if not 1 <= form.rounds <= MAX_ROUNDS:
        raise Refused("night.bad_rounds", least=1, most=MAX_ROUNDS)
    if form.same_deals and not (form.online and options.rules.game_deals):
        raise Refused("night.same_deals")
    return Settings(name, options, **form.model_dump(include=set(Settings._fields) - {"name"}))


def decide(state: NightState, caller: Caller, command: c.NightCommand, secret: str) -> list[Event]:
    """No events if the command asks for what is so already."""
    person, by_organiser = state.person_with(caller.phone), caller.key == state.key
    match command:
        case c.NightJoin():
            return people.join(state, caller.phone, command)
        case c.NightAbout(type="claim"):
            return people.claim(state, caller.phone, command.person)
        case c.NightAbout() if by_organiser or command.person == person:
            return people.about(state, command, by_organiser)
        case c.NightEntry():
            return scores.enter(state, person, by_organiser, command)
        case c.NightAdd() if by_organiser:
            return people.add(state, command)
        case c.NightRename() if by_organiser:
            return people.rename(state, command)
        case c.NightPair() if by_organiser:
            return people.pair(state, command)
        case c.NightChange() if by_organiser:
            return _change(state, settings_from(command.form, state.settings.options.level))
        case c.NightStep() if by_organiser:
            return _step(state, command, secret)
    raise Refused("night.organiser_only")


def may_plan(state: NightState, caller: Caller, command: c.NightCommand) -> bool:
    """Whether deciding may take seconds."""
    return command.type in ("plan", "next") and caller.key == state.key and not planning.current(state)


def next_at(state: NightState) -> int | None:
    """When an online evening's next round starts by itself."""
    pause = state.settings.pause
    if (
        not state.settings.online
        or pause is None
        or state.stage != "between"
        or not planning.has_enough(state)
    ):
        return None
    return state.rounds[-1].scored + pause


def next_round(state: NightState, secret: str) -> list[Event]:
    return [
        *planning.planned(state),
        Event("started", {"secret": secret if state.settings.same_deals else None}),
    ]


def _change(state: NightState, new: Settings) -> list[Event]:
    old = state.settings
    if state.rounds:
        if new.rounds < len(state.rounds):
            raise Refused("night.bad_rounds", least=len(state.rounds), most=MAX_ROUNDS)
        fixed = attrgetter("pairs", "online", "same_deals", "options.rules")
        if fixed(new) != fixed(old):
            raise Refused("night.begun")
    return [Event("changed", new.stored()), *(people.pairing(state) if new.pairs else [])]


def _step(state: NightState, command: c.NightStep, secret: str) -> list[Event]:
    if command.round != len(state.rounds):
        raise Refused("night.moved_on")
    match command.type:
        case "plan":
            return planning.planned(state)
        case "next":
            return scores.settled(state, command.sure) + next_round(state, secret)
        case "end" if state.rounds:
            shorter = state.settings._replace(rounds=len(state.rounds))
            return [*scores.settled(state, command.sure), Event("changed", shorter.stored())]
        case "clock" if state.rounds:
            return [Event("clock", {})]
        case "take_back" if state.rounds:
            if state.settings.online or any(table.score for table in state.tables):
                raise Refused("night.played")
            return [Event("taken_back", {})]
    raise Refused("night.moved_on")
