## Refusals in both games

refuse-not-in-hand = { CARD($card) } ei ole kädessäsi.
refuse-card-needed = Nyt pitää valita kortti omasta kädestä.
refuse-deal-over = Jako on jo päättynyt.

## Refusals in Pidro

refuse-forced-bid = Kaikki muut passasivat, ja sinä olet jakaja. Sinun on huudettava vähintään 6.
refuse-over-28 = Joku huusi jo 28. Sitä ei voi ylittää.
refuse-take-over = 14 on jo huudettu. Vain jakaja saa huutaa 14 uudestaan.
refuse-pidro-low-bid = Korkein huuto on jo { $standing }, joten { $bid } ei riitä. Huudon pitää olla suurempi.
refuse-no-28 = Turnaussäännöissä ei voi huutaa 28. Suurin huuto on 14.
refuse-between-14-and-28 = { $bid } ei ole huuto. Neljääntoista asti voi huutaa, ja sen jälkeen vain 28.
refuse-pidro-not-a-bid = Nyt huudetaan tai passataan. Tavallinen huuto on 6–14.
refuse-suit-needed = Huusit eniten. Nyt sinun pitää valita valttimaa.
refuse-keep-trumps = { CARD($card) } on valtti, ja valtit pidetään. Poista kortti, joka ei ole valtti.
refuse-keep-other-five = { CARD($card) } on valtti, koska se on samanvärinen kuin { SUIT($suit) }. Pidä se!
refuse-sell-points = { CARD($card) } on pistekortti, eikä sitä saa myydä. Pisteettömät valttisi: { CARDS($cards) }.
refuse-not-trump = { CARD($card) } ei ole valtti. Valtti on { SUIT($suit) }, ja sinulla on vielä { CARDS($cards) }.

## Refusals in Preferenssi

refuse-call-needed = Tarjouskilpailu on kesken. Tarjoa vähintään kuusi tikkiä tai passaa.
refuse-tricks-after-misere = Tarjosit jo misääriä, joten { BID($bid) } ei enää käy.
refuse-late-misere = Misääriä saa tarjota vain ensimmäisellä vuorolla. Sinun ensimmäinen tarjouksesi oli { BID($earlier) }.
refuse-low-bid = Korkein tarjous on { BID($standing) }. { BID($bid) } ei ylitä sitä.
refuse-hold-not-forehand = Vain etumies saa sanoa ”tässä”. Etumies istuu jakajan vasemmalla puolella.
refuse-hold-nothing = Kukaan ei ole vielä tarjonnut, joten et voi sanoa ”tässä”.
refuse-hold-after-misere = Tarjosit misääriä, joten et voi enää sanoa ”tässä”.
refuse-hold-misere = Korkein tarjous on { BID($standing) }. Misääriin ei voi sanoa ”tässä”.
refuse-contract-needed = Nyt pitää ilmoittaa lopullinen tikkitarjous: { BID($standing) } tai korkeampi. Misääri ei käy.
refuse-low-contract = Voittotarjouksesi oli { BID($standing) }. { BID($bid) } on sitä alempi.
refuse-whist-needed = Nyt pitää vistata tai passata.
refuse-follow-suit = Tikki aloitettiin { SUIT($suit, form: "with") }, ja sinulla on vielä { CARDS($cards) }.
refuse-must-trump = Sinulla ei ole { SUIT($suit, form: "some") }, joten sinun on pelattava valtti. Sinulla on { CARDS($cards) }.

## Events

event-call = { $who }: { BID($call) }.
event-pass =
    { $who } { $you ->
        [yes] passaat
       *[no] passaa
    }.
event-hold = { $who }: ”Tässä.”
event-whist =
    { $who } { $you ->
        [yes] vistaat
       *[no] vistaa
    }.
event-suit =
    { $who } { $you ->
        [yes] valitset
       *[no] valitsee
    } valtin: { SUIT($call) }.
event-contract =
    { $who } { $you ->
        [yes] ilmoitat
       *[no] ilmoittaa
    } pelin: { BID($call) }.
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
    } lesken: { CARDS($cards) }.
