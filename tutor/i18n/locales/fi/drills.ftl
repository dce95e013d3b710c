## The drills

drills = Pisteharjoitukset
drills-intro = Ensin näet mallin, sitten täydennät laskun ja lopuksi lasket itse. Kolme virheetöntä tehtävää peräkkäin riittää.
drill-pidro-count = Laske parin pisteet
drill-pidro-score = Kirjaa jako
drill-pidro-totals = Ottelun loppuun
drill-preferenssi-walkover = Kukaan ei vistaa
drill-preferenssi-made = Sitoumus onnistuu
drill-preferenssi-two-whisters = Kaksi vistaajaa
drill-preferenssi-lone-whister = Yksi vistaaja
drill-preferenssi-failed = Sitoumus epäonnistuu
drill-preferenssi-short-whisters = Puolustus jää vajaaksi
drill-preferenssi-misere = Misäärit
drill-preferenssi-all-pass = Kaikki passaavat
drill-preferenssi-aid = Apu
drill-preferenssi-settlement = Loppulasku kolmelle
drill-preferenssi-settlement-4 = Loppulasku neljälle
drill-preferenssi-game = Kokonainen lyhyt peli
drill-preferenssi-find-error = Etsi virhe
drill-start = Harjoittele
drill-weak = Kertaa: { $title }
drill-needs-review = kertaa
skills-mastered = { $done }/{ $total } hallussa
level = Kuinka paljon apua?
level-worked = Malli
level-half = Täydennä
level-alone = Itse
example-name-0 = Annika
example-name-1 = Matti
example-name-2 = Aki
example-name-3 = Eeva

## Pages of an exercise

page-deal = Kirjaa jako
page-deal-of = Jako { $deal }/{ $deals }
page-aid = Pulja täyttyy
page-count = Laske pisteet
page-reduced = Vaihe 1: pienennä keot
page-share = Vaihe 2: laske osuudet
page-claim = Vaihe 3: lisää osuudet
page-balance = Vaihe 4: vertaa pareittain
page-result = Lopputulos
task-deal = Mitä pöytäkirjaan kirjataan? Tyhjä kohta on nolla.
task-game-deal = Tässä pelissä pulja on täynnä, kun siinä on { $target }. Mitä jaosta kirjataan? Tyhjä kohta on nolla.
task-aid = Pulja on täynnä, kun siinä on { $target }. Montako pistettä puljissa on jaon jälkeen, ja mitä avun antaja saa?
task-count = Tässä ovat jaon kaikki tikit. Montako pistettä kumpikin pari sai?
task-pidro-score = Mitä kummallekin parille kirjataan?
task-pidro-totals = Kirjaa jaon tulos ja uudet yhteispisteet. Voittoon tarvitaan { $target } pistettä.
task-reduced = Vähennä pienin keko jokaisen keosta.
task-share = Muuta pienennetyt keot osuuksiksi.
task-claim = Montako vistipistettä kullakin on vastustajaansa vastaan, kun tämän osuus on lisätty?
task-balance = Paljonko kukin on voitolla tai tappiolla vastustajaansa vastaan?
task-result = Laske jokaisen erotukset yhteen.
task-worked = Lue malli rivi riviltä.
task-find = Yksi rivi on laskettu väärin, ja loput on laskettu sen mukaan. **Napauta riviä, jolla virhe tehtiin.**
task-fix = Virhe on merkityllä rivillä. **Kirjoita oikea luku.**
task-find-worked = Yksi rivi on laskettu väärin. Löydät virheen, kun lasket jokaisen rivin edellisten rivien luvuista.
find-not-here = Tämä rivi on laskettu oikein edellisten rivien luvuista. Etsi muualta.
find-wrong-fix = Löysit oikean rivin, mutta luku on vielä väärin.
find-should-be = Tässä luki { $wrong }. Oikea luku on { $right }.
trick-number = Tikki { $trick }
column-value = sitoumuksen arvo
column-result = tulos
column-total = yhteensä
column-winner = ottelun voittaja
column-pulja-after = pulja jaon jälkeen
column-keko-off = pois keosta

## Why a line is what it is

line-value = Kun sitoumus on { BID($bid) }, sen arvo on { $amount }.
line-worth = { $amount } p: { $reason }
line-total =
    { $before } { $minus ->
        [yes] −
       *[no] +
    } { $score } = { $amount }.
line-winner =
    { $both ->
        [yes] Molemmilla pareilla on vähintään { $target } pistettä, joten huutanut pari voittaa.
       *[no] Vain toisella parilla on vähintään { $target } pistettä.
    }
nothing-no-tricks = Tikkejä ei tullut, joten kekopisteitäkään ei tule.
nothing-took-tricks = Puljapisteitä saa vain, jos ei ota yhtään tikkiä.
nothing-failed = Epäonnistuneesta sitoumuksesta ei saa puljapisteitä.
nothing-made = Sitoumus onnistui, joten kekopisteitä ei tule.
nothing-misere = Misäärissä puolustajille ei kirjata mitään.
nothing-passed = Passaajalle ei kirjata tähän mitään.
nothing-quota-met = Puolustus sai yhteensä tarpeeksi tikkejä.
nothing-other-pays = Toinen vistaaja saa vajeesta kekopisteet.
nothing-aid-pulja = Tämä pulja ei saa apua.
nothing-aid-whists = Tälle pelaajalle ei annettu apua, joten vistipisteitä ei tule.
nothing-aid-keko = Kaikki pisteet mahtuivat puljiin.
nothing-no-point-cards = Pari ei saanut yhtään pistekorttia.

## Marking

