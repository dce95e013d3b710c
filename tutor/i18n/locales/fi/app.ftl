## Around every screen

home = Etusivu
languages = Kieli
steps = Oppitunnin vaiheet
no-answer = Python ei vastaa. Suorita solu uudelleen.
link-unknown = Linkin tehtävää ei löytynyt. Valitse toinen tältä sivulta.
progress-damaged = Tallennettua edistymistä ei voitu lukea. Vanhat tiedot pantiin talteen, ja aloitat alusta.

## Home

home-welcome = Opi korttipeli pelaamalla, yksi pieni tehtävä kerrallaan.
about-pidro = Neljä pelaajaa, kaksi paria. Metsästä vitosia! Helppo aloittaa.
about-preferenssi = Kolme pelaajaa. Lupaa tikit ja pidä lupauksesi.
start-pidro = Aloita Pidro
start-preferenssi = Aloita Preferenssi
stars =
    { $count } { $count ->
        [one] tähti
       *[other] tähteä
    } kolmesta

## Lessons

step-of =
    Vaihe { $step }/{ $steps }{ $done ->
        [yes] , tehty
       *[no] { "" }
    }
hint = Vihje
hint-more = Lisää apua
check = Tarkista
next = Jatka
try-again = Yritä uudelleen
your-answer = Vastauksesi
flip-sign = Vaihda etumerkki
tone-right = Oikein!
tone-finished = Jako on pelattu.
tone-wrong = Ei ihan
tone-refused = Ei käy
tone-hint = Vihje { $stage }/{ $stages }
rule-number = Sääntö { $number }
lesson-finished = Oppitunti on tehty
lesson-next-up = Seuraavaksi: { $title }
lesson-unfinished = Vaiheita on vielä tekemättä
lesson-unfinished-text = Hyppäsit joidenkin vaiheiden yli. Tee ne, niin saat tähdet.
do-skipped = Tee puuttuvat
do-again = Tee uudelleen
next-lesson = Seuraava oppitunti

## Wrong answers

miss-choice = Säännöt sallivat tämän, mutta tehtävässä pyydettiin muuta. Lue tehtävä vielä kerran.
miss-lowest-bid = { BID($bid) } on sallittu, mutta tässä tehtävässä pienempikin lupaus riittää.
miss-no-bid = Niin saa tehdä, mutta nyt piti luvata enemmän kuin muut.
miss-longest-suit =
    Jos valtti on { SUIT($suit) }, sinulla on { $count } { $count ->
        [one] valtti
       *[other] valttia
    }. Toisessa maassa niitä olisi enemmän.
miss-keep = Olisit vielä tarvinnut { CARDS($cards, form: "some") }.
miss-trick =
    { $who } { $you ->
        [yes] voitit
       *[no] voitti
    } tikin { CARD($card, form: "with") }.
miss-points =
    Saitte { $taken } { $taken ->
        [one] pisteen
       *[other] pistettä
    }, mutta tavoite oli { $wanted }.
miss-concede =
    Vastustajat saivat { $taken } { $taken ->
        [one] pisteen
       *[other] pistettä
    }. Voit selvitä vähemmällä.
miss-tricks = Tikkejä tuli { $taken }, mutta tavoite oli { $wanted }.
miss-too-many-tricks =
    Sait { $taken } { $taken ->
        [one] tikin
       *[other] tikkiä
    }. Voit selvitä vähemmällä.
miss-option = Tämä ei ole oikea vastaus.
miss-sign = Luku on oikea, mutta etumerkki on väärä.
miss-number =
    Vastauksesi on liian { $large ->
        [yes] suuri
       *[no] pieni
    }.

## Picking cards

pick-something = Valitse ensin napauttamalla.
pick-missing =
    Valintasi ovat oikein, mutta { $count ->
        [one] yksi puuttuu vielä
       *[other] niitä tarvitaan vielä { $count } lisää
    }.
pick-trump = { CARD($card) } on valtti.
pick-other-five = { CARD($card) } on valtti, koska se on samanvärinen kuin { SUIT($suit) }.
pick-not-trump = { CARD($card) } ei ole valtti, kun valttimaa on { SUIT($suit) }.
pick-plain-no-points = { CARD($card) } ei ole valtti, joten siitä ei saa pisteitä.
pick-points = { CARD($card) } on { $count } pisteen arvoinen.
pick-no-points = { CARD($card) } on valtti, mutta siitä ei saa pisteitä.
pick-legal = Säännöt sallivat { CARD($card, form: "of") }.
pick-wins = { CARD($card) } voittaa tikin.
pick-lower = { CARD($card) } ei voita, koska tikissä on korkeampi kortti.
pick-under-five = { CARD($card) } on pykälän matalampi kuin valttimaan oma vitonen.
pick-trumped = { CARD($card) } on aloitusmaata, mutta tikissä on valtti.
pick-off-suit = { CARD($card) } ei ole aloitusmaata eikä valtti, joten se ei voi voittaa.

## Hints

