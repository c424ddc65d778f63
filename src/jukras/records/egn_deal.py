"""Reading one deal of EGN. It lists calls and tricks, and who made which move follows from the rules."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import product

from jukras.records.document import Fields
from jukras.records.egn_hands import rebuild
from jukras.records.errors import BadRecord, faulty_move
from jukras.records.record import RecordedDeal
from jukras.rules import Card, IllegalMove, Move, Rules, judge, moves
from jukras.rules.cards import PACKS, SAME_COLOUR, SUITS
from jukras.rules.errors import BadSetup, Refusal, quoted
from jukras.rules.flow import Flow, Phase, advance, opening
from jukras.rules.ranking import ranking
from jukras.rules.variants import checked_seat

BIDDING = "EUCHRE_BIDDING"
PLAY = "TRICK_PLAY"
_LONGEST_LIST = 16


def read_deal(entry: Fields, rules: Rules, number: int, score: tuple[int, ...]) -> RecordedDeal:
    state = entry.part("initialState")
    bidding, play = _phase(entry, BIDDING), _phase(entry, PLAY)
    upcard = _card(state.get("upCard", str), None)
    if upcard is None:
        raise state.wrong("upCard")
    transcript = _Transcript(opening(rules, checked_seat(rules, state.get("dealer", int)), upcard), number)
    tricks = [trick for trick in _card_lists(play, "tricks") if trick]
    alone = bidding.get("isAlone", bool, False) or play.get("isAlone", bool, False)
    transcript.bid(bidding.list_of("calls", str, []), alone)
    if tricks and transcript.trump is None:
        raise BadRecord("egn_bidding_unfinished")
    hands = _stated_hands(state, transcript.trump)
    transcript.prepare(bidding, played=bool(tricks))
    transcript.play(tricks, hands)
    deal, stand_ins, guessed = rebuild(transcript.flow, hands, transcript.history, transcript.unnamed, number)
    return RecordedDeal(number, deal, score, (0,) * rules.players, stand_ins, guessed)


class _Transcript:
    """The moves of a deal in their order, with `discard ?` and `give ?` where the file has no card."""

    def __init__(self, flow: Flow, number: int) -> None:
        self.flow = flow
        self.number = number
        self.history: list[tuple[int, Move]] = []
        self.unnamed: set[int] = set()
        """Indexes of plays whose rank is not stated, and whose card is therefore a stand-in."""

    @property
    def trump(self) -> str | None:
        return self.flow.contract.trump if self.flow.contract else None

    def make(self, text: str) -> None:
        """Add a move. Whether a card was held and may be played is judged once the hands are rebuilt."""
        seat = self.flow.turn
        try:
            move = Move(text)
            if seat is None or move.kind in ("pass", "order", "call"):
                judge.check(self.flow, (), move)
        except IllegalMove as error:
            raise faulty_move(error, self.number, len(self.history) + 1, seat) from None
        assert seat is not None
        self.history.append((seat, move))
        self.flow = advance(self.flow, seat, move)

    def bid(self, calls: list[str], alone: bool) -> None:
        for call in calls:
            word = call.strip().upper()
            if word == "PASS" and self.trump is None:
                self.make(moves.PASS)
            elif self.trump is None and word in ("ORDER", *SUITS):
                self.make(("order" if word == "ORDER" else f"call {word}") + " alone" * alone)
            else:
                raise BadRecord("field_wrong", field="calls", value=quoted(call))

    def prepare(self, bidding: Fields, played: bool) -> None:
        """Everything between the bid and the first lead."""
        defender = bidding.get("aloneDefender", int, -1)
        exchanges = [Fields(raw, "cardExchanges.") for raw in bidding.list_of("cardExchanges", dict, [])]
        while self.trump and (phase := self.flow.phase) is not Phase.PLAY:
            if phase is Phase.DEFEND_ALONE:
                self.make(moves.DEFEND_ALONE if self.flow.turn == defender else moves.PASS)
                continue
            written = bidding.get("discard", str, "") if phase is Phase.EXCHANGE else self._passed(exchanges)
            card = _card(written, self.trump)
            if card is None and not played:
                return
            self.make(f"{'give' if phase is Phase.GIVE else 'discard'} {card or '?'}")
        contract = self.flow.contract
        if contract and contract.alone and defender not in (-1, contract.lone_defender):
            raise bidding.wrong("aloneDefender")

    def _passed(self, exchanges: list[Fields]) -> str:
        """The card that the seat on turn handed across the table. A lone player's is put aside."""
        for exchange in exchanges:
            if (exchange.get("receiver", int) + 2) % 4 == self.flow.turn:
                return next(iter(exchange.list_of("cards", str)), "")
        return ""

    def play(self, tricks: list[list[str]], hands: list[set[Card]]) -> None:
        named = {move.card for _, move in self.history} | {self.flow.upcard}
        named |= {_card(text, self.trump) for trick in tricks for text in trick}
        pack = self.flow.rules.pack
        if strays := [card for card in named.union(*hands) if card and card not in PACKS[pack]]:
            raise BadSetup("card_not_in_pack", card=min(strays), pack=pack)
        for place, trick in enumerate(tricks, 1):
            needed = 4 - len(self.flow.contract.sitting_out if self.flow.contract else ())
            if len(trick) > needed or (len(trick) < needed and place < len(tricks)):
                raise BadRecord("egn_trick_size", trick=place, found=len(trick), needed=needed)
            cards = self._settled(trick, hands, named)
            for text, card in zip(trick, cards, strict=False):
                if _card(text, self.trump) is None:
                    self.unnamed.add(len(self.history))
                self.make(card)
            if len(cards) < len(trick):
                return
            named.update(cards)

    def _settled(self, trick: list[str], hands: list[set[Card]], named: set[Card | None]) -> list[Card]:
        """A trick's cards. If one of unknown rank could change its winner, only the cards before that."""
        order = ranking(self.flow.rules.pack, self.trump)
        stated = [_card(text, self.trump) for text in trick]
        choices = []
        seat = self.flow.turn or 0
        for text, card in zip(trick, stated, strict=True):
            choices.append([card] if card else list(self._unnamed_cards(text, seat, hands, named)))
            seat = self.flow.left_of(seat)
        ways = [cards for cards in product(*choices) if len(set(cards)) == len(cards) or all(stated)]
        if all(stated) or len({order.winning(list(enumerate(cards)))[0] for cards in ways}) == 1:
            return list(ways[0])
        return [card for card in stated[: stated.index(None)] if card]

    def _unnamed_cards(
        self, text: str, seat: int, hands: list[set[Card]], named: set[Card | None]
    ) -> Iterator[Card]:
        """The cards that `Xs` can be. `Xx` has none, since even its suit is unknown."""
        order = ranking(self.flow.rules.pack, self.trump)
        suit = _suit(text.strip()[1:].upper(), self.trump)
        elsewhere = set().union(*hands) - hands[seat]
        for card in sorted(hands[seat]) if len(hands[seat]) == 5 else PACKS[self.flow.rules.pack]:
            if order.suit.get(card) == suit and card not in named and card not in elsewhere:
                yield card


