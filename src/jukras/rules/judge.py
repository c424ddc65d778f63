"""Which moves are legal. One test, `objection`, stands behind both "may I?" and "do it"."""

from jukras.rules import moves
from jukras.rules.cards import Card
from jukras.rules.errors import IllegalMove
from jukras.rules.flow import Flow, Phase
from jukras.rules.moves import Move
from jukras.rules.ranking import ranking

Objection = tuple[str, dict[str, str]]
"""An `IllegalMove`'s code and values."""

_SPOKEN = {
    Phase.ROUND_ONE: (moves.PASS, moves.ORDER, moves.ORDER_ALONE),
    Phase.ROUND_TWO: (moves.PASS, *moves.CALLS),
    Phase.PARTNER_ALONE: (moves.PASS, moves.PLAY_ALONE),
    Phase.DEFEND_ALONE: (moves.PASS, moves.DEFEND_ALONE),
}
_WITH_A_CARD = {
    Phase.EXCHANGE: moves.DISCARDS,
    Phase.GIVE: moves.GIFTS,
    Phase.PUT_ASIDE: moves.DISCARDS,
    Phase.PLAY: moves.PLAYS,
}
_EXPECTED = {
    Phase.ROUND_ONE: ("expected_order", ("pass", "order")),
    Phase.ROUND_TWO: ("expected_call", ("pass", "call")),
    Phase.PARTNER_ALONE: ("expected_play_alone", ("pass", "play alone")),
    Phase.EXCHANGE: ("expected_discard", ("discard",)),
    Phase.GIVE: ("expected_give", ("give",)),
    Phase.PUT_ASIDE: ("expected_discard", ("discard",)),
    Phase.DEFEND_ALONE: ("expected_defend_alone", ("pass", "defend alone")),
    Phase.PLAY: ("expected_card", ("card",)),
    Phase.OVER: ("deal_over", ()),
}


def legal_moves(flow: Flow, hand: tuple[Card, ...]) -> tuple[Move, ...]:
    """What the seat on turn may do with its hand."""
    with_card = _WITH_A_CARD.get(flow.phase)
    candidates = [with_card[card] for card in hand] if with_card else _SPOKEN.get(flow.phase, ())
    return tuple([move for move in candidates if objection(flow, hand, move) is None])


def check(flow: Flow, hand: tuple[Card, ...], move: Move) -> None:
    if fault := objection(flow, hand, move):
        raise IllegalMove(fault[0], move=move, **fault[1])


def objection(flow: Flow, hand: tuple[Card, ...], move: Move) -> Objection | None:
    code, kinds = _EXPECTED[flow.phase]
    if move.kind not in kinds:
        return code, {}
    if flow.phase in _SPOKEN:
        return _objection_to_bid(flow, move)
    if move.card is None:
        return "card_not_named", {}
    if move.card not in hand:
        return "not_in_hand", {"card": move.card}
    if flow.trick and flow.contract:
        return _objection_to_card(flow, flow.contract.trump, hand, move.card)
    return None


def _objection_to_bid(flow: Flow, move: Move) -> Objection | None:
    rules = flow.rules
    if move.alone and rules.players < 4:
        return "alone_needs_four", {}
    if move is moves.ORDER and rules.canadian_loner and flow.turn == rules.partner(flow.dealer):
        return "must_order_alone", {}
    if flow.phase is Phase.ROUND_TWO:
        if move is moves.PASS and rules.stick_the_dealer and flow.turn == flow.dealer:
            return "dealer_stuck", {}
        if move.suit == flow.upcard.suit and not rules.turned_down_suit:
            return "suit_turned_down", {"suit": flow.upcard.suit}
    return None


def _objection_to_card(flow: Flow, trump: str, hand: tuple[Card, ...], card: Card) -> Objection | None:
    suit = ranking(flow.rules.pack, trump).suit
    led = suit[flow.trick[0][1]]
    if suit[card] == led:
        return None
    followers = [held for held in hand if suit[held] == led]
    if not followers:
        return None
    # A card that left its printed suit is what puzzles a player, so the refusal names it.
    plain_followers = [held for held in followers if held.suit == led]
    if card.suit == led:
        code = "trump_does_not_follow"
    else:
        code = "must_follow" if plain_followers else "must_follow_with_trump"
    return code, {"led": led, "card": card, "follower": (plain_followers or followers)[0]}
