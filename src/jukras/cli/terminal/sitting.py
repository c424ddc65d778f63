"""What comes before and after the play: warming the bots up, and saying where the match is kept."""

import os
import shlex
import subprocess

import typer

from jukras import bots
from jukras.cli.failures import INTERRUPTED
from jukras.cli.terminal.art import coloured
from jukras.cli.terminal.display import Display
from jukras.cli.terminal.opening import Opening
from jukras.cli.terminal.session import Session
from jukras.words import Words


def sit_down(opening: Opening, say: Words, pause: float, hints: bool = False) -> None:
    session = Session(opening, say, Display(pause), hints)
    if not opening.match.is_over:
        session.go_to(opening.match)
    try:
        if not opening.match.is_over:
            _play(session, opening.resumed)
    except EOFError:
        pass
    except KeyboardInterrupt:
        _take_leave(session)
        raise typer.Exit(INTERRUPTED) from None
    _take_leave(session)


def _play(session: Session, resumed: bool) -> None:
    say, level = session.say, session.seating.level
    has_bots = len(session.seating.people) < session.match.rules.players
    if has_bots:
        with session.display.busy(say("play.loading")):
            if bots.needs_compiling(level):
                session.display.write([say("play.compiling")])
            bots.warm_up(level)
    with session.display.taken_over():
        if resumed:
            session.notice(say("play.resumed"))
        elif has_bots:
            session.notice(say("play.welcome", level=say(f"level.{level}")))
        if session.allows_hints and session.only_person is None:
            session.notice(say("coach.hints_on"))
        session.run()


def _take_leave(session: Session) -> None:
    say, match, display = session.say, session.match, session.display
    path = str(session.save.path)
    argument = subprocess.list2cmdline([path]) if os.name == "nt" else shlex.quote(path)
    if match.is_over:
        if display.redraws:
            display.write(map(coloured, session.ending))
        display.write([coloured(session.tell.match_result(match.winners), "bold green")])
    if session.save.path.exists():
        display.write_unbroken(say("play.kept" if match.is_over else "play.saved", path=argument))
