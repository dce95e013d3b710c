## Who is using the device

guest = Ei luokassa
who-title = Kuka olet?
who-codes-how = Kirjoita oma koodisi, niin jatkat siitä, mihin jäit. Jos olet uusi, liity luokkaan.
who-any-code = Oma koodi tai luokan koodi
who-own-code = Oma koodisi
who-enter = Jatka koodilla
who-new = Olen uusi: { $name }
who-guest-how = Opettaja tietää koodit. Ilman luokkaa opettaja ei näe työtäsi.
who-stay-guest = Harjoittele ilman luokkaa
who-ask = Tätä laitetta käytti viimeksi:
who-yes = Kyllä, olen { $alias }
who-also = Olen { $alias } ({ $name })
who-else = Olen joku muu
who-reminder = Työsi tallentuu nimellä **{ $alias }**.
who-show-code = Näytä oma koodini
who-code-how = Tällä koodilla voit jatkaa millä tahansa laitteella. Kirjoita se muistiin, äläkä anna sitä kenellekään.
who-hand-over = Anna laite seuraavalle
who-leaving = Työsi säilyy opettajalla. Pääset jatkamaan tällä koodilla. Koodi on myös opettajalla.
who-sign-out = Kirjaudu ulos
code-wrong-length = Omassa koodissa on { $long } merkkiä ja luokan koodissa { $short }.
code-unknown = Tällaista koodia ei ole. Tarkista merkit tai kysy opettajalta.
code-wait =
    Liian monta väärää koodia. Odota { $seconds } { $seconds ->
        [one] sekunti
       *[other] sekuntia
    }.
joining-closed = Luokkaan ei voi nyt liittyä. Käytä omaa koodiasi tai kysy opettajalta.
class-too-large = Luokassa voi olla enintään { $limit } oppilasta.
code-slip-how = Oma koodisi Korttikouluun. Napauta nimeä sivun yläreunassa ja kirjoita koodi.
teachers-only = Tuo sivu on vain opettajalle.

## The work that is set

work-for-you = Opettajan tehtävät
work-on-your-own = Harjoittele itse
work-earlier = Aiemmat tehtäväsarjat
work-all-done = Sinulla ei ole nyt tekemättömiä tehtäviä.
work-this-done = Olet tehnyt kaikki nämä tehtävät.
work-finished = Kaikki tehty
work-done = { $done }/{ $total } tehty
work-due = viimeistään { $day }
work-overdue = myöhässä, määräpäivä oli { $day }
work-arrived = Opettaja avasi tämän sinulle.
work-not-yours = Tuota tehtäväsarjaa ei ole annettu sinulle. Tarkista nimesi sivun yläreunasta.
work-and-more =
    { $title } + { $count } { $count ->
        [one] muu tehtävä
       *[other] muuta tehtävää
    }
got-steps = { $count }/{ $most } vaihetta tehty
got-in-a-row = { $count }/{ $most } oikein peräkkäin
got-right = { $count }/{ $most } oikein
got-tasks = { $count }/{ $most } tehtävää tehty
got-points = { $count }/{ $most } pistettä
got-grade = arvosana { $count }
got-unaided = { $count }/{ $most } oikein heti ja ilman apua

## Tests

exam-title = Koe: { $game }
exam-open = koe on auki
exam-closed = koe on suljettu
exam-marked = katso tuloksesi
exam-handed-in = koe palautettu
exam-intro = Kokeessa on { $count } kysymystä, ja sinulla on yksi yritys. Vihjeitä ja sääntökirjaa ei ole. Voit muuttaa vastauksia, kunnes palautat kokeen.
exam-start = Aloita koe
exam-last-look = Olet vastannut **{ $done }** kysymykseen. Kysymyksiä on { $total }. Kun palautat kokeen, et voi enää muuttaa vastauksia.
exam-unanswered = Kysymykseen { $number } ei ole vastattu
exam-no-answer = Ei vastausta
exam-hand-in = Palauta koe
exam-wait = Kokeesi on palautettu. Näet vastaukset täällä, kun opettaja sulkee kokeen.
exam-missed = Koe on suljettu, etkä tehnyt sitä. Puhu opettajan kanssa.
exam-score = { $points }/{ $most } pistettä. Arvosana { $grade }.
exam-review-how = Napauta kysymystä, niin näet sen kortit ja selityksen.
exam-hand-in-first = Palauta ensin koe. Sen jälkeen laitteen voi antaa toiselle.
