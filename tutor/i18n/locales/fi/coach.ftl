## The solver

solve-pidro = Avoimin kortein huutanut pari saa { $value } { $value ->
        [one] pisteen
       *[other] pistettä
    }.
solve-preferenssi = Avoimin kortein pelinviejä saa { $value } { $value ->
        [one] tikin
       *[other] tikkiä
    }.
solve-best = Parhaan tuloksen saa { CARDS($cards, form: "with") }.
solve-not-in-play = Korttien pelaaminen ei ole alkanut, joten ratkaistavaa ei ole.
solve-all-pass = Kun kaikki passaavat, jokainen pelaa omaan lukuunsa, eikä yhtä oikeaa tulosta ole.
record-refused = Siirto { $move } on sääntöjen vastainen. { $reason }

## Playing

decimal = { $whole },{ $tenths }
play = Pelaa konetta vastaan
play-title = { $game }: pelaa
new-game = Uusi peli
your-games = Omat pelit
choose-level = Millaiset vastustajat?
choose-seat = Oma paikka pöydässä
bot-gentle = Lempeät
bot-strong = Vahvat
deal-cards = Jaa kortit
deal-title = { $game }, jako { $deal }
others-move = Muut ovat vuorossa.
take-back = Peru siirto
deal-again = Pelaa jako alusta
next-deal = Seuraava jako
aids = Apukeinot
aid-warn = Varoita kalliista siirrosta
aid-open = Näytä kaikkien kortit
aid-score = Lasken pisteet ensin itse
skip-scoring = Ohita
warning = Oletko varma?
go-on = Pelaa silti
rethink = Mietin vielä
share-deal = Lähetä jako muille
deal-link = Linkki
deal-record = Pöytäkirja
match-won = Voititte ottelun!
match-lost = Vastustajat voittivat ottelun.
game-ended = Peli päättyi. Katso, miten tulos lasketaan.
game-result = Pelin tulos
review = Valmentajan arvio
review-thinking = Valmentaja käy siirtojasi läpi…
try-from-here = Kokeile tästä uudelleen
all-tricks = Kaikki tikit
back-to-score = Takaisin pisteisiin
outlook = Tulos, jos loput pelataan parhaalla tavalla
outlook-pidro = Teidän pisteenne
outlook-preferenssi = Pelinviejän tikit
problems = Pulmat
problems-intro = Kaikki kortit näkyvät, eivätkä muut tee virheitä.
grade-easy = Helpot
grade-medium = Keskitaso
grade-hard = Vaikeat
problem-number = Pulma { $number }
problem-kovalevskaya = Kovalevskajan misääri
problem-points = **Ota pelikaverisi kanssa { $count } pistettä.**
problem-take =
    Olet pelinviejä. **Ota { $count } { $count ->
        [one] tikki
       *[other] tikkiä
    }.**
problem-defend =
    Puolustat. **Ottakaa yhdessä { $count } { $count ->
        [one] tikki
       *[other] tikkiä
    }.**
problem-clean = Pelaat misääriä. **Älä ota yhtään tikkiä.**
problem-force = Puolustat misääriä vastaan. **Pakota pelinviejä ottamaan tikki.**
problem-on-track = Tällä kortilla pääset tavoitteeseen.
problem-off-track = Tavoitteeseen et tosin enää pääse. Peru aiempi siirto.
problem-solved = Pulma ratkesi.
problem-slip = Tavoite karkasi tikissä { $trick }, kun pelasit { CARD($card, form: "of") }.
next-problem = Seuraava pulma
miss-best-play = Jokin toinen kortti antaa paremman tuloksen.
discard-plain = Poista puolestani

## Figures

show-numbers = Näytä luvut
numbers-sampled = Valmentaja jakoi piilossa olevat kortit { $count } tavalla, jotka sopivat näkemääsi, ja pelasi jokaisen jaon loppuun.
numbers-every = Valmentaja pelasi jaon loppuun kaikilla tavoilla, joilla piilossa olevat kortit voivat jakautua.
numbers-whole-score = Viimeisessä sarakkeessa ovat mukana kummankin puolen kaikki pisteet tästä jaosta.
numbers-for-the-game = Peli on lopuillaan, joten luvuissa on mukana myös mahdollisuus voittaa koko peli.
numbers-caption = Keskimäärin
numbers-move = Valinta
numbers-points = Teidän pisteenne
numbers-tricks = Omat tikit
numbers-defences-tricks = Puolustuksen tikit
numbers-declarers-tricks = Pelinviejän tikit
numbers-loss-points = Pisteitä parasta huonompi
numbers-loss-whists = Vistipisteitä parasta huonompi
odds-how-often =
    { $count ->
        [0] vain harvoin
        [10] lähes aina
       *[other] noin { $count } jaossa kymmenestä
    }
odds-pidro = Kun valtti on { SUIT($suit) }, huuto { $bid } onnistuu { odds-how-often }.
odds-auction = Jos saat lesken, sitoumuksesi onnistuu { odds-how-often }.
odds-contract = Parasta puolustusta vastaan sitoumus { BID($bid) } onnistuu { odds-how-often }.
odds-quota =
    Puolustus saa { $quota ->
        [one] vaaditun tikin
       *[other] vaaditut { $quota } tikkiä
    } { odds-how-often }.
