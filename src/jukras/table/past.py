"""What is finished: deals, games and matches, each with the rules, players and time that it had."""

from jukras import records
from jukras.protocol.routes import Summary
from jukras.protocol.sections import DealResult, FinishedDeal, Fixture, GameEnd, Match, SheetLine, Working
from jukras.rules import Deal, Rules
from jukras.rules.cards import PACKS
from jukras.rules.scoring import game_losers, game_winners, rubber_award, rubber_points_for
from jukras.rules.variants import rule_values
from jukras.table.deal_sections import marks
from jukras.table.state import CurrentMatch, Lineup, Standing, State


def score(current: CurrentMatch, number: int) -> Match:
    match = current.match
    return {
        "number": number,
        "score": match.score,
        "rubber_points": match.rubber_points,
        "games": [_game_end(match.rules, final) for final in match.games],
        "winners": match.winners,
        "deals": list(map(_finished, match.deals, current.lineups)),
        "deals_left": match.deals_left,
    }


def result(current: CurrentMatch) -> DealResult | None:
    """The last finished deal, with all its cards."""
    match = current.match
    if not match.deals:
        return None
    deal, proof = match.deals[-1], current.proofs[len(match.deals) - 1]
    return {
        **_finished(deal, current.lineups[-1]),
        "number": len(match.deals),
        "upcard": deal.upcard,
        "hands": list(map(deal.ranking.arranged, deal.dealt)),
        "marks": marks(deal),
        "moves": deal.history,
        "makers_tricks": deal.makers_tricks,
        "score": match.games[-1] if match.ended_a_game else match.score,
        "game": _game_end(match.rules, match.games[-1]) if match.ended_a_game else None,
        "proof": None if proof is None else {**proof.disclosed(), "pack": PACKS[match.rules.pack]},
    }


def sheet(state: State, person: int | None) -> list[SheetLine]:
    return [
        {
            "number": past.number,
            "variant": past.rules.name,
            "rules": rule_values(past.rules),
            "ended": past.ended,
            "players": past.roster.players,
            "games": past.standing.games,
            "rubber_points": past.standing.rubber_points,
            "winners": past.standing.winners,
            "seat": None if person is None else past.roster.last_seats.get(person),
        }
        for past in state.sheet
    ]


def fixture(state: State) -> Fixture | None:
    found = state.fixture
    return found and {"kind": found.kind, "name": found.name, "given": found.secret is not None}


def summary(table: str, state: State, key: str) -> Summary | None:
    """It needs none of the log's cards and moves."""
    roster, rules = state.roster, state.options.rules
    person = roster.keys.get(key)
    if person is None:
        return None
    zeros, left = (0,) * rules.players, person in roster.left
    standing = state.standing or Standing(zeros, zeros, (), ())
    return {
        "id": table,
        "variant": rules.name,
        "rules": rule_values(rules),
        "level": state.options.level,
        "friends": state.code is not None,
        "fixture": fixture(state),
        "stage": "lobby" if state.current is None else "over" if standing.winners else "playing",
        "updated": state.updated,
        "left": left,
        "name": roster.names[person],
        "seat": roster.last_seats.get(person),
        "names": [None if player["bot"] else player["name"] for player in roster.players],
        "players": roster.players,
        "match": state.match_number,
        "score": standing.score,
        "rubber_points": standing.rubber_points,
        "rubber": rules.rubber_target is not None,
        "winners": standing.winners,
        "sheet": [line for line in sheet(state, person) if not left or line["seat"] is not None],
    }


def record(state: State) -> str | None:
    """The finished deals of the state's match, each with its players and what proves its shuffle."""
    if (current := state.current) is None:
        return None
    ids: dict[object, int] = {}
    lineups = current.lineups or (Lineup(state.roster, state.options.level),)
    players = [
        [_recorded(lineup, seat, ids) for seat in range(len(lineup.roster.seats))] for lineup in lineups
    ]
    shuffles = [proof and proof.disclosed() for proof in current.proofs[: len(current.match.deals)]]
    return records.dumps(current.match, secrets=False, players=players, shuffles=shuffles)


def _recorded(lineup: Lineup, seat: int, ids: dict[object, int]) -> records.Player:
    """A stand-in's deal is the bot's, so that nobody is graded on it."""
    roster, level = lineup
    if (person := roster.mover(seat)) is not None:
        return records.Player(roster.names[person], None, ids.setdefault(person, len(ids)))
    name = roster.bot_names[seat]
    return records.Player(name, level, ids.setdefault((name, level), len(ids)))


def _finished(deal: Deal, lineup: Lineup) -> FinishedDeal:
    return {
        "players": lineup.roster.players,
        "dealer": deal.dealer,
        "maker": deal.maker,
        "trump": deal.trump,
        "alone": deal.alone,
        "lone_defender": deal.lone_defender,
        "reason": deal.outcome or "",
        "points": deal.points,
    }


def _game_end(rules: Rules, final: tuple[int, ...]) -> GameEnd:
    winners = game_winners(rules, final)
    workings: list[Working] = [
        {
            "winner": winner,
            "loser": loser,
            "loser_score": final[loser],
            "points": rubber_points_for(rules, final[loser]),
        }
        for winner in winners
        for loser in game_losers(rules, final)
        if rules.side(winner) == winner
    ]
    return {
        "score": final,
        "winners": winners,
        "rubber_points": rubber_award(rules, final),
        "workings": workings,
    }
