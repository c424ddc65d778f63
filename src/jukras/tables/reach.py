"""The sections that each common event can touch. The tests hold these to whole snapshots."""

from jukras.tables.audience import ALL_SEATS, EVERYTHING, Reach
from jukras.tables.events import Event
from jukras.tables.state import State

WAITING = Reach((b"waiting",))
SHARES = Reach(shuffle=True)
_NEW_CARDS = Reach((b"stage", b"deal", b"play", b"waiting"), ALL_SEATS, ALL_SEATS, known=True, shuffle=True)
_END_OF_DEAL = EVERYTHING._replace(seating=False, shuffle=False)
_BIDDING = (b"deal", b"play")


def reach_of(event: Event, before: State, after: State) -> Reach:
    if event.kind == "ready":
        return WAITING
    if event.kind in ("secret", "dealt"):
        return _NEW_CARDS
    if event.kind != "move":
        return EVERYTHING
    mover, following = before.turn, after.turn
    if following is None:
        return _END_OF_DEAL if after.sheet is before.sheet else EVERYTHING
    kind = event.data["move"].kind
    if kind == "card":
        return Reach((b"play",), (mover,), (mover, following))
    if kind == "pass":  # It may hand the dealer the upcard.
        return Reach(_BIDDING, (following,), (mover, following))
    return Reach(_BIDDING, ALL_SEATS, ALL_SEATS, known=True)
