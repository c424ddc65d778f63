"""What a partner expects of a sound player. Add a level to `SOUND_LEVELS` to hold it to `CASES`."""

import pytest

from jukras import Match, bots, variant
from jukras.bots.heuristic import club_choice
from jukras.rules.shuffle import seeded_deal
from tests.support.cases import Case

SOUND_LEVELS = ["club", "expert"]

ALL_PASS = "pass, pass, pass, pass, "
SHORT_PACK = (("pack", 24),)

# fmt: off
CASES = [
    Case("trump high when that makes the march certain", "american",
         "AC QC TC 9S TS / JH JD AH KH TH / QH AS KS AD KD / 9C JC KC QS JS", "9D",
         ALL_PASS + "pass, call H alone, AC", "JH, JD, AH, KH", "trump_high"),
    Case("trump high when that makes the march certain against two", "cutthroat",
         "AS QS TS 9H TH / JD JH AD KD 9D / QD KC KH AH 9C", "QH",
         "pass, pass, pass, pass, call D, AS", "JD, JH, AD, KD", "trump_high", house_rules=SHORT_PACK),
    Case("leave the other defender's trick alone", "cutthroat",
         "JC AC QC TD 9H / AD AH KD 9S TS / JS QS KS TH QH", "9C",
         "order, discard QS, TD, AD", "KS, TH, QH", "leave_partners_trick", house_rules=SHORT_PACK),
    Case("leave the partner's trick alone in last place", "classic",
         "9D JC AC KC 8H / AD 7S 8S 9H TH / 7D QC KH QH AS / 8C TC 9S QS 7H", "KD",
         ALL_PASS + "call C, 9D, AD, 7D", "9S, QS, 7H", "leave_partners_trick"),
    Case("do not trump the partner's ace", "american",
         "AD 9C TC QH KH / KD QD JC AC 9H / 9S QS TH JH QC / JS AS 9D AH KC", "KS",
         "pass, pass, pass, order, discard KC, AD, QD", "TH, JH, QC", "trust_partner"),
    Case("do not overtake the partner's trump in last place", "american",
         "AH JS KS 9C TC / 9S AD KD QD JD / 9H TH AC KC QC / JC AS TD 9D QS", "KH",
         ALL_PASS + "call S, AH, 9S, 9H", "TD, 9D", "leave_partners_trick"),
    Case("win with the cheapest card in last place", "american",
         "9D JS AS KS 9C / TD AH KH QH JH / JD 9S TS AC KC / AD QD JC TH QC", "9H",
         ALL_PASS + "call S, 9D, TD, JD", "QD", "win_cheaply"),
    Case("keep the partner when one point wins", "american",
         "AH QS TD 9D JC / AD KD KC QH 9H / QC 9C TH TS AS / JS KS AC KH QD", "9S",
         "pass, pass, pass", "order", "no_need_to_go_alone", score=(7, 9)),
    Case("keep the partner when one point wins a game to five", "classic",
         "JD AD QD AS 8S / KD 9C TC 7H 8H / 7D 8C KH QH 9S / 9D JC QC TS 7S", "AH",
         ALL_PASS, "call D", "no_need_to_go_alone", score=(4, 2)),
    Case("go alone with the top trumps and an ace", "classic",
         "JD JH AD KD AS / QD 9C TC 7H 8H / 7D 8C KH QH 9S / 9D JC QC TS 7S", "AC",
         ALL_PASS, "call D alone", "go_alone"),
    Case("give the lone partner the gaugaras", "railroad",
         "JS JC AS KS 9D / AD KD QD 9C TC / 7H 9S AH TD QC / KH QH TH AC KC", "9H",
         ALL_PASS + "call S alone", "give 7H", "give_best"),
    Case("pass a hand with nothing in it", "two-handed",
         "9C TC 9D QD TS / JH JD AH AS KS", "KH", "", "pass", "too_weak"),
]

