"""Reading one deal of EGN. It lists calls and tricks, and who made which move follows from the rules."""

from collections.abc import Iterator
from itertools import product

from jukras.records import egn_cards
from jukras.records.document import Fields
from jukras.records.egn_hands import rebuild
from jukras.records.errors import BadRecord, faulty_move
from jukras.records.record import RecordedDeal
from jukras.rules import Card, IllegalMove, Move, Rules, judge, moves
from jukras.rules.cards import GAUGARAS, HAND_SIZE, NO_TRUMP, PACKS, SUITS
from jukras.rules.errors import BadSetup, quoted
from jukras.rules.facts import Facts
from jukras.rules.flow import Flow, Phase, advance, opening
from jukras.rules.ranking import ranking
from jukras.rules.variants import checked_seat

BIDDING = "EUCHRE_BIDDING"
PLAY = "TRICK_PLAY"
_LONGEST_LIST = 16


def read_deal(
    entry: Fields, rules: Rules, number: int, upcard: Card | None = None, calls: list[str] | None = None
) -> RecordedDeal:
    """The deal at a score of nothing. An upcard and calls that are given stand for the file's own."""
    state = entry.part("initialState")
    bidding, play = phase(entry, BIDDING), phase(entry, PLAY)
    upcard = upcard or egn_cards.stated(state.get("upCard", str), None, rules.pack)
    if upcard is None:
        raise state.wrong("upCard")
    transcript = _Transcript(opening(rules, checked_seat(rules, state.get("dealer", int)), upcard), number)
    tricks = [trick for trick in _card_lists(play, "tricks") if trick]
    alone = bidding.get("isAlone", bool, False) or play.get("isAlone", bool, False)
    exchanges = [Fields(raw, "cardExchanges.") for raw in bidding.list_of("cardExchanges", dict, [])]
    calls = bidding.list_of("calls", str, []) if calls is None else calls
    transcript.bid(calls, alone, _gone_under(exchanges, state, rules))
    if tricks and transcript.trump is None:
        raise BadRecord("egn_bidding_unfinished")
    hands = _stated_hands(state, transcript.trump, rules.pack)
    transcript.prepare(bidding, exchanges, played=bool(tricks))
    transcript.play(tricks, hands)
    end, history, unnamed = Facts(transcript.flow), transcript.history, transcript.unnamed
    deal, placeholders, guessed = rebuild(end, hands, history, unnamed, number)
    zeros = (0,) * rules.players
    return RecordedDeal(number, deal, zeros, zeros, placeholders, guessed)


