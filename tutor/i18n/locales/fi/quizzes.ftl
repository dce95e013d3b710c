## Quizzes

lessons-and-quizzes = Oppitunnit ja visat
course-core = Peruspolku
course-rest = Jatkopolku
take-quiz = Tee visa
quiz-stage = Visa: { $title }
quiz-exit = Tunnin loppuvisa
quiz-final = Loppukoe
quiz-review = Kertaus
question-of = Kysymys { $number }/{ $count }
quiz-again = Uudet kortit
quiz-all-right = Kaikki oikein!
quiz-some-missed = Väärin menneet asiat tulevat vastaan kertauksessa.
quiz-look-again = Katso nämä säännöt
final-passed = Läpäisit loppukokeen!
final-failed = Läpäisyyn tarvitaan { $needed } oikeaa vastausta. Kertaa ja yritä uusilla korteilla.
final-repeated = Olet nähnyt nämä kysymykset ennenkin. Tee koe uusilla korteilla, niin tulos lasketaan.
review-due =
    Kertaa { $count } { $count ->
        [one] sääntö
       *[other] sääntöä
    }
review-empty = Ei kerrattavaa. Väärin menneet asiat tulevat tänne.

## Questions in both games

q-open-calls = On sinun vuorosi. **Valitse kaikki, mitä saat nyt sanoa.**
q-call-allowed = ”{ BID($call) }” on nyt sallittu.
q-legal = On sinun vuorosi. **Valitse kaikki kortit, jotka saat pelata.**
q-winner = **Mikä kortti voittaa tikin?** Napauta sitä.
q-spot = Kaikki kortit näkyvät. **Kuka rikkoi sääntöjä tässä tikissä?**
q-nobody = Ei kukaan
q-played-well = { CARD($card, form: "of") } sai pelata.
q-played-ill = { CARD($card, form: "some") } ei saanut pelata, koska kädessä on vielä { CARDS($cards) }.
q-all-legal = Jokainen kortti oli sallittu.

## Pidro

q-stock = Jokainen on saanut ensimmäiset korttinsa. **Montako korttia pakkaan jää?**
q-stock-why = Pakassa on { $pack } korttia, ja niistä jaetaan { $dealt }: { $pack } − { $dealt } = { $amount }.
q-partner = **Kuka on { NAME($who, form: "of") } pelikaveri?**
q-next-dealer = Katso, kuka jakaa nyt. **Kuka jakaa seuraavaksi?**
q-packets = Olet jakanut jokaiselle { $count } korttia. **Montako korttia kukin saa vielä ennen huutoja?**
q-names-trump = Kaikki ovat puhuneet. **Kuka valitsee valtin?**
q-trumps = **Valitse kaikki valttisi.**
q-order-trumps = Valtti on { SUIT($suit) }. **Napauta kortit alimmasta ylimpään.**
q-first-extra = Kun valtti on valittu, jaetaan avut. **Kuka saa ne ensimmäisenä?**
q-sell = Sinulla on liikaa valtteja. **Valitse kaikki kortit, jotka saisit myydä.**
q-discard = Sinulla on yksi kortti liikaa. **Valitse kaikki kortit, jotka saisit poistaa.**
q-seen = Panet nämä kortit pois. **Valitse ne, jotka muut saavat nähdä.**
q-seen-why =
    { $seen ->
        [yes] { CARD($card) } on valtti, joten se myydään kuvapuoli ylöspäin.
       *[no] { CARD($card) } ei ole valtti, joten se poistetaan kuvapuoli alaspäin.
    }
