"""A review in words, for `jukras review`."""

import textwrap
from collections.abc import Iterable, Iterator, Mapping, Sequence

from rich.text import Text

from jukras.cli.terminal import art
from jukras.cli.terminal.art import coloured
from jukras.cli.terminal.coaching import advice_table, move_label, number, percent, with_margin
from jukras.cli.terminal.narrator import Narrator
from jukras.coach import overview, stated
from jukras.coach.phrases import spoken
from jukras.coach.review import Decision
from jukras.records import Record, RecordedDeal
from jukras.words import Words

Lines = Iterator[Text]

_BAR = 40


class Report:
    def __init__(
        self,
        record: Record,
        reviewed: Mapping[int, Sequence[Decision]],
        seat: int | None,
        say: Words,
        width: int,
    ) -> None:
        """With a seat, only its cards and decisions are shown."""
        self.record, self.reviewed, self.seat, self.say = record, reviewed, seat, say
        self.width = width
        self.tell = Narrator(say, record.rules, record.names)
        self.seats = range(record.rules.players) if seat is None else [seat]
        self.side = record.rules.side(seat or 0)

    def whole_match(self) -> Lines:
        yield Text(self.tell.title(), "bold")
        for deal in stated.reviewable(self.record):
            yield from self._deal(deal)
        totals = overview.totals(self.record, self.reviewed)
        yield from self._chart()
        yield from self._costliest(totals)
        yield from self._split(totals.split[self.side])
        yield from self._cards()
        yield Text()
        yield from (Text(self.say(key), "dim") for key in ("coach.hindsight.about", "coach.review.more"))

    def step_by_step(self, deal: RecordedDeal) -> Lines:
        say, tell = self.say, self.tell
        decisions = {decision.step: decision for decision in self.reviewed[deal.number]}
        yield coloured(tell.heading(deal.number, deal.end), "bold")
        names = [Text(tell.name(seat)) for seat in self.seats]
        yield from art.beside(
            [[Text()], names, [coloured(_held(deal, seat, 0)) for seat in self.seats]], gap=2
        )
        for step in range(stated.stated_steps(deal)):
            after = deal.positions[step + 1]
            seen = (
                deal.stated_history if self.seat is None else stated.history_seen(deal, step + 1, self.seat)
            )
            seat, move = seen[step]
            line = tell.move(seat, move)
            if seat in self.seats and (decision := decisions.get(step)):
                yield Text()
                yield coloured(f"{line} {self._verdict(decision)}", _style(decision))
                yield from self._grounds(deal, decision)
                table = advice_table(decision.advice, say, decision.move, decision.hindsight)
                yield from (*table, Text())
            elif seat in self.seats and stated.skipped(deal, step) == "unknown":
                yield coloured(f"{line} {say('coach.skipped.unknown')}")
            else:
                yield coloured(line)
            if after.flow.tricks and not after.trick:
                yield coloured(tell.last_trick(after), "dim")
        yield from map(coloured, self._ending(deal))
        yield Text(say("coach.hindsight.about"), "dim")

    def _ending(self, deal: RecordedDeal) -> list[str]:
        return (
            self.tell.deal_result(deal.end, deal.score)
            if deal.finished
            else [self.say("tell.unfinished_deal")]
        )

    def _deal(self, deal: RecordedDeal) -> Lines:
        say = self.say
        yield Text()
        yield coloured(self.tell.heading(deal.number, deal.end), "bold")
        marked = [
            each for each in self.reviewed[deal.number] if each.verdict.is_marked and each.seat in self.seats
        ]
        for decision in marked:
            line = f"{self.tell.move(decision.seat, decision.move)} {self._verdict(decision)}"
            yield from self._indented(line, 2, _style(decision))
            yield from self._grounds(deal, decision, 4)
            results = decision.hindsight or {}
            if decision.move in results and decision.advised in results:
                made, advised = (
                    number(say, results[move].points, "+g") for move in (decision.move, decision.advised)
                )
                yield from self._indented(say("coach.review.hindsight", made=made, advised=advised), 4, "dim")
        unjudged = sum(
            seat in self.seats
            and (step >= stated.stated_steps(deal) or stated.skipped(deal, step) == "unknown")
            for step, (seat, _) in enumerate(deal.end.history)
        )
        if unjudged:
            yield from self._indented(say("coach.review.unjudged", count=unjudged), 2, "dim")
        elif not marked:
            yield from self._indented(say("coach.review.clean"), 2, "dim")
        for line in self._ending(deal):
            yield from self._indented(line, 2)

    def _verdict(self, decision: Decision) -> str:
        verdict = self.say(f"coach.verdict.{decision.verdict}")
        return f"{verdict}: {self._cost(decision)}." if decision.verdict.is_marked else f"{verdict}."

    def _cost(self, decision: Decision) -> str:
        say = self.say
        points = with_margin(say, decision.cost, decision.cost_margin, ".2f")
        if decision.win_cost is None:
            return say("coach.review.cost", points=points)
        win = f"{percent(say, decision.win_cost)} ± {percent(say, decision.win_cost_margin or 0)}"
        if decision.cost <= decision.cost_margin:
            return say("coach.review.score_cost", win=win)
        return say("coach.review.win_cost", points=points, win=win)

    def _grounds(self, deal: RecordedDeal, decision: Decision, indent: int = 2) -> Lines:
        """What the player held and saw, and what the coach would have said."""
        say, trick = self.say, deal.positions[decision.step].trick
        facts = [say("coach.review.hand", cards=_held(deal, decision.seat, decision.step))]
        if trick:
            facts.append(say("coach.review.table", cards=" ".join(art.short(card) for _, card in trick)))
        yield from self._indented("   ".join(facts), indent)
        yield from self._indented(spoken(decision.advice.reason, say), indent)

    def _chart(self) -> Lines:
        chances = [moment[self.side] for moment in overview.chances(self.record)]
        if chances:
            yield from _heading(self.say("coach.review.chart", names=self._side_names(self.side)))
            numbers = ["", *(str(deal.number) for deal in stated.reviewable(self.record))]
            bars = [("#" * round(_BAR * chance)).ljust(_BAR, "·") for chance in chances]
            yield from _table(numbers, bars, [percent(self.say, chance, ".0f") for chance in chances])

    def _costliest(self, totals: overview.Totals) -> Lines:
        say = self.say
        yield from _heading(say("coach.review.costliest"))
        costliest = totals.costliest if self.seat is None else totals.costliest_by_seat[self.seat]
        for each in costliest:
            line = say(
                "coach.review.marked",
                number=each.deal,
                name=self.tell.name(each.seat),
                move=move_label(say, each.move),
                advised=move_label(say, each.advised),
                cost=self._cost(each),
            )
            yield from self._indented(line, 2)
        if not costliest:
            yield from self._indented(say("coach.review.clean"), 2)

    def _split(self, split: overview.Split) -> Lines:
        say = self.say
        yield from _heading(say("coach.review.split", names=self._side_names(self.side)))
        plays = [say("coach.review.play", names=self._side_names(side)) for side in range(len(split.play))]
        figures = [number(say, value, "+.1f").rjust(6) for value in (split.luck, *split.play, split.result)]
        yield from _table([say("coach.luck"), *plays, say("coach.review.result")], figures)

    def _cards(self) -> Lines:
        def told(count: overview.Count) -> str:
            return f"{count.received} ({number(say, count.expected, '.1f')}; {count.low}–{count.high})"

        say = self.say
        yield from _heading(say("coach.review.cards"))
        cards = [overview.cards_received(self.record, seat) for seat in self.seats]
        yield from _table(
            ["", *map(self.tell.name, self.seats)],
            [say("coach.review.bowers"), *(told(each.bowers) for each in cards)],
            [say("coach.review.aces"), *(told(each.aces) for each in cards)],
        )

    def _indented(self, text: str, indent: int, style: str = "") -> list[Text]:
        return [
            coloured(" " * indent + line, style) for line in textwrap.wrap(text, max(self.width - indent, 20))
        ]

    def _side_names(self, side: int) -> str:
        return self.tell.names(self.tell.side(side))


def _held(deal: RecordedDeal, seat: int, step: int) -> str:
    position = deal.positions[step]
    cards = position.ranking.arranged(deal.stated_hand(seat, step))
    return " ".join(map(art.short, [*cards, *"?" * (len(position.hands[seat]) - len(cards))]))


def _style(decision: Decision) -> str:
    return "bold yellow" if decision.verdict.is_marked else "bold"


def _heading(title: str) -> list[Text]:
    return [Text(), Text(title, "bold")]


def _table(*columns: Iterable[str]) -> art.Block:
    return art.beside([[Text()], *(list(map(Text, column)) for column in columns)], gap=2)
