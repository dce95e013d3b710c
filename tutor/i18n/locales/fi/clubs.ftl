## Conventions and their switches

house-convention = Laskutapa
value-finnish = Suomalainen
value-sochi = Sotši
value-leningrad = Leningrad
house-lone_whist = Yksin vistaavan vistipisteet
value-greedy = Ei jaeta koskaan
value-gentleman = Jaetaan kaatuneesta
value-always-shared = Jaetaan aina
house-responsibility = Vistaajan vastuu
value-full = Täysi
value-half = Puolikas
house-half_consolation = Hyvitys puolivistin sanoneelle
house-failed_check = Jos tarkistettu kymppi kaatuu, puolustus kirjaa
value-whists = Tikit ja hyvityksen
value-consolation = Vain hyvityksen
value-nothing = Ei mitään
house-stalingrad = Kuusi pataa on pakko vistata
house-all_pass_growth = Peräkkäiset passijaot
value-flat = Sama hinta
value-arithmetic = Kertoimet 1, 2, 3
value-geometric = Kertoimet 1, 2, 4
house-all_pass_cap = Viimeinen kallistuva passijako (0: ei rajaa)
house-all_pass_amnesty = Armahdus passijaossa
house-streak_ends = Passijakojen sarjan katkaisee
value-any = Mikä tahansa muu jako
value-made = Onnistunut sitoumus
value-whisted = Vistattu ja onnistunut sitoumus
house-dealer_consolation = Hyvitys jakajalle
house-dealer_clean_bonus = Puljaa jakajalle nollasta tikistä
house-ask_honours = Kysy lesken kuvat
house-needs-convention = Kotisääntö ”{ $field }” kuuluu kerhojen laskutapoihin. Anna myös laskutapa: convention=sochi tai convention=leningrad.

## Score lines

line-doubled = Leningradissa arvo lasketaan tässä kaksinkertaisena: { $value } × 2 = { $price }. { $line }
line-half-fine = Puolikkaalla vastuulla tikki maksaa { $price } eikä { $full }. { $line }
line-in-streak = Tämä on sarjan passijako numero { $number }, joten pisteiden kerroin on { $step }. { $line }
line-all-pass-talon = Jakaja maksaa lesken saamista tikeistä: { $tricks } × { $value } = { $amount }.
line-all-pass-amnesty = Armahdus vähentää kaikilta pienimmän tikkimäärän: ({ $tricks } − { $spared }) × { $value } = { $amount }.
line-conceded = Pelinviejä luovutti, mikä vastaa kolmea puuttuvaa tikkiä: { $count } × { $value } = { $amount }.
line-half-made = Puolivistin jälkeen sitoumus { BID($bid) } onnistuu pelaamatta. Sen arvo on { $amount }.
line-half-whist = Puolivististä kirjataan puolet tikeistä, jotka puolustus tarvitsisi: { $count } × { $value } = { $amount }.
line-taken-back = Vistin takaisin ottanut passaaja laskee kaikki puolustuksen tikit: { $count } × { $value } = { $amount }.
line-check = Kun tarkistettu kymppi kaatuu, puolustaja laskee omat tikkinsä: { $count } × { $value } = { $amount }.
line-shared = Yksin vistaava ja passaaja puolittavat puolustuksen tikit: { $count } × { $value } ÷ 2 = { $amount }.
line-dealer-consolation = Myös jakaja saa hyvityksen pelinviejältä puuttuvista tikeistä: { $count } × { $value } = { $amount }.
line-honours = Jakaja kirjaa lesken kuvat: { $count } × { $value } = { $amount }.
line-honours-shared = Kumpikin puolustaja kirjaa puolet lesken kuvista: { $count } × { $value } ÷ 2 = { $amount }.
line-adjustment = Pöydässä sovittu sakko tai korjaus.
line-evened = Ero suurimpaan puljaan kirjataan kekoon: ({ $highest } − { $own }) × { $price } = { $amount }.
page-evened = Ensin: tasaa puljat

## A log, and what it may not have

