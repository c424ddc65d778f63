"""What can be typed at the prompt besides a move.

A command is a function of the session in `COMMANDS`, with two messages in the catalogues: `command.NAME`,
its word in that language, and `command.NAME.about`. It answers through `session.notice` or `session.page`.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from rich.text import Text

from jukras.cli.output import printable
from jukras.cli.terminal import art, coaching
from jukras.cli.terminal.choices import folded
from jukras.cli.terminal.undo import before_last_choice
from jukras.rules import Match
from jukras.rules.cards import PACKS
from jukras.rules.ranking import TRUMP_STRENGTH, ranking
from jukras.rules.variants import PARTNER_SWITCHES, RULE_NAMES
from jukras.words import Words

if TYPE_CHECKING:
    from jukras.cli.terminal.session import Session

_NEED_PARTNERS = ("lone_march", "lone_euchre", "lone_defence", "lone_lead", *PARTNER_SWITCHES)
_OTHER_WORDS = {"?": "help", "EXIT": "quit"}


def command_named(typed: str, say: Words) -> Callable[[Session], None] | None:
    """The command with this word, in English or in the player's language."""
    words = {folded(word): name for name in COMMANDS for word in (name, say(f"command.{name}"))}
    return COMMANDS.get((_OTHER_WORDS | words).get(folded(typed), ""))


def _help(session: Session) -> None:
    say = session.say
    words = [Text(say(f"command.{name}"), "bold cyan") for name in COMMANDS]
    meanings = [Text(say(f"command.{name}.about")) for name in COMMANDS]
    session.page(
        [
            *(art.coloured(say(f"help.{topic}")) for topic in ("goal", "moves", "cards", "marks")),
            Text(),
            *art.beside([[Text()], words, meanings], gap=2),
            Text(),
            Text(printable(say("help.saved", path=session.save.path)), "dim"),
        ]
    )


def _rules(session: Session) -> None:
    say, tell, rules = session.say, session.tell, session.match.rules
    shown = [rule for rule in RULE_NAMES if rules.players == 4 or rule not in _NEED_PARTNERS]
    columns = [
        [Text(say(f"rule.{rule}")) for rule in shown],
        [Text(tell.value(rule), "bold") for rule in shown],
        [Text(rule, "dim") for rule in shown],
    ]
    trump = session.deal.trump or session.deal.upcard.suit
    order = ranking(rules.pack, trump)
    trumps = [card for card in order.arranged(PACKS[rules.pack]) if order.strength[card] >= TRUMP_STRENGTH]
    session.page(
        [
            Text(tell.title(), "bold"),
            *art.beside([[Text()], *columns], gap=2),
            art.coloured(say("rules.trumps", suit=trump, cards=" ".join(map(art.short, trumps)))),
            *([Text(say("rules.rubber"))] if rules.rubber_target else []),
        ]
    )


def _undo(session: Session) -> None:
    earlier = before_last_choice(session.match, session.seating.people)
    if earlier is not None:
        session.go_to(earlier)
    session.notice(session.say("play.undone" if earlier else "play.nothing_to_undo"))


def _new(session: Session) -> None:
    session.start_afresh(Match.start(session.match.rules))


def _quit(session: Session) -> None:
    raise EOFError


COMMANDS: dict[str, Callable[[Session], None]] = {
    "help": _help,
    "hint": coaching.hint,
    "rules": _rules,
    "undo": _undo,
    "new": _new,
    "quit": _quit,
}