event-discard =
    { $who } { $you ->
        [yes] poistat
       *[no] poistaa
    } kortin: { CARDS($cards) }.
event-discard-unseen = { $who } poistaa kortteja.
event-sell =
    { $who } { $you ->
        [yes] myyt
       *[no] myy
    } valtin: { CARDS($cards) }.
event-play = { $who }: { CARDS($cards) }.
event-out =
    { $who } { $you ->
        [yes] olet
       *[no] on
    } ulkona: valtit loppuivat.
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
column-claim = vistit ja osuus
column-balance = erotus

## Pidro's score

line-card = { CARD($card) } voitetussa tikissä.
line-two = { CARD($card) } jää aina sen pelanneelle parille.
line-before = Pisteet ennen jakoa.
line-defenders = Puolustajat saavat aina keräämänsä pisteet.
line-bid-made = Huuto oli { $bid } ja pisteitä tuli { $taken }. Huuto onnistui, joten kaikki pisteet lasketaan.
line-bid-failed = Huuto oli { $bid }, mutta pisteitä tuli vain { $taken }. Koko huuto menee miinukselle.
line-28 =
    { $made ->
        [yes] Huuto oli 28, ja pari sai kaikki 14 pistettä.
       *[no] Huuto 28 vaatii kaikki 14 pistettä, mutta niitä tuli { $taken }.
    }
line-take-over-failed = Jakaja huusi 14 toisen päälle, mutta pisteitä tuli { $taken }. Se maksaa 28.

## A Preferenssi deal's score

line-walkover = Kukaan ei vistannut, joten { BID($bid) } onnistui pelaamatta. Pelin arvo on { $amount }.
line-made = Luvattu { $promised }, saatu { $tricks }. Puljaan tulee pelin arvo { $value }.
line-failed = Luvattu { $promised }, saatu { $tricks }. Puuttuvat tikit × arvo: { $count } × { $value } = { $amount }.
line-whister = Omat tikit × arvo: { $count } × { $value } = { $amount }.
line-lone-whister = Yksin vistaava laskee myös passaajan tikit: ({ $own } + { $passer }) × { $value } = { $amount }.
line-consolation = Hyvitys pelinviejältä puuttuvista tikeistä: { $count } × { $value } = { $amount }.
line-short-alone = Puolustuksen piti saada { $quota }, mutta se sai { $tricks }. Yksin vistaava maksaa vajeen: { $count } × { $value } = { $amount }.
line-short-high =
    Puolustus ei saanut yhtään tikkiä. { $both ->
        [yes] Kumpikin vistaaja
       *[no] Jälkimmäinen vistaaja
    } maksaa pelin arvon { $value }.
line-short-half = Puolustuksen piti saada { $quota }, mutta se sai { $tricks }. Oma puolikas oli { $half }, saatu { $own }: { $count } × { $value } = { $amount }.
line-short-capped = Oma puolikas oli { $half }, saatu { $own }. Puolustukselta puuttui yhteensä vain { $count }: { $count } × { $value } = { $amount }.
line-misere-made = Misääri onnistui: ei yhtään tikkiä.
line-misere-failed = Misäärissä jokainen tikki maksaa: { $tricks } × { $value } = { $amount }.
line-all-pass = Kaikki passasivat, joten jokainen tikki maksaa: { $tricks } × { $value } = { $amount }.
line-all-pass-clean = Ei yhtään tikkiä, kun kaikki passasivat. Kotisääntö antaa siitä puljaa.
line-aid-over = Pulja on täynnä, kun siinä on { $target }. Yli menee { $count }.
line-aid-received = Apua pelaajalta, jonka pulja on jo täynnä.
line-aid-whists = Annetusta avusta saa vistipisteitä: { $count } × 10 = { $amount }.
line-aid-keko = Kaikki puljat ovat täynnä. Ylijäämä { $count } vähennetään omasta keosta.

## The settlement

