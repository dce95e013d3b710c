## Refusals in both games

refuse-not-in-hand = { CARD($card) } ei ole kädessäsi.
refuse-card-needed = Nyt pitää valita kortti omasta kädestä.
refuse-deal-over = Jako on jo päättynyt.

## Refusals in Pidro

refuse-forced-bid = Kaikki muut passasivat, ja sinä olet jakaja. Sinun on huudettava vähintään 6.
refuse-over-28 = Joku huusi jo 28. Sitä huutoa ei voi ylittää.
refuse-take-over = Joku huusi jo 14. Vain jakaja saa huutaa 14 uudestaan.
refuse-pidro-low-bid = Korkein huuto on jo { $standing }, joten { $bid } ei riitä. Huudon pitää olla suurempi.
refuse-no-28 = Turnaussäännöissä ei voi huutaa 28. Suurin huuto on 14.
refuse-between-14-and-28 = { $bid } ei ole huuto. Huudon 14 jälkeen voi huutaa vain 28.
refuse-pidro-not-a-bid = Nyt huudetaan tai passataan. Tavallinen huuto on 6–14.
refuse-suit-needed = Huusit eniten. Nyt sinun pitää valita valttimaa.
refuse-keep-trumps = { CARD($card) } on valtti, ja valtit pidetään. Poista kortti, joka ei ole valtti.
refuse-keep-other-five = { CARD($card) } on valtti, koska se on samanvärinen kuin { SUIT($suit) }. Pidä se kädessäsi!
refuse-sell-points = { CARD($card) } on pistekortti, eikä sitä saa myydä. Pisteettömistä valteista sinulla on { CARDS($cards) }.
refuse-not-trump = { CARD($card) } ei ole valtti. Valtti on { SUIT($suit) }, ja sinulla on vielä { CARDS($cards) }.

## Refusals in Preferenssi

refuse-call-needed = Tarjouskilpailu on kesken. Tarjoa vähintään kuusi tikkiä tai passaa.
refuse-tricks-after-misere = Tarjosit jo misääriä, joten tarjous { BID($bid) } ei enää käy.
refuse-late-misere = Misääriä saa tarjota vain ensimmäisellä vuorolla. Sinun ensimmäinen tarjouksesi oli { BID($earlier) }.
refuse-low-bid = Korkein tarjous on { BID($standing) }. { BID($bid) } ei ylitä sitä.
refuse-hold-not-forehand = Vain etumies saa sanoa ”tässä”. Etumies istuu jakajan vasemmalla puolella.
refuse-hold-nothing = Kukaan ei ole vielä tarjonnut, joten et voi sanoa ”tässä”.
refuse-hold-after-misere = Tarjosit misääriä, joten et voi enää sanoa ”tässä”.
refuse-hold-misere = Korkein tarjous on { BID($standing) }. Misääriin ei voi sanoa ”tässä”.
refuse-contract-needed = Ilmoita nyt sitoumus: { BID($standing) } tai korkeampi. Misääri ei käy.
refuse-low-contract = Voitit tarjouskilpailun tarjouksella { BID($standing) }. Sitoumus { BID($bid) } on sitä alempi.
refuse-whist-needed = Nyt pitää vistata tai passata.
refuse-follow-suit = Tikki aloitettiin { SUIT($suit, form: "with") }, ja sinulla on vielä { CARDS($cards) }.
refuse-must-trump = Sinulla ei ole { SUIT($suit, form: "some") }, joten sinun on pelattava valtti. Sinulla on { CARDS($cards) }.

## Events

event-call =
    { $who } { $you ->
        [yes] sanot
       *[no] sanoo
    } ”{ BID($call) }”.
event-pass =
    { $who } { $you ->
        [yes] passaat
       *[no] passaa
    }.
event-hold =
    { $who } { $you ->
        [yes] sanot
       *[no] sanoo
    } ”tässä”.
event-whist =
    { $who } { $you ->
        [yes] vistaat
       *[no] vistaa
    }.
event-suit =
    { $who } { $you ->
        [yes] valitset
       *[no] valitsee
    } valtiksi { SUIT($call, form: "of") }.
event-contract =
    { $who } { $you ->
        [yes] ilmoitat
       *[no] ilmoittaa
    } sitoumukseksi { BID($call) }.
event-drop =
    { $who } { $you ->
        [yes] poistat
       *[no] poistaa
    } kaikki muut kuin valtit.
event-draw =
    { $who } { $you ->
        [yes] saat
       *[no] saa
    } { $count ->
        [one] yhden lisäkortin
       *[other] { $count } lisäkorttia
    }.
event-talon =
    { $who } { $you ->
        [yes] nostat
       *[no] nostaa
    } lesken.
event-talon-shown =
    { $who } { $you ->
        [yes] nostat
       *[no] nostaa
    } leskestä { CARDS($cards, form: "of") }.
event-discard =
    { $who } { $you ->
        [yes] poistat
       *[no] poistaa
    } { CARDS($cards, form: "of") }.
event-discard-unseen = { $who } poistaa kortteja.
event-sell =
    { $who } { $you ->
        [yes] myyt
       *[no] myy
    } { CARDS($cards, form: "of") }.