heading-dealer = jakaja
heading-honours = kuvat
heading-note = huomautus
log-half = puolivisti
log-check = tarkistus
log-conceded = luovutti
log-correction = korjaus
deal-needs-convention = Puolivisti, tarkistus, luovutus ja lesken kuvat kuuluvat kerhojen laskutapoihin. Valitse laskutapa tai kirjoita taulukon yläpuolelle ”convention=sochi” tai ”convention=leningrad”.
deal-half-whister = Vain puolustaja voi sanoa puolivistin, eikä silloin, kun molemmat vistaavat.
deal-half-level = Puolivistin voi sanoa vain kuuden tai seitsemän tikin sitoumukseen.
deal-check-level = Vain kymmenen tikin sitoumus tarkistetaan.
deal-misere-conceded = Misääriä ei voi luovuttaa.
deal-stalingrad = Näillä säännöillä molempien puolustajien on vistattava kuusi pataa.
deal-dealer-plays = Neljän pelissä jakaja ei pelaa. Hän ei voi olla pelinviejä, vistata eikä saada tikkejä sitoumusta vastaan.
deal-talon-tricks = Passijaossa leski saa jakajalle enintään kaksi tikkiä.
deal-talon-out = Suomalaisissa säännöissä leski ei ole mukana passijaossa, joten jakaja ei saa tikkejä. Jos pelasitte kerhon laskutavalla, valitse se.
sheet-needs-dealer = Neljä pelaajaa tarvitsee myös sarakkeen ”jakaja”. Pelaajien otsikot ovat nyt { LIST($names) }. Anna huomautusten sarakkeelle otsikko ”huomautukset”.
sheet-no-dealer = Jakaja puuttuu. Neljän pelissä jakaja tarvitaan joka jakoon.
sheet-not-played = Puolivistin tai luovutuksen jälkeen ei pelata. Poista tikit.
sheet-many-honours = Lesken kuvista lasketaan enintään { $limit }.
sheet-bad-correction = Korjauksessa pelaaja kirjoitetaan pelinviejän paikalle. Vistaajien paikalle tulee ”keko”, ”pulja” tai vastustaja. Määrä tulee pelaajan nimen alle.
sheet-convention-unclear = Kertooko ”{ $value }” laskutavan? Jos kertoo, kirjoita ”{ $rule }”. Jos ei, kirjoita omalle rivilleen ”convention=finnish”.
adjustment-against-self = Vistipisteitä ei kirjata itseään vastaan. Valitse toinen ruutu.
adjustment-zero = Kirjoita määrä: muu kokonaisluku kuin nolla. Miinus vähentää pisteitä.
adjustment-bad-note = Huomautuksessa saa olla enintään { $limit } merkkiä.

## A deal in words

summary-half = { $who }: { BID($bid) }, { $other } sanoi puolivistin
summary-taken-back = { $who }: { BID($bid) }, { $other } sanoi puolivistin, { LIST($whisters) } otti vistin takaisin, tikit { $tricks }
summary-check = { $who }: { BID($bid) }, tarkistettiin, tikit { $tricks }
summary-conceded = { $who }: { BID($bid) }, luovutti
summary-honours = lesken kuvat { $count }
summary-dealer = jakajana { $who }
all-pass-number = Kaikki passasivat: sarjan passijako numero { $number }
role-conceded = pelinviejä, luovutti
role-half = puolivisti
role-checks = tarkistaa
role-took-back = otti vistin takaisin

## The scorekeeper

