"""`jukras play`."""

from pathlib import Path
from typing import Annotated

from typer import Option

from jukras.cli.options import LangOption, RuleOption, rules_from, words_for


def command(
    variant: Annotated[
        str | None,
        Option(metavar="NAME", help="classic (default), railroad, cutthroat, two-handed, american."),
    ] = None,
    rule: RuleOption = None,
    bot: Annotated[str | None, Option(metavar="LEVEL", help="The bots' level. By default, the best.")] = None,
    people: Annotated[
        int | None, Option(metavar="N", help="How many share this terminal (default 1). 0 watches the bots.")
    ] = None,
    partners: Annotated[bool, Option("--partners", help="Two people play together, not against.")] = False,
    name: Annotated[list[str] | None, Option(metavar="TEXT", help="A person's name, once for each.")] = None,
    seed: Annotated[str | None, Option(metavar="TEXT", help="Fixes the cards and the bots' choices.")] = None,
    save: Annotated[Path | None, Option(metavar="FILE", help="Keep the match in this new file.")] = None,
    resume: Annotated[Path | None, Option(metavar="FILE", help="Go on with a saved match.")] = None,
    new: Annotated[bool, Option("--new", help="Start afresh, though the last match is unfinished.")] = False,
    hints: Annotated[bool, Option("--hints", help="Allow hints, though several people play.")] = False,
    pause: Annotated[float, Option(metavar="SECONDS", help="Before each move of a bot.")] = 0.7,
    lang: LangOption = None,
) -> None:
    """Play a match in the terminal. An unfinished one goes on where it stopped."""
    from jukras.cli.failures import Failure
    from jukras.cli.terminal import opening
    from jukras.cli.terminal.seating import Wishes
    from jukras.cli.terminal.sitting import sit_down

    say = words_for(lang)
    rules = rules_from(variant or "classic", rule) if variant is not None or rule else None
    wishes = Wishes(people, partners, name or (), bot)
    if not 0 <= pause <= 60:
        raise Failure("play.bad_pause")
    if new and resume:
        raise Failure("play.new_and_resume")
    if not (resume or new or save or seed is not None):
        resume = opening.unfinished_match(rules, wishes)
    if resume:
        sit_down(opening.resumed_match(resume, rules, seed, wishes, save), say, pause, hints)
    else:
        sit_down(opening.new_match(rules, seed, wishes, save), say, pause, hints)