mark-follows = Laskit tämän oikein omista luvuistasi, joten se hyväksytään.
mark-should-be = Oikea vastaus: { $value }.
mark-true-value = Alusta asti oikein laskettuna vastaus on { $value }.
mark-rounded = Pyöristettynä luku on { $value }.
mark-or = Tai: { $slip }
verdict-right = oikein
verdict-follows = hyväksytty
verdict-wrong = väärin
marked-score = { $credited }/{ $lines } oikein
marked-follows =
    Virhe lasketaan vain kerran. { $count ->
        [one] Yksi myöhempi rivi
       *[other] { $count } myöhempää riviä
    } hyväksyttiin omilla luvuillasi.
marked-see-lines = Katso rastilla merkityt rivit.
marked-streak = Virheettömiä tehtäviä peräkkäin: { $count }/3.
marked-mastered = Tämä taito on hallussa!
typo-fix = Tarkista merkityt kohdat. Tätä ei lasketa virheeksi.
choose-one = Valitse yksi.
next-example = Uusi tehtävä
next-half = Kokeile itse

## Misconceptions

slip-value-is-tricks = Arvo ei ole tikkien määrä. Kuuden tikin sitoumuksen arvo on 2, ja jokainen luvattu lisätikki nostaa arvoa kahdella.
slip-one-penalty = Kirjasit kekopisteet vain kerran. Niitä tulee jokaisesta puuttuvasta tikistä, misäärissä jokaisesta otetusta tikistä.
slip-pulja-times-tricks = Kerroit arvon tikeillä. Puljaan arvo kirjataan vain kerran.
slip-pulja-overtricks = Laskit ylitikit mukaan. Puljaan tulee vain sitoumuksen arvo, joka riippuu luvatuista tikeistä.
slip-walkover-nothing = Sitoumuksen arvo kirjataan puljaan, vaikka kukaan ei vistaisi.
slip-whists-once = Kirjasit arvon vain kerran. Vistipisteitä saa jokaisesta tikistä.
slip-passer-dropped = Passaajan tikit jäivät pois. Yksin vistaava laskee nekin.
slip-consolation-forgotten = Hyvitys unohtui. Lisää sitoumuksen arvo jokaisesta tikistä, joka pelinviejältä puuttuu.
slip-consolation-denied = Myös passaaja saa hyvityksen, kun pelinviejä epäonnistuu.
slip-fined-though-met = Kirjasit vistaajalle kekopisteitä, vaikka puolustus sai yhteensä tarpeeksi tikkejä.
slip-whists-withheld = Vajaaksi jäänyt vistaaja saa silti vistipisteet tikeistään.
slip-fine-forgotten = Puolustus sai liian vähän tikkejä, joten vistaaja saa kekopisteitä.
slip-misere-whists = Kirjasit vistipisteitä misääristä. Misääriä ei vistata.
slip-all-pass-as-misere = Laskit kuin tarjotussa misäärissä. Kun kaikki passaavat, tikistä ei tule kymmentä kekopistettä.
slip-aid-forgotten = Apu unohtui. Täyteen puljaan ei mahdu lisää, vaan loput pisteet annetaan muille.
slip-aid-to-emptiest = Autoit tyhjintä puljaa. Apu menee täysimpään vajaaseen puljaan.
slip-aid-without-ten = Jokaisesta annetusta pisteestä saa 10 vistipistettä.
slip-least-not-subtracted = Et vähentänyt pienintä kekoa.
slip-pulja-counted = Laskit puljapisteet mukaan. Ne eivät kuulu loppulaskuun.
slip-divided-by-two = Jaoit kahdella. Jaa pelaajien määrällä, joka on { $players }.
slip-divided-by-three = Jaoit kolmella. Jaa pelaajien määrällä, joka on { $players }.
slip-ten-forgotten = Et kertonut kekoa kymmenellä.
slip-not-divided = Et jakanut pelaajien määrällä, joka on { $players }.
slip-rounded-down = Pyöristit alaspäin. Pyöristä lähimpään kokonaislukuun, puolikkaat ylöspäin.
slip-own-share = Lisäsit pelaajan oman osuuden. Lisää sen pelaajan osuus, jota vastaan pisteet kirjataan.
slip-sides-swapped = Vasen ja oikea menivät ristiin. Vasen naapuri on seuraava pelaaja myötäpäivään.
slip-share-forgotten = Vastustajan osuus jäi lisäämättä.
slip-sign-flipped = Etumerkki on väärä. Plussan saa pelaaja, jolla on enemmän vistipisteitä.
slip-wrong-pair = Vertasit vääriä pelaajia. Vertaa samojen kahden pelaajan pisteitä toisiaan vastaan.
slip-rule-text = Sama virhe on sääntötekstin omassa esimerkissä: 110 − 50 on 60, ei 70.
slip-other-five-ignored = Toinen vitonen jäi laskematta. Sekin on valtti ja 5 pisteen arvoinen.
slip-king-or-queen = Laskit kuninkaan tai rouvan mukaan. Niistä ei saa pisteitä.
slip-two-to-winner = Annoit kakkosen pisteen tikin voittajalle. Piste jää parille, joka pelasi kakkosen.
slip-tricks-counted = Laskit tikit. Laske niissä olevat pistekortit.
slip-defenders-nothing = Puolustajat saavat aina keräämänsä pisteet.
slip-only-the-bid = Kirjasit vain huudon. Kun huuto onnistuu, pari saa kaikki keräämänsä pisteet.
slip-only-the-shortfall = Vähensit vain puuttuvat pisteet. Pari saa koko huudon verran miinusta.
slip-points-kept = Huuto epäonnistui, joten kerättyjä pisteitä ei saa pitää.
slip-minus-forgotten = Miinus unohtui. Epäonnistunut huuto vähentää pisteitä.
