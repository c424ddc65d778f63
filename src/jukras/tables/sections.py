"""The parts of what a client is shown.

Of a live deal, a shared section reads only what the whole table knows, and a seat's own sections are
built from what that seat may know. Nothing is made by copying the deal and taking secrets out.
"""

from collections.abc import Callable
from dataclasses import asdict
from functools import cache
from typing import Any, NamedTuple

from jukras.rules import Card, Deal, Match, Move, Rules
from jukras.rules.cards import PACKS
from jukras.rules.facts import Facts
from jukras.rules.flow import Flow, Phase
from jukras.rules.judge import legal_moves, objection
from jukras.rules.moves import PLAYS, UNSEEN, History
from jukras.rules.ranking import ranking
from jukras.rules.scoring import rubber_award, rubber_points_for
from jukras.tables.fairness import digest
from jukras.tables.presence import Presence
from jukras.tables.state import Roster, Stage, State

Json = dict[str, Any]


class Scene(NamedTuple):
    state: State
    presence: Presence
    warming: bool


def rule_values(rules: Rules) -> Json:
    return {rule: value for rule, value in asdict(rules).items() if rule != "name"}


def sheet(state: State) -> list[Json]:
    return [
        {"number": line.number, "names": state.roster.names_of(line.seats), **line.standing._asdict()}
        for line in state.sheet
    ]


def _named(roster: Roster, person: int | None) -> Json | None:
    return None if person is None else {"id": person, "name": roster.names[person]}


def table(scene: Scene) -> Json:
    """All of the `table` section but its id and link."""
    state, presence, warming = scene
    roster, options = state.roster, state.options

    seats = [
        {
            "person": _named(roster, person),
            "connected": presence.is_here(person),
            "stand_in": person in roster.stood_in_for,
            "absent": person is not None and presence.is_absent(person),
        }
        for person in roster.seats
    ]
    return {
        "code": state.code,
        "friends": state.code is not None,
        "variant": options.rules.name,
        "rules": rule_values(options.rules),
        "level": options.level,
        "hints": options.hints,
        "clock": options.clock,
        "paused": state.paused,
        "solo": roster.is_solo,
        "warming": warming,
        "host": roster.host,
        "seats": seats,
        "watchers": [
            _named(roster, person) for person in sorted(presence.connections) if person not in roster.seats
        ],
        "sheet": sheet(state),
    }


def chat(state: State) -> list[Json]:
    return [
        {"person": person, "name": state.roster.names[person], "text": text} for person, text in state.chat
    ]


def _is_alone(flow: Flow) -> bool:
    return flow.contract is not None and flow.contract.alone


def _game_end(rules: Rules, score: tuple[int, ...]) -> Json:
    winners = [seat for seat, points in enumerate(score) if points >= rules.game_points]
    workings = [
        {"winner": winner, "loser": loser, "loser_score": points, "points": rubber_points_for(rules, points)}
        for winner in winners
        for loser, points in enumerate(score[: rules.sides])
        if winner < rules.sides and loser not in winners
    ]
    earned = rubber_award(rules, score)
    return {"score": score, "winners": winners, "rubber_points": earned, "workings": workings}


def _match(scene: Scene) -> Json | None:
    if scene.state.game is None:
        return None
    match = scene.state.game.match
    return {
        "number": scene.state.match_number,
        "score": match.score,
        "rubber_points": match.rubber_points,
        "games": [_game_end(match.rules, score) for score in match.games],
        "winners": match.winners,
        "deals": [_outline(deal) for deal in match.deals],
    }


def _outline(deal: Deal) -> Json:
    alone = _is_alone(deal.flow)
    return {
        "dealer": deal.dealer,
        "maker": deal.maker,
        "trump": deal.trump,
        "alone": alone,
        "points": deal.points,
    }


def _shown_deal(state: State) -> Deal | None:
    return None if state.game is None or state.game.secret else state.game.match.deal


def cutter(deal: Facts) -> int:
    return (deal.dealer - 1) % deal.rules.players


def _upcard_state(flow: Flow, bids: list[tuple[int, Move]]) -> str:
    if flow.contract is None:
        return "up" if flow.phase is Phase.ROUND_ONE else "down"
    if not flow.contract.ordered:
        return "down"
    exchanged = flow.phase is Phase.EXCHANGE or (flow.dealer, UNSEEN["discard"]) in bids
    return "taken" if exchanged else "up" if flow.phase is Phase.PARTNER_ALONE else "down"


def _deal(scene: Scene) -> Json | None:
    deal, game = _shown_deal(scene.state), scene.state.game
    if deal is None or game is None:
        return None
    return deal_section(deal, deal.history_seen_by(None), len(game.proofs))


