## A live table

together = Yhteispeli
play-together = Pelaa muiden kanssa
lobby-how = Tee pöytä ja näytä sen linkki kavereille. Botit voivat pelata tyhjillä paikoilla.
table-new = Tee uusi pöytä
tables-own = Omat pöytäsi
tables-free = Pöydät, joissa on tilaa
table-number = Pöytä { $number }
bot-number = Botti { $number }
table-filling = Pöydässä: **{ LIST($names) }**. Vapaita paikkoja on { $count }. Kortit jaetaan, kun pöytä on täynnä.
table-invite = Kaverit pääsevät mukaan tällä QR-koodilla tai linkillä.
table-link = Pöydän linkki
table-bots = Tyhjien paikkojen botit
table-start-with-bots = Aloita nyt bottien kanssa
table-full = Tuo pöytä on täynnä. Voit tehdä oman pöydän.
tables-too-many-own = Sinulla on jo paikka { $limit } pöydässä. Poistu ensin jostakin niistä.
tables-too-many = Pöytiä mahtuu enintään { $limit }. Käytä jotakin vanhaa pöytää.
table-none = Sinulla ei ole nyt paikkaa pöydässä.
table-go-to = Mene pöytääsi
table-turn-of = Vuorossa on **{ $name }**.
table-not-your-turn = Odota vuoroasi. Nyt vuorossa on { $name }.
table-cover = { $name } ei pelaa: anna paikka botille
table-bot-has-yours = Botti pelaa sinun korteillasi.
table-stand-in = Tuuraava botti
table-take-back = Jatka itse
table-bot-plays-for = Botti tuuraa: { LIST($names) }.
table-menu = Oma paikka
table-bot-for-me = Anna botin tuurata hetki
table-leave = Poistu pöydästä
table-waiting-for = Seuraava jako alkaa, kun nämäkin ovat valmiita: { LIST($names) }.
table-go-on = Jaa odottamatta muita
table-has-gone-on = Muut aloittivat jo seuraavan jaon.
table-real-seats = Menkää **pöytään { $number }** ja istukaa myötäpäivään tässä järjestyksessä: { LIST($names) }. Yksi teistä kirjaa jaot tähän.
sheet-written-meanwhile = Joku muu muutti juuri pöytäkirjaa. Tarkista se, ennen kuin kirjaat uudelleen.

## The teacher's tables

class-together = Yhdessä
part-together = Pöydät
part-tournament = Turnaus
part-ask = Kysy
part-show = Näytä
which-game = Peli
tables-how = Jaa paikalla olevat pöytiin pelaamaan omilla laitteillaan. Paikalla on nyt **{ $count }**.
tables-seat-random = Arvo pöydät
tables-seat-level = Jaa pöytiin tason mukaan
tables-seat-anew = Uusi istumajärjestys
tables-unseated = Paikalla ilman pöytää: { LIST($names) }.
tables-seat-late = Anna heille paikat
tables-gives_hints = Vihjeet sallittu
tables-asks_score = Oppilaat laskevat jaon pisteet ensin
tables-close = Sulje pöydät
tables-end-sure =
    Tämä keskeyttää pelin { $count ->
        [one] yhdessä pöydässä
       *[other] { $count } pöydässä
    }. Loppuun pelatut jaot säilyvät.
tables-deal = Jaa samat kortit joka pöytään
tables-deal-this = Jaa nämä kortit joka pöytään
tables-deal-how = Jokainen pöytä aloittaa uuden pelin samalla jaolla. Valitse, millaisen käden yksi pelaaja saa.
tables-hand-any = Mikä tahansa jako
tables-deal-pasted = Jaa liitetyt kortit
tables-dealt = Joka pöydässä on nyt samat kortit.
tables-none-for-game = Jaa luokka ensin pöytiin, joissa pelinä on { $game }.
deal-paste = Jaon linkki tai tallenne
deal-paste-how = Voit myös liittää jaon. Kun pelaat jaon loppuun konetta vastaan, voit kopioida sen linkin.
deal-not-pasted = Tuo ei ole jaon linkki eikä tallenne.
deal-not-whole = Jaon pitää alkaa kokonaisista käsistä ennen ensimmäistä tarjousta.
nobody-here = Yksikään oppilas ei ole nyt paikalla.
everybody-in-exam = Kaikki paikalla olevat tekevät vielä koetta.
left-to-exam = Lisäksi koetta tekee vielä { $count }. Koetta tekeville ei anneta paikkaa.
table-pupils-own = Oppilaiden oma pöytä
table-of-bots = Bottien pöytä
tile-filling = Odottaa pelaajia
tile-turn-of = Jako { $deal }: vuorossa { $name }
tile-scoring = Jako { $deal } on pelattu
tile-waiting-to-deal = Ei vielä valmiina: { LIST($names) }
tile-game-over = Valmis
tile-held-up = Peli seisoo
seat-covered = Botti tuuraa
seat-cover = Anna botille
seat-give-back = Anna takaisin
move-pupil = Siirrä
move-how = Kenen kanssa { $name } vaihtaa paikkaa?

## The whole class at once

