"""What advice rests on besides the position: who sits at the table, and what the player is after."""

from typing import Literal, NamedTuple, cast, get_args

from jukras import bots
from jukras.rules import View
from jukras.rules.errors import Refusal, quoted

TableKind = Literal["people", "bots"]
Aim = Literal["match", "points"]

_STRANGER = "stranger"
"""In place of a level: a person or a bot, for all that is known."""


class Assumptions(NamedTuple):
    levels: tuple[str | None, ...] = (None,) * 4
    """Per seat, a bot's level, or None for a person."""
    aim: Aim = "match"
    has_target: bool = True
    """False for a file whose deals make no match, which leaves only points to play for."""
    is_chosen: bool = False
    """Whether the user chose the table, whoever really sat there."""

    @property
    def for_the_match(self) -> bool:
        return self.aim == "match" and self.has_target

    def table(self, view: View) -> TableKind:
        """It is a table of bots if every other seat has one."""
        others = (self.levels[seat] for seat in range(view.rules.players) if seat != view.seat)
        return "bots" if all(level not in (None, _STRANGER) for level in others) else "people"

    def at(self, table: TableKind) -> "Assumptions":
        """With people in every seat, or with the strongest bot wherever there was a person."""
        levels = ((level or bots.DEFAULT_LEVEL) if table == "bots" else None for level in self.levels)
        return self._replace(levels=tuple(levels), is_chosen=True)

    def known_to(self, seat: int) -> "Assumptions":
        """A person sees who sits at the table. A bot is not told, so it is not blamed for that."""
        is_bot = self.levels[seat] and not self.is_chosen
        return self._replace(levels=(_STRANGER,) * len(self.levels)) if is_bot else self


PEOPLE = Assumptions()


def chosen(table: str, aim: str = "match") -> Assumptions:
    """From a user's words."""
    if aim not in get_args(Aim):
        raise Refusal("coach.aim", given=quoted(aim))
    return Assumptions(aim=cast(Aim, aim)).at(checked_table(table))


def checked_table(table: str) -> TableKind:
    if table not in get_args(TableKind):
        raise Refusal("coach.table", given=quoted(table))
    return cast(TableKind, table)
