"""Refusals. Each has a code and values, so that it can be said in any language."""

from functools import partial
from typing import Any, ClassVar

_QUOTED_LENGTH = 40


def quoted(value: object) -> str:
    """Someone's input, short and printable enough for a one-line message."""
    try:
        text = value if isinstance(value, str) else repr(value)
    except ValueError:  # a number with more digits than Python will print
        text = "…"
    if len(text) > _QUOTED_LENGTH:
        text = text[:_QUOTED_LENGTH] + "…"
    return "".join(letter if letter.isprintable() else "�" for letter in text)


class Refusal(ValueError):
    """Input that cannot be accepted. A subclass lists its codes, each with its English message."""

    MESSAGES: ClassVar[dict[str, str]] = {}

    def __init__(self, code: str, /, **values: Any) -> None:
        super().__init__(self.MESSAGES[code].format(**values))
        self.code = code
        self.values = values

    def __reduce__(self) -> tuple[Any, ...]:
        return partial(type(self), self.code, **self.values), ()


class IllegalMove(Refusal):
    """A move that the rules do not allow now."""

    MESSAGES: ClassVar[dict[str, str]] = {
        "deal_over": "{move}: the deal is over",
        "match_over": "{move}: the match is over",
        "not_dealt": "{move}: the next deal has not been dealt",
        "expected_order": "{move}: in round one a player passes or orders",
        "expected_call": "{move}: in round two a player passes or calls a suit",
        "expected_play_alone": "{move}: the maker's partner must pass or play alone",
        "expected_discard": "{move}: a card must be discarded now",
        "expected_give": "{move}: a card must be given to the partner now",
        "expected_defend_alone": "{move}: a defender must pass or defend alone",
        "expected_card": "{move}: a card must be played now",
        "alone_needs_four": "{move}: only the four-player game has lone hands",
        "must_order_alone": "{move}: the dealer's partner may order only alone",
        "dealer_stuck": "{move}: the dealer may not pass in round two",
        "suit_turned_down": "{move}: {suit} was turned down, and may not be called",
        "card_not_named": "{move}: the card must be named",
        "not_in_hand": "{move}: {card} is not in the hand",
        "must_follow": "{move}: {led} was led, and the hand can follow with {follower}",
        "must_follow_with_trump": "{move}: {led} was led, and {follower} is a trump of that suit now",
        "trump_does_not_follow": "{move}: {led} was led, and {card} is a trump, not of that suit now",
    }


class NotAMove(IllegalMove):
    """Text that is no move at all."""

    MESSAGES: ClassVar[dict[str, str]] = {"not_a_move": "'{text}' is not a move"}


class BadRules(Refusal):
    """Values that make no game."""

    MESSAGES: ClassVar[dict[str, str]] = {
        "unknown_variant": "there is no variant '{name}': choose from {choices}",
        "unknown_rule": "there is no rule '{rule}': choose from {choices}",
        "rule_not_a_choice": "{rule} must be one of {choices}, not '{value}'",
        "rule_not_points": "{rule} must be a whole number from 1 to {most}, not '{value}'",
        "rule_not_yes_or_no": "{rule} must be yes or no (True or False), not '{value}'",
        "rule_needs_four": "{rule} needs four players",
        "rule_pays_less": "more tricks may not pay less: {lower} is more than {higher}",
    }


class BadSetup(Refusal):
    """Cards, seats or scores that no table could have."""

    MESSAGES: ClassVar[dict[str, str]] = {
        "not_a_card": "'{text}' is not a card",
        "not_a_seat": "there is no seat '{seat}': the seats are 0 to {last}",
        "hand_count": "{players} hands are needed, not {count}",
        "hand_size": "seat {seat} must be dealt 5 cards, not {count}",
        "card_twice": "{card} is dealt twice",
        "card_not_in_pack": "{card} is not in the {pack}-card pack",
        "bad_score": "a starting score is {players} whole numbers from 0 to {most}, partners alike",
        "bad_seed": "a seed is a whole number or text, not '{seed}'",
        "seed_without_dealing": "a match that does not deal for itself takes no seed",
        "dealer_needed": "the first deal needs a dealer",
        "wrong_dealer": "seat {expected} deals next, not seat {dealer}",
        "deal_in_progress": "a deal is still being played",
        "no_more_deals": "the match is over",
        "no_deal_yet": "nothing has been dealt yet",
    }
