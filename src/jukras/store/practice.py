"""My game and a player's own puzzles. No page reads more rows for a player who has played more."""

import json
from collections.abc import Sequence
from sqlite3 import Connection, Row
from typing import NamedTuple

from jukras.practice import puzzle as puzzles
from jukras.practice.habits import Sample
from jukras.practice.puzzle import Puzzle
from jukras.practice.study import Study
from jukras.protocol.practice import PartnerTally, PlayedMatch, PlayedMatches, Tally, Trend

_PARTNER = """coalesce(
    'player ' || new.partner_player,
    'person ' || new.table_id || ' ' || new.partner_person,
    'bot ' || new.level
)"""

_ENTER = f"""BEGIN
    DELETE FROM studies WHERE result = new.id;
    INSERT INTO studies (result, player, ended, partner)
    VALUES (new.id, new.player, new.ended, CASE WHEN new.partner_seat IS NOT NULL THEN {_PARTNER} END);
    UPDATE studies SET stage = 'skipped' WHERE result = new.id AND new.outcome = 'left';
    INSERT INTO tallies SELECT new.player, heading, name, 1, new.outcome = 'won', new.id FROM (
        SELECT 'variant' AS heading, new.variant AS name
        UNION ALL SELECT 'partner', partner FROM studies WHERE result = new.id
    ) WHERE name IS NOT NULL AND new.kind != 'daily'
    ON CONFLICT (player, heading, name) DO UPDATE
    SET tried = tried + 1, won = won + excluded.won, latest = excluded.latest;
END"""

SCHEMA = (
    # Running counts. `latest` is a result that has the partner's name, where he can still erase it.
    # The day's deals are played against the field, so they are no win or loss.
    """CREATE TABLE tallies (
        player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
        heading TEXT NOT NULL,
        name TEXT NOT NULL,
        tried INTEGER NOT NULL,
        won INTEGER NOT NULL,
        latest INTEGER,
        PRIMARY KEY (player, heading, name)
    ) WITHOUT ROWID""",
    "CREATE INDEX tallies_by_size ON tallies (player, heading, tried)",
    # One for each result. It is 'new', then has its bids 'counted', and is then 'analysed' or 'skipped'.
    """CREATE TABLE studies (
        result INTEGER PRIMARY KEY REFERENCES results ON DELETE CASCADE,
        player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
        ended INTEGER NOT NULL,
        partner TEXT,
        stage TEXT NOT NULL DEFAULT 'new',
        deals INTEGER,
        games INTEGER,
        cost REAL,
        luck REAL,
        mistakes TEXT
    )""",
    "CREATE INDEX studies_by_player ON studies (player, stage, ended)",
    "CREATE INDEX studies_to_do ON studies (result) WHERE stage IN ('new', 'counted')",
    # A mistake goes when it is put right. `turn` is its place in the player's queue.
    """CREATE TABLE mistakes (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
        theme TEXT NOT NULL,
        turn INTEGER NOT NULL,
        misses INTEGER NOT NULL DEFAULT 0,
        puzzle TEXT NOT NULL
    )""",
    "CREATE INDEX mistakes_by_player ON mistakes (player, turn, theme)",
    f"CREATE TRIGGER result_added AFTER INSERT ON results {_ENTER}",
    # A guest's results join a player whose link he opens, and are analysed again.
    f"CREATE TRIGGER result_moved AFTER UPDATE OF player ON results WHEN new.player != old.player {_ENTER}",
    """CREATE TRIGGER result_finished AFTER UPDATE OF outcome ON results WHEN old.outcome = 'left' BEGIN
        UPDATE studies SET stage = 'new', ended = new.ended WHERE result = new.id;
        UPDATE tallies SET won = won + (new.outcome = 'won')
        WHERE player = new.player AND new.kind != 'daily' AND (
            heading = 'variant' AND name = new.variant
            OR heading = 'partner' AND name = (SELECT partner FROM studies WHERE result = new.id)
        );
    END""",
)

