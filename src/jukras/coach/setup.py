"""A position that a player describes: one hand, and the moves as that seat saw them."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from jukras.coach import small_cards
from jukras.rules import Card, IllegalMove, Move, Rules, View, judge
from jukras.rules.cards import HAND_SIZE, PACKS
from jukras.rules.errors import BadSetup, Refusal, quoted
from jukras.rules.flow import Phase, advance, opening
from jukras.rules.moves import ALL_MOVES, CARDS_UNDER, PASS, THROW_IN, UNSEEN
from jukras.rules.scoring import is_game_over

_FACE_DOWN = {Phase.EXCHANGE: "discard", Phase.PUT_ASIDE: "discard", Phase.GIVE: "give"}
_HIGHEST_SCORE = 999
"""Where reaching `game_points` need not end the game."""


def set_up(
    rules: Rules,
    hand: Sequence[str],
    upcard: str,
    position: int,
    moves: Sequence[str] | None = None,
    score: Sequence[int] | None = None,
    rubber: Sequence[int] | None = None,
    deals_left: int | None = None,
    drawn: Sequence[str] = (),
) -> list[View]:
    """The view before each move, and after the last. Position 1 is seat 0, and the last seat deals.

    `drawn` is the three cards that the player took, if he went under.
    """
    if not 1 <= position <= rules.players:
        raise Refusal("coach.position", position=quoted(position), players=rules.players)
    seat, (turned, *cards) = position - 1, _cards(rules, [upcard, *hand, *drawn])
    dealt, taken = tuple(sorted(cards[:HAND_SIZE])), tuple(sorted(cards[HAND_SIZE:]))
    standing = _score(rules, seat, score), _rubber(rules, seat, rubber), _deals_left(rules, deals_left)
    views = [View(opening(rules, rules.players - 1, turned), seat, dealt, (), *standing)]
    for number, text in enumerate([PASS] * seat if moves is None else moves, 1):
        try:
            views.append(_after(views[-1], judge.read_move(rules, text), number, taken))
        except (IllegalMove, BadSetup) as error:
            raise Refusal("coach.wrong_move", number=number, move=quoted(text), reason=error) from None
    if taken and not views[-1].drawn:
        raise Refusal("coach.not_drawn")
    return views


def set_up_all(
    rules: Rules,
    hand: Sequence[str],
    upcard: str,
    moves: Sequence[str] | None = None,
    drawn: Sequence[str] = (),
    **rest: Any,
) -> list[list[View]]:
    """What `set_up` gives for each hand that a hand with `x` cards stands for."""
    hands = small_cards.hands_of(rules, hand, upcard, [*(moves or ()), *drawn])
    return [set_up(rules, each, upcard, moves=moves, drawn=drawn, **rest) for each in hands]


def check_turn(described: Sequence[Sequence[View]]) -> None:
    """Refuse a position that has no decision to advise on."""
    view = described[0][-1]
    if view.turn is None:
        raise Refusal("coach.deal_over")
    if view.turn != view.seat:
        raise Refusal("coach.others_turn", turn=view.turn + 1, position=view.seat + 1)
    small_cards.check_same_choice([views[-1] for views in described])


def next_moves(view: View) -> tuple[Move, ...]:
    """What the seat on turn might do, for all that the viewer knows."""
    if view.turn in (view.seat, None):
        return view.legal_moves
    return tuple(move for move in ALL_MOVES if _could_be_made(view, move))


def cards_held(view: View) -> list[int]:
    counts = [HAND_SIZE] * view.rules.players
    counts[view.dealer] += view.upcard_taken
    for seat, move in view.history:
        counts[seat] -= move.kind in ("card", *UNSEEN)
        if move.kind == "give":
            counts[(seat + 2) % 4] += 1
    return counts


def _cards(rules: Rules, texts: Sequence[str]) -> list[Card]:
    cards = list(map(Card, texts))
    for text, card in zip(texts, cards, strict=True):
        judge.read_move(rules, text)  # This refuses the word for a joker where there is none.
        _check_in_pack(rules, card)
        if cards.count(card) > 1:
            raise BadSetup("card_twice", card=card)
    return cards


def _check_in_pack(rules: Rules, card: Card) -> None:
    if card not in PACKS[rules.pack]:
        raise BadSetup("card_not_in_pack", card=card, pack=rules.pack)


def _score(rules: Rules, seat: int, sides: Sequence[int] | None) -> tuple[int, ...]:
    most = _HIGHEST_SCORE if rules.win_by_two or rules.game_deals else rules.game_points - 1
    score = _per_seat(rules, seat, sides, most, "coach.score")
    if is_game_over(rules, score):
        raise BadSetup("score_already_won")
    return score


def _rubber(rules: Rules, seat: int, sides: Sequence[int] | None) -> tuple[int, ...]:
    if rules.rubber_target is None and any(sides or ()):
        raise Refusal("coach.no_rubber")
    return _per_seat(rules, seat, sides, (rules.rubber_target or 1) - 1, "coach.rubber")


def _per_seat(rules: Rules, seat: int, sides: Sequence[int] | None, most: int, code: str) -> tuple[int, ...]:
    sides = [0] * rules.sides if sides is None else sides
    if len(sides) != rules.sides or not all(0 <= number <= most for number in sides):
        raise Refusal(code, sides=rules.sides, most=most)
    return tuple(sides[(other - seat) % rules.sides] for other in range(rules.players))


def _deals_left(rules: Rules, given: int | None) -> int | None:
    if given is None:
        return rules.game_deals
    if rules.game_deals is None:
        raise Refusal("coach.no_deals_left")
    if not 1 <= given <= rules.game_deals:
        raise Refusal("coach.deals_left", most=rules.game_deals, given=quoted(given))
    return given


def _after(view: View, move: Move, number: int, drawn: tuple[Card, ...]) -> View:
    mover, hand = view.turn or 0, set(view.hand)
    if view.turn not in (view.seat, None):
        _check_anothers(view, move, number)
        if move.kind == "give":
            hand.update(move.cards)
    else:
        for card in move.cards:
            _check_in_pack(view.rules, card)
        judge.check(view.flow, view.hand, move)
        hand.difference_update(move.cards)
        if move.kind == "under":
            if len(drawn) != CARDS_UNDER:
                raise Refusal("coach.drawn", number=number, move=move)
            view, hand = replace(view, drawn=drawn), hand.union(drawn)
    flow = advance(view.flow, mover, move)
    if flow.phase is Phase.EXCHANGE and view.seat == view.dealer:
        hand.add(view.upcard)
    return replace(view, flow=flow, hand=tuple(sorted(hand)), history=(*view.history, (mover, move)))


def _could_be_made(view: View, move: Move) -> bool:
    try:
        _check_anothers(view, move, 0)
    except Refusal:
        return False
    return True


def _check_anothers(view: View, move: Move, number: int) -> None:
    place = {"number": number, "move": move, "position": (view.turn or 0) + 1}
    if _is_face_down(view) and move.kind == _FACE_DOWN[view.phase]:
        if move.card:
            raise Refusal("coach.not_seen", unseen=UNSEEN[move.kind], **place)
        return
    for card in move.cards:
        _check_in_pack(view.rules, card)
    # The hand is unseen, so the move is judged with one that suits it.
    judge.check(view.flow, move.cards or (() if move is THROW_IN else PACKS[view.rules.pack]), move)
    for card in move.cards:
        if not _may_hold(view, card):
            raise Refusal("coach.card_elsewhere", card=card, **place)
        if (view.turn, suit := view.ranking.suit[card]) in view.voids:
            raise Refusal("coach.revoke", suit=suit, **place)


def _is_face_down(view: View) -> bool:
    """Whether another seat is about to part with a card that the viewer will not see."""
    gift_to_viewer = view.phase is Phase.GIVE and view.turn == (view.seat + 2) % 4
    return view.phase in _FACE_DOWN and not gift_to_viewer


def _may_hold(view: View, card: Card) -> bool:
    """Whether the seat on turn, which is not the viewer's, could have a card."""
    moves = [(seat, move.kind) for seat, move in view.history if card in move.cards]
    if card in view.hand or moves:
        return moves[-1:] == [(view.seat, "give")] and view.turn == (view.seat + 2) % 4
    # A dealer who sits out has the upcard too, until he has given his card.
    return card != view.upcard or (view.upcard_taken and view.turn in (view.dealer, *view.upcard_holders))
