language-name = Lietuvių

and = ir
or = arba
points =
    { $count ->
        [one] { $count } taškas
        [few] { $count } taškai
       *[other] { $count } taškų
    }
    .acc =
        { $count ->
            [one] { $count } tašką
            [few] { $count } taškus
           *[other] { $count } taškų
        }
rubber_points =
    { $count ->
        [one] { $count } balas
        [few] { $count } balai
       *[other] { $count } balų
    }
    .acc =
        { $count ->
            [one] { $count } balą
            [few] { $count } balus
           *[other] { $count } balų
        }
tricks =
    { $count ->
        [one] { $count } kirtis
        [few] { $count } kirčiai
       *[other] { $count } kirčių
    }
    .acc =
        { $count ->
            [one] { $count } kirtį
            [few] { $count } kirčius
           *[other] { $count } kirčių
        }
deals =
    { $count ->
        [one] { $count } žaidimas
        [few] { $count } žaidimai
       *[other] { $count } žaidimų
    }
games =
    { $count ->
        [one] { $count } partija
        [few] { $count } partijos
       *[other] { $count } partijų
    }
cards =
    { $count ->
        [one] { $count } korta
        [few] { $count } kortos
       *[other] { $count } kortų
    }

term-trump = Koziris
term-maker = Lošikas
term-dealer = Dalytojas
term-upcard = Atverstoji korta
term-partner = Partneris
term-opponent = Varžovas
term-trick = Kirtis
term-tricks = Kirčiai
term-points = Taškai
term-rubber_points = Balai
term-deal = Žaidimas
term-game = Partija
term-alone = Vienas
term-sits_out = Nežaidžia
term-you = Jūs
term-us = Mes
term-them = Jie

move-pass = Pas
move-order = Žaidžiu
move-order_alone = Žaidžiu vienas
move-call =
    { $suit ->
        [N] Be kozirių
       *[other] Koziris – { SUIT($suit) }
    }
move-call_alone = { move-call }, žaidžiu vienas
move-play_alone = Žaidžiu vienas
move-defend_alone = Taip pat vienas
move-throw_in = Perdalyti
move-under = Keisti į likčius { CARD($cards, case: "acc") }
move-discard = Padėti į šalį { CARD($card, case: "acc") }
move-give = Atiduoti { CARD($card, case: "acc") }
move-play = Dėti { CARD($card, case: "acc") }

did-pass = { $name }: pas
did-order = { $name }: žaidžiu
did-order_alone = { $name }: žaidžiu vienas
did-call =
    { $suit ->
        [N] { $name }: be kozirių
       *[other] { $name }: koziris – { SUIT($suit) }
    }
did-call_alone = { did-call }, žaidžiu vienas
did-play_alone = { $name }: žaidžiu vienas
did-defend_alone = { $name }: taip pat vienas
did-throw_in = { $name }: prašau perdalyti
did-under = { $name }: keičiu į likčius { CARD($cards, case: "acc") }
did-discard = { $name }: dedu į šalį { CARD($card, case: "acc") }
did-discard_unseen = { $name }: dedu kortą į šalį
did-give = { $name }: atiduodu partneriui { CARD($card, case: "acc") }
did-give_unseen = { $name }: atiduodu partneriui užverstą kortą
did-play = { $name }: { CARD($card) }

outcome-passed_out = Visi dukart pasavo, tad taškų nepelno niekas
outcome-made = Sužaista: { COUNT("tricks", $tricks) }
outcome-march = Paimti visi penki kirčiai
outcome-lone_march = Visi penki kirčiai paimti be partnerio
outcome-euchre = Lošikas pralošė: { COUNT("tricks", $tricks) } iš reikiamų trijų
outcome-lone_euchre = Lošikas žaidė vienas ir pralošė: { COUNT("tricks", $tricks) } iš reikiamų trijų
outcome-lone_defence = Varžovas taip pat žaidė vienas ir lošikui paliko tik { COUNT("tricks", $tricks, case: "acc") }
outcome-defenders_march = Visi penki kirčiai atiteko varžovams

rubber-why-3 = pralošusieji neturi nė vieno taško
rubber-why-2 = pralošusieji turi { COUNT("points", $points, case: "acc") } – mažiau nei pusę
rubber-why-1 = pralošusieji turi { COUNT("points", $points, case: "acc") } – bent pusę

ask-round_one = Žaidžiate ar pasuojate?
ask-round_two = Skelbiate kozirį ar pasuojate?
ask-stuck = Dalytojas privalo paskelbti kozirį.
ask-partner_alone = Ar perimate žaidimą ir žaidžiate be partnerio?
ask-exchange = Padėkite vieną kortą į šalį. Jei keisti nenorite, padėkite atverstąją.
ask-give = Atiduokite partneriui geriausią savo kortą.
ask-put_aside = Gavote partnerio kortą. Dabar vieną padėkite į šalį.
ask-defend_alone = „Taip pat vienas“ ar pas?
ask-play = Dėkite kortą.
ask-lead = Leiskite kortą.
ask-over = Žaidimas baigtas.

# A seat with no name. People count from one.
player-0 = žaidėjas Nr. 1
    .dat = žaidėjui Nr. 1
player-1 = žaidėjas Nr. 2
    .dat = žaidėjui Nr. 2
player-2 = žaidėjas Nr. 3
    .dat = žaidėjui Nr. 3
player-3 = žaidėjas Nr. 4
    .dat = žaidėjui Nr. 4
