"""A match in words: who did what, who scored, and why."""

from collections.abc import Iterable, Sequence
from operator import add

from jukras.cli.output import printable, shortened
from jukras.cli.terminal import art
from jukras.rules import Deal, Rules
from jukras.rules.cards import SUITS
from jukras.rules.facts import Facts
from jukras.rules.scoring import game_losers, game_winners, rubber_award, rubber_points_for
from jukras.rules.variants import VARIANTS, house_rules
from jukras.words import Words

POINTS_OF_COMPASS = {
    2: ("south", "north"),
    3: ("south", "west", "east"),
    4: ("south", "west", "north", "east"),
}
LONGEST_NAME = 20


class Narrator:
    def __init__(self, say: Words, rules: Rules, names: Sequence[str]) -> None:
        """`names` has one a seat. A seat with an empty one goes by its point of the compass."""
        self.say = Words(say.language, joker=rules.joker)
        self.rules = rules
        self._names = [
            shortened(printable(name).strip(), LONGEST_NAME) or say.named("seat", point)
            for name, point in zip(names, POINTS_OF_COMPASS[rules.players], strict=True)
        ]

    def name(self, seat: int) -> str:
        return self._names[seat]

    def names(self, seats: Iterable[int]) -> str:
        return self.say.join(map(self.name, seats))

    def side(self, side: int) -> range:
        return range(side, self.rules.players, self.rules.sides)

    def title(self) -> str:
        return self.say.named("variant", self.rules.name if self.rules.name in VARIANTS else "classic")

    def house_rules(self) -> list[str]:
        """The rules that differ from the variant's own."""
        named = self.say.named
        return [
            f"{named('rule', rule)}: {named('value', to)}" for rule, to in house_rules(self.rules).items()
        ]

    def cards(self, *cards: str) -> str:
        return " ".join(art.short(card, self.rules.joker) for card in cards)

    def suit(self, suit: str) -> str:
        return f"{art.SIGNS[suit]} {self.say.suit(suit)}" if suit in SUITS else self.say.suit(suit)

    def maker(self, deal: Facts) -> str:
        name = "–" if deal.maker is None else self.name(deal.maker)
        return self.say("tell-alone", name=name) if deal.alone else name

    def move(self, seat: int, move: str) -> str:
        return self.say.did(self.name(seat), move) + "."

    def claim(self, deal: Deal, seat: int) -> str:
        cards = self.cards(*deal.ranking.arranged(deal.hands[seat]))
        return self.say("tell-claim", name=self.name(seat), cards=cards)

    def trick(self, number: int, cards: Iterable[tuple[int, str]], winner: int | None) -> str:
        plays = ", ".join(f"{self.name(seat)} {self.cards(card)}" for seat, card in cards)
        taken = "" if winner is None else " " + self.say("tell-taken", name=self.name(winner))
        return self.say("tell-trick", number=number, plays=plays) + taken

    def last_trick(self, deal: Facts) -> str:
        flow = deal.flow
        return self.trick(len(flow.tricks), flow.tricks[-1], flow.trick_winners[-1])

    def heading(self, number: int, deal: Facts, upcard_stated: bool = True) -> str:
        upcard = self.cards(deal.upcard if upcard_stated else "?")
        return self.say("tell-deal", number=number, dealer=self.name(deal.dealer), upcard=upcard)

    def tally(self, numbers: Sequence[int]) -> str:
        return ", ".join(f"{self.names(self.side(side))} {numbers[side]}" for side in range(self.rules.sides))

    def deal_result(self, deal: Deal, score_before: Sequence[int]) -> list[str]:
        """Who scored what, and why."""
        say, payoff = self.say, deal.payoff
        if not deal.is_over:
            return [say("tell-unfinished_deal")]
        if payoff is None or deal.trump is None:
            return [say("tell-thrown_in") if deal.thrown_in else say("outcome-passed_out") + "."]
        contract = [say("tell-maker", maker=self.maker(deal), trump=self.suit(deal.trump))]
        if deal.lone_defender is not None:
            contract.append(say("tell-lone_defender", name=self.name(deal.lone_defender)))
        scorers = self.names(seat for seat, points in enumerate(deal.points) if points)
        shared = not payoff.to_makers and self.rules.sides == 3
        scored = say("tell-scored_each" if shared else "tell-scored", names=scorers, points=payoff.points)
        return [
            " ".join(contract),
            say(f"outcome-{payoff.rule}", tricks=deal.makers_tricks) + ".",
            f"{scored} {say('tell-score', tally=self.tally(list(map(add, score_before, deal.points))))}",
        ]

    def game_result(self, number: int, score: Sequence[int], rubber_before: Sequence[int]) -> list[str]:
        """Who won a game, and how its rubber points add up. Nothing, in a match of one game."""
        say, rules = self.say, self.rules
        if rules.rubber_target is None:
            return []
        award, winners = rubber_award(rules, score), game_winners(rules, score)
        key = "tell-game_shared" if self._are_opponents(winners) else "tell-game"
        lines = [say(key, number=number, names=self.names(winners), earned=max(award))]
        for side in game_losers(rules, score):
            earned, names = rubber_points_for(rules, score[side]), self.names(self.side(side))
            lines.append("  " + say(f"tell-loser-{earned}", names=names, points=score[side], earned=earned))
        totals = self.tally(list(map(add, rubber_before, award)))
        return [*lines, say("tell-rubber", tally=totals, target=rules.rubber_target)]

    def match_result(self, winners: Sequence[int]) -> str:
        key = "tell-match_shared" if self._are_opponents(winners) else "tell-match"
        return self.say(key, names=self.names(winners))

    def _are_opponents(self, seats: Iterable[int]) -> bool:
        return len(set(map(self.rules.side, seats))) > 1
