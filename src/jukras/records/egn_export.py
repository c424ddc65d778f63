"""Writing Euchre Game Notation, one file a game."""

import json
from collections.abc import Iterator, Sequence
from operator import add
from typing import Any

from jukras.records import egn
from jukras.records.document import Fields
from jukras.records.egn_deal import BIDDING, PLAY
from jukras.records.errors import BadRecord
from jukras.records.record import Record, RecordedDeal
from jukras.rules import Deal, IllegalMove, Rules
from jukras.rules.flow import Phase
from jukras.rules.moves import PASS

_VERSION = "1.4"
_MOST_DEALS = 100
_LONGEST_NAME = 64


def export_egn(record: Record) -> list[str | BadRecord]:
    """For each game of a save or record, its EGN, or the refusal that names what EGN cannot hold.

    Only finished deals are written. Raises `BadRecord` if the rules allow no game to be written.
    """
    if record.match is None:
        raise BadRecord("export_twice")
    ruleset = _ruleset(record.rules)
    files: list[str | BadRecord] = []
    for number, game in enumerate(_games(record), 1):
        try:
            files.append(json.dumps(_document(record, ruleset, game, number), indent=1) + "\n")
        except BadRecord as refusal:
            files.append(refusal)
    return files


def _ruleset(rules: Rules) -> dict[str, Any]:
    ruleset = {"winning_score": rules.game_points}
    ruleset |= {key: getattr(rules, rule) for key, rule in egn.SAME_VALUES.items()}
    for key, (rule, values) in reversed(egn.OTHER_VALUES.items()):
        written = {ours: theirs for theirs, ours in values.items()}
        if getattr(rules, rule) not in written:
            raise BadRecord("export_rule", rule=rule, value=getattr(rules, rule))
        ruleset[key] = written[getattr(rules, rule)]
    # A lone march of 1 cannot be read back beside EGN's march of 2. A deal that paid it is refused later.
    ruleset["loner_march_score"] = max(rules.lone_march, 2)
    return ruleset


def _games(record: Record) -> Iterator[list[RecordedDeal]]:
    game: list[RecordedDeal] = []
    for deal in record.deals:
        if deal.finished:
            game.append(deal)
            if max(map(add, deal.score, deal.points)) >= record.rules.game_points:
                yield game
                game = []
    if game:
        yield game


def _document(
    record: Record, ruleset: dict[str, Any], game: Sequence[RecordedDeal], number: int
) -> dict[str, Any]:
    if len(game) > _MOST_DEALS:
        raise BadRecord("export_too_long", game=number, most=_MOST_DEALS)
    as_read_back = egn.rules_of(Fields(ruleset), record.rules.game_points)
    deals = [_under(as_read_back, deal, number) for deal in game]
    final = list(map(add, game[-1].score, game[-1].points))[:2]
    metadata = {
        "title": f"Jukras, game {number}",
        "players": [name[:_LONGEST_NAME] for name in record.names],
        "initialScore": game[0].score[:2],
        **({"finalScore": final} if max(final) >= record.rules.game_points else {}),
        "ruleset": ruleset,
    }
    return {
        "fileType": egn.FILE_TYPE,
        "version": _VERSION,
        "metadata": metadata,
        "deals": [_written(deal, index) for index, deal in enumerate(deals)],
    }


def _under(rules: Rules, recorded: RecordedDeal, game: int) -> Deal:
    """The deal played again under the rules that EGN can state, where it must come out the same."""
    original = recorded.end
    deal = Deal.start(rules, original.dealer, original.dealt, original.upcard)
    for before, move in zip(recorded.positions, recorded.moves, strict=False):
        # A partner who lets the bid stand has changed nothing, so nothing is lost with that pass.
        if before.phase is Phase.PARTNER_ALONE and move is PASS:
            continue
        try:
            deal = deal.apply(move)
        except IllegalMove:
            raise BadRecord("export_move", game=game, deal=recorded.number, move=move) from None
    if original.payoff and deal.points != original.points:
        rule, _, points = original.payoff
        raise BadRecord("export_payoff", game=game, deal=recorded.number, rule=rule, value=points)
    return deal


def _written(deal: Deal, index: int) -> dict[str, Any]:
    bidding: dict[str, Any] = {"phaseNumber": 0, "type": BIDDING, "calls": [], "isAlone": False}
    position = Deal.start(deal.rules, deal.dealer, deal.dealt, deal.upcard)
    for seat, move in deal.history:
        if position.trump is None:
            bidding["calls"].append(move.suit.lower() if move.suit else move.kind.title())
            bidding["isAlone"] = move.alone
        elif move.alone:
            bidding["aloneDefender"] = seat
        elif move.card and position.phase is Phase.EXCHANGE:
            bidding["discard"] = _card(move.card)
        elif move.card and position.phase is not Phase.PLAY:
            exchange = {"sender": seat, "receiver": (seat + 2) % 4, "cards": [_card(move.card)]}
            bidding.setdefault("cardExchanges", []).append(exchange)
        position = position.apply(move)
    tricks = [[_card(card) for _, card in trick] for trick in deal.flow.tricks]
    return {
        "dealNumber": index,
        "initialState": {
            "dealer": deal.dealer,
            "upCard": _card(deal.upcard),
            "playerCards": [list(map(_card, hand)) for hand in deal.dealt],
        },
        "phases": [bidding, *([{"phaseNumber": 1, "type": PLAY, "tricks": tricks}] if tricks else [])],
    }


def _card(card: str) -> str:
    return card[0] + card[1].lower()
