"""The rules of thumb by name, so that a move can be explained."""

from enum import StrEnum, auto
from typing import NamedTuple

from jukras.rules import Move


class Heuristic(StrEnum):
    ONLY_MOVE = auto()

    # Bidding
    TOO_WEAK = auto()
    BETTER_TO_WAIT = auto()
    THREE_TRUMPS = auto()
    STRONG_ENOUGH = auto()
    BETTER_THAN_DEFENDING = auto()
    STUCK = auto()
    GO_ALONE = auto()
    KEEP_PARTNER = auto()
    NO_NEED_TO_GO_ALONE = auto()
    THREE_SURE_TRICKS = auto()
    NO_TRUMP = auto()
    THROW_IN = auto()
    GO_UNDER = auto()

    # Before the first lead
    DISCARD_LOWEST = auto()
    DISCARD_TO_VOID = auto()
    GIVE_BEST = auto()

    # Leading
    LEAD_HIGHEST = auto()
    DRAW_TRUMPS = auto()
    FORCE_OUT_TRUMPS = auto()
    TRUMP_FOR_PARTNER = auto()
    RUN_TRUMPS = auto()
    CASH_WINNER = auto()
    KEEP_TRUMP_FOR_LAST = auto()
    LEAD_TO_PARTNERS_VOID = auto()
    LEAD_SCARCE_SUIT = auto()
    LEAD_BEST_SUIT = auto()
    KEEP_ONLY_ACE = auto()

    # Following
    LEAVE_PARTNERS_TRICK = auto()
    TRUST_PARTNER = auto()
    WIN_CHEAPLY = auto()
    PLAY_HIGH = auto()
    TRUMP_LOW = auto()
    TRUMP_HIGH = auto()
    SAVE_TRUMP = auto()
    THROW_LOWEST = auto()
    THROW_TO_VOID = auto()
    THROW_LEAST_USEFUL = auto()


class Choice(NamedTuple):
    move: Move
    rule: Heuristic


CardChoice = tuple[str, Heuristic]
