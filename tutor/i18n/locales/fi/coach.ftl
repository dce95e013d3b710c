## The solver

solve-pidro = Avoimin kortein huutanut pari saa { $value } { $value ->
        [one] pisteen
       *[other] pistettä
    }.
solve-preferenssi = Avoimin kortein pelinviejä saa { $value } { $value ->
        [one] tikin
       *[other] tikkiä
    }.
solve-best = Parhaan tuloksen antaa { CARDS($cards) }.
solve-not-in-play = Korttien pelaaminen ei ole alkanut, joten ratkaistavaa ei ole.
solve-all-pass = Kun kaikki passaavat, jokainen pelaa omaan lukuunsa, eikä yhtä oikeaa tulosta ole.
record-refused = Siirto { $move } on sääntöjen vastainen. { $reason }

## The strong bot's reasons

decimal = { $whole },{ $tenths }
unit-points = parisi saa pisteitä
unit-tricks = oma puolesi saa tikkejä
unit-avoided = saat tikkejä
unit-forced = pelinviejä saa tikkejä
why-average = Tällä kortilla { $unit } keskimäärin { $own }, { CARD($card, form: "with") } taas { $other }.
why-safer = Kokeiluissa tämä kortti toi paremman tuloksen kuin { CARD($card) }.
why-only-call = Muuta et saa nyt sanoa.
why-suit-makes = Kun valtti on { SUIT($suit) }, huuto { $bid } onnistuu noin { $count } { $count ->
        [one] kerran
       *[other] kertaa
    } kymmenestä.
why-bid-fails = Paras maasi on { SUIT($suit) }. Huuto { $bid } onnistuisi noin { $count } { $count ->
        [one] kerran
       *[other] kertaa
    } kymmenestä, joten huutaa ei kannata.
why-contract-makes = Sitoumus { BID($bid) } onnistuu noin { $count } { $count ->
        [one] kerran
       *[other] kertaa
    } kymmenestä.
why-contract-fails = Paras sitoumuksesi olisi { BID($bid) }. Se onnistuisi noin { $count } { $count ->
        [one] kerran
       *[other] kertaa
    } kymmenestä, joten tarjota ei kannata.
why-discard-for = Ilman tätä korttia sitoumus { BID($bid) } onnistuu noin { $count } { $count ->
        [one] kerran
       *[other] kertaa
    } kymmenestä.
why-quota-met =
    Puolustus saa tarvitsemansa { $quota ->
        [one] yhden tikin
       *[other] { $quota } tikkiä
    } noin { $count } { $count ->
        [one] kerran
       *[other] kertaa
    } kymmenestä.
play = Pelaa konetta vastaan
play-title = { $game }: pelaa
new-game = Uusi peli
your-games = Omat pelit
choose-level = Millaiset vastustajat?
choose-seat = Oma paikka pöydässä
bot-gentle = Lempeät
bot-strong = Vahvat
deal-cards = Jaa kortit
deal-title = { $game }, jako { $deal }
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
warning-pidro = Jos pelaat { CARD($card, form: "of") }, menetät keskimäärin { $cost } pistettä.
warning-preferenssi = Jos pelaat { CARD($card, form: "of") }, tuloksesi huononee keskimäärin { $cost } tikkiä.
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
review-clean = Valmentaja ei löytänyt yhtään kallista siirtoa.
review-mistake = virhe
review-unlucky = huono tuuri
review-mistake-pidro = Valitsit { CARD($card, form: "of") }. Näkemiesi korttien perusteella { CARD($better) } olisi ollut noin { $cost } pistettä parempi.
review-mistake-preferenssi = Valitsit { CARD($card, form: "of") }. Näkemiesi korttien perusteella { CARD($better) } olisi ollut noin { $cost } tikkiä parempi.
review-unlucky-pidro =
    { CARD($card) } oli järkevä valinta. Kortit vain sattuivat olemaan niin, että { CARD($better) } olisi ollut { $cost } { $cost ->
        [one] pisteen
       *[other] pistettä
    } parempi.
review-unlucky-preferenssi =
    { CARD($card) } oli järkevä valinta. Kortit vain sattuivat olemaan niin, että { CARD($better) } olisi ollut { $cost } { $cost ->
        [one] tikin
       *[other] tikkiä
    } parempi.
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
warning-call =
    Valinnalla ”{ BID($call) }” onnistut noin { $count } { $count ->
        [one] kerran
       *[other] kertaa
    } kymmenestä.
review-calls = Ennen tikkejä
review-better-call = Parempi olisi ollut ”{ BID($call) }”.
