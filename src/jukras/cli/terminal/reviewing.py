"""A review in words, for `jukras review`."""

import textwrap
from collections.abc import Iterator, Sequence
from itertools import pairwise

from rich.text import Text

from jukras.cli.terminal import art
from jukras.cli.terminal.art import coloured
from jukras.cli.terminal.coaching import (
    advice_table,
    move_label,
    number,
    percent,
    percent_with_margin,
    with_margin,
)
from jukras.cli.terminal.narrator import Narrator
from jukras.coach import jobs, recorded
from jukras.coach.luck import cards_received
from jukras.coach.results import Count, Decision, Overview
from jukras.coach.totals import Reviewed, costliest_of, player_totals
from jukras.records import Record, RecordedDeal
from jukras.words import Words

Lines = Iterator[Text]

_BAR = 40


class Report:
    def __init__(self, record: Record, reviewed: Reviewed, seat: int | None, say: Words, width: int) -> None:
        """With a seat, only its cards and decisions are shown, under the name of whoever had it."""
        self.record, self.reviewed, self.seat, self.say = record, reviewed, seat, say
        self.width = width
        self.seats = range(record.rules.players) if seat is None else [seat]
        self.deals = {deal.number: deal for deal in recorded.reviewable(record)}

    def whole_match(self) -> Lines:
        overview = jobs.overview(self.record)
        players = [
            shown
            for player in self.record.players
            if (shown := [at for at in recorded.seats_of(self.record, player) if at[1] in self.seats])
        ]
        yield Text(Narrator(self.say, self.record.rules, self.record.names).title(), "bold")
        for deal in self.deals.values():
            yield from self._deal(deal)
        yield from self._chart(overview)
        yield from self._costliest()
        yield from self._luck_and_play(players)
        yield from self._cards(players)
        yield Text()
        yield from (Text(self.say(key), "dim") for key in ("coach.hindsight.about", "coach.review.more"))

    def step_by_step(self, deal: RecordedDeal) -> Lines:
        say, tell = self.say, self._narrator(deal)
        decisions = {decision.step: decision for decision in self.reviewed[deal.number]}
        yield coloured(tell.heading(deal.number, deal.end), "bold")
        hands = [coloured(_held(deal, seat, 0)) for seat in self.seats]
        yield from art.table(map(tell.name, self.seats), hands)
        for step in range(recorded.known_steps(deal)):
            after = deal.positions[step + 1]
            seen = (
                deal.stated_history if self.seat is None else recorded.history_seen(deal, step + 1, self.seat)
            )
            seat, move = seen[step]
            line = tell.move(seat, move)
            if seat in self.seats and (decision := decisions.get(step)):
                yield Text()
                yield coloured(f"{line} {self._verdict(decision)}", _style(decision))
                yield from self._grounds(deal, decision)
                table = advice_table(decision.advice, say, decision.move, decision.hindsight)
                yield from (*table, Text())
            elif seat in self.seats and recorded.skipped(deal, step) == "unknown":
                yield coloured(f"{line} {say('coach.skipped.unknown')}")
            else:
                yield coloured(line)
            if after.flow.tricks and not after.trick:
                yield coloured(tell.last_trick(after), "dim")
        yield from map(coloured, tell.deal_result(deal.end, deal.score))
        yield Text(say("coach.hindsight.about"), "dim")

    def _deal(self, deal: RecordedDeal) -> Lines:
        say, tell = self.say, self._narrator(deal)
        yield Text()
        yield coloured(tell.heading(deal.number, deal.end), "bold")
        marked = [
            each for each in self.reviewed[deal.number] if each.verdict.is_marked and each.seat in self.seats
        ]
        for decision in marked:
            line = f"{tell.move(decision.seat, decision.move)} {self._verdict(decision)}"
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
            and (step >= recorded.known_steps(deal) or recorded.skipped(deal, step) == "unknown")
            for step, (seat, _) in enumerate(deal.end.history)
        )
        if unjudged:
            yield from self._indented(say("coach.review.unjudged", count=unjudged), 2, "dim")
        elif not marked:
            yield from self._indented(say("coach.review.clean"), 2, "dim")
        for line in tell.deal_result(deal.end, deal.score):
            yield from self._indented(line, 2)

    def _verdict(self, decision: Decision) -> str:
        verdict = self.say(f"coach.verdict.{decision.verdict}")
        return f"{verdict}: {self._cost(decision)}." if decision.verdict.is_marked else f"{verdict}."

    def _cost(self, decision: Decision) -> str:
        say = self.say
        points = with_margin(say, decision.cost, decision.cost_margin, ".2f")
        if decision.win_cost is None:
            return say("coach.review.cost", points=points)
        win = percent_with_margin(say, decision.win_cost, decision.win_cost_margin)
        if decision.cost <= decision.cost_margin:
            return say("coach.review.score_cost", win=win)
        return say("coach.review.win_cost", points=points, win=win)

    def _grounds(self, deal: RecordedDeal, decision: Decision, indent: int = 2) -> Lines:
        """What the player held and saw, and what the coach would have said."""
        say, trick = self.say, deal.positions[decision.step].trick
        facts = [say("coach.review.hand", cards=_held(deal, decision.seat, decision.step))]
        if trick:
            played = self._narrator(deal).cards(*(card for _, card in trick))
            facts.append(say("coach.review.table", cards=played))
        yield from self._indented("   ".join(facts), indent)
        yield from self._indented(decision.advice.reason(say.language), indent)

    def _chart(self, overview: Overview) -> Lines:
        """One side's chance. Its players are named at the top, and again wherever they change."""
        if not overview.chances:
            return
        side = self.record.rules.side(self.seat or 0)
        chances = [moment[side] for moment in overview.chances]
        names = [tell.names(tell.side(side)) for tell in map(self._narrator, self.deals.values())]
        yield from _heading(self.say("coach.review.chart", names=names[0]))
        yield from art.table(
            ["", *map(str, self.deals)],
            [("#" * round(_BAR * chance)).ljust(_BAR, "·") for chance in chances],
            [percent(self.say, chance, ".0f") for chance in chances],
            ["", "", *(now * (now != before) for before, now in pairwise(names))],
        )

    def _costliest(self) -> Lines:
        say = self.say
        yield from _heading(say("coach.review.costliest"))
        costliest = costliest_of(self.reviewed, self.seat)
        for each in costliest:
            line = say(
                "coach.review.marked",
                number=each.deal,
                name=self._narrator(self.deals[each.deal]).name(each.seat),
                move=move_label(say, each.move),
                advised=move_label(say, each.advised),
                cost=self._cost(each),
            )
            yield from self._indented(line, 2)
        if not costliest:
            yield from self._indented(say("coach.review.clean"), 2)

    def _luck_and_play(self, players: Sequence[recorded.Seats]) -> Lines:
        say, rules = self.say, self.record.rules
        titles = ("mistakes", "own_side" if rules.players == 4 else "own", "opponents", "luck", "result")
        rows = [["", *(say(f"coach.column.{title}") for title in titles)]]
        for seats in players:
            own = player_totals(rules, self.reviewed, seats)
            figures = (own.split.play[0], sum(own.split.play[1:]), own.split.luck, own.split.result)
            mistakes = say("coach.review.mistakes", mistakes=own.mistakes, decisions=own.decisions)
            rows.append([self._name(seats), mistakes, *(number(say, figure, "+.1f") for figure in figures)])
        yield from _heading(say("coach.review.split"))
        yield from art.table(*zip(*rows, strict=True))

    def _cards(self, players: Sequence[recorded.Seats]) -> Lines:
        def told(count: Count) -> str:
            return f"{count.received} ({number(say, count.expected, '.1f')}; {count.low}–{count.high})"

        say, cards = self.say, list(map(cards_received, players))
        yield from _heading(say("coach.review.cards"))
        yield from art.table(
            ["", *map(self._name, players)],
            [say("coach.review.bowers"), *(told(each.bowers) for each in cards)],
            [say("coach.review.aces"), *(told(each.aces) for each in cards)],
        )

    def _indented(self, text: str, indent: int, style: str = "") -> list[Text]:
        return [
            coloured(" " * indent + line, style) for line in textwrap.wrap(text, max(self.width - indent, 20))
        ]

    def _narrator(self, deal: RecordedDeal) -> Narrator:
        return Narrator(self.say, self.record.rules, [player.name for player in deal.players])

    def _name(self, seats: recorded.Seats) -> str:
        deal, seat = seats[-1]
        return self._narrator(deal).name(seat)


def _held(deal: RecordedDeal, seat: int, step: int) -> str:
    position = deal.positions[step]
    cards = position.ranking.arranged(deal.stated_hand(seat, step))
    unstated = "?" * (len(position.hands[seat]) - len(cards))
    return " ".join(art.short(card, position.rules.joker) for card in (*cards, *unstated))


def _style(decision: Decision) -> str:
    return "bold yellow" if decision.verdict.is_marked else "bold"


def _heading(title: str) -> list[Text]:
    return [Text(), Text(title, "bold")]
