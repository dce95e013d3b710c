## Choosing what to print

paper-title = Tulosteet
paper-intro = Sivut ovat A4-kokoisia, ja mustavalkoinen tulostin riittää. Samalla numerolla saat aina samat tehtävät. Vastaukset ovat viimeisillä sivuilla.
paper-part-rules = Sääntökortti
paper-part-dealing = Jakajan muistilista
paper-part-scores = Tyhjä pöytäkirja
paper-part-worksheets = Tehtävämonisteet
paper-part-keys = Vastaukset
paper-variants = Erilaisia monisteita
paper-print = Tulosta
paper-download = Tallenna tiedosto
paper-choose = Valitse ainakin yksi tuloste.
paper-how = Tulosta selaimen valikosta. Valitse A4 ja yksipuolinen tulostus.
paper-file-taken = Tämän niminen tiedosto on jo olemassa, eikä tämä komento ole tehnyt sitä. Valitse toinen nimi.
paper-file-unwritable = Tiedostoa ei voi kirjoittaa. Tarkista, että kansio on olemassa ja että saat tallentaa sinne.

## Rule cards

paper-hollow = Punaiset maat ♦ ♥ on piirretty ääriviivoin, mustat ♠ ♣ täytettyinä.
paper-pidro-aim = Kaksi paria kilpailee pistekorteista. Jaossa on { $points } pistettä, ja **ottelun voittoon tarvitaan { $target }**.
paper-trump-order = Valtit korkeimmasta alkaen ja niiden pisteet, kun valtti on { SUIT($suit) }
paper-other-five = **Myös toinen samanvärinen vitonen on valtti.**
paper-examples = Kaksi esimerkkiä
paper-bidders-score = Huutaneelle parille
paper-defenders-score = Puolustajille
paper-ladder = Tarjoukset alimmasta ylimpään
paper-quota = Puolustus tarvitsee tikkejä
paper-preferenssi-20 = Onnistunut sitoumus tuo arvonsa verran puljapisteitä. Ylitikeistä ei saa lisää.
paper-preferenssi-26 = Vistaajat saavat kekopisteitä, jos puolustus ei saa taulukon tikkimäärää.

## Dealing checklists

paper-tick = Rastita joka jaossa
paper-before-pidro = Ottakaa { $pack } kortin pakka ilman jokereita. Pelikaverit istuvat vastakkain. Arpokaa ensimmäinen jakaja.
paper-deal-nine = **Sekoita ja jaa** jokaiselle { $dealt } korttia, kolme kerrallaan, vasemmalta alkaen. Pakkaan jää { $stock } korttia.
paper-deal-bids = **Kysy huudot** vasemmalta alkaen, kerran kultakin. Jos muut passaavat, huudat itse vähintään { $lowest }.
paper-deal-trump = Eniten huutanut **valitsee valtin**. Sanokaa ääneen, mikä toinen vitonen on valtti.
paper-deal-extra = **Jaa avut:** jokaiselle { $count } korttia, ensin itsellesi. Pakka loppuu.
paper-deal-drop = Kaikki **poistavat muut kuin valtit**.
paper-deal-refill = **Täydennä muiden kädet** { $kept } korttiin vasemmalta alkaen, niin kauan kuin kortteja riittää. Ota loput itse.
paper-deal-keep = **Käteen jää enintään { $kept } korttia.** Valtit pidetään. Ylimääräiset valtit myydään kuvapuoli ylöspäin. Pistekorttia ei saa myydä.
paper-deal-play = **Huutaja aloittaa.** Vain valtteja pelataan. Kakkosen piste jää sen pelanneelle parille.
paper-deal-count = **Laskekaa pisteet.** Niitä pitää olla yhteensä { $points }.
paper-deal-race = **Kirjatkaa tulos.** Jos kummallakaan parilla ei ole vielä { $target } pistettä, anna pakka vasemmalle.
paper-before-preferenssi = Pelaajia on kolme. Poistakaa pakasta jokerit ja kortit 2–6, jolloin jäljelle jää { $pack } korttia. Arpokaa ensimmäinen jakaja.
paper-deal-ten = **Sekoita ja jaa** jokaiselle { $dealt } korttia. Pane { $talon } korttia leskeksi kuvapuoli alaspäin.
paper-deal-auction = **Tarjoukset** alkavat vasemmalta puoleltasi. Jos kaikki passaavat, siirtykää pelaamaan ja vältelkää tikkejä.
paper-deal-talon =
    Pelinviejä **nostaa lesken** { $shown ->
        [yes] muiden nähden
       *[no] näyttämättä sitä
    } ja poistaa { $talon } korttia. Misäärissä ilman leskeä tämä jää pois.