for-clubs = Kerhopelaajille
convention-finnish = Suomalaiset säännöt, jotka oppitunnit opettavat. Niillä voi pelata neljäkin.
convention-sochi = Sotši tuo mukaan puolivistin, kympin tarkistuksen, luovutuksen ja kallistuvat passijaot. Tarkemmat valinnat ovat kohdassa ”Kotisäännöt”.
convention-leningrad = Leningrad on kuin Sotši, mutta keko- ja vistipisteet tuplataan eikä apua anneta. Tarkemmat valinnat ovat kohdassa ”Kotisäännöt”.
player-count = Pelaajien määrä
ask-dealer = Kuka jakoi?
ask-declarer-of-four = { $who } jakoi. Kuka oli pelinviejä?
other-dealer = Joku muu jakoi
entry-half = Puolivisti
entry-check = Tarkistettiin
entry-conceded = Luovutti
ask-half = Kuka sanoi puolivistin?
entry-taken-back = { $who }, mutta { $other } otti vistin takaisin
ask-talon-tricks = Montako tikkiä leski sai?
ask-honours = Mitä kuvia leskessä oli?
honours-0 = Ei mitään näistä
honours-1 = Ässä tai saman maan K ja Q
honours-2 = Saman maan A ja K
honours-3 = Kaksi ässää
keeper-insert = Lisää unohtunut jako tämän edelle
keeper-inserting = Lisäät unohtuneen jaon ennen jakoa { $deal }.
keeper-filed = Edellinen peli on tallessa kohdassa ”Muut pelit”.
keeper-convention-waits = Tämän pelin laskutapa ei muutu. Kun valitset ”Uusi peli”, laskutavaksi tulee { $convention }.
keeper-file-is-older = Tämä peli on jo tallessa, ja siinä on enemmän jakoja kuin tiedostossa.
keeper-over-total = Puljien summa on täynnä, joten peli päättyi.
free-row = Sakko tai korjaus
free-row-how = Kirjaa haluamasi määrä yhteen ruutuun. Miinus vähentää pisteitä.
free-row-seat = Pelaaja
free-row-box = Ruutu
free-row-amount = Määrä
free-row-note = Huomautus
evening = Päivä ja kausi
evening-date = Päivä
evening-season = Kausi
evening-how = Saman kauden pelit lasketaan yhteen nimimerkeittäin. Uusi peli jatkaa samaa kautta.
evening-bad-date = Kirjoita päivä, kuukausi ja vuosi, esimerkiksi 24.3.2027.
season-standings = Kauden tilanne
season-unnamed = Pelit, joille ei ole nimetty kautta
season-games = Pelejä
season-how = Mukana on { $count } peliä, myös avoinna oleva. Kesken oleva peli lasketaan nykyisen tilanteen mukaan.
season-export = Lataa kauden tulokset (CSV)
notebook-game-at-club = Kokonaisesta pelistä saa harjoituksen vain kolmelle pelaajalle suomalaisilla säännöillä. Käytä funktiota explain() tai tee harjoitus yhdestä jaosta.

## Drills and questions

drill-preferenssi-four = Neljä pelaajaa
drill-preferenssi-sochi = Sotšin laskutapa
drill-preferenssi-leningrad = Leningradin laskutapa
slip-dealer-forgotten = Jakaja unohtui. Hän ei pelaa, mutta hänellekin kirjataan tästä jaosta.
slip-step-forgotten = Laskit jaon kuin sarjan ensimmäisen. Peräkkäisissä passijaoissa pisteet kasvavat.
slip-clean-forgotten = Unohdit puljapisteet, jotka saa passijaossa nollasta tikistä.
slip-half-whist-whole = Kirjasit kaikki tikit, jotka puolustus tarvitsisi. Puolivististä saa niistä puolet.
slip-conceded-once = Kirjasit kekopisteet vain kerran. Luovutus vastaa kolmea puuttuvaa tikkiä.
slip-honours-forgotten = Unohdit lesken kuvat.
slip-sharing-forgotten = Annoit kaikki tikit yksin vistaavalle. Tässä passaaja saa niistä puolet.
slip-full-responsibility = Kirjasit vistaajalle täyden sakon. Puolikkaalla vastuulla sakko puolittuu.
slip-not-doubled = Et tuplannut arvoa. Leningradissa keko- ja vistipisteet lasketaan kaksinkertaisina.
slip-pulja-doubled = Tuplasit myös puljapisteet. Puljaan kirjataan Leningradissakin pelkkä arvo.
nothing-dealer = Jakaja ei pelaa, eikä hänelle kirjata tähän mitään.
nothing-conceded = Luovutuksesta kirjataan vain pelinviejän kekopisteet.
nothing-amnesty = Armahdus kattaa kaikki tämän pelaajan tikit.
nothing-check = Tarkistava puolustaja ei tarvitse tikkejä, eikä tähän kirjata mitään.
nothing-half = Puolivistin sanoneelle ei kirjata tähän mitään.
q-evening-out = { $convention }: peli lopetetaan tähän. **{ $who }: montako pistettä kekoon lisätään, kun puljat tasataan?**
q-pulja-to-go = { $convention }, puljan koko on { $target }. **Montako puljapistettä tarvitaan vielä yhteensä, jotta peli päättyy?**
q-pulja-to-go-why = Peli päättyy, kun puljissa on yhteensä 3 × { $target } pistettä: 3 × { $target } − ({ $terms }) = { $amount }.
q-stalingrad = Kerhossasi pelataan Stalingradia, ja sitoumus on kuusi pataa. **Mitä sanot puolustajana?**
q-stalingrad-whist = Minun on vistattava
q-stalingrad-pass = Saan passata
q-stalingrad-half = Saan sanoa puolivistin
q-streak =
    Tätä jakoa edelsi { $count ->
        [one] yksi passijako
       *[other] { $count } passijakoa
    }. **Jos seuraava jako on passijako, mikä on sen pisteiden kerroin?**