MATCHES_A_PAGE = 20
MOST_PARTNERS = 12
MOST_MISTAKES = 200
"""A player keeps the newest."""
MOST_WAITING = 100
"""More than these are not counted."""

_TO_DO = "stage IN ('new', 'counted')"
_LAST_TURN = "(SELECT coalesce(max(turn), 0) + 1 FROM mistakes WHERE player = :player)"


class Task(NamedTuple):
    result: int
    player: int
    table: str
    match: int
    person: int


def tasks(database: Connection, player: int, stage: str, most: int = 1) -> list[Task]:
    """A player's newest matches at a stage."""
    return _tasks(
        database, "studies.player = ? AND stage = ? ORDER BY studies.ended DESC", player, stage, most
    )


def anyones_task(database: Connection) -> list[Task]:
    return _tasks(database, f"{_TO_DO} ORDER BY result DESC", 1)


def _tasks(database: Connection, which: str, *values: object) -> list[Task]:
    sql = f"""SELECT result, studies.player, table_id, match_number, person
        FROM studies JOIN results ON results.id = result WHERE {which} LIMIT ?"""
    return [Task(*row) for row in database.execute(sql, values)]


def waiting(database: Connection, player: int) -> int:
    sql = f"SELECT count(*) FROM (SELECT 1 FROM studies WHERE player = ? AND {_TO_DO} LIMIT {MOST_WAITING})"
    return int(database.execute(sql, (player,)).fetchone()[0])


def add_bids(database: Connection, task: Task, bids: Sequence[Tally]) -> None:
    sql = """INSERT INTO tallies VALUES (:player, 'bids', :name, :tried, :won, NULL)
        ON CONFLICT (player, heading, name) DO UPDATE SET tried = tried + :tried, won = won + :won"""
    if _advance(database, task, "stage = 'new'", "counted"):
        database.executemany(sql, [{"player": task.player, **tally} for tally in bids])


def skip(database: Connection, task: Task) -> None:
    _advance(database, task, _TO_DO, "skipped")


def add_study(database: Connection, task: Task, study: Study) -> None:
    if not _advance(database, task, "stage = 'counted'", "analysed" if study.deals else "skipped"):
        return
    database.execute(
        "UPDATE studies SET deals = ?, games = ?, cost = ?, luck = ?, mistakes = ? WHERE result = ?",
        (*study[:4], json.dumps([(each.habit, each.cost) for each in study.mistakes]), task.result),
    )
    database.executemany(
        f"INSERT INTO mistakes (player, theme, turn, puzzle) VALUES (:player, :theme, {_LAST_TURN}, :puzzle)",
        [
            {"player": task.player, "theme": puzzle.theme, "puzzle": json.dumps(puzzles.written(puzzle))}
            for puzzle in filter(None, (mistake.puzzle for mistake in study.mistakes))
        ],
    )
    database.execute(
        "DELETE FROM mistakes WHERE id IN "
        f"(SELECT id FROM mistakes WHERE player = ? ORDER BY id DESC LIMIT -1 OFFSET {MOST_MISTAKES})",
        (task.player,),
    )


def _advance(database: Connection, task: Task, only_if: str, stage: str) -> bool:
    """False if another did the work meanwhile, or the player has gone."""
    sql = f"UPDATE studies SET stage = ? WHERE result = ? AND player = ? AND {only_if}"
    return database.execute(sql, (stage, task.result, task.player)).rowcount > 0


def tallies(database: Connection, player: int, heading: str) -> list[Tally]:
    sql = "SELECT name, tried, won FROM tallies WHERE player = ? AND heading = ? ORDER BY tried DESC"
    rows = database.execute(sql, (player, heading))
    return [{"name": name, "tried": tried, "won": won} for name, tried, won in rows]


def partners(database: Connection, player: int) -> list[PartnerTally]:
    sql = f"""SELECT partner_person IS NULL, level, partner_name, tried, won
        FROM tallies JOIN results ON results.id = latest
        WHERE tallies.player = ? AND heading = 'partner' ORDER BY tried DESC LIMIT {MOST_PARTNERS}"""
    return [
        {"name": level if bot else name, "bot": bool(bot), "tried": tried, "won": won}
        for bot, level, name, tried, won in database.execute(sql, (player,))
    ]