q-goes-out = Kaikki kortit näkyvät. **Valitse kaikki, jotka joutuvat seuraavalla vuorollaan ulos.**
q-leads-next = Kaikki kortit näkyvät. **Kuka pelaa seuraavan tikin ensimmäisen kortin?**
q-trick-points = **Montako pistettä { NAME($who, form: "to") } tulee tästä tikistä?**
q-point-cards = **Valitse kaikki pistekorttisi.**
q-line-score = **Mikä tulos { NAME($who, form: "to") } kirjataan tästä jaosta?**
q-still-needed = Yhteispisteenne ovat { $total }. **Montako pistettä tarvitsette vielä voittoon?**
q-match-winner = **Kuka on voittanut ottelun tämän jaon jälkeen?**
q-refill = Pelaatte turnaussäännöillä, ja valtti on valittu. **Montako uutta korttia saat?**
q-refill-why = Pidät vain valtit, ja käsi täydennetään kuuteen korttiin: 6 − { $count } = { $amount }.

## Preferenssi

q-pack = Otat tavallisesta pakasta pois seiskaa pienemmät kortit. **Montako korttia jää?**
q-talon = Kaikki kolme ovat saaneet korttinsa. **Montako korttia jää leskeen?**
q-talon-why = Pakassa on { $pack } korttia, ja niistä jaetaan { $dealt }: { $pack } − { $dealt } = { $amount }.
q-speaks-first = Kortit on jaettu. **Kuka puhuu ensin?**
q-order-bids = **Napauta tarjoukset alimmasta ylimpään.**
q-talon-discards = Nostit lesken. **Monestako kortista saat valita poistettavat?**
q-sees-talon = Tarjouskilpailu päättyi. **Valitse kaikki, jotka näkevät lesken.**
q-open-contracts = Ilmoitat sitoumuksesi. **Valitse kaikki sallitut sitoumukset.**
q-whists-first = **Kuka päättää ensimmäisenä, vistaako vai passaako?**
q-leads-first = **Kuka aloittaa ensimmäisen tikin?**
q-winner-all-pass = Kaikki passasivat. **Mikä kortti voittaa tikin?**
q-open-hands = Sitoumus on misääri. **Valitse kaikki, jotka pelaavat avoimin kortein.**
q-all-pass-aim = Kaikki passasivat. **Mikä näistä olisi sinulle paras tulos?**
q-all-pass-why =
    { $count } { $count ->
        [one] tikki
       *[other] tikkiä
    } tuo { $amount } { $amount ->
        [one] kekopisteen
       *[other] kekopistettä
    }.
q-pulja-lacking = **Montako pistettä puljiin tarvitaan vielä yhteensä, jotta peli päättyy?**
q-line-value = **Mikä on sitoumuksen arvo?**
q-line-pulja = **Montako puljapistettä { NAME($who, form: "to") } kirjataan?**
q-line-keko = **Montako kekopistettä { NAME($who, form: "to") } kirjataan?**
q-line-whists = **Montako vistipistettä { NAME($who, form: "to") } kirjataan tästä jaosta { NAME($other, form: "some") } vastaan?**
q-line-pulja-after = **Montako puljapistettä { NAME($who, form: "with") } on jaon jälkeen?**
q-line-reduced = **Montako kekopistettä { NAME($who, form: "to") } jää loppulaskun vaiheessa 1?**
q-line-share = Tee loppulaskun vaiheet 1 ja 2. **Mikä pyöristetty osuus { NAME($who, form: "to") } lasketaan?**
q-line-claim = Tee loppulaskun vaiheet 1–3. **Montako vistipistettä { NAME($who, form: "with") } on { NAME($other, form: "some") } vastaan, kun osuus on lisätty?**
q-line-balance = Tee loppulasku. **Mikä erotus { NAME($who, form: "to") } jää { NAME($other, form: "some") } vastaan?**
q-line-result = **Mikä lopputulos { NAME($who, form: "to") } tulee?**
q-call-higher = ”{ BID($call) }” on sallittu, koska se on korkeampi kuin ”{ BID($standing) }”.
q-goes-out-why = { NAME($who, form: "with") } { $right ->
        [yes] ei ole yhtään valttia.
       *[no] on vielä valtti.
    }
