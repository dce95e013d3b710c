## Homework, for the pupil

homework = Kotitehtävä
homework-start = Tee nämä tehtävät. Lopuksi saat koodin, jonka annat opettajalle.
homework-code = Kotitehtävän koodi
homework-code-how = Lähetä tämä koodi opettajalle. Se kertoo, miten kotitehtävä meni. Koodissa nimimerkkisi on **{ $alias }**.
homework-code-so-far = Tämä koodi kertoo, mitä olet tehnyt tähän mennessä. Se muuttuu, kun jatkat, joten lähetä opettajalle viimeisin koodi. Koodissa nimimerkkisi on **{ $alias }**.
homework-get-code = Näytä kotitehtävän koodi
homework-unknown = Täällä ei ole tehtävää ”{ $name }”. Tarkista, että koko linkki on kopioitu.
homework-damaged = Kotitehtävän linkki on vajaa tai virheellinen. Pyydä se uudelleen.

## Homework, for the teacher

homework-make = Anna kotitehtävä
homework-intro = Valitse valmis suunnitelma tai omat tehtävät. Saat linkin oppilaille. Jokainen oppilas lähettää sinulle koodin, joka kertoo, miten tehtävät menivät.
homework-minutes = Minuutit ovat arvioita oppilaalle, joka ei tee virheitä.
homework-own-choice = Valitsen tehtävät itse
homework-change = Muuta tehtäviä
homework-tasks = Tehtävät ({ $count })
homework-link-how = Lähetä tämä linkki oppilaille. Kun saat heiltä koodit, liitä ne kohtaan ”Lue tuloskoodit”.
homework-from-editor = Jos haluat nähdä, miten oppitunti meni kullakin oppilaalla, anna se kotitehtäväksi.
homework-empty = Valitse ainakin yksi oppitunti, harjoitus tai visa.
homework-too-long = Kotitehtävässä voi olla enintään { $limit } tehtävää.
share-school-only = Tämä osoite aukeaa vain tässä verkossa. Jos työ tehdään kotona, kirjoita alle julkaistun sivuston osoite.

## The report on codes

result-note = Nimi tai merkintä
code-typo-of = Rivi { $line }, { $name }: koodissa ”{ $value }” on kirjoitusvirhe tai se on vajaa. Pyydä se uudelleen.
codes-namesakes = Merkinnällä ”{ $name }” on monta riviä, koska sama työ tuli eri laitteilta. Ne voivat olla eri oppilaita.
codes-one-device = Näillä on sama nimimerkki, joten he ovat luultavasti käyttäneet samaa laitetta tai koodia: { $names }.
codes-too-many = Tekstissä on liian monta koodia. Raja on { $limit }.
codes-too-many-works = Koodit kuuluvat liian moneen eri kotitehtävään. Raja on { $limit }.
codes-too-many-pupils = Lisää kerralla enintään { $limit } oppilaan koodit.
codes-no-code = ei koodia
codes-unfinished = kesken
codes-by-task = Tehtävittäin: { $title }
codes-totals = Kaikki harjoittelu
codes-to-gradebook = Vie luokan tuloksiin
codes-whose = Kenen koodit nämä ovat?
codes-whose-how = Tarkista jokainen oppilas. Jos haluat korjata valinnan myöhemmin, liitä samat koodit uudelleen.
codes-unmatched = Valitse oppilas
codes-matched = Löytyi luokasta
codes-leave-out = Jätä pois
codes-new-pupil = Uusi oppilas
codes-enter = Tallenna tuloksiin
codes-entered = Tallennettu. Rivejä: { $rows }. Oppilaita: { $count }.
unit-last-worked = viimeksi tehty
unit-stars = tähdet, enintään 3
unit-coded = tuloskoodista

## Learning platforms and web pages