def deal_section(deal: Facts, public_history: History, number: int) -> Json:
    flow = deal.flow
    bids = [(seat, move) for seat, move in public_history if move.kind != "card"]
    return {
        "number": number,
        "dealer": flow.dealer,
        "cutter": cutter(deal),
        "upcard": flow.upcard,
        "upcard_state": _upcard_state(flow, bids),
        "trump": deal.trump,
        "maker": deal.maker,
        "alone": _is_alone(flow),
        "lone_defender": flow.contract and flow.contract.lone_defender,
        "sitting_out": deal.sitting_out,
        "bids": bids,
        **_trumps_and_marks(flow.rules.pack, deal.trump),
    }


@cache
def _trumps_and_marks(pack: int, trump: str | None) -> Json:
    order = ranking(pack, trump)
    trumps = order.arranged(card for card in PACKS[pack] if order.suit[card] == trump)
    return {"trumps": trumps, "marks": {str(card): title for card, title in order.titles.items()}}


def last_trick(flow: Flow) -> Json | None:
    return {"cards": flow.tricks[-1], "winner": flow.trick_winners[-1]} if flow.tricks else None


def _play(scene: Scene) -> Json | None:
    deal = _shown_deal(scene.state)
    return None if deal is None else play_section(deal, list(map(len, deal.hands)))


def play_section(deal: Facts, counts: list[int]) -> Json:
    flow = deal.flow
    return {
        "phase": flow.phase,
        "turn": flow.turn,
        "trick": flow.trick,
        "last_trick": last_trick(flow),
        "tricks_won": deal.tricks_won,
        "counts": counts,
    }


def ended_a_game(match: Match) -> bool:
    """Whether the last finished deal did: only then is the score back at nothing after points were won."""
    return match.is_over or (bool(match.deals) and any(match.deals[-1].points) and not any(match.score))


def _result(scene: Scene) -> Json | None:
    game = scene.state.game
    if game is None or not game.match.deals:
        return None
    match = game.match
    deal, proof = match.deals[-1], game.proofs[len(match.deals) - 1]
    ended, payoff = ended_a_game(match), deal.payoff
    return {
        "number": len(match.deals),
        "people": [_named(scene.state.roster, person) for person in game.scorers or scene.state.roster.seats],
        **_outline(deal),
        "upcard": deal.upcard,
        "hands": list(map(deal.ranking.arranged, deal.dealt)),
        "moves": deal.history,
        "makers_tricks": deal.makers_tricks,
        "reason": payoff.rule if payoff else "passed_out",
        "score": match.games[-1] if ended else match.score,
        "game": _game_end(match.rules, match.games[-1]) if ended else None,
        "proof": proof and {**proof.disclosed(), "pack": PACKS[match.rules.pack]},
    }


def _waiting(scene: Scene) -> list[int | None]:
    state = scene.state
    awaited = scene.presence.awaited(state) if state.stage is Stage.RESULT else []
    return [state.roster.seat_of(person) for person in awaited]


SHARED: dict[bytes, Callable[[Scene], Any]] = {
    b"stage": lambda scene: scene.state.stage,
    b"match": _match,
    b"deal": _deal,
    b"play": _play,
    b"result": _result,
    b"waiting": _waiting,
}


def shuffle(scene: Scene, person: int | None) -> Json | None:
    game = scene.state.game
    if game is None:
        return None
    if game.secret is not None:
        wanted = scene.state.roster.seat_of(person) is not None and person not in scene.presence.shares
        return {"commitment": digest(game.secret), "wanted": wanted}
    proof = game.proofs[-1] if game.proofs else None
    return {"commitment": digest(proof.secret), "wanted": False} if proof else None


class Holding(NamedTuple):
    """A seat's `View`, less the history and the score: the part that is needed after every move."""

    flow: Flow
    seat: int
    hand: tuple[Card, ...]


def holding(state: State, seat: int | None) -> Holding | None:
    deal = _shown_deal(state)
    return None if deal is None or seat is None else Holding(deal.flow, seat, deal.hands[seat])


def hand(view: Holding | None) -> tuple[Card, ...]:
    if view is None:
        return ()
    contract = view.flow.contract
    return ranking(view.flow.rules.pack, contract.trump if contract else None).arranged(view.hand)


def known(state: State, seat: int | None) -> list[tuple[int, Move]]:
    """The discards and gifts whose cards this seat saw."""
    deal = _shown_deal(state)
    history = () if deal is None else deal.history_seen_by(seat)
    return [(mover, move) for mover, move in history if move.kind in UNSEEN and move.card]


def prompt(view: Holding | None) -> Json | None:
    if view is None or view.flow.turn != view.seat:
        return None
    if view.flow.phase is not Phase.PLAY:
        return {"moves": legal_moves(view.flow, view.hand), "illegal": {}, "last": False}
    moves, illegal = [], {}
    for card in view.hand:
        if fault := objection(view.flow, view.hand, PLAYS[card]):
            illegal[str(card)] = {"code": fault[0], "values": {"move": card, **fault[1]}}
        else:
            moves.append(card)
    return {"moves": moves, "illegal": illegal, "last": len(view.hand) == 1}
