language-name = English

and = and
or = or
points =
    { $count ->
        [one] { $count } point
       *[other] { $count } points
    }
rubber_points =
    { $count ->
        [one] { $count } rubber point
       *[other] { $count } rubber points
    }
tricks =
    { $count ->
        [one] { $count } trick
       *[other] { $count } tricks
    }
deals =
    { $count ->
        [one] { $count } deal
       *[other] { $count } deals
    }
games =
    { $count ->
        [one] { $count } game
       *[other] { $count } games
    }
cards =
    { $count ->
        [one] { $count } card
       *[other] { $count } cards
    }

term-trump = Trump
term-maker = Maker
term-dealer = Dealer
term-upcard = Upcard
term-partner = Partner
term-opponent = Opponent
term-trick = Trick
term-tricks = Tricks
term-points = Points
term-rubber_points = Rubber points
term-deal = Deal
term-game = Game
term-alone = Alone
term-sits_out = Sits out
term-you = You
term-us = We
term-them = They

move-pass = Pass
move-order = Order it up
move-order_alone = Order it up, alone
move-call = Call { SUIT($suit) }
move-call_alone = Call { SUIT($suit) }, alone
move-play_alone = Play alone
move-defend_alone = Defend alone
move-throw_in = Throw it in
move-under = Go under with the { CARD($cards) }
move-discard = Discard the { CARD($card) }
move-give = Give the { CARD($card) }
move-play = Play the { CARD($card) }

did-pass = { $name } passed
did-order = { $name } ordered it up
did-order_alone = { $name } ordered it up, alone
did-call = { $name } called { SUIT($suit) }
did-call_alone = { $name } called { SUIT($suit) }, alone
did-play_alone = { $name } took the hand alone
did-defend_alone = { $name } chose to defend alone
did-throw_in = { $name } threw the hand in
did-under = { $name } went under with the { CARD($cards) }
did-discard = { $name } discarded the { CARD($card) }
did-discard_unseen = { $name } discarded a card
did-give = { $name } gave the { CARD($card) }
did-give_unseen = { $name } gave a card face down
did-play = { $name } played the { CARD($card) }

outcome-passed_out = Everyone passed twice, so nobody scores
outcome-made = Made with { COUNT("tricks", $tricks) }
outcome-march = A march: all five tricks
outcome-lone_march = A lone march: all five tricks, with no partner
outcome-euchre = The maker was euchred, with { COUNT("tricks", $tricks) } of the three needed
outcome-lone_euchre = The lone maker was euchred, with { COUNT("tricks", $tricks) } of the three needed
outcome-lone_defence = A lone defender held the maker to { COUNT("tricks", $tricks) }
outcome-defenders_march = The defence took all five tricks

rubber-why-3 = the losers have no points
rubber-why-2 = the losers have { COUNT("points", $points) }, less than half of the game
rubber-why-1 = the losers have { COUNT("points", $points) }, half of the game or more

ask-round_one = Order it up, or pass?
ask-round_two = Name a trump suit, or pass?
ask-stuck = The dealer must name a trump suit.
ask-partner_alone = Take your partner's hand over and play alone?
ask-exchange = Discard a card. Discarding the upcard keeps your hand as dealt.
ask-give = Give your partner your best card.
ask-put_aside = Your partner gave you a card. Now discard one.
ask-defend_alone = Defend alone, or pass?
ask-play = Play a card.
ask-lead = Lead a card.
ask-over = The deal is over.

# A seat with no name. People count from one.
player-0 = player 1
player-1 = player 2
player-2 = player 3
player-3 = player 4
