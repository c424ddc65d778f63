"""A small vocabulary for positions in which a sound player's move is not in doubt."""

from typing import NamedTuple

from jukras import Match, Move, variant

# Each keeps the suits of one colour together, as the bowers need.
RENAMINGS = [str.maketrans("CDHS", suits) for suits in ("CDHS", "DCSH", "SHDC", "HSCD")]


class Case(NamedTuple):
    """Hands are given in bidding order, the dealer's last. The score starts with the first hand's side."""

    title: str
    variant: str
    hands: str
    upcard: str
    moves: str
    good: str
    rule: str
    """The rule of thumb that `club` gives."""
    score: tuple[int, ...] = (0,)
    house_rules: tuple[tuple[str, object], ...] = ()

    def mirrored(self):
        """(view, good moves) with each seat dealing in turn, and with the suits renamed."""
        rules = variant(self.variant, **dict(self.house_rules))
        renamings = RENAMINGS[:1] if rules.pack == 25 else RENAMINGS
        for first, renaming in zip(range(4), renamings * 4, strict=False):
            places = [(seat - first) % rules.players for seat in range(rules.players)]
            hands = self.hands.translate(renaming).split("/")
            score = [self.score[place % len(self.score)] for place in places]
            match = Match.start(rules, score=score, auto_deal=False).next_deal(
                [hands[place].split() for place in places],
                self.upcard.translate(renaming),
                dealer=(first - 1) % rules.players,
            )
            for move in _moves(self.moves, renaming):
                match = match.apply(move)
            yield match.view(match.turn), _moves(self.good, renaming)


def _moves(text, renaming):
    return [Move(move) for move in text.translate(renaming).split(",") if move.strip()]