class _Transcript:
    """The moves of a deal in their order, with `discard ?` and `give ?` where the file has no card."""

    def __init__(self, flow: Flow, number: int) -> None:
        self.flow = flow
        self.number = number
        self.history: list[tuple[int, Move]] = []
        self.unnamed: set[int] = set()
        """Indexes of plays whose rank is not stated, and whose card is therefore a placeholder."""

    @property
    def trump(self) -> str | None:
        return Facts(self.flow).trump

    def make(self, text: str) -> None:
        """Add a move. Whether a card was held and may be played is judged once the hands are rebuilt."""
        seat = self.flow.turn
        try:
            move = Move(text)
            if seat is None or move.kind in ("pass", "order", "call"):
                judge.check(self.flow, PACKS[self.flow.rules.pack], move)
        except IllegalMove as error:
            raise faulty_move(error, self.number, len(self.history) + 1, seat) from None
        assert seat is not None
        self.history.append((seat, move))
        self.flow = advance(self.flow, seat, move)

    def bid(self, calls: list[str], alone: bool, gone_under: dict[int, Move]) -> None:
        for call in calls:
            word = call.strip().upper()
            if self.flow.turn in gone_under and self.trump is None:
                self.make(gone_under.pop(self.flow.turn))
            if needs_a_jokers_suit(self.flow, word):
                raise BadRecord("egn_joker_turned")
            if word == "PASS" and self.trump is None:
                self.make(moves.PASS)
            elif self.trump is None and word in ("ORDER", *SUITS, NO_TRUMP):
                self.make(("order" if word == "ORDER" else f"call {word}") + " alone" * alone)
            else:
                raise BadRecord("field_wrong", field="calls", value=quoted(call))

    def prepare(self, bidding: Fields, exchanges: list[Fields], played: bool) -> None:
        """Everything between the bid and the first lead."""
        defender = bidding.get("aloneDefender", int, -1)
        while self.trump and (asked := self.flow.phase) is not Phase.PLAY:
            if asked in (Phase.PARTNER_ALONE, Phase.DEFEND_ALONE):
                defends = asked is Phase.DEFEND_ALONE and self.flow.turn == defender
                self.make(moves.DEFEND_ALONE if defends else moves.PASS)
                continue
            written = bidding.get("discard", str, "") if asked is Phase.EXCHANGE else self._passed(exchanges)
            card = self._card(written)
            if card is None and not played:
                return
            self.make(f"{'give' if asked is Phase.GIVE else 'discard'} {card or '?'}")
        contract = self.flow.contract
        if contract and contract.alone and defender not in (-1, contract.lone_defender):
            raise bidding.wrong("aloneDefender")

    def _passed(self, exchanges: list[Fields]) -> str:
        """The card that the seat on turn handed across the table. A lone player's is put aside."""
        for exchange in exchanges:
            cards = exchange.list_of("cards", str)
            if (exchange.get("receiver", int) + 2) % 4 == self.flow.turn and len(cards) == 1:
                return cards[0]
        return ""

    def _card(self, text: str) -> Card | None:
        return egn_cards.stated(text, self.trump, self.flow.rules.pack)

    def play(self, tricks: list[list[str]], hands: list[set[Card]]) -> None:
        named = {move.card for _, move in self.history} | {self.flow.upcard}
        named |= {self._card(text) for trick in tricks for text in trick}
        for place, trick in enumerate(tricks, 1):
            needed = 4 - len(Facts(self.flow).sitting_out)
            if len(trick) > needed or (len(trick) < needed and place < len(tricks)):
                raise BadRecord("egn_trick_size", trick=place, found=len(trick), needed=needed)
            cards = self._settled(trick, hands, named)
            for text, card in zip(trick, cards, strict=False):
                if self._card(text) is None and not egn_cards.is_green(text):
                    self.unnamed.add(len(self.history))
                self.make(card)
            if len(cards) < len(trick):
                return
            named.update(cards)

    def _settled(self, trick: list[str], hands: list[set[Card]], named: set[Card | None]) -> list[Card]:
        """A trick's cards. If one of unknown rank could change its winner, only the cards before that."""
        order = ranking(self.flow.rules.pack, self.trump)
        stated = [self._card(text) for text in trick]
        choices = []
        seat = self.flow.turn or 0
        for text, card in zip(trick, stated, strict=True):
            choices.append([card] if card else list(self._unnamed_cards(text, seat, hands, named)))
            if egn_cards.is_green(text) and len(choices[-1]) != 1:
                raise BadRecord("egn_green", card=quoted(text))
            seat = self.flow.left_of(seat)
        ways = [cards for cards in product(*choices) if len(set(cards)) == len(cards) or all(stated)]
        if all(stated) or len({order.winning(list(enumerate(cards)))[0] for cards in ways}) == 1:
            return list(ways[0])
        return [card for card in stated[: stated.index(None)] if card]

    def _unnamed_cards(
        self, text: str, seat: int, hands: list[set[Card]], named: set[Card | None]
    ) -> Iterator[Card]:
        """The cards that `Xs` or `Ag` can be. `Xx` has none, since even its suit is unknown."""
        pack = self.flow.rules.pack
        cards, suit = egn_cards.candidates(text, self.trump, pack), ranking(pack, self.trump).suit
        printed = {card.suit for card in cards}
        if not egn_cards.is_green(text):
            cards = tuple(card for card in PACKS[pack] if {suit[card]} == printed)
        elsewhere = set().union(*hands) - hands[seat]
        for card in sorted(hands[seat]) if len(hands[seat]) == HAND_SIZE else PACKS[pack]:
            if card in cards and card not in named and card not in elsewhere:
                yield card


def needs_a_jokers_suit(flow: Flow, call: str) -> bool:
    """EGN does not say which suit a turned joker proposes, nor so which one is turned down."""
    return flow.rules.joker and flow.upcard == GAUGARAS and call.upper() in ("ORDER", GAUGARAS.suit)


def phase(entry: Fields, kind: str) -> Fields:
    phases = [Fields(raw, "phases.") for raw in entry.list_of("phases", dict, [])]
    kinds = [each.get("type", str) for each in phases]
    if kinds.count(kind) > 1 or not set(kinds) <= {BIDDING, PLAY}:
        raise BadRecord("field_wrong", field="phases.type", value=quoted(", ".join(kinds)))
    return phases[kinds.index(kind)] if kind in kinds else Fields({})


def _card_lists(fields: Fields, key: str) -> list[list[str]]:
    lists = fields.list_of(key, list, [])
    too_long = any(len(items) > _LONGEST_LIST for items in (lists, *lists))
    if too_long or not all(isinstance(card, str) for cards in lists for card in cards):
        raise fields.wrong(key)
    return lists


def _stated_hands(state: Fields, trump: str | None, pack: int) -> list[set[Card]]:
    key = "playerCards" if "playerCards" in state.raw else "player_cards"
    written = [*_card_lists(state, key), [], [], [], []]
    if any(written[4:]):
        raise state.wrong(key)
    hands = [[card for text in hand if (card := egn_cards.stated(text, trump, pack))] for hand in written[:4]]
    if twice := [card for hand in hands for card in hand if hand.count(card) > 1]:
        raise BadSetup("card_twice", card=twice[0])
    return list(map(set, hands))


def _gone_under(exchanges: list[Fields], state: Fields, rules: Rules) -> dict[int, Move]:
    """EGN does not say how a swap with the kitty is written, so only the dealt hands can show one."""
    swaps = [cards for exchange in exchanges if len(cards := exchange.list_of("cards", str)) > 1]
    if not swaps:
        return {}
    hands = _stated_hands(state, None, rules.pack)
    named = [{egn_cards.stated(text, None, rules.pack) for text in cards} for cards in swaps]
    found = {
        seat: move
        for seat, hand in enumerate(hands)
        for cards, move in moves.UNDERS.items()
        if set(cards) in named and hand.issuperset(cards)
    }
    if not rules.go_under or len(found) != 1 or any(len(hand) != HAND_SIZE for hand in hands):
        raise BadRecord("egn_swap")
    return found
