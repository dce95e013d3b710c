## Reading a sheet

sheet-no-headings = Otsikkoriviä ei löytynyt. Loppusummien otsikot ovat ”pelaaja;pulja;keko;VV;VO”. Jakoluettelon otsikot ovat ”pelinviejä;tarjous;vistaajat” ja kolme nimeä.
sheet-not-xlsx = Tätä taulukkoa ei voi avata. Tallenna se xlsx- tai CSV-muodossa ilman salasanaa.
sheet-unpacks-large = Taulukko on purettuna liian suuri. Raja on { $limit } Mt.
sheet-many-worksheets = Välilehtiä on liikaa. Raja on { $limit }.
sheet-too-big = Taulukko on liian suuri. Rajat ovat { $rows } riviä, { $columns } saraketta ja { $length } merkkiä solussa.
sheet-too-many-deals = Jakoja on liikaa. Raja on { $limit }.
sheet-several = Tiedostossa on useita pelejä välilehdillä { LIST($titles) }. Tallenna yksi niistä omaan tiedostoonsa.
sheet-other-game = Tämä tiedosto on toisen korttipelin pöytäkirja.
sheet-needs-deals = Pistelaskuri tarvitsee luettelon jaoista. Tässä tiedostossa on vain loppusummat.
sheet-needs-keko = Sarake ”keko” puuttuu.
sheet-needs-left = Sarake ”VV” puuttuu.
sheet-needs-right = Sarake ”VO” puuttuu.
sheet-needs-across = Neljälle pelaajalle tarvitaan myös sarake ”vastapäätä”. Jos ”{ $name }” ei ole pelaaja, poista se tai lisää sen perään kaksoispiste.
sheet-needs-declarer = Sarake ”pelinviejä” puuttuu.
sheet-needs-contract = Sarake ”tarjous” puuttuu.
sheet-needs-whisters = Sarake ”vistaajat” puuttuu.
sheet-column-twice = Sarake ”{ $field }” on kahdesti.
sheet-misspelt = Saraketta ”{ $field }” ei tunneta. Tarkoititko ”{ $meant }”?
sheet-row-too-long = Rivillä on enemmän soluja kuin otsikoita: ”{ $value }” jää yli. Onko jossain ylimääräinen erotin?
sheet-row-too-short = Riviltä puuttuu soluja. Kirjoita tyhjään kohtaan 0.
sheet-bad-number =
    Sarakkeessa ”{ $field }” on ”{ $value }”. Kirjoita yksi kokonaisluku ilman pistettä tai pilkkua{ $signed ->
        [yes] { "" }
       *[no] , vähintään 0
    }.
sheet-player-count = Pelaajia pitää olla kolme tai neljä, mutta rivejä on { $count }.
sheet-player-columns = Pelaajien sarakkeita pitää olla { $wanted }. Nyt otsikoina ovat { LIST($names) }. Anna huomautusten sarakkeelle otsikko ”huom”.
sheet-across-for-three = Kolmen pelaajan pelissä kukaan ei istu vastapäätä. Puuttuuko neljäs pelaaja?
sheet-bad-name = Jokaisella pelaajalla pitää olla nimimerkki, enintään { $limit } merkkiä.
sheet-name-twice = Kahden pelaajan nimi on ”{ $value }”.
sheet-unknown-name = Nimeä ”{ $value }” ei tunneta. Tähän käyvät { LIST($names) }.
sheet-bad-contract = ”{ $value }” ei ole tarjous. Kirjoita esimerkiksi ”7 herttaa”, ”misääri” tai ”passi”.
sheet-no-contract = Tarjous puuttuu. Jos kaikki passasivat, kirjoita ”passi”.
sheet-no-declarer = Pelinviejä puuttuu.
sheet-all-pass-alone = Kun kaikki passaavat, ei ole pelinviejää eikä vistaajia.
sheet-misere-whisted = Misääriä ei vistata. Jätä vistaajat tyhjäksi.
sheet-played-unwhisted = Rivillä on tikit mutta ei vistaajia. Lisää vistaajat, tai poista tikit, jos jakoa ei pelattu.
sheet-too-full = Taulukossa on liikaa soluja tai tyylejä. Kopioi pöytäkirja uuteen tiedostoon tai tallenna se CSV-muodossa.
sheet-old-mac = ”{ $value }” näkyy väärin, koska tiedostossa on vanha Mac- tai DOS-merkistö. Tallenna se muodossa ”CSV UTF-8” tai xlsx.
sheet-two-tables = Tiedostossa on kaksi eri taulukkoa. Tallenna toinen niistä omaan tiedostoonsa.
sheet-several-numbers = Sarakkeessa ”{ $field }” on ”{ $value }”, eli ehkä useita summia. Kirjoita vain viimeinen summa yhtenä kokonaislukuna ilman välejä.
sheet-struck = ”{ $value }” on yliviivattu. Poista se, tai poista yliviivaus, jos merkintä on voimassa.
sheet-formula = Sarakkeessa ”{ $field }” on kaava ”{ $value }” ilman arvoa. Kirjoita luku tai tallenna tiedosto uudelleen taulukko-ohjelmassa.
sheet-row-unnamed = Rivillä on lukuja mutta ei otsikkoa. Kirjoita vain viimeiset summat, kukin oman otsikkonsa riville.
sheet-not-a-deal = ”{ $value }” on jakojen välissä mutta ei ole jako. Siirrä se taulukon ylä- tai alapuolelle tai tallenna jokainen peli omaan tiedostoonsa.
sheet-needs-opponent = Sarake, jossa ovat vistipisteet pelaajaa ”{ $name }” vastaan, puuttuu.
sheet-whists-against-self = Pelaajalla ”{ $name }” on vistipisteitä oman nimensä alla. Jätä se solu tyhjäksi.
sheet-results-unclear = Ei selviä, kenen tuloksia nämä ovat. Kirjoita jokaisen pelaajan tulos omaan soluunsa istumajärjestyksessä.
sheet-rule-misspelt = Kotisääntöä ”{ $value }” ei tunneta. Tarkoititko ”{ $meant }”?
sheet-rule-unclear = Onko ”{ $value }” kotisääntö? Jos on, kirjoita ”{ $rule }”. Jos ei, poista luku.
sheet-rule-twice = Kotisääntö ”{ $field }” on annettu kahdesti eri arvoilla.