event-play =
    { $who } { $you ->
        [yes] pelaat
       *[no] pelaa
    } { CARDS($cards, form: "of") }.
event-out =
    { $who } { $you ->
        [yes] olet
       *[no] on
    } ulkona, koska valtit loppuivat.
event-trick =
    { $who } { $you ->
        [yes] voitit
       *[no] voitti
    } tikin.

## Columns of a score

column-points = pisteet
column-score = tulos
column-pulja = pulja
column-keko = keko
column-whists = vistipisteet
column-reduced = pienennetty keko
column-share = osuus
column-claim = vistipisteet ja osuus
column-balance = erotus

## Pidro's score

line-card = { CARD($card) } oli parin voittamassa tikissä.
line-two = { CARD($card, form: "of") } piste jää aina kortin pelanneelle parille.
line-before = Nämä pisteet parilla oli ennen jakoa.
line-defenders = Puolustajat saavat aina keräämänsä pisteet.
line-bid-made = Huuto oli { $bid }, ja pari sai { $taken } pistettä. Huuto onnistui, joten kaikki pisteet lasketaan.
line-bid-failed = Huuto oli { $bid }, mutta pisteitä tuli vain { $taken }. Pari saa koko huudon verran miinusta.
line-28 =
    { $made ->
        [yes] Huuto oli 28, ja pari sai kaikki 14 pistettä.
       *[no] Huuto 28 vaatii kaikki 14 pistettä, mutta niitä tuli { $taken }.
    }
line-take-over-failed = Jakaja otti huudon 14 itselleen, mutta pisteitä tuli vain { $taken }. Pari menettää 28 pistettä.

## A Preferenssi deal's score

line-walkover = Kukaan ei vistannut, joten sitoumus { BID($bid) } onnistui pelaamatta. Sen arvo on { $amount }.
line-made = Pelinviejä lupasi { $promised } tikkiä ja sai { $tricks }. Puljaan kirjataan sitoumuksen arvo { $value }.
line-failed = Pelinviejä lupasi { $promised } tikkiä mutta sai { $tricks }. Puuttuvat tikit kerrotaan sitoumuksen arvolla: { $count } × { $value } = { $amount }.
line-whister = Vistaajan tikit kerrotaan sitoumuksen arvolla: { $count } × { $value } = { $amount }.
line-lone-whister = Yksin vistaava laskee myös passaajan tikit: ({ $own } + { $passer }) × { $value } = { $amount }.
line-consolation = Pelinviejältä puuttuvista tikeistä saa hyvityksen: { $count } × { $value } = { $amount }.
line-short-alone = Puolustus tarvitsi { $quota } { $quota ->
        [one] tikin
       *[other] tikkiä
    } mutta sai { $tricks }. Yksin vistaava saa vajeesta kekopisteitä: { $count } × { $value } = { $amount }.
line-short-high =
    Puolustus ei saanut yhtään tikkiä. { $both ->
        [yes] Kumpikin vistaaja
       *[no] Jälkimmäinen vistaaja
    } saa sitoumuksen arvon eli { $value } kekopistettä.
line-short-half = Puolustus tarvitsi { $quota } tikkiä mutta sai { $tricks }. Vistaajan piti saada niistä { $half }, ja hän sai { $own }. Kekopisteitä tulee { $count } × { $value } = { $amount }.
line-short-capped = Vistaajan piti saada { $half } tikkiä, ja hän sai { $own }. Koko puolustukselta puuttui kuitenkin vain { $count }, joten kekopisteitä tulee { $count } × { $value } = { $amount }.
line-misere-made = Misääri onnistui, koska pelinviejä ei saanut yhtään tikkiä.
line-misere-failed = Misäärissä pelinviejä saa kekopisteitä jokaisesta tikistään: { $tricks } × { $value } = { $amount }.
line-all-pass = Kaikki passasivat, joten jokainen tikki tuo kekopisteitä: { $tricks } × { $value } = { $amount }.
line-all-pass-clean = Kaikki passasivat, eikä pelaaja saanut yhtään tikkiä. Näillä säännöillä siitä kirjataan puljaan { $amount }.
line-aid-over = Pulja on täynnä, kun siinä on { $target }. Pisteitä jää yli { $count }.
line-aid-received = Nämä pisteet ovat apua pelaajalta, jonka pulja on jo täynnä.
line-aid-whists = Annetusta avusta saa vistipisteitä: { $count } × 10 = { $amount }.
line-aid-keko = Kaikki puljat ovat täynnä. Ylijäämä { $count } vähennetään antajan keosta.

## The settlement

line-reduced =
    Keosta vähennetään pienin keko: { $first } − { $negative ->
        [yes] ({ $second })
       *[no] { $second }
    } = { $amount }.
line-share =
    Keko kerrotaan kymmenellä ja jaetaan pelaajien määrällä: { $first } × 10 ÷ { $players } { $whole ->
        [yes] =
       *[no] ≈
    } { $amount }.
line-claim = Vistipisteisiin lisätään vastustajan osuus: { $first } + { $second } = { $amount }.
line-balance = Omista vistipisteistä vähennetään vastustajan vistipisteet: { $first } − { $second } = { $amount }.

line-result = Erotukset lasketaan yhteen: { $first } { $terms } = { $amount }.
guide-any-game = On sinun vuorosi.
