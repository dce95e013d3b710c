phases = Jaon vaiheet
phase-pidro-deal = Jako
phase-pidro-bid = Huuto
phase-pidro-suit = Valtti
phase-pidro-discard = Avut
phase-pidro-play = Tikit
phase-pidro-over = Pisteet
phase-preferenssi-deal = Jako
phase-preferenssi-bid = Tarjous
phase-preferenssi-discard = Leski
phase-preferenssi-whist = Visti
phase-preferenssi-play = Tikit
phase-preferenssi-over = Pisteet
part-preferenssi-1 = Peruspolku, osa { $part }: jaon pelaaminen
part-preferenssi-2 = Peruspolku, osa { $part }: jaon pisteet
part-preferenssi-3 = Peruspolku, osa { $part }: koko peli
course-tests = Oletko valmis oikeille korteille?
core-done = Peruspolku: { $done }/{ $total } oppituntia
test-not-passed = Pöytäkoe on vielä läpäisemättä.
mastered-count = Hallitset { $count } { $count ->
        [one] aiheen
       *[other] aihetta
    }.
due-count = Kerrattavana on { $count } { $count ->
        [one] sääntö
       *[other] sääntöä
    }.
mastered-title = mitä hallitset
due-title = kerrattavat säännöt
review-left = Kerrattavana on vielä { $count } { $count ->
        [one] sääntö
       *[other] sääntöä
    }. Kertaukseen tarvitaan vähintään { $answers } { $answers ->
        [one] oikea vastaus
       *[other] oikeaa vastausta
    }.
review-cleared = Kerrattavia sääntöjä ei ole enää jäljellä.
lesson-marks = { $all ->
        [yes] Sait joka tehtävästä kolme tähteä. Hienoa!
       *[no] Kolmen tähden tehtäviä on { $count }/{ $total }. Voit parantaa tähtiä tekemällä tehtävän uudelleen.
    }
part-finished = Tämä oli osan { $part } viimeinen oppitunti.
core-finished = Tämä oli peruspolun viimeinen oppitunti. Pöytäkoe näyttää, osaatko pelata oikeilla korteilla.
guide-over-plain = Jako päättyi.
guide-spare-chosen = Käteen jää kuusi korttia. Valmiiksi valitut kortit eivät ole valtteja. **Poista ne.**
guide-choose-discards = Sinulla on { $count } { $count ->
        [one] kortti
       *[other] korttia
    } liikaa. **Valitse, mitä poistat.**
discard-chosen = Poista
discard-count = Valitse tasan { $wanted } { $wanted ->
        [one] kortti
       *[other] korttia
    }. Olet valinnut { $count }.
answer-discards = Korostetut kortit kannattaa poistaa.
aim-take = Ota niin monta tikkiä kuin voit.
tone-doubt = Oletko varma?
do-it-anyway = Teen niin silti
choose-again = Valitsen uudelleen
play-again = Pelaa uudelleen
doubt-weak-hand = Sinulla ei ole missään maassa ässää ja muita valtteja. Jos huuto { $bid } epäonnistuu, parisi menettää { $bid } pistettä.
doubt-high-bid = Parhaat valttisi olisivat { CARDS($cards) }. Niillä voi yleensä huutaa { $limit }. Jos huuto { $bid } epäonnistuu, parisi menettää { $bid } pistettä.
doubt-suit = Jos valtti on { SUIT($suit) }, sinulla on { CARDS($named) }. Jos valtti olisi { SUIT($best) }, sinulla olisi { CARDS($cards) }.
doubt-no-trumps = Jos valtti on { SUIT($suit) }, sinulla ei ole yhtään valttia. Jos valtti olisi { SUIT($best) }, sinulla olisi { CARDS($cards) }.
doubt-tricks = Tarjous { BID($bid) } lupaa { $wanted } tikkiä. Isoista korteistasi ja pitkistä maistasi tulee noin { $count } { $count ->
        [one] tikki
       *[other] tikkiä
    }.
doubt-misere = Misäärissä lupaat, ettet ota yhtään tikkiä. Voit joutua ottamaan tikin { CARDS($cards, form: "with") }.
doubt-whist = Sinulla ei ole ässää eikä varmasti voittavaa valttia. Jos vistaat, puolustuksen on saatava { $count } { $count ->
        [one] tikki
       *[other] tikkiä
    }.
doubt-ace = { CARD($card) } on maansa korkein kortti, ja se voittaa yleensä tikin.
doubt-long-suit = { CARD($card) } on pisimmästä maastasi. Jos siitä maasta tulee valtti, pienetkin kortit voittavat usein tikkejä.
went-points = Sinä ja Pia saitte { $count } { $count ->
        [one] pisteen
       *[other] pistettä
    }. Pisteitä oli jaossa { $total }.
went-tricks = Sait { $count } { $count ->
        [one] tikin
       *[other] tikkiä
    }. Tikkejä oli jaossa { $total }.
went-pidro = { $ours ->
        [yes] Huutonne
       *[no] Vastustajien huuto
    } oli { $bid }, ja pisteitä tuli { $taken }. Huuto { $made ->
        [yes] onnistui
       *[no] epäonnistui
    }.
went-all-pass = Kaikki passasivat, ja sinä sait { $count } { $count ->
        [one] tikin
       *[other] tikkiä
    }.
went-walkover = Kukaan ei vistannut, joten { $you ->
        [yes] voitit
       *[no] { $who } voitti
    } pelaamatta. Sitoumus oli { BID($bid) }.
went-contract = Sitoumus oli { BID($bid) }, ja { $you ->
        [yes] sait
       *[no] { $who } sai
    } { $count } { $count ->
        [one] tikin
       *[other] tikkiä
    }. Sitoumus { $made ->
        [yes] onnistui
       *[no] epäonnistui
    }.
went-defence = Puolustus tarvitsi { $quota } { $quota ->
        [one] tikin
       *[other] tikkiä
    } ja sai { $count }.
went-short = Vihjeitä seuraamalla näillä korteilla saa paremman tuloksen.
went-rash = Jatkoit { $count ->
        [one] varoituksesta
       *[other] { $count } varoituksesta
    } huolimatta.
went-refused = Yritit { $count ->
        [one] kerran kiellettyä siirtoa
       *[other] { $count } kertaa kiellettyä siirtoa
    }.
went-hinted = Käytit monta vihjettä. Kokeile selvitä vähemmillä vihjeillä.
trump-card = { CARD($card) }, valtti
close = Sulje
picture = Esimerkki
seating = Pelaajat pöydän ympärillä. Vuoro kulkee myötäpäivään: sinulta vasemmalle Villelle.
value = Arvo
reading-title = Lukuasetukset
reading-large = Isompi teksti
reading-spaced = Väljempi teksti
reading-hollow = Piirrä hertat ja ruudut ontoiksi
reading-aloud = Lue ääneen
reading-again = Lue uudelleen
reading-no-voice = Tässä laitteessa ei ole omaa suomenkielistä puheääntä. Sen voi lisätä laitteen asetuksista.
reading-close = Sulje
doubt-pidro-pass = Parhaat valttisi olisivat { CARDS($cards) }. Niillä voi yleensä huutaa { $limit }.
doubt-preferenssi-pass = Isoista korteistasi ja pitkistä maistasi tulee noin { $count } tikkiä. Se riittää tarjoukseen.
