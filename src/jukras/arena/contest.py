"""The play itself. A batch's result depends on the contest and the batch's number, and on nothing else."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple, TypeVar

from jukras.arena.entrants import Entrant, Player, make_bot, name_of
from jukras.arena.errors import BadContest, BotError
from jukras.arena.tally import Play, Tally
from jukras.bots import Bot
from jukras.bots.base import stable_hash
from jukras.bots.factories import describe, place_of
from jukras.rules import Deal, IllegalMove, Match, Rules, View
from jukras.rules.shuffle import seeded_deal
from jukras.rules.variants import VARIANTS, house_rules

DEALS_IN_A_BATCH = 10

Position = TypeVar("Position", Deal, Match)


class Seated(NamedTuple):
    name: str
    bot: Bot


@dataclass(frozen=True)
class Contest:
    """A round is one deal, or one match's run of deals, which A plays once from every side."""

    a: Entrant
    b: Entrant
    rules: Rules
    seed: str
    rounds: int
    matches: bool
    max_redeals: int
    rounds_kept: int = 0

    @property
    def batches(self) -> range:
        """Each batch's first round."""
        return range(0, self.rounds, 1 if self.matches else DEALS_IN_A_BATCH)

    def play_batch(self, first: int) -> Tally:
        tables = [self._seat_bots(a_side, first) for a_side in range(self.rules.sides)]
        tally = Tally(self.rounds_kept)
        for number in range(first, min(first + self.batches.step, self.rounds)):
            if self.matches:
                match = Match.start(self.rules, seed=f"{self.seed}:match:{number}")
                plays = [self._play_match(match, table, side) for side, table in enumerate(tables)]
            else:
                deal = seeded_deal(self.rules, self.seed, number)
                plays = [self._play_deal(deal, table, side) for side, table in enumerate(tables)]
            tally.add_round(plays, number)
        return tally

    def player_at(self, seat: int, a_side: int) -> Player:
        return (self.a if self.rules.side(seat) == a_side else self.b).player_at(seat)

    def _seat_bots(self, a_side: int, batch: int) -> list[Seated]:
        """A seat's seed is the same whoever sits there, which cancels some luck, and tells no cards."""
        table = []
        for seat in range(self.rules.players):
            player = self.player_at(seat, a_side)
            # Thirty-one bits suit every library's generator.
            seed = stable_hash("bot", self.seed, batch, seat) >> 32
            table.append(Seated(name_of(player), make_bot(player, seed)))
        return table

    def _play_deal(self, deal: Deal, table: Sequence[Seated], a_side: int) -> Play:
        while (seat := deal.turn) is not None:
            deal = _after_move(table[seat], deal, deal.view(seat), deal)
        scorers = frozenset(side for side in range(self.rules.sides) if deal.points[side])
        return Play(a_side, (deal,), scorers)

    def _play_match(self, match: Match, table: Sequence[Seated], a_side: int) -> Play:
        while match.deal and (seat := match.turn) is not None and not self._is_stalled(match):
            match = _after_move(table[seat], match, match.view(seat), match.deal)
        winners = frozenset(map(self.rules.side, match.winners))
        return Play(a_side, match.deals, winners, abandoned=not match.is_over)

    def _is_stalled(self, match: Match) -> bool:
        if len(match.deals) <= self.max_redeals:
            return False
        return all(match.deals[-1 - back].maker is None for back in range(self.max_redeals + 1))


def _after_move(seated: Seated, position: Position, view: View, deal: Deal) -> Position:
    try:
        move = seated.bot.choose(view)
    except (Exception, SystemExit) as error:
        raise _fault(seated, "raised", f"{describe(error)} ({place_of(error)})", view, deal) from error
    try:
        return position.apply(move)
    except IllegalMove as error:
        raise _fault(seated, "illegal_move", error, view, deal) from None


def _fault(seated: Seated, code: str, cause: object, view: View, deal: Deal) -> BotError:
    rules = deal.rules if deal.rules.name in VARIANTS else replace(deal.rules, name="classic")
    position = {
        "variant": rules.name,
        "rules": house_rules(rules),
        "dealer": deal.dealer,
        "hands": [list(map(str, hand)) for hand in deal.dealt],
        "upcard": str(deal.upcard),
        "moves": [str(move) for _, move in deal.history],
        "score": list(view.score),
        "rubber_points": list(view.rubber_points),
    }
    return BotError(
        BadContest(f"arena.{code}", name=seated.name, seat=view.seat, cause=cause), position, view
    )
