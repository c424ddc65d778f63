"""Writing Euchre Game Notation, one file a game."""

import json
from collections.abc import Sequence
from functools import partial
from typing import Any

from jukras.records import egn, egn_cards, egn_rules
from jukras.records.document import Fields
from jukras.records.egn_deal import BIDDING, PLAY, needs_a_jokers_suit
from jukras.records.errors import BadRecord
from jukras.records.record import Record, RecordedDeal
from jukras.records.replaying import positions_of
from jukras.rules import Deal, Rules
from jukras.rules.flow import Phase
from jukras.rules.moves import PASS
from jukras.rules.scoring import is_game_over

_VERSION = "1.4"
_MOST_DEALS = 100
_LONGEST_NAME = 64


def export_egn(record: Record) -> list[str | BadRecord]:
    """For each game of a save or record, its EGN, or the refusal that names what EGN cannot hold.

    Only finished deals are written. Raises `BadRecord` if the rules allow no game to be written.
    """
    if record.match is None:
        raise BadRecord("export_twice")
    ruleset = egn_rules.ruleset_of(record.rules)
    files: list[str | BadRecord] = []
    games = ([deal for deal in game if deal.finished] for game in record.games)
    for number, game in enumerate(filter(None, games), 1):
        try:
            files.append(json.dumps(_document(record, ruleset, game, number), indent=1) + "\n")
        except BadRecord as refusal:
            files.append(refusal)
    return files


def _document(
    record: Record, ruleset: dict[str, Any], game: Sequence[RecordedDeal], number: int
) -> dict[str, Any]:
    if len(game) > _MOST_DEALS:
        raise BadRecord("export_too_long", game=number, most=_MOST_DEALS)
    as_read_back = egn_rules.rules_of(Fields(ruleset))
    if is_game_over(as_read_back, game[-1].score):
        raise BadRecord("export_past_target", game=number)
    deals = [_under(as_read_back, deal, number) for deal in game]
    # EGN has one name a seat for a whole game.
    names = [" / ".join(dict.fromkeys(deal.players[seat].name for deal in game)) for seat in range(4)]
    metadata = {
        "title": f"Jukras, game {number}",
        "description": egn_rules.describe(record.rules),
        "players": [name[:_LONGEST_NAME] for name in names],
        "initialScore": game[0].score[:2],
        **({"finalScore": game[-1].score_after[:2]} if game[-1].ends_game else {}),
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
        # EGN does not say how a swap is written, or what a turned joker proposes.
        left_open = move.kind == "under" or needs_a_jokers_suit(deal.flow, move.suit or move.kind)
        if left_open or move not in deal.legal_moves:
            raise BadRecord("export_move", game=game, deal=recorded.number, move=move)
        deal = deal.apply(move)
    if original.payoff and deal.points != original.points:
        rule, _, points = original.payoff
        raise BadRecord("export_payoff", game=game, deal=recorded.number, rule=rule, value=points)
    return deal


def _written(deal: Deal, index: int) -> dict[str, Any]:
    bidding: dict[str, Any] = {"phaseNumber": 0, "type": BIDDING, "calls": [], "isAlone": False}
    spelled = partial(egn_cards.written, pack=deal.rules.pack)
    for position, (seat, move) in zip(positions_of(deal), deal.history, strict=False):
        if position.trump is None:
            bidding["calls"].append(move.suit.lower() if move.suit else move.kind.title())
            bidding["isAlone"] = move.alone
        elif move.alone:
            bidding["aloneDefender"] = seat
        elif move.card and position.phase is Phase.EXCHANGE:
            bidding["discard"] = spelled(move.card)
        elif move.card and position.phase is not Phase.PLAY:
            exchange = {"sender": seat, "receiver": (seat + 2) % 4, "cards": [spelled(move.card)]}
            bidding.setdefault("cardExchanges", []).append(exchange)
    tricks = [[spelled(card) for _, card in trick] for trick in deal.flow.tricks]
    return {
        "dealNumber": index,
        "initialState": {
            "dealer": deal.dealer,
            "upCard": spelled(deal.upcard),
            "playerCards": [list(map(spelled, hand)) for hand in deal.dealt],
        },
        "phases": [bidding, *([{"phaseNumber": 1, "type": PLAY, "tricks": tricks}] if tricks else [])],
    }