pause = Katseet tänne
pause-end = Anna jatkaa
pause-is-on = Kaikki laitteet ovat tauolla. Tauko päättyy itsestään 20 minuutin kuluttua.
eyes-up = Katse opettajaan!
ask-how = Napauta kysymystä, niin se aukeaa kaikille laitteille. Vastaukset näkyvät tässä pylväinä ilman nimiä.
ask-mistakes = Päivän yleisimmät virheet
ask-rule = Kysymys säännöstä
ask-class = Kysy luokalta
poll-title = Kysymys kaikille
poll-what-play = Minkä kortin pelaisit?
poll-what-discard = Minkä kortin panisit pois?
poll-what-call = Mitä sanoisit?
poll-send = Lähetä vastaus
poll-sent = Vastauksesi on perillä. Voit vaihtaa sitä, kunnes opettaja näyttää vastauksen.
poll-count = Vastauksia **{ $count }**. Paikalla { $here }.
poll-reveal = Näytä vastaus
poll-answer = Vastaus: **{ $answer }**.
poll-coach-chooses = Valmentajan valinta on **{ $move }**.
poll-same-as-coach = Valmentaja on samaa mieltä
poll-no-objection = Näitä valmentaja ei pidä virheinä:
poll-other-wrong = Väärät vastaukset, joiden syy ei selviä:
poll-another = Kysy toinen samanlainen
poll-end = Lopeta kysymys
poll-is-on = Oppilailla on kysymys auki. Siirry siihen
poll-ended = Kysymys on päättynyt.
show-how = Nämä näkymät ovat suuria ja sopivat valkokankaalle. Muistinimet eivät näy niissä.
show-lesson = Oppitunti vaihe kerrallaan
show-deal = Jako avoimin kortein
show-new-deal = Uusi jako: { $game }
show-pasted = Näytä liitetty jako
replay-finished = Pelatut jaot
replay-deal = jako { $deal }
replay-off-script = Näin jako ei oikeasti mennyt.
replay-try = Valitse siirto itse
replay-to-play = Hyppää ensimmäiseen tikkiin
replay-from-start = Takaisin alkuun

## A tournament

tournament = Turnaus
tournament-on-screens = Laitteilla
tournament-real-cards = Oikeilla korteilla
tournament-how = Joka kierroksella on uudet pöydät ja kaksi jakoa, samat joka pöydässä. Botit täyttävät tyhjät paikat, eikä vihjeitä saa. Kierrokset vaihtuvat itsestään, kunnes aika loppuu.
tournament-how-real = Sovellus jakaa pöydät, ja sinä päätät, milloin kierros vaihtuu. Joka pöytä tarvitsee korttipakan ja yhden laitteen pöytäkirjaa varten. Yli jäävät pitävät vuorollaan välikierroksen.
tournament-time = Aika
tournament-players = Pelaajia on **{ $count }**. Myöhässä tulevat pääsevät mukaan seuraavalle kierrokselle.
roster = Ketkä pelaavat
tournament-start = Aloita turnaus
tournament-too-few =
    Kierrokselle tarvitaan vähintään { $count } { $count ->
        [one] pelaaja
       *[other] pelaajaa
    }.
tournament-running = Turnaus on käynnissä. Lopeta se ensin.
tournaments-earlier = Aiemmat turnaukset
round-number = Kierros { $round }
tournament-clock = Kierros { $round }. Aikaa on jäljellä { $count } min.
tournament-time-up = Kierros { $round }. Aika on loppunut.
tournament-over = Turnaus on päättynyt.
tournament-tables-playing =
    { $count } { $count ->
        [one] pöytä
       *[other] pöytää
    } pelaa vielä.
tournament-next-soon = Seuraava kierros alkaa hetken kuluttua.
tournament-ends-soon = Tämä oli viimeinen kierros.
tournament-sitting-out = Sinulla on nyt välikierros.
tournament-out-now = Ilman pöytää tällä kierroksella: { LIST($names) }.
tournament-next-round = Seuraava kierros
tournament-next-round-sure = Lopetetaanko tämä kierros ja jaetaanko uudet pöydät?
tournament-end = Lopeta turnaus
tournament-end-sure = Lopetetaanko turnaus? Sen jälkeen uusia kierroksia ei pelata.
tournament-unfinished =
    { $count } { $count ->
        [one] pöytä
       *[other] pöytää
    } pelaa vielä. Kesken jäävää jakoa ei lasketa.
tournament-blank-sheets = Pöytiä, joiden pöytäkirja on vielä tyhjä: { $count }. Voit kirjata niiden jaot myöhemmin.
tournament-sheets = Pöytäkirjat: katso tai korjaa
tournament-deals = Näin jaot menivät
tournament-new = Uusi turnaus
tournament-delete-sure = Poistetaanko { $day } pelattu turnaus pysyvästi tuloksineen ja jakoineen?
standings = Tilanne
standings-share = Tulos
standings-margin = Pisteet
percent = { $count } %
standings-own = Olet sijalla **{ $rank }**. Tuloksesi on { $share }.
standings-how = Jokaisessa jaossa sinua verrataan niihin, joilla oli samat kortit muissa pöydissä. Paras saa 100 % ja tasatulos 50 %. Väliin jääneestä jaosta saa 50 %.
standings-how-real = Joka kierroksella sinua verrataan omaan pöytääsi. Voittaja saa 100 % ja viimeinen 0 %. Välikierroksesta saa 50 %. Tasatilanteessa pisteet ratkaisevat.
table-seat-taken = Joku on ottanut paikkasi, ja olet nähnyt sen kortit. Pääset takaisin pöytään, kun tämä jako on pelattu.
move-sure = Jako on kesken, joten oppilas näkisi siitä toisenkin käden. Siirretäänkö silti?
tournament-under-wraps = Muissa pöydissä pelataan vielä samoja kortteja. Jaot voi näyttää, kun kierros on pelattu.
tournament-held-up = **{ $table } odottaa.** { $doing }.
tournament-you-are-next = Saat paikan seuraavalla kierroksella.
tournament-bot-costs = Jos botti tekee suurimman osan siirroistasi, saat tästä jaosta enintään 50 %.
standings-by-bot = { $name } (botti tuurasi)
standings-hand = Käsi { $number }
standings-hands-how = Saman käden alla olevilla pelaajilla oli samat kortit. Enemmän pisteitä tuo paremman tuloksen.
