"""What can be typed at the prompt besides a move.

A command is a function of the session in `COMMANDS`, with three messages in the catalogues: `command-NAME`,
its word; `command-NAME-about`; and `typed-NAME`, all that may be typed for it. It answers through
`session.notice` or `session.page`.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from rich.text import Text

from jukras.cli.output import printable
from jukras.cli.terminal import art
from jukras.cli.terminal.coaching import advice_table
from jukras.cli.terminal.typed import folded, spellings
from jukras.cli.terminal.undo import last_choice
from jukras.coach import jobs
from jukras.coach.assumptions import Assumptions
from jukras.rules.cards import NO_TRUMP, PACKS
from jukras.rules.claims import can_claim
from jukras.rules.errors import Refusal
from jukras.rules.ranking import TRUMP_STRENGTH, ranking
from jukras.rules.variants import LONE_HAND_RULES, house_rules, rule_values
from jukras.words import Words

if TYPE_CHECKING:
    from jukras.cli.terminal.session import Session


def command_named(typed: str, say: Words) -> Callable[[Session], None] | None:
    """The command with this word, in English or in the player's language."""
    return next(
        (command for name, command in COMMANDS.items() if folded(typed) in spellings(name, say)), None
    )


def _help(session: Session) -> None:
    say, rules = session.say, rule_values(session.match.rules)
    house_moves = [rule for rule in ("joker", "no_trump", "throw_in", "go_under") if rules[rule]]
    words = [Text(say(f"command-{name}"), "bold cyan") for name in COMMANDS]
    meanings = [say(f"command-{name}-about") for name in COMMANDS]
    topics = ("goal", "moves", *house_moves, "cards", "marks")
    howto = [art.coloured(say(f"howto-{topic}")) for topic in topics]
    saved = Text(printable(say("howto-saved", path=session.save.path)), "dim")
    session.page([*howto, Text(), *art.table(words, meanings), Text(), saved])


def _hint(session: Session) -> None:
    say, view = session.say, session.asked
    if not session.allows_hints:
        session.notice(say("coach.hints_off"))
    elif view is None:
        session.notice(say.refusal(Refusal("coach.not_your_turn")))
    else:
        if jobs.needs_compiling():
            session.display.write([say("coach.compiling")])
        advice = jobs.hint(view, Assumptions(tuple(player.bot for player in session.seating.players([]))))
        session.page([Text(advice.reason(say.language), "bold"), *advice_table(advice, say)])


def _rules(session: Session) -> None:
    say, narrator, rules = session.say, session.narrator, session.match.rules
    unused = [*LONE_HAND_RULES, "go_under"] if rules.players < 4 else []
    unused += ["game_points"] * bool(rules.game_deals)
    shown = {rule: value for rule, value in rule_values(rules).items() if rule not in unused}
    columns = [
        [Text(say.named("rule", rule)) for rule in shown],
        [Text(say.named("value", value), "bold") for value in shown.values()],
        [Text(rule.replace("_", "-"), "dim") for rule in shown],
    ]
    trump = session.deal.trump or session.deal.upcard.suit
    order = ranking(rules.pack, trump)
    trumps = [card for card in order.arranged(PACKS[rules.pack]) if order.strength[card] >= TRUMP_STRENGTH]
    key = "rules-no_trump" if trump == NO_TRUMP else "rules-trumps"
    explained = zip(narrator.house_rules(), house_rules(rules), strict=True)
    session.page(
        [
            Text(narrator.title(), "bold"),
            *(Text.assemble((line, "bold"), ". ", say(f"rule-{rule}-about")) for line, rule in explained),
            art.coloured(say(key, suit=trump, cards=narrator.cards(*trumps))),
            *([Text(say("rules-rubber"))] if rules.rubber_target else []),
            Text(),
            *art.table(*columns),
        ]
    )


def _claim(session: Session) -> None:
    view = session.asked
    if view is not None and can_claim(view):
        session.claim(view, by_hand=True)
    else:
        session.notice(session.say("play-cannot_claim"))


def _auto(session: Session) -> None:
    session.auto_claim = not session.auto_claim
    session.go_to(session.match)
    session.notice(session.say("play-auto_claim", on=session.auto_claim))
    if session.auto_claim and session.asked is not None and can_claim(session.asked):
        _claim(session)


def _undo(session: Session) -> None:
    choice = last_choice(session.match, session.seating.people, session.claims)
    if choice is None:
        session.notice(session.say("play-nothing_to_undo"))
        return
    earlier, after = choice
    session.go_to(earlier)
    # Whoever shares the terminal must not learn a card that was put down unseen.
    move = session.narrator.move(*after.history_seen_by(session.only_person)[-1])
    session.notice(session.say("play-undone", move=move))


def _quit(session: Session) -> None:
    raise EOFError


COMMANDS: dict[str, Callable[[Session], None]] = {
    "help": _help,
    "hint": _hint,
    "rules": _rules,
    "claim": _claim,
    "auto": _auto,
    "undo": _undo,
    "new": lambda session: session.start_afresh(),
    "quit": _quit,
}
