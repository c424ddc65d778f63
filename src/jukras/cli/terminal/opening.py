"""Which match `jukras play` takes up, and where it is kept."""

from dataclasses import dataclass, replace
from pathlib import Path

from jukras.cli.failures import Failure
from jukras.cli.terminal.saves import SaveFile, automatic_saves
from jukras.cli.terminal.seating import Seating, Wishes
from jukras.records import BadRecord, Record, read_record
from jukras.rules import Match, Rules, variant
from jukras.rules.shuffle import seed_text, seeded_deal


@dataclass(frozen=True)
class Opening:
    match: Match
    seating: Seating
    save: SaveFile
    resumed: bool = False


def new_match(rules: Rules | None, seed: str | None, wishes: Wishes, save: Path | None) -> Opening:
    match = Match.start(rules or variant("classic"), seed)
    seating = wishes.granted(match.rules.players)
    return Opening(match, seating, SaveFile.new(save) if save else SaveFile.automatic())


def resumed_match(
    path: Path, rules: Rules | None, seed: str | None, wishes: Wishes, save: Path | None
) -> Opening:
    record = read_record(path)
    match = record.match
    if match is None:
        raise BadRecord("egn_not_a_match")
    if rules not in (None, match.rules):
        raise Failure("play.other_rules", path=path)
    if seed is not None and match.seed not in (None, seed):
        raise Failure("play.other_seed", path=path)
    seating = wishes.granted(match.rules.players, Seating.of(record))
    if save and not (save.exists() and save.samefile(path)):
        file = SaveFile.new(save)
    else:
        # A table's record holds proofs that a save would lose, so it is left as it is.
        own = match.seed is not None and path.is_file()
        file = SaveFile(path) if own else SaveFile.automatic()
    return Opening(_dealing_for_itself(match, seed), seating, file, resumed=True)


def unfinished_match(rules: Rules | None, wishes: Wishes) -> Path | None:
    """The latest automatic save with these rules and as many people, unless that match has ended."""
    for path in automatic_saves():
        try:
            record = read_record(path)
        except (BadRecord, OSError):
            continue
        if _fits(record, rules, wishes):
            return None if record.finished else path
    return None


def _fits(record: Record, rules: Rules | None, wishes: Wishes) -> bool:
    people = len(Seating.of(record).people)
    same_people = people > 0 if wishes.count is None else people == wishes.count
    return record.kind == "save" and rules in (None, record.rules) and same_people


def _dealing_for_itself(match: Match, seed: str | None) -> Match:
    if match.seed is not None:
        return match
    seed = seed_text(seed)
    if match.turn is None and not match.is_over:
        match = replace(match, deal=seeded_deal(match.rules, seed, len(match.deals), match.next_dealer))
    return replace(match, seed=seed)