paper-deal-contract = Pelinviejä **ilmoittaa sitoumuksen**: oman tarjouksensa tai korkeamman. Misääri pysyy misäärinä.
paper-deal-whist = Puolustajat **vistaavat tai passaavat**, pelinviejän vasemmalta alkaen. Jos molemmat passaavat, sitoumus onnistuu pelaamatta. Misääriä ei vistata.
paper-deal-lead = Vasemmalla puolellasi istuva **etumies aloittaa**, olipa pelinviejä kuka tahansa.
paper-deal-tricks = **Laskekaa tikit.** Niitä pitää olla yhteensä { $tricks }.
paper-deal-pulja = **Kirjatkaa pulja-, keko- ja vistipisteet.** Kun jokaisen puljassa on { $target }, tehkää loppulasku. Muuten anna pakka vasemmalle.

## Score sheets

paper-pidro-sheet = Parit keräävät joka jaossa yhteensä { $points } pistettä. Jaosta kirjattava tulos voi olla myös miinusta. Voittoon tarvitaan **{ $target }** pistettä.
paper-sectors = Jokaisella on oma lohko. Kirjoita uusi summa edellisen perään. **{ $left }** ja **{ $right }** ovat vistipisteet vasenta ja oikeaa naapuria vastaan. Keskellä on täyden puljan koko.
paper-log = Jaot ja loppulasku
paper-step-reduced = 1. Keko − pienin keko
paper-step-share = 2. Osuus: × { $times } ÷ { $players }, pyöristä
paper-step-claim = 3. Vistipisteet + vastustajan osuus
paper-step-balance = 4. Oma luku − vastustajan luku sinua vastaan
paper-step-result = Tulos: erotusten summa

## Worksheets

paper-worksheet = Moniste { $variant }
paper-key = Vastaukset { $variant }
paper-trick = Tikki tähän asti
paper-hand = Sinun korttisi
paper-ask-trumps = **Ympyröi kaikki valtit.**
paper-ask-point-cards = **Ympyröi pistekortit.**
paper-ask-winner = Vasemmanpuoleinen kortti pelattiin ensin. **Ympyröi tikin voittava kortti.**
paper-ask-legal = On sinun vuorosi. **Ympyröi kaikki kortit, jotka saat pelata.**
paper-ask-open-calls = On sinun vuorosi huutaa. **Ympyröi kaikki, mitä saat sanoa.**
paper-ask-order-bids = **Numeroi tarjoukset** alimmasta ylimpään.
paper-ask-count = Tässä ovat jaon kaikki tikit. **Montako pistettä kumpikin pari sai?**
paper-ask-score = { NAME($who, form: "with") } oli huuto { $bid }, ja pisteitä tuli { $taken }. **Mitä kummallekin parille kirjataan?**
paper-ask-deal = { $who } on pelinviejä, ja sitoumus on { BID($bid) }. Vistaamassa: { LIST($whisters) }. Tikit: { $tricks }. **Mitä kirjataan?**
paper-ask-settlement = Peli on päättynyt. **Tee loppulasku.** Tarkista lopuksi, että tulosten summa on nolla.
