"""A sitting at the terminal: whose turn it is, what is shown, and a save after every move."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from hashlib import sha256
from operator import add

from rich.text import Text

from jukras import bots, records
from jukras.cli.failures import Failure, system_cause
from jukras.cli.output import printable
from jukras.cli.terminal import board
from jukras.cli.terminal.art import Block, coloured
from jukras.cli.terminal.choices import listed_moves, move_meant
from jukras.cli.terminal.commands import COMMANDS, command_named
from jukras.cli.terminal.display import Display
from jukras.cli.terminal.narrator import Narrator
from jukras.cli.terminal.opening import Opening
from jukras.cli.terminal.saves import SaveFile
from jukras.cli.terminal.undo import plays_itself
from jukras.rules import Deal, IllegalMove, Match, NotAMove, View
from jukras.words import Words


class Session:
    def __init__(self, opening: Opening, say: Words, display: Display, hints: bool = False) -> None:
        self.match, self.seating, self.save = opening.match, opening.seating, opening.save
        self.say, self.display = say, display
        names = list(self.seating.names)
        self.only_person = self.seating.people[0] if len(self.seating.people) == 1 else None
        if self.only_person is not None:
            names[self.only_person] = names[self.only_person] or say("term.you")
        self.tell = Narrator(say, self.match.rules, names)
        self.viewer = self.only_person
        """The seat whose cards may be on the screen."""
        self.allows_hints = hints or self.only_person is not None
        self.asked: View | None = None
        """The position in which a person is being asked for a move."""
        self.ending: list[str] = []
        """How the last deal ended, in words."""
        self._notices: list[str] = []

    @property
    def deal(self) -> Deal:
        assert self.match.deal is not None
        return self.match.deal

    def run(self) -> None:
        """Play until the match ends. Raises EOFError if the player leaves first."""
        self._announce_deal()
        while (seat := self.match.turn) is not None:
            if seat in self.seating.people and not plays_itself(self.deal):
                self._ask(seat)
                continue
            if self.display.redraws:
                self._draw([])
            self.display.pause(2 if self.deal.flow.tricks and not self.deal.trick else 1)
            view = self.match.view(seat)
            self._make(view.legal_moves[0] if plays_itself(self.deal) else self._bot().choose(view))

    def notice(self, text: str) -> None:
        """Say something to the player, just above the prompt."""
        if self.display.redraws:
            self._notices.append(printable(text))
        else:
            self.display.write([printable(text)])

    def page(self, lines: Block) -> None:
        """Show something too long to stand beside the table."""
        self.display.show(lines)
        if self.display.redraws:
            self.display.read(self.say("play.enter_back") + " ")

    def go_to(self, match: Match) -> None:
        """Make this the state of the match, on disk before anywhere else."""
        if self.save.changed_elsewhere:
            self.save = SaveFile.automatic()
            self.notice(self.say("play.save_changed", path=self.save.path))
        try:
            self.save.write(records.dumps(match, names=self.seating.names, terminal=self.seating.stored))
        except OSError as error:
            key = "play.save_failed" if self.save.path.is_file() else "play.first_save_failed"
            raise Failure(key, path=self.save.path, cause=system_cause(error, self.say)) from None
        self.match = match

    def start_afresh(self, match: Match) -> None:
        self.notice(self.say("play.set_aside", path=self.save.path))
        self.save = SaveFile.automatic()
        self.go_to(match)
        self._announce_deal()

    def _bot(self) -> bots.Bot:
        # Hashed, so that no bot holds the seed that the cards come from.
        return bots.load(self.seating.level, sha256(ascii(("bots", self.match.seed)).encode()).hexdigest())

    def _ask(self, seat: int) -> None:
        """Put the question to a person, until a move or a command changes the match."""
        match = self.match
        if seat != self.viewer:
            self._hand_over(seat)
        shown = False
        while self.match is match:
            view = match.view(seat)
            if self.display.redraws or not shown:
                self._draw(board.question(view, self.tell, self.display.width), prompting=True)
                shown = True
            typed = self.display.read("> " if seat == self.only_person else f"{self.tell.name(seat)} > ")
            if command := command_named(typed, self.say):
                self.asked = view
                command(self)
                self.asked = None
            else:
                self._try(typed, view)

    def _try(self, typed: str, view: View) -> None:
        moves = listed_moves(view)
        how = self.say("play.how" if len(moves) > 1 else "play.how_one", last=len(moves), example=moves[0])
        try:
            move = move_meant(typed, view, self.say)
            self.match.apply(move)
        except IllegalMove as error:
            lost = isinstance(error, NotAMove) or error.code.startswith("expected")
            self.notice(" ".join([self.say.refusal(error)] * bool(typed) + [how] * lost))
        else:
            self._make(move)

    def _make(self, move: str) -> None:
        before = self.match
        deal = self.deal.apply(move)
        self.go_to(before.apply(move))
        if deal.turn != self.viewer:
            self._hide_hand()
        if not self.display.redraws:
            self.display.write(map(coloured, self._news(deal)))
        if deal.is_over:
            self._end_deal(before, deal)

    def _hide_hand(self) -> None:
        if self.viewer != self.only_person:
            self.viewer = None
            self.display.conceal()

    def _hand_over(self, seat: int) -> None:
        self._hide_hand()
        if self.display.attended:
            call = Text(self.say("play.hand_over", name=self.tell.name(seat)), "bold")
            if not self._wait(lambda: self._draw([Text(), call]), "play.enter_look"):
                return
        self.viewer = seat

    def _wait(self, draw: Callable[[], None], prompt: str) -> bool:
        """Wait for Enter, obeying any command that is typed instead. False if one changed the match."""
        match = self.match
        while self.match is match:
            draw()
            command = command_named(self.display.read(self.say(prompt) + " "), self.say)
            if command is None:
                return True
            command(self)
        return False

    def _announce_deal(self) -> None:
        if not self.display.redraws and not self.match.is_over:
            self.display.show([coloured(self.tell.heading(len(self.match.deals) + 1, self.deal), "bold")])

    def _end_deal(self, before: Match, deal: Deal) -> None:
        after = self.match
        score = tuple(map(add, before.score, deal.points))
        self.ending = self.tell.deal_result(deal, before.score)
        if len(after.games) > len(before.games):
            self.ending += self.tell.game_result(len(after.games), score, before.rubber_points)
        lines = [Text(), *(coloured(line, "bold" if at else "") for at, line in enumerate(self.ending))]
        if after.is_over and self.display.redraws:
            lines.append(Text(self.tell.match_result(after.winners), "bold green"))
        if self.display.redraws:
            scene = replace(self._scene(before, deal), score=score, rubber_points=after.rubber_points)
            lines = [*self._board(scene), self._caption(deal), *lines]
        draw = partial(self.display.show, lines if self.display.redraws else lines[1:])
        if self.display.attended and self.seating.people:
            self._wait(draw, "play.enter_leave" if after.is_over else "play.enter_deal")
        else:
            draw()
            self.display.pause(5)
        self._announce_deal()

    def _news(self, deal: Deal) -> list[str]:
        """The last move as the viewer saw it, and the trick that it ended."""
        flow, history = deal.flow, deal.history_seen_by(self.viewer)
        if not history:
            return [self.tell.heading(len(self.match.deals) + 1, deal)]
        lines = [self.tell.move(*history[-1])]
        if flow.tricks and not flow.trick:
            lines.append(self.tell.last_trick(deal))
        elif deal.trump is None and len(history) == deal.rules.players:
            lines.append(self.say("tell.turned_down", card=deal.upcard))
        return lines

    def _caption(self, deal: Deal) -> Text:
        """The line under the table. The cards on it speak for themselves, so it recalls the last trick."""
        return coloured(self.tell.last_trick(deal) if deal.flow.tricks else self._news(deal)[-1])

    def _scene(self, match: Match, deal: Deal) -> board.Scene:
        view = deal.view(self.viewer or 0)
        numbers = len(match.games) + 1, len(match.deals) + 1
        return board.Scene(view, deal.history_seen_by(None), match.score, match.rubber_points, *numbers)

    def _board(self, scene: board.Scene) -> Block:
        return board.board(scene, self.tell, self.only_person or 0, self.display.width)

    def _draw(self, question: Block, prompting: bool = False) -> None:
        deal, lines = self.deal, self._board(self._scene(self.match, self.deal))
        if self.display.redraws:
            lines.append(self._caption(deal))
        if self.viewer is not None:
            lines += board.hand(self.match.view(self.viewer), self.tell)
        elif not self.seating.people:
            lines += [Text(), *board.open_hands(deal.hands, deal, self.tell)]
        lines += [*question, *(coloured(notice, "yellow") for notice in self._notices)]
        if prompting and not self._notices:
            lines.append(Text(" · ".join(self.say(f"command.{name}") for name in COMMANDS), "dim"))
        self.display.show(lines)
        if prompting or not self.seating.people:
            self._notices = []