line-reduced =
    Oma keko miinus pienin keko: { $first } − { $negative ->
        [yes] ({ $second })
       *[no] { $second }
    } = { $amount }.
line-share =
    Kerro kymmenellä ja jaa pelaajien määrällä: { $first } × 10 ÷ { $players } { $whole ->
        [yes] =
       *[no] ≈
    } { $amount }.
line-claim = Omat vistipisteet plus vastustajan osuus: { $first } + { $second } = { $amount }.
line-balance = Omat pisteet miinus vastustajan pisteet: { $first } − { $second } = { $amount }.

## Reasons for a simple opponent's move

why-suit = Tässä maassa sinulla on parhaat valtit: { CARDS($cards) }.
why-forced = Jakajan on pakko huutaa, ja pienin huuto on turvallisin.
why-weak-for-bid = Korttisi tuskin riittävät seuraavaan tarjoukseen.
why-partner-bid = Parisi huuto on jo korkein. Sitä ei kannata nostaa.
why-bid = Sinulla on hyvä maa: { CARDS($cards) }. Huuda vain sen verran kuin on pakko.
why-discard-plain = Se ei ole valtti, joten sitä ei tarvita.
why-sell-low = Se on pienin valttisi, josta ei saa pisteitä.
why-any-legal = Säännöt sallivat sen.
why-only-card = Se on ainoa kortti, jonka saat pelata.
why-cheapest = Se on halvin valttisi. Säästä paremmat myöhemmäksi.
why-lead-top = Kukaan ei voi ylittää sitä, joten tikki on varma.
why-feed = Tikki on varmasti teidän. Anna siihen pisteitä.
why-sure-trick = Sillä tikki on varmasti teidän.
why-fight-for-five = Tikissä on vitonen. Yritä voittaa se korkeimmalla kortillasi.
why-above-five = Pelaa vitosen yli, niin vastustaja ei voi voittaa vitosella.
why-misere = Korttisi ovat niin pieniä, että voit välttää kaikki tikit.
why-hold = Korttisi taitavat riittää tarjoukseen { BID($bid) }. Etumiehenä sinun ei tarvitse korottaa.
why-ladder-bid = Korttisi taitavat riittää tarjoukseen { BID($bid) }. Nouse askel kerrallaan.
why-contract = Näin voit odottaa saavasi noin { $tricks } tikkiä.
why-discard-risky = Misäärissä isot kortit ovat vaarallisia.
why-discard-weak = Siitä on vähiten apua tikkien saamisessa.
why-whist =
    Puolustuksen pitää saada { $quota ->
        [one] yksi tikki
       *[other] { $quota } tikkiä
    }, ja sinulla on siihen hyviä kortteja.
why-no-whist =
    Puolustuksen pitää saada { $quota ->
        [one] yksi tikki
       *[other] { $quota } tikkiä
    }, eivätkä korttisi lupaa paljon.
why-lead-low = Se on pienin korttisi, jonka joku muu voi ylittää.
why-duck = Se on isoin korttisi, joka ei voita tikkiä.
why-take-high = Saat tikin joka tapauksessa, joten hankkiudu eroon isosta kortista.
why-hope-low = Pelaa pieni kortti. Seuraava pelaaja voi vielä joutua ylittämään sen.
why-partner-leads = Toinen puolustaja johtaa tikkiä. Säästä isot korttisi.
why-cannot-win = Et voi voittaa tätä tikkiä. Pelaa pieni kortti.
why-win-cheaply = Se on pienin korttisi, jolla pääset johtoon.
why-top-of-suit = Muilla ei ole tässä maassa isompaa korttia.
why-wait = Seuraava pelaaja voi ylittää korttisi. Säästä isot myöhemmäksi.
why-draw-trumps = Pelaa valttia, jotta puolustajien valtit loppuvat.
why-long-suit = Pitkän maan viimeiset kortit voivat vielä voittaa tikkejä.
line-result = Omat erotukset yhteensä: { $first } { $terms } = { $amount }.
guide-any-game = On sinun vuorosi.