package-title = Moodle ja muut oppimisalustat
package-how = SCORM-paketista tulokset menevät suoraan alustalle, eikä koodeja tarvita.
package-elsewhere = SCORM-paketin voi ladata vastaavalta sivulta millä tahansa julkaistulla Korttikoulu-sivustolla. Sen voi tehdä myös komennolla ”korttikoulu publish --scorm”.
package-download = Lataa SCORM-paketti
package-made = Paketti on valmis. Älä pura sitä. Lisää Moodlessa aktiviteetti ”SCORM-paketti” ja vie tiedosto siihen.
package-offline = Sivuston tiedostoja ei saatu haettua. Tarkista yhteys, lataa sivu uudelleen ja yritä sitten uudestaan.
package-too-large = Näin monen vaiheen tulokset eivät mahdu oppimisalustalle. Jaa tehtävät kahteen pakettiin.
package-not-ours = { $file } on jo olemassa, eikä se ole Korttikoulun paketti. Valitse toinen nimi.
package-written = Paketti ”{ $title }” on tiedostossa { $file }. Lisää se oppimisalustalle SCORM 1.2 -pakettina. Älä pura sitä.
frame-title = Omalle verkkosivulle
frame-how = Liitä tämä HTML-upotuksena esimerkiksi peda.netiin tai Google Sitesiin. Osoitteen pitää olla julkaistun sivuston osoite.
frame-code = Upotuskoodi
frame-not-saved = Toisen sivun sisällä tämä selain ei säilytä työtäsi.
frame-own-tab = Avaa omaan välilehteen
platform-start = Tee nämä tehtävät. Tuloksesi menevät oppimisalustalle itsestään.
platform-whole = Oppimisalusta merkitsee tämän tehdyksi, kun läpäiset jommankumman pelin pöytäkokeen.
platform-not-saved = Työsi ei tallennu oppimisalustalle. Tarkista yhteys ja pidä tämä sivu auki. Jos se ei auta, lähetä opettajalle tuloskoodisi.
platform-full = Tehtäviesi tulokset tallentuvat, mutta kaikki pelisi ja muut harjoituksesi eivät mahdu oppimisalustalle. Siirtokoodi säilyttää nekin.
platform-damaged = Aiempaa työtäsi ei saatu oppimisalustalta, joten aloitat alusta. Pisteesi säilyvät siellä.
platform-code-how = Tällä koodilla voit jatkaa Korttikoulussa myös oppimisalustan ulkopuolella.

## Safari

safari-title = Safari: älä menetä edistymistäsi
safari-how =
    Safari ja muutkin iPhonen ja iPadin selaimet voivat poistaa edistymisesi, jos et käy täällä viikkoon.

    Kopioi tämä siirtokoodi talteen. Voit myös valita ”Jaa” ja ”Lisää Koti-valikkoon”. Avaa sitten Korttikoulu sieltä ja liitä koodi kohtaan ”Oma edistyminen”.
homework-has-own-code = Jokaisella kotitehtävällä on oma koodi. Saat sen napauttamalla tehtävää.
homework-not-mine = Tämä ei ole minun työni
homework-shared-device = Jos joku muu on käyttänyt tätä laitetta, varmista, että hän on lähettänyt koodinsa. Tyhjennä sitten laite ja aloita oma kotitehtäväsi.
codes-above-or-below = Ei ole selvää, onko nimi koodin yllä vai alla, joten molemmat rivit näytetään. Poista ylimääräinen rivi alusta tai lopusta ja lue koodit uudelleen.
codes-two-devices = Rivillä ”{ $name }” on koodeja eri laitteilta. Jos ne ovat eri oppilaiden, kirjoita koko nimet.
codes-damaged = Viallisia koodeja: { $count }.
codes-held-by = Tämä koodi on jo oppilaalla { $name }. Jos valitset toisen oppilaan, koodi siirtyy.
codes-which-work = Mihin tehtäväsarjaan koodit kuuluvat?
codes-none-from = Näille oppilaille ei ole ehdotettu koodia: { $names }.
codes-entered-some = Oppilaita, joiden koodit tallennettiin: { $count }. Jätettiin pois: { $names }.
share-plain = Pelkkä oppitunti
homework-quiz-first = Tämä yritys lasketaan, joten mieti rauhassa.
homework-quiz-again = Tämä on harjoitusta. Ensimmäisen yrityksen tulos jää voimaan.
homework-answered =
    kesken, { $count } { $count ->
        [one] vastaus
       *[other] vastausta
    }
homework-test-again = ei vielä läpi, voit yrittää uudelleen
practice-intro-set = Toimi tuomarina. Tehtävä on valmis, kun olet vastannut kaikkiin { $count } kysymykseen.
codes-test-not-passed = pöytäkoetta ei läpäisty
platform-score = Pisteesi ovat **{ $score }/100**. Oppitunnin vaiheesta saa eniten pisteitä, kun sen tekee ilman vihjeitä ja virheitä. Vaiheita voi tehdä uudelleen.
platform-codes = Näytä koodini
platform-teacher-code = Tarvitset tätä koodia vain, jos työsi ei tallennu oppimisalustalle. Lähetä se silloin opettajalle.
state-not-passed = ei hyväksytty
got-first-try = ensimmäisellä yrityksellä { $count }/{ $most } oikein
codes-too-many-of-one = Tekstissä on liian monta koodia samalta laitteelta. Raja on { $limit }.
