## Files

line-number = rivi { $line }
file-missing = Tiedostoa ei löydy.
file-unreadable = Tiedostoa ei voi lukea. Onko se kansio, tai puuttuuko lukuoikeus?
file-too-large = Tiedosto on liian suuri. Raja on { $limit } Mt.
file-not-text = Tiedosto ei ole tekstiä. Tallenna se UTF-8-muodossa.
bad-json =
    Tietue ei ole kelvollista JSONia{ $here ->
        [yes] { " " }(merkki { $column })
       *[no] { "" }
    }. Tarkista lainausmerkit, pilkut ja sulkeet.
quote-missing = Lainausmerkki näyttää puuttuvan riviltä, joka alkaa näin: { $text }
bad-toml = Tiedosto ei ole kelvollista TOMLia: { $detail }
nested-too-deep = Sisäkkäisiä tasoja on liikaa. Sulkeita tai pisteellä erotettuja nimiä saa olla sisäkkäin { $limit }.
number-too-long = Jokin luku on liian pitkä.
name-too-long = Kentän nimi ”{ $field }” on liian pitkä. Raja on { $limit } merkkiä.
too-many-fields = Kenttiä ja arvoja on liikaa. Raja on { $limit }.
too-many-items = Kentässä ”{ $field }” on liian monta arvoa. Raja on { $limit }.
code-too-large = Linkissä tai koodissa on liikaa sisältöä. Raja on { $limit } Mt.
no-records = Tiedostossa ei ole yhtään jakoa.
version-too-new = Muodon versio on { $version }, mutta tämä Korttikoulu osaa vain version { $newest }. Päivitä Korttikoulu.

## Fields

not-a-table = ”{ $field }”: tähän tarvitaan nimettyjä kenttiä aaltosulkeissa.
not-a-list = Kentän ”{ $field }” pitää olla luettelo hakasulkeissa.
not-text = Kentän ”{ $field }” pitää olla tekstiä.
field-missing = Kenttä ”{ $field }” puuttuu.
field-unknown = Kenttää ”{ $field }” ei tunneta. Kentät ovat: { $known }.
bad-choice = Kentässä ”{ $field }” on ”{ $value }”. Vaihtoehdot ovat: { $known }.
bad-number = Kentässä ”{ $field }” on ”{ $value }”. Siihen tarvitaan kokonaisluku väliltä { $low } … { $high }.
bad-count = Kentässä ”{ $field }” pitää olla { $wanted } kohtaa, mutta niitä on { $count }.
house-unknown = Kotisääntöä ”{ $value }” ei tunneta. Kotisäännöt ovat: { $known }.
not-a-number = ”{ $value }” ei ole luku. Kirjoita esimerkiksi 8 tai −8.
no-number = Kirjoita ensin luku.

## Deals

bad-card = ”{ $value }” ei ole kortti. Kirjoita arvo ja maa, esimerkiksi AS, 10H tai 7♦.
bad-move = ”{ $value }” ei ole kortti, maa eikä tarjous.
bad-contract = ”{ $value }” ei ole tarjous. Kirjoita esimerkiksi 7H, 6NT tai misere.
card-twice = { CARD($card) } ({ $card }) on jaettu kahdesti.
card-not-in-pack = { CARD($card) } ({ $card }) ei kuulu Preferenssin pakkaan. Pienin kortti on seiska.
hand-size = Pelaajalla { $seat } pitää olla { $wanted } korttia, mutta niitä on { $count }.
hand-too-long = Pelaajalla { $seat } saa olla enintään { $wanted } korttia, mutta niitä on { $count }.
pile-size = Kentässä ”{ $field }” pitää olla { $wanted } korttia, mutta niitä on { $count }.
no-trumps-dealt = Kenelläkään ei ole valttia.
declarer-whists = Pelinviejä ei voi vistata.
too-many-moves = Siirtoja on liikaa. Raja on { $limit }.
points-sum = Pisteitä on yhteensä { $count }, mutta niitä pitää olla 14.
tricks-sum = Tikkejä on yhteensä { $count }, mutta niitä pitää olla 10.
no-take-over = Vain turnaussäännöissä jakaja voi ottaa toisen huudon itselleen, ja huudon on oltava 14.

## Lessons

in-step = Vaihe { $step }: { $problem }
step-count = Oppitunnissa pitää olla 1–{ $limit } vaihetta.
bad-id = Tunnus ”{ $value }” ei käy. Käytä pieniä kirjaimia a–z, numeroita ja viivoja, enintään 40.
id-twice = Tunnus ”{ $value }” on jo käytössä.
bad-rule = Tässä pelissä ei ole sääntöä ”{ $value }”.
one-task = Vaiheessa saa olla vain yksi kentistä goal, pick, ask, order ja options.
goal-words =
    { $needed ->
        [yes] Tavoitteen ”{ $goal }” perään tarvitaan kortit tai tarjoukset.
       *[no] Tavoitteen ”{ $goal }” perään ei tule mitään.
    }
task-does-not-fit = Tehtävä ”{ $task }” ei sovi tähän tilanteeseen.
position-illegal-move = Alkutilanteen siirto { $move } on sääntöjen vastainen. Vuorossa olevalle pelaajalle ({ $who }) sanotaan: { $reason }
proof-nothing-to-do = Jako päättyy ennen oppijan vuoroa.
proof-nothing-to-pick = Yksikään kortti ei ole oikea vastaus.
proof-no-solution = Tavoitetta ei voi saavuttaa.
proof-solution-fails = Ratkaisu ”{ $answer }” ei ratkaise tehtävää.
proof-cannot-miss = Tavoite täyttyy, tekipä oppija mitä tahansa.
proof-dead-end = Siirtojen ”{ $answer }” jälkeen ei voi jatkaa.
proof-too-long = Tehtävässä on yli { $limit } tilannetta. Anna pelaajille vähemmän kortteja.
proof-trap-refused = Ansa ”{ $answer }” rikkoo sääntöä { $rule }. Kirjoita säännön numero kenttään rule.
proof-trap-legal = Ansa ”{ $answer }” ei riko mitään sääntöä.
proof-trap-succeeds = Ansa ”{ $answer }” ei ole väärä vastaus.
proof-trap-impossible = Oppija ei voi vastata ”{ $answer }”.
proof-look-unseen = Vihje osoittaa { CARD($card, form: "some") }, jota oppija ei näe.

## Reports of the commands

check-passed = Kunnossa. Vaiheita { $steps }, tehtäviä { $tasks }.
check-failed =
    { $count } { $count ->
        [one] virhe
       *[other] virhettä
    }.
replay-heading = Rivi { $line }: { $game }
replay-refused = Siirto { $count } ({ $move }) rikkoo sääntöä { $rule }:
replay-turn = Vuorossa on { $who }. Sallitut siirrot: { $moves }
replay-totals = Yhteensä: pari 0 { $first }, pari 1 { $second }.
replay-winner = Pari { $pair } voittaa ottelun.
bad-options = Vaihtoehtoja pitää olla 2–{ $limit }, ja joukossa sekä oikea että väärä.
bad-order = Kenttään order tarvitaan 2–{ $limit } eri tarjousta, tai Pidrossa eri valttia.
moment-count = Selostetussa jaossa on 1–{ $limit } pysähdystä.
proof-call-hidden = Vastaus ”{ $answer }” puuttuu vaiheen calls-kentästä.
proof-term-early = Sanaa ”{ $word }” käytetään ennen kuin mikään vaihe esittelee sen.
proof-term-unused = Vaiheen pitäisi esitellä ”{ $word }”, mutta sen teksti ei käytä sanaa.