def analysed(database: Connection, player: int, most: int) -> list[tuple[Trend, Sample]]:
    """His newest analysed matches, the oldest first."""
    sql = """SELECT ended, deals, cost, luck, games, mistakes FROM studies
        WHERE player = ? AND stage = 'analysed' ORDER BY ended DESC, result DESC LIMIT ?"""
    newest = database.execute(sql, (player, most)).fetchall()
    return [
        ({"ended": ended, "deals": deals, "cost": cost, "luck": luck}, Sample(games, json.loads(mistakes)))
        for ended, deals, cost, luck, games, mistakes in reversed(newest)
    ]


def matches(database: Connection, player: int, before: int | None = None) -> PlayedMatches:
    """A page of his matches: the newest, or those that ended before a result of his."""
    older = (
        "AND (results.ended, id) < (SELECT ended, id FROM results WHERE id = :before AND player = :player)"
    )
    sql = f"""SELECT results.*, json_array_length(mistakes) AS mistakes
        FROM results JOIN studies ON result = id WHERE results.player = :player {older if before else ""}
        ORDER BY results.ended DESC, id DESC LIMIT {MATCHES_A_PAGE + 1}"""
    rows = database.cursor()
    rows.row_factory = Row
    found = list(map(_played, rows.execute(sql, {"player": player, "before": before})))
    return {"matches": found[:MATCHES_A_PAGE], "more": len(found) > MATCHES_A_PAGE}


def _played(row: Row) -> PlayedMatch:
    with_a_bot = row["partner_seat"] is not None and row["partner_person"] is None
    return {
        "id": row["id"],
        "table": row["table_id"],
        "number": row["match_number"],
        "seat": row["seat"],
        "ended": row["ended"],
        "kind": row["kind"],
        "variant": row["variant"],
        "outcome": row["outcome"],
        "score": _score(row["rules"], row["standing"], row["seat"]),
        "partner": row["level" if with_a_bot else "partner_name"],
        "partner_is_bot": with_a_bot,
        "mistakes": row["mistakes"],
    }


def _score(rules_text: str, standing_text: str, seat: int) -> list[int]:
    rules, standing = json.loads(rules_text), json.loads(standing_text)
    figures = standing["rubber_points" if rules["rubber_target"] else "score"]
    return [*figures[seat:], *figures[:seat]][: 3 if rules["players"] == 3 else 2]


class OwnMistake(NamedTuple):
    id: int
    misses: int
    puzzle: Puzzle


def count_mistakes(database: Connection, player: int, theme: str | None = None) -> int:
    sql = "SELECT count(*) FROM mistakes WHERE player = ? AND theme = coalesce(?, theme)"
    return int(database.execute(sql, (player, theme)).fetchone()[0])


def next_mistake(database: Connection, player: int, theme: str | None) -> OwnMistake | None:
    return _mistake(database, "theme = coalesce(?, theme) ORDER BY turn LIMIT 1", player, theme)


def mistake(database: Connection, player: int, number: int) -> OwnMistake | None:
    return _mistake(database, "id = ?", player, number)


def _mistake(database: Connection, which: str, *values: object) -> OwnMistake | None:
    sql = f"SELECT id, misses, puzzle FROM mistakes WHERE player = ? AND {which}"
    row = database.execute(sql, values).fetchone()
    return row and OwnMistake(row[0], row[1], puzzles.read(json.loads(row[2])))


def settle(database: Connection, player: int, number: int, showing: int, is_right: bool) -> None:
    """A showing counts once, so the answer that it gave away is no use on a second try."""
    change = (
        "DELETE FROM mistakes"
        if is_right
        else f"UPDATE mistakes SET misses = misses + 1, turn = {_LAST_TURN}"
    )
    database.execute(
        f"{change} WHERE player = :player AND id = :id AND misses = :showing",
        {"player": player, "id": number, "showing": showing},
    )