hint-read-again = Lue tehtävä vielä kerran ja katso tarkkaan.
hint-legal-cards = Korostetut kortit ovat nyt sallittuja.
hint-pidro-bid = Etsi maa, jossa sinulla on ässä ja monta muuta korttia. Ilman sellaista maata kannattaa yleensä passata.
hint-pidro-suit = Katso, missä maassa sinulla on eniten isoja kortteja.
hint-preferenssi-bid = Laske ässät ja niitä suoraan seuraavat kuninkaat ja rouvat. Lisää pisimmän maasi kortit neljännestä alkaen. Tuleeko niistä noin kuusi tikkiä?
hint-preferenssi-contract = Tee pisimmästä maastasi valtti. Lupaa vain tikit, joihin uskot.
hint-preferenssi-whist = Laske ässäsi ja isot valttisi.
hint-start-again = Tästä ei enää pääse tavoitteeseen. Aloita vaihe alusta.
answer-play = Pelaa { CARD($move) }.
answer-discard = Poista { CARD($move) }.
answer-call = Valitse ”{ BID($move) }”.
answer-cards = Valitse { CARDS($cards) }.
answer-value = Vastaus: { $value }.
nobody-yet = ei vielä kumpikaan

## Guiding a whole deal

guide-over = Jako päättyi. Katso, mistä pisteet tulivat.
guide-pidro-bid = Jaossa on 14 pistettä. Montako niistä saatte, jos valitset valtin? **Huuda tai passaa.**
guide-pidro-suit = Huusit eniten. **Valitse valttimaa.**
guide-pidro-discard = Käteen jää kuusi korttia. **Poista { $count } { $count ->
        [one] kortti
       *[other] korttia
    }.**
guide-pidro-lead = Sinä aloitat tikin. **Pelaa valtti.**
guide-pidro-follow = Katso, kuka johtaa tikkiä. **Pelaa valtti.**
guide-preferenssi-bid = Saatko vähintään kuusi tikkiä, jos valitset valtin? **Tarjoa tai passaa.**
guide-preferenssi-discard = Sait lesken. Käteen jää kymmenen korttia. **Poista { $count } { $count ->
        [one] kortti
       *[other] korttia
    }.**
guide-preferenssi-contract = **Ilmoita sitoumus.** Se on oma tarjouksesi tai korkeampi.
guide-preferenssi-whist = Saatteko tarpeeksi tikkejä pelinviejää vastaan? **Vistaa tai passaa.**
guide-preferenssi-lead = { $aim } **Aloita tikki.**
guide-preferenssi-follow = { $aim } **Pelaa { SUIT($suit, form: "some") }, jos voit.**
aim-avoid = Vältä tikkejä.
aim-catch = Pakota pelinviejä ottamaan tikki.
aim-declare = Tarvitset { $count } tikkiä.
aim-defend =
    Puolustus tarvitsee { $count } { $count ->
        [one] tikin
       *[other] tikkiä
    }.

## The table

table = Pelipöytä
your-hand = Sinun korttisi
card-face-down = Kortti kuvapuoli alaspäin
cards-in-hand =
    { $count } { $count ->
        [one] kortti
       *[other] korttia
    } kädessä
in-turn = Vuorossa
last-trick = Edellinen tikki
tricks-won =
    { $count } { $count ->
        [one] tikki
       *[other] tikkiä
    }
talon = Leski
sold = Myydyt
led-card = aloitus
no-trump = Valtiton
short-points = { $count } p
short-no-trump = { $tricks } VT
short-no-talon = Ilman leskeä
call-as-label = { BID($call) }
call-standing = { BID($call) }, korkein tähän asti
calls-bid = Tarjoukset alimmasta ylimpään
calls-contract = Sitoumus
calls-suit = Valttimaa
calls-whist = Vistaatko?
chip-trump = Valtti
chip-pidro-bid = Huuto
chip-bid = Tarjous
chip-contract = Sitoumus
chip-us-them = Me–he
chip-match = Ottelu
role-partner = pelikaveri
role-dealer = jakaja
role-bidder = huutaja
role-out = ulkona
role-forehand = etumies
role-declarer = pelinviejä
role-whister = vistaa
role-passer = passasi
role-defender = puolustaja
mark-look = korostettu
mark-winner = voittaa
mark-right = oikein
mark-picked = valittu
mark-picked-wrong = valittu, väärin
mark-refused = ei käy
mark-new = uusi

## Scores

player = Pelaaja
pair = Pari
role = Rooli
tricks = Tikit
points-taken = Pisteet tikeistä
total-before = Ennen jakoa
bid-taken-over = 14 toisen päälle
deal-ended = Jako päättyi näin
sheet = Pöytäkirja
whists-left = VV
whists-right = VO
lessons = Oppitunnit
skip = Ohita
aim-all-pass = Kaikki passasivat, joten jokainen välttää tikkejä.
hint-pidro-play = Kuka saa tikin? Anna pisteitä vain, jos tikki on varmasti teidän.
hint-pidro-discard = Pidä isot valtit ja pistekortit.
hint-preferenssi-play = Mikä tahansa kortti käy. Mieti, haluatko tämän tikin.
hint-preferenssi-discard = Mikä tahansa kortti käy. Mistä kortista on sinulle vähiten hyötyä?
answer-marked =
    { $count ->
        [one] Oikea vastaus on
       *[other] Oikeat vastaukset on
    } korostettu.
answer-order = Alimmasta ylimpään: { LIST($items) }.
order-unfinished = Napauta kaikkia järjestyksessä alimmasta ylimpään.
order-bids-item = { BID($item) }
order-cards-item = { CARD($item) }
order-bids-miss = { BID($low) } on alempi kuin { BID($high) }.
order-cards-miss = { CARD($low) } on matalampi kuin { CARD($high) }.
pick-not-led = { CARD($card) } ei ole aloitusmaata, joten se ei voi voittaa.
