## Quizzes

lessons-and-quizzes = Oppitunnit ja visat
course-core = Perusreitti
course-rest = Jatkoreitti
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
final-failed = Läpäisyyn tarvitaan { $needed } oikein. Kertaa ja yritä uusilla korteilla.
final-repeated = Olet nähnyt nämä kysymykset ennenkin. Tee koe uusilla korteilla, niin se lasketaan.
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
q-played-well = { CARD($card) } oli sallittu.
q-played-ill = { CARD($card) } ei käynyt, koska kädessä on vielä { CARDS($cards) }.
q-all-legal = Jokainen kortti oli sallittu.

## Pidro

q-stock = Jokainen on saanut ensimmäiset korttinsa. **Montako korttia pakkaan jää?**
q-stock-why = Pakassa on { $pack } korttia, ja niistä jaetaan { $dealt }: { $pack } − { $dealt } = { $amount }.
q-partner = **Kenen kanssa { $who } pelaa parina?**
q-next-dealer = Katso, kuka jakaa nyt. **Kuka jakaa seuraavaksi?**
q-packets = Olet jakanut jokaiselle { $count } korttia. **Montako kukin saa vielä ennen huutoja?**
q-names-trump = Kaikki ovat puhuneet. **Kuka valitsee valtin?**
q-trumps = **Valitse kaikki valttisi.**
q-order-trumps = Valtti on { SUIT($suit) }. **Napauta kortit matalimmasta korkeimpaan.**
q-first-extra = Kun valtti on valittu, jaetaan avut. **Kuka saa ne ensimmäisenä?**
q-sell = Sinulla on liikaa valtteja. **Valitse kaikki kortit, jotka saisit myydä.**
q-discard = Yksi kortti on liikaa. **Valitse kaikki, jotka saisit poistaa.**
q-seen = Panet nämä kortit pois. **Valitse ne, jotka muut saavat nähdä.**
q-seen-why =
    { $seen ->
        [yes] { CARD($card) } on valtti, joten se myydään kuvapuoli ylöspäin.
       *[no] { CARD($card) } ei ole valtti, joten se poistetaan piilossa.
    }
q-goes-out = Kaikki kortit näkyvät. **Valitse kaikki, jotka joutuvat seuraavalla vuorollaan ulos.**
q-leads-next = Kaikki kortit näkyvät. **Kuka pelaa seuraavan tikin ensimmäisen kortin?**
q-trick-points = { $who }: **montako pistettä tästä tikistä?**
q-point-cards = **Valitse kaikki pistekorttisi.**
q-line-score = { $who }: **mikä on jaon tulos?**
q-still-needed = Yhteispisteenne ovat { $total }. **Montako pistettä tarvitsette vielä voittoon?**
q-match-winner = **Kuka on voittanut ottelun tämän jaon jälkeen?**
q-refill = Pelaatte turnaussäännöillä, ja valtti on valittu. **Montako uutta korttia saat?**
q-refill-why = Pidät vain valtit, ja käsi täydennetään kuuteen: 6 − { $count } = { $amount }.

## Preferenssi

q-pack = Otat tavallisesta pakasta pois seiskaa pienemmät kortit. **Montako korttia jää?**
q-talon = Kaikki kolme ovat saaneet korttinsa. **Montako korttia jää leskeen?**
q-talon-why = Pakassa on { $pack } korttia, ja niistä jaetaan { $dealt }: { $pack } − { $dealt } = { $amount }.
q-speaks-first = Kortit on jaettu. **Kuka puhuu ensin?**
q-order-bids = **Napauta tarjoukset alimmasta ylimpään.**
q-talon-discards = Nostit lesken. **Monestako kortista saat valita poistettavat?**
q-sees-talon = Tarjouskilpailu päättyi. **Valitse kaikki, jotka näkevät lesken.**
q-open-contracts = Ilmoitat lopullisen pelin. **Valitse kaikki, jotka käyvät.**
q-whists-first = **Kuka sanoo ensimmäisenä visti tai passi?**
q-leads-first = **Kuka aloittaa ensimmäisen tikin?**
q-winner-all-pass = Kaikki passasivat. **Mikä kortti voittaa tikin?**
q-open-hands = Pelataan misääri. **Valitse kaikki, jotka pelaavat avoimin kortein.**
q-all-pass-aim = Kaikki passasivat. **Mikä näistä olisi sinulle paras tulos?**
q-all-pass-why =
    { $count } { $count ->
        [one] tikki
       *[other] tikkiä
    } tuo kekoon { $amount }.
q-pulja-lacking = **Montako pistettä puljiin tarvitaan vielä yhteensä, jotta peli päättyy?**
q-line-value = **Mikä on pelin arvo?**
q-line-pulja = { $who }: **paljonko puljaan?**
q-line-keko = { $who }: **paljonko kekoon?**
q-line-whists = { $who } → { $other }: **montako vistipistettä tästä jaosta?**
q-line-pulja-after = { $who }: **paljonko puljassa on jaon jälkeen?**
q-line-reduced = { $who }: **mitä keosta jää loppulaskun vaiheessa 1?**
q-line-share = Tee loppulaskun vaiheet 1 ja 2. { $who }: **mikä on osuus pyöristettynä?**
q-line-claim = Tee loppulaskun vaiheet 1–3. { $who } → { $other }: **paljonko vistipisteet ja osuus ovat yhteensä?**
q-line-balance = { $who } → { $other }: **mikä on erotus loppulaskussa?**
q-line-result = { $who }: **mikä on lopputulos?**
q-call-higher = ”{ BID($call) }” on sallittu: se on korkeampi kuin ”{ BID($standing) }”.
q-goes-out-why = { $who }: { $right ->
        [yes] kädessä ei ole yhtään valttia.
       *[no] kädessä on vielä valtti.
    }
