"""What the coach will not do. Moves count from 1, and positions in bidding order from 1."""

from typing import ClassVar

from jukras.rules.errors import Refusal

_AT_MOVE = "move {number} ({move})"


class CoachRefusal(Refusal):
    MESSAGES: ClassVar[dict[str, str]] = {
        "coach.hand_size": "a hand is 5 cards, as dealt, not {count}",
        "coach.position": "the position is from 1 to {players}, not {position}",
        "coach.score": "the score is {sides} whole numbers from 0 to {most}",
        "coach.rubber": "the rubber points are {sides} whole numbers from 0 to {most}",
        "coach.no_rubber": "these rules have no rubber points",
        "coach.wrong_move": _AT_MOVE + ": {reason}",
        "coach.card_elsewhere": _AT_MOVE + ": position {position} cannot hold {card}",
        "coach.revoke": _AT_MOVE + ": position {position} has shown that it has no {suit}",
        "coach.not_seen": _AT_MOVE + ": that card is not seen, so write '{unseen}'",
        "coach.no_deal_fits": _AT_MOVE + ": no deal of the unseen cards allows it",
        "coach.others_turn": "after these moves it is the turn of position {turn}, not {position}",
        "coach.deal_over": "after these moves the deal is over",
        "coach.no_such_deal": "there is no deal {number} to review",
        "coach.no_such_game": "there is no game {number}",
        "coach.nothing_to_review": "no deal has been played yet",
        "coach.too_long": "a review on the page takes at most {most} deals",
        "coach.cannot_replay": "the deal cannot be played again from there",
        "coach.hints_off": "hints are off at this table",
        "coach.not_your_turn": "a hint is given on your turn",
        "coach.upload_gone": "the uploaded file is no longer kept",
        "coach.warming": "the coach is getting ready",
    }