def _phase(entry: Fields, kind: str) -> Fields:
    phases = [Fields(phase, "phases.") for phase in entry.list_of("phases", dict, [])]
    kinds = [phase.get("type", str) for phase in phases]
    if kinds.count(kind) > 1 or not set(kinds) <= {BIDDING, PLAY}:
        raise BadRecord("field_wrong", field="phases.type", value=quoted(", ".join(kinds)))
    return phases[kinds.index(kind)] if kind in kinds else Fields({})


def _card_lists(fields: Fields, key: str) -> list[list[str]]:
    lists = fields.list_of(key, list, [])
    too_long = any(len(items) > _LONGEST_LIST for items in (lists, *lists))
    if too_long or not all(isinstance(card, str) for cards in lists for card in cards):
        raise fields.wrong(key)
    return lists


def _stated_hands(state: Fields, trump: str | None) -> list[set[Card]]:
    key = "playerCards" if "playerCards" in state.raw else "player_cards"
    written = [*_card_lists(state, key), [], [], [], []]
    if any(written[4:]):
        raise state.wrong(key)
    hands = [[card for text in hand if (card := _card(text, trump))] for hand in written[:4]]
    for hand in hands:
        for card in hand:
            if hand.count(card) > 1:
                raise BadSetup("card_twice", card=card)
    return list(map(set, hands))


def _suit(letter: str, trump: str | None) -> str:
    """A suit's letter, where T stands for trumps and N for the other suit of their colour."""
    return {"T": trump, "N": SAME_COLOUR[trump]}.get(letter, letter) if trump else letter


def _card(text: str, trump: str | None) -> Card | None:
    """The card that EGN names, or None if it leaves the rank or the suit unknown."""
    code = text.strip().upper()
    code = {"R": "JT", "L": "JN"}.get(code, code)
    if not code or (len(code) == 2 and "X" in code):
        return None
    with suppress(Refusal):
        return Card(code[:-1].replace("N", "9") + _suit(code[-1], trump))
    raise BadSetup("not_a_card", text=quoted(text))
