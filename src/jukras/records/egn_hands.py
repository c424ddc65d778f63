"""Rebuilding hands from the moves, with placeholders for the cards that a file never places."""

from collections.abc import Sequence

from jukras.records.errors import BadRecord, faulty_move
from jukras.rules import Card, Deal, IllegalMove, Move
from jukras.rules.cards import HAND_SIZE, PACKS
from jukras.rules.facts import Facts
from jukras.rules.moves import UNSEEN

History = Sequence[tuple[int, Move]]


def rebuild(
    end: Facts, stated: list[set[Card]], history: History, unnamed: set[int], number: int
) -> tuple[Deal, frozenset[Card], frozenset[int]]:
    """The deal after these moves, its placeholders, and the indexes of the moves whose card is a guess."""
    guessed = unnamed | {index for index, (_, move) in enumerate(history) if move is UNSEEN["give"]}
    # Nothing can be deduced of the discard of a seat that was given an unknown card, or played one.
    unsure = {history[at][0] if at in unnamed else (history[at][0] + 2) % 4 for at in guessed}
    history = list(history)
    hands = _traced(end, stated, history)
    barred = _barred_cards(end)
    filling = _placeholders(end, hands, history, barred)
    filled_in = {card for at in unnamed if (card := history[at][1].card)}
    placeholders = set(filling) | filled_in.difference(*stated)
    for card, seat in filling.items():
        hands[seat].add(card)

    deal = Deal.start(end.rules, end.dealer, hands, end.upcard)
    for index, (seat, move) in enumerate(history):
        if move.kind in UNSEEN and move.card is None:
            shown = {later.card for at, (_, later) in enumerate(history) if at > index and at not in guessed}
            kept = {later.card for by, later in history[index:] if by == seat}
            spare = [card for card in deal.hands[seat] if card not in kept]
            card = min(spare, key=lambda held: (held not in barred[seat], held not in placeholders))
            if card in placeholders or seat in unsure or len(set(deal.hands[seat]) - shown) > 1:
                guessed.add(index)
            move = Move(f"{move.kind} {card}")
        try:
            deal = deal.apply(move)
        except IllegalMove as error:
            raise faulty_move(error, number, index + 1, seat) from None
    return deal, frozenset(placeholders), frozenset(guessed)


def _traced(end: Facts, stated: list[set[Card]], history: list[tuple[int, Move]]) -> list[set[Card]]:
    """Each card of a move, traced to the hand that was dealt it. A gift that this reveals is filled in."""
    hands = [set(hand) for hand in stated]
    gifts = {(seat + 2) % 4: index for index, (seat, move) in enumerate(history) if move.kind == "give"}
    for index, (seat, move) in enumerate(history):
        card, gift_at = move.card, gifts.get(seat)
        if card is None:
            continue
        owner = end.dealer if card == end.upcard else next((s for s in range(4) if card in hands[s]), None)
        holder = seat
        if gift_at is not None and gift_at < index:
            giver, gift = history[gift_at]
            not_dealt_to_seat = owner == giver or (owner is None and len(hands[seat]) == HAND_SIZE)
            if gift.card == card or (gift.card is None and not_dealt_to_seat):
                history[gift_at], holder = (giver, Move(f"give {card}")), giver
        # A card that fits no hand is left out, so that the deal is refused at its earliest fault.
        if owner is None and len(hands[holder]) < HAND_SIZE:
            hands[holder].add(card)
    return hands


def _barred_cards(end: Facts) -> list[set[Card]]:
    """For each seat, the cards of every suit that it failed to follow."""
    suit, voids = end.ranking.suit, end.voids
    return [{card for card in PACKS[end.rules.pack] if (seat, suit[card]) in voids} for seat in range(4)]


def _placeholders(
    end: Facts, hands: list[set[Card]], history: History, barred: list[set[Card]]
) -> dict[Card, int]:
    """A seat for as many unplaced cards as fill the hands, such that nobody has failed to follow suit."""
    played = {move.card for _, move in history}
    placed = played.union({end.upcard}, *hands)
    unplaced = [card for card in PACKS[end.rules.pack] if card not in placed]
    gaps: list[tuple[int, list[Card]]] = []
    for seat, hand in enumerate(hands):
        # An unrecorded discard may have been any card, unless it is needed to be rid of a known one.
        held = hand | {end.upcard} if seat == end.dealer and end.upcard_taken else hand
        free = history.count((seat, UNSEEN["discard"])) - history.count(((seat + 2) % 4, UNSEEN["give"]))
        free -= len(held & barred[seat] - played)
        allowed = [card for card in unplaced if card not in barred[seat]]
        gaps += [(seat, unplaced if gap < free else allowed) for gap in range(HAND_SIZE - len(hand))]

    filled: dict[Card, int] = {}

    def fill(gap: int, tried: set[Card]) -> bool:
        # Bipartite matching: a card may be taken from another gap if that one can find a replacement.
        for card in sorted(gaps[gap][1], key=filled.__contains__):
            if card not in tried:
                tried.add(card)
                if card not in filled or fill(filled[card], tried):
                    filled[card] = gap
                    return True
        return False

    if not all(fill(gap, set()) for gap in range(len(gaps))):
        raise BadRecord("egn_impossible_hands")
    return {card: gaps[gap][0] for card, gap in filled.items()}