## Exports and summaries

heading-declarer = pelinviejä
heading-contract = tarjous
heading-whisters = vistaajat
heading-bidders = huutaja
heading-bid = huuto
heading-pair = pari
whists-across = Vastapäätä
deals = Jaot
summary-pidro = { $who }: huuto { $bid }, pisteitä { $taken }
summary-all-pass = Kaikki passasivat, tikit { $tricks }
summary-walkover = { $who }: { BID($bid) }, ei vistattu
summary-misere = { $who }: { BID($bid) }, tikit { $tricks }
summary-whisted = { $who }: { BID($bid) }, vistaamassa { LIST($whisters) }, tikit { $tricks }

## The sheet and its settlement

as-paper = Paperina
as-table = Taulukkona
tap-a-number = Napauta lukua, niin näet, mistä se tuli.
cell-empty = Tähän ei ole kirjattu mitään.
cell-given = Tämä luku on annettu valmiina summana.
cell-whists = Nämä ovat vistipisteitä yhtä vastustajaa vastaan.
cell-pulja = Puljapisteitä saa onnistuneista sitoumuksista.
cell-keko = Kekoon kirjataan rangaistuspisteet.
settlement = Loppulasku
show-settlement = Näytä loppulasku
next-step = Seuraavaksi: { $title }
all-steps = Kaikki vaiheet
arrows-claim = Nuoli näyttää, kuka kirjaa ketä vastaan.
arrows-balance = Nuoli lähtee pelaajasta, joka jäi voitolle.
zero-check = Tarkistus: { $terms } = { $amount }. Tulosten summan pitää olla nolla.
evened = Tasattu tulos
evened-why = Puljat ovat erisuuruiset. Tasatussa tuloksessa kunkin kekoon lisätään ensin niin monta pistettä kuin hänen puljansa on suurinta puljaa pienempi.
standing-preferenssi = Tilanne jako jaolta (tasattu tulos)
standing-points = Pisteet jako jaolta

## Checking a sheet