# Here a stronger player may know better.
CLUB_HABITS = [
    Case("draw trumps as the maker", "classic",
         "JD AD 9D AS 8C / KD 9C TC 7H 8H / 7D 7C KH QH 9S / 8D JC QC TS 7S", "AH",
         ALL_PASS + "call D", "JD", "draw_trumps"),
    Case("lead a trump for the partner who made it", "american",
         "JC AH 9D TD QH / AD KD 9H TH 9S / JS AS KS AC 9C / TS KH QD QC TC", "KC",
         ALL_PASS + "pass, pass, call S", "JC", "trump_for_partner"),
    Case("discard so as to be void in a suit", "american",
         "JC AH 9D TD KH / AD KD QH JH 9S / TS QS KS QC 9C / JS AS AC TC QD", "KC",
         "pass, pass, pass, order", "discard QD", "discard_to_void"),
    Case("remember that the ace has gone, and cash the king", "two-handed",
         "AD 9C TD JH AH / KD 9D AC KS QS", "9H",
         "pass, pass, call H, AD, 9D, 9C, AC", "KD", "cash_winner"),
    Case("name the best suit when stuck", "american",
         "AC KC QC JC 9D / AD KD QD JD 9C / AS KS JS JH TC / QH TH 9S TD QS", "TS",
         ALL_PASS + "pass, pass, pass", "call H", "stuck"),
    Case("defend alone with three sure tricks when it pays more", "american",
         "KS QS TS AD 9C / JS JC AS AC 9H / 9D TD AH TH TC / KD QD KH QH KC", "9S",
         "order alone, discard QD", "defend alone", "three_sure_tricks",
         house_rules=(("defend_alone", True),)),
]
# fmt: on


@pytest.mark.parametrize("level", SOUND_LEVELS)
@pytest.mark.parametrize("case", CASES, ids=lambda case: case.title)
def test_a_sound_player_knows_to(case, level):
    for view, good in case.mirrored():
        assert bots.load(level, seed=1).choose(view) in good


@pytest.mark.parametrize("case", CASES + CLUB_HABITS, ids=lambda case: case.title)
def test_club_names_the_rule_when_it_chooses_to(case):
    for view, good in case.mirrored():
        move, rule = club_choice(view)
        assert (move in good, rule) == (True, case.rule), move


@pytest.mark.parametrize("name", ["classic", "railroad", "cutthroat", "american"])
def test_club_never_spends_a_trump_on_a_trick_that_its_side_has_won(name):
    rules, club, temptations = variant(name), bots.load("club"), 0
    for number in range(250):
        deal = seeded_deal(rules, "sure tricks", number)
        while not deal.is_over:
            move, order = club.choose(deal.view(deal.turn)), deal.ranking
            if len(deal.trick) == rules.players - len(deal.sitting_out) - 1:
                makers = (deal.maker, rules.partner(deal.maker))
                ours = (order.winning(deal.trick)[0] in makers) == (deal.turn in makers)
                if ours and len({order.suit[card] == deal.trump for card in deal.legal_moves}) == 2:
                    temptations += 1
                    assert order.suit[move] != deal.trump, deal
            deal = deal.apply(move)
    assert temptations >= 10


def first_round_bids(score, passes):
    """How `club` bids the same 300 hands and upcards from one place at the table."""
    rules, club, bids = variant("american"), bots.load("club"), []
    for number in range(300):
        deal = seeded_deal(rules, "bids", number)
        hands = [deal.hands[(seat - passes) % 4] for seat in range(4)]
        match = Match.start(rules, score=score * 2, auto_deal=False).next_deal(hands, deal.upcard, dealer=3)
        for _ in range(passes):
            match = match.apply("pass")
        bids.append(club.choose(match.view(passes)))
    return bids


def test_club_bids_by_seat():
    first, partner, third, dealer = (300 - first_round_bids((0, 0), n).count("pass") for n in range(4))
    assert dealer > partner > max(first, third)


def test_club_bids_by_score():
    level, one_from_home, euchre_costs_no_more = (first_round_bids(s, 3) for s in ((0, 0), (0, 9), (9, 0)))
    assert level.count("order alone") > 10
    assert "order alone" not in one_from_home
    assert euchre_costs_no_more.count("pass") < level.count("pass")