the-call = ”{ BID($call) }”
price-points =
    noin { $count ->
        [one] yhden pisteen
       *[other] { $count } pistettä
    }
price-whists =
    noin { $count ->
        [one] yhden vistipisteen
       *[other] { $count } vistipistettä
    }
price-under-one-points = alle pisteen
price-under-one-whists = alle vistipisteen

## Warnings and the review

coach-would-choose = Valmentajan valinta olisi { $better }: { $reason }
coach-would-choose-this = Valmentajan valinta olisi { $better }.
equal-call = Valinta on tiukka: { $other } näyttää suunnilleen yhtä hyvältä.
fault-need-not-beat = Tämä kortti ylittää { CARD($over, form: "of") }, vaikka voisit väistää tikin.
fault-high-card-wasted = Tämä kortti ei ylitä { CARD($over, form: "some") }, ja voisit antaa sen sijaan { CARD($kept, form: "of") }.
warning-cost = Menetät tällä valinnalla keskimäärin { $price }.
claim-refused = Ilmoitus ei pidä, sillä kaikki loput tikit eivät varmasti mene niin. Jatka peliä.
review-good = hyvä
review-inaccuracy = epätarkka
review-mistake = virhe
review-unlucky = huono tuuri
review-heading = { $place }: { $move } – { $verdict }
review-bid =
    { $game ->
        [pidro] Huuto
       *[other] Tarjous
    }
review-suit = Valtti
review-discard = Poisto
review-contract = Sitoumus
review-whist = Vistaus
review-count = Hyviä valintoja: { $good }/{ $count }.
review-no-choices = Tässä jaossa sinulla ei ollut valittavaa.
review-other-moves = Muut valintasi
review-better = Näkemäsi perusteella { $better } olisi ollut { $price } parempi.
review-never-worse = Valmentajan kokeilemissa jaoissa { $better } ei ollut koskaan huonompi, mutta oli joskus parempi.
review-close = Valmentaja ei löytänyt selvästi parempaa valintaa.
review-unlucky-points =
    Näkemäsi perusteella mikään kortti ei ollut parempi. Kortit vain sattuivat olemaan niin, että { $better } olisi tuonut { $count ->
        [one] yhden pisteen
       *[other] { $count } pistettä
    } enemmän.
review-unlucky-tricks =
    Näkemäsi perusteella mikään kortti ei ollut parempi. Kortit vain sattuivat olemaan niin, että { $better } olisi ollut { $count ->
        [one] yhden tikin
       *[other] { $count } tikkiä
    } parempi.
review-unlucky-call = Näkemäsi perusteella mikään valinta ei ollut parempi. Kortit vain sattuivat olemaan niin, ettei se voinut onnistua parasta peliä vastaan.
review-kept = Voit harjoitella virheitäsi myöhemmin pelivalikosta.
review-no-seat = Tämän pelin paikat ovat 0–{ $last }.
mark-meant = mainittu vihjeessä

## Own mistakes

own-mistakes = Omat virheet
own-mistakes-left = Harjoittele virheitäsi ({ $count } jäljellä)
own-mistakes-none = Sinulla ei ole virheitä harjoiteltavana. Valmentajan arvio kerää ne pelaamistasi jaoista.
own-mistake-task = Tässä valintasi oli aiemmin { $move }. **Etsi parempi.**
own-mistake-comes-back = Sait apua, joten tämä tehtävä tulee vielä uudelleen.

## At the table

show-sheet = Pistetilanne
claim-all = Ilmoita loput tikit omiksi
claim-none = Ilmoita, ettet saa enää tikkejä
claim-accepted = Ilmoitus tarkistettiin, ja se pitää. Loput kortit pelattiin puolestasi.
claim-offered-all = Pelinviejä ilmoittaa saavansa loput tikit. Ilmoitus on tarkistettu, ja se pitää.
claim-offered-none = Pelinviejä ilmoittaa, ettei saa enää tikkejä. Ilmoitus on tarkistettu, ja se pitää.
claim-agree = Siirry pisteisiin
deal-me = Tai valitse harjoituskäsi:
deal-me-bid = Käsi, jolla voi huutaa
deal-me-declare = Pelinviejän käsi
deal-me-whist = Vistaajan käsi
deal-me-misere = Misäärikäsi
shared-title = { $game }: lähetetty jako
shared-intro = Joku lähetti sinulle tämän jaon. Pelaa samat kortit ja vertaa lopuksi tuloksia.
shared-position = Joku lähetti sinulle tämän jaon. Jatka siitä, mihin hän jäi.
shared-results = Samat kortit, kaksi tulosta
shared-you = Sinä
shared-sender = Lähettäjä
shared-result-points = Piste-ero vastustajiin
shared-result-whists = Tulos vistipisteinä
shared-better = Pärjäsit paremmin kuin lähettäjä.
shared-worse = Lähettäjä pärjäsi tällä kertaa paremmin.
shared-level = Pärjäsitte lähettäjän kanssa yhtä hyvin.
shared-how = Näin lähettäjä pelasi
shared-your-seat = Tässä ”sinä” on lähettäjä, joka istui samalla paikalla.