check-sheet = Tarkista pöytäkirja
check-intro-totals = Kirjoita loppusummat istumajärjestyksessä myötäpäivään. Jos lisäät omat tuloksesi, etsin mahdollisen virheen.
check-intro-text = Kirjoita tai liitä jaot, yksi riville. Myös loppusummat käyvät.
check-mode = Mitä sinulla on?
check-mode-3 = 3 pelaajaa
check-mode-4 = 4 pelaajaa
check-mode-text = Jaot
check-example = pelinviejä;tarjous;vistaajat;A;B;C / A;7 herttaa;B+C;5;3;2 / C;misääri;;4;6;0 / ;passi;;3;5;2
open-file = Avaa tiedosto (CSV tai xlsx)
own-result = Oma tulos
own-results = Omat tuloksesi
compare = Vertaa
settle = Laske
edit-entries = Muokkaa
work-it-myself = Laske itse vaihe vaiheelta
scored-by = Käytetyt säännöt: { $rules }.
check-own-rules = Tiedosto lasketaan sen omilla säännöillä tai niiden puuttuessa tavallisilla. Voit vaihtaa säännöt tuloksen kohdalla.
check-rescore = Laske näillä säännöillä
check-return = Takaisin tulokseen
in-row = Rivi { $line }: { $problem }
found-nothing = Omat tuloksesi ovat oikein.
found-evened = Tuloksesi ovat tasatut tulokset, joissa puljien erot on otettu mukaan. Sääntötekstin mukaan puljapisteitä ei lasketa.
found-sum = Tulostesi summa on { $amount }, vaikka sen pitäisi olla nolla.

## The scorekeeper

keeper = Pistelaskuri
keeper-intro-preferenssi = Pelaatteko oikeilla korteilla? Anna pelaajille nimimerkit myötäpäivään. Älä käytä oikeita nimiä.
keeper-intro-pidro = Pelaatteko oikeilla korteilla? Anna pareille nimimerkit. Älä käytä oikeita nimiä.
nickname = Nimimerkki { $seat }
keeper-us = Me
keeper-them = He
keeper-start = Aloita
keeper-save = Tallenna
keeper-settings = Nimet ja säännöt
keeper-add = Kirjaa jako
keeper-new = Uusi peli
keeper-self-first = Lasken ensin itse
keeper-written = Jako { $deal } kirjattu
keeper-correct = Korjaa jako { $deal }: { $summary }
keeper-correcting = Korjaat jakoa { $deal }.
keeper-delete = Poista jako
keeper-tap-to-correct = Napauta jakoa, jos haluat korjata sen.
keeper-over = Kaikki puljat ovat täynnä, joten peli päättyi.
keeper-winner = Ottelun voittaja: { $who }!
keeper-rules-clash = Jokin kirjattu jako ei sovi näihin sääntöihin. { $problem } Korjaa jako tai aloita uusi peli.
undo = Kumoa
back = Takaisin
export-csv = Lataa CSV
export-xlsx = Lataa Excel
more = Muut toiminnot
ask-declarer = Kuka oli pelinviejä?
ask-contract = Mikä oli sitoumus?
ask-whisters = Ketkä vistasivat?
ask-tricks = Montako tikkiä { $who } sai?
ask-bidders = Kumpi pari huusi eniten?
ask-bid = Mikä oli huuto?
ask-points = Montako pistettä pari ”{ $who }” sai?
all-passed = Kaikki passasivat
both = Molemmat
neither = Ei kumpikaan

## House rules

house-rules = Kotisäännöt
house-rule-set = Säännöt
house-target = Ottelun voittoon tarvitaan
house-pulja_target = Pulja on täynnä, kun siinä on
house-talon_shown = Leski näytetään muille
house-short_whister = Kahden vistaajan sakko (6–7)
house-high_whister = Kahden vistaajan sakko (8–10)
house-all_pass_trick = Tikin hinta, kun kaikki passaavat
house-clean_all_pass_bonus = Puljaa nollasta tikistä, kun kaikki passaavat
value-school = Koulusäännöt
value-tournament = Turnaussäännöt
value-false = Ei
value-true = Kyllä
value-capped = Enintään yhteinen vaje
value-own-half = Koko oma vaje
value-second = Jälkimmäinen maksaa
value-both = Molemmat maksavat
sheet-name-reserved = ”{ $value }” on pöytäkirjan oma sana, joten se ei käy nimimerkiksi.
sheet-unknown-column = Sarakkeessa { $column } on lukuja mutta ei tunnettua otsikkoa. Jos ne ovat { $meant ->
        [pulja] puljapisteitä, kirjoita otsikoksi ”pulja”
       *[result] tuloksia, kirjoita otsikoksi ”tulos”
    }. Muuten kirjoita otsikoksi ”huom”.
sheet-one-cell = Koko rivi ”{ $value }” on yhdessä solussa. Käytä samaa erotinta kuin otsikkorivillä.
sheet-talon-in-remark = Huomautuksen mukaan misääri pelattiin ilman leskeä. Jos näin oli, kirjoita tarjoukseksi ”misääri ilman leskeä”.
settlement-next = Seuraava vaihe