q-streak-goes-on = Tämä jako ei katkaise sarjaa, joten seuraavan passijaon kerroin on { $amount }.
q-streak-ends = Tämä jako katkaisee sarjan, joten seuraavan passijaon kerroin on { $amount }.
q-free-row = Pöydässä sovitaan, että saat sakkona { $amount } kekopistettä. **Paljonko keossasi on sen jälkeen?**
q-free-row-why = Sakko lisätään kekoon: { $terms } = { $amount }.

## The rule book

book-clubs = Kerhot
clubs-intro = Kerhoissa pisteet lasketaan Sotšin tai Leningradin tapaan. Pistelaskuri ja pöytäkirjan tarkistus osaavat molemmat. Pelaamisen oppitunneilla ja konetta vastaan käytetään suomalaisia sääntöjä.
rule-for-clubs = Tämä sääntö koskee pisteiden laskemista kerhossa tai neljän pelissä. Konetta vastaan pelataan kolmestaan suomalaisilla säännöillä.
source-clubs = Nämä säännöt perustuvat otteisiin kahdesta venäläisestä kirjasta, kuvauksiin lajiliiton säännöistä ja julkaistuihin laskuohjelmiin.
basis-book = kirja
basis-book-means = painettu sääntö sanoo näin.
basis-common = kerhojen käytäntö
basis-common-means = lähteemme ovat tästä pääosin yhtä mieltä.
basis-differing = lähteet eroavat
basis-differing-means = kerhoilla on eri tapoja, joten tämä on kotisääntö.
basis-agreed = sopimus
basis-agreed-means = mikään sääntö ei määrää pistemäärää. Pöytä päättää sen.
section-conventions = Sotši ja Leningrad
section-club-whisting = Vistaaminen ja luovutus
section-all-passes = Passijaot
section-four = Jakaja ja neljän peli
rule-preferenssi-c1 = Puljaan kirjataan aina sitoumuksen arvo. Leningradissa arvo on keko- ja vistipisteissä kaksinkertainen, joten misäärin tikki maksaa 20.
rule-preferenssi-c2 = Ennen loppulaskua puljat tasataan. Jokainen suurimmasta puljasta puuttuva piste tuo yhden kekopisteen, Leningradissa kaksi.
rule-preferenssi-c3 = Sotšissa annetaan apua ja peli päättyy, kun kaikki puljat ovat täynnä, aivan kuten suomalaisessa pelissä.
rule-preferenssi-c4 = Leningradissa ei anneta apua. Peli päättyy, kun puljien summa on puljan koko kertaa pelaajien määrä.
rule-preferenssi-c5 = Sotšissa yksin vistaava kirjaa molempien puolustajien tikit. Leningradissa passaaja saa niistä puolet, jos sitoumus epäonnistuu. Jotkin kerhot jakavat aina.
rule-preferenssi-c6 = Vajaaksi jäänyt vistaaja maksaa Sotšissa täyden hinnan ja Leningradissa puolet. Sitoumuksissa 8–10 maksaa Sotšissa jälkimmäinen vistaaja ja Leningradissa kumpikin.
rule-preferenssi-c7 = Jos toinen puolustaja passaa kuuden tai seitsemän tikin sitoumukseen, toinen voi sanoa puolivistin. Sitoumus onnistuu pelaamatta, ja puolivistin sanonut saa 4 vistipistettä, Leningradissa 8.
rule-preferenssi-c8 = Puolivistin jälkeen passaaja voi ottaa vistin takaisin ja kirjaa silloin kaikki puolustuksen tikit. Puolivistin sanonut saa hyvityksen Sotšissa mutta ei Leningradissa.
rule-preferenssi-c9 = Kymmenen tikin sitoumuksen voi tarkistaa: se pelataan, mutta puolustus ei tarvitse tikkejä. Jos se epäonnistuu, kumpikin puolustaja kirjaa omat tikkinsä ja hyvityksen.
rule-preferenssi-c10 = Pelinviejä voi luovuttaa pelaamatta ja maksaa silloin kolmesta puuttuvasta tikistä tarjouksensa arvolla. Vistipisteitä ei kirjata. Misääriä ei voi luovuttaa.
rule-preferenssi-c11 = Jos Stalingradista on sovittu, molempien puolustajien on vistattava kuusi pataa. Pelinviejä saa silti luovuttaa.
rule-preferenssi-c12 = Passijaossa eli automaattisessa misäärissä tikki maksaa yhden kekopisteen, Leningradissa kaksi. Sarjan toisessa passijaossa hinta on kaksinkertainen ja seuraavissa kolminkertainen. Sovittu armahdus vähentää ensin kaikilta pienimmän tikkimäärän.
rule-preferenssi-c13 = Nolla tikkiä passijaossa tuo yhden puljapisteen, Leningradissa kaksi. Sarjassa pisteet kasvavat samoin kuin kekopisteet.
rule-preferenssi-c14 = Sotšissa passijakojen sarjan katkaisee mikä tahansa onnistunut sitoumus tai misääri. Leningradissa sen katkaisee vain vistattu ja onnistunut sitoumus.
rule-preferenssi-c15 = Neljän pelissä jakaja ei pelaa. Jos sitoumus epäonnistuu, jakaja saa saman hyvityksen kuin puolustaja.
rule-preferenssi-c16 = Kerhon neljän pelissä jakaja maksaa passijaossa lesken tikeistä, enintään kahdesta. Nollasta tikistä hän saa puljapisteitä vain Sotšissa. Suomalaisissa säännöissä leski ei ole mukana.
rule-preferenssi-c17 = Jos niin sovitaan, jakaja kirjaa lesken kuvat tikkeinä pelinviejää vastaan: ässä tai saman maan K-Q on 1, saman maan A-K 2 ja kaksi ässää 3. Kolmen pelissä puolustajat puolittavat ne. Misäärissä ja luovutuksessa niitä ei lasketa.
rule-preferenssi-c18 = Neljän pelissä myös jakaja voi saada apua, ja tasatilanteessa apu menee antajasta myötäpäivään. Loppulaskussa keko jaetaan neljällä.
rule-preferenssi-c19 = Pöytä voi sopia sakosta tai korjauksesta mihin tahansa ruutuun. Se ei ole jako, joten jakovuoro ja passijakojen sarja eivät muutu.

## The printed sheet

keeper-print = Tulosta tyhjä pöytäkirja
paper-four = Jakaja ei pelaa, mutta hän saa hyvityksen, kun sitoumus epäonnistuu.
paper-four-club = Jakaja ei pelaa. Kirjaa passijaossa lesken tikit jakajan nimen alle.
paper-club-log = Vistaajien sarakkeeseen voi kirjoittaa myös ”puolivisti” ja nimen, ”tarkistus” tai ”luovutti”.
paper-club-evened = **Tasaa puljat ennen loppulaskua:** lisää kekoon { $price } jokaisesta suurimmasta puljasta puuttuvasta pisteestä.
summary-talon = lesken tikit { $count }
line-plain-value = { $line } Se tuplataan vasta keko- ja vistipisteitä laskettaessa.
paper-step-evened = Keko tasauksen jälkeen
paper-across = VP
check-another = Toinen pöytäkirja
lesson-named = Oppitunti: { $title }
