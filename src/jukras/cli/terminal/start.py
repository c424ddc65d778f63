"""Which match `jukras play` starts with, a new or a saved one, and where it is kept."""

from dataclasses import dataclass, field
from pathlib import Path

from jukras.bots.levels import CUSTOM
from jukras.cli.failures import Failure, system_cause
from jukras.cli.terminal.saves import SaveFile, automatic_saves
from jukras.cli.terminal.seating import Seating, SeatingOptions
from jukras.records import BadRecord, Player, Record, read_record
from jukras.records.replaying import with_seed
from jukras.rules import Match, Rules, variant
from jukras.rules.shuffle import seed_text
from jukras.words import Words


@dataclass(frozen=True)
class Start:
    match: Match
    seating: Seating
    save: SaveFile
    earlier_players: tuple[tuple[Player, ...], ...] = ()
    """Who played each deal that was finished before."""
    auto_claim: bool = False
    claims: dict[str, int] = field(default_factory=dict)
    """For each deal that ended in a claim, by its index, how many moves came before it was played out."""
    had_custom_bot: bool = False


def new_match(rules: Rules | None, seed: str | None, options: SeatingOptions, save: Path | None) -> Start:
    match = Match.start(rules or variant("classic"), seed)
    seating = options.seating(match.rules.players)
    return Start(match, seating, SaveFile.new(save) if save else SaveFile.automatic())


def resumed_match(
    path: Path, rules: Rules | None, seed: str | None, options: SeatingOptions, save: Path | None
) -> Start:
    record = read_record(path)
    match = record.match
    if match is None:
        raise BadRecord("egn_not_a_match")
    if rules not in (None, match.rules):
        raise Failure("play-other_rules", path=path)
    if seed is not None and match.seed not in (None, seed):
        raise Failure("play-other_seed", path=path)
    seating = options.seating(match.rules.players, Seating.of(record))
    if save and not (save.exists() and save.samefile(path)):
        file = SaveFile.new(save)
    else:
        # A table's record holds proofs that a save would lose, so it is left as it is.
        own = match.seed is not None and path.is_file()
        file = SaveFile(path) if own else SaveFile.automatic()
    players = tuple(deal.players for deal in record.deals if deal.finished)
    auto_claim = record.terminal.get("auto_claim") is True
    custom = record.terminal.get("bot") == CUSTOM
    match = with_seed(match, seed_text(seed)) if match.seed is None else match
    return Start(match, seating, file, players, auto_claim, _claims(record), custom)


def unfinished_match(
    rules: Rules | None, options: SeatingOptions, say: Words
) -> tuple[Path | None, list[str]]:
    """The latest automatic save that fits, unless it is finished, and a warning for each bad one since."""
    warnings = []
    for path in automatic_saves():
        try:
            record = read_record(path)
        except (BadRecord, OSError) as error:
            cause = system_cause(error, say) if isinstance(error, OSError) else error
            warnings.append(say("play-save_unreadable", path=path, cause=cause))
            continue
        if _fits(record, rules, options):
            return None if record.finished else path, warnings
    return None, warnings


def _claims(record: Record) -> dict[str, int]:
    claims = record.terminal.get("claims")
    listed = claims.items() if isinstance(claims, dict) else ()
    return {deal: moves for deal, moves in listed if isinstance(moves, int)}


def _fits(record: Record, rules: Rules | None, options: SeatingOptions) -> bool:
    people = len(Seating.of(record).people)
    same_people = people > 0 if options.count is None else people == options.count
    return record.kind == "save" and rules in (None, record.rules) and same_people
