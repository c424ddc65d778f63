"""A match in words: who did what, who scored, and why."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from operator import add

from jukras.cli.output import printable
from jukras.cli.terminal.art import SIGNS, short
from jukras.rules import Deal, Rules
from jukras.rules.facts import Facts
from jukras.rules.scoring import rubber_award, rubber_points_for
from jukras.rules.variants import RULE_NAMES, VARIANTS
from jukras.words import Words

POINTS_OF_COMPASS = {
    2: ("south", "north"),
    3: ("south", "west", "east"),
    4: ("south", "west", "north", "east"),
}
LONGEST_NAME = 20


@dataclass(frozen=True)
class Narrator:
    say: Words
    rules: Rules
    given_names: Sequence[str]
    """Per seat. A seat with an empty one goes by its point of the compass."""

    def name(self, seat: int) -> str:
        given = printable(self.given_names[seat]).strip()[:LONGEST_NAME]
        return given or self.say(f"seat.{POINTS_OF_COMPASS[self.rules.players][seat]}")

    def names(self, seats: Iterable[int]) -> str:
        return self.say.join(map(self.name, seats))

    def side(self, side: int) -> range:
        return range(side, self.rules.players, self.rules.sides)

    def title(self) -> str:
        key = f"variant.{self.rules.name}"
        return self.say(key if self.rules.name in VARIANTS else "variant.classic")

    def value(self, rule: str) -> str:
        value = getattr(self.rules, rule)
        if type(value) is int:
            return str(value)
        return self.say("value." + {True: "yes", False: "no", None: "none"}.get(value, value))

    def house_rules(self) -> list[str]:
        """The rules that differ from the variant's own."""
        usual = VARIANTS.get(self.rules.name, VARIANTS["classic"])
        changed = [rule for rule in RULE_NAMES if getattr(self.rules, rule) != getattr(usual, rule)]
        return [f"{self.say(f'rule.{rule}')}: {self.value(rule)}" for rule in changed]

    def suit(self, suit: str) -> str:
        return f"{SIGNS[suit]} {self.say(f'suit.nom.{suit}')}"

    def maker(self, deal: Facts) -> str:
        name = "–" if deal.maker is None else self.name(deal.maker)
        return self.say("tell.alone", name=name) if deal.sitting_out else name

    def move(self, seat: int, move: str) -> str:
        return self.say.did(self.name(seat), move) + "."

    def trick(self, number: int, cards: Iterable[tuple[int, str]], winner: int | None) -> str:
        plays = ", ".join(f"{self.name(seat)} {short(card)}" for seat, card in cards)
        taken = "" if winner is None else " " + self.say("tell.taken", name=self.name(winner))
        return self.say("tell.trick", number=number, plays=plays) + taken

    def last_trick(self, deal: Facts) -> str:
        flow = deal.flow
        return self.trick(len(flow.tricks), flow.tricks[-1], flow.trick_winners[-1])

    def heading(self, number: int, deal: Facts) -> str:
        return self.say("tell.deal", number=number, dealer=self.name(deal.dealer), upcard=short(deal.upcard))

    def tally(self, numbers: Sequence[int]) -> str:
        return ", ".join(f"{self.names(self.side(side))} {numbers[side]}" for side in range(self.rules.sides))

    def deal_result(self, deal: Deal, score_before: Sequence[int]) -> list[str]:
        """Who scored what, and why."""
        say, payoff = self.say, deal.payoff
        if payoff is None or deal.trump is None:
            return [say("outcome.passed_out") + "."]
        outcome = say(f"outcome.{payoff.rule}", tricks=deal.makers_tricks)
        scorers = self.names(seat for seat, points in enumerate(deal.points) if points)
        shared = not payoff.to_makers and self.rules.sides == 3
        scored = say("tell.scored_each" if shared else "tell.scored", names=scorers, points=payoff.points)
        return [
            say("tell.outcome", maker=self.maker(deal), trump=self.suit(deal.trump), outcome=outcome),
            f"{scored} {say('tell.score', tally=self.tally(list(map(add, score_before, deal.points))))}",
        ]

    def game_result(self, number: int, score: Sequence[int], rubber_before: Sequence[int]) -> list[str]:
        """Who won a game, and how its rubber points add up. Nothing, in a match of one game."""
        say, rules = self.say, self.rules
        if rules.rubber_target is None:
            return []
        award = rubber_award(rules, score)
        winners = [seat for seat, points in enumerate(score) if points >= rules.game_points]
        key = "tell.game_shared" if rules.sides == 3 and len(winners) > 1 else "tell.game"
        lines = [say(key, number=number, names=self.names(winners), earned=max(award))]
        for side in range(rules.sides):
            if side not in winners:
                earned = rubber_points_for(rules, score[side])
                loser = self.names(self.side(side))
                lines.append(
                    "  " + say(f"tell.loser.{earned}", names=loser, points=score[side], earned=earned)
                )
        totals = self.tally(list(map(add, rubber_before, award)))
        return [*lines, say("tell.rubber", tally=totals, target=rules.rubber_target)]

    def match_result(self, winners: Sequence[int]) -> str:
        shared = len({self.rules.side(seat) for seat in winners}) > 1
        return self.say("tell.match_shared" if shared else "tell.match", names=self.names(winners))
