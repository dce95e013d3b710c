## Every screen

teacher-view = Opettajan näkymä
class-live = Nyt
class-join = Liity
class-work = Tehtävät
class-results = Tulokset
class-pupils = Oppilaat
class-classes = Luokat
class-unnamed = Luokka { $day }
cancel = Peruuta
delete = Poista
deleted = Poistettu.
saved = Tallennettu.
gone = Se on poistettu, tai se kuuluu toiselle luokalle.
minutes = { $count } min
preview = Kokeile oppilaana: { $title }
move-up = Siirrä ylös: { $title }
move-down = Siirrä alas: { $title }
remove-named = Poista: { $title }
name-over-limit = Nimessä voi olla enintään { $limit } merkkiä.
too-many-to-keep = Näitä mahtuu enintään { $limit }. Poista ensin jokin.
labels-show = Näytä muistinimet
labels-hide = Piilota muistinimet

## The class at work

class-counts = Paikalla **{ $here }**. Apua tarvitsee **{ $stuck }**.
live-empty = Kukaan ei ole vielä liittynyt tähän luokkaan.
live-work = Nyt annettu: { $title }
pupil-stuck = Tarvitsee apua
pupil-away = Poissa
pupil-not-yet = Ei ole vielä käynyt
in-menus = Valikossa
at-step = { $number }. vaiheessa
at-question = { $number }. kysymyksessä
at-example-worked = lukee mallia
at-example-half = täydentää mallia
at-example-alone = laskee itse
at-exam = Tekee koetta, { $number }. kysymyksessä
pupil-screen = Oppilaan näytöllä nyt
pupil-answers = Viimeisimmät vastaukset
pupil-no-answers = Ei vielä vastauksia.
pupil-page = Avaa oppilaan sivu
answer-calls-so-far = Huudot
answer-trick = Pöydässä
answer-hand = Kädessä
answer-after-misses = Tämä ei ollut ensimmäinen yritys.

## Joining

join-show = Näytä liittymisohje
join-how = Lue koodi kameralla tai kirjoita selaimeen tämä osoite:
join-code = Luokan koodi:
join-returning = Oletko ollut mukana ennenkin? Napauta nimeä sivun yläreunassa ja kirjoita oma koodisi.
join-is-closed = **Liittyminen on suljettu.** Tule sisään omalla koodillasi.
join-count = Paikalla **{ $count }**. Luokassa { $total }.
join-close = Sulje liittyminen
join-open = Avaa liittyminen
join-link = Luokan linkki
network-trouble = Eivätkö oppilaat pääse sisään?
network-help = Oppilaiden pitää olla samassa verkossa kuin tämä kone, ja palomuurin pitää päästää Python läpi. Vierasverkko pitää laitteet usein erillään.
network-how = Tällä koneella on muitakin osoitteita. Valitse se, joka on oppilaiden verkossa.
network = Verkko
network-chosen = Osoite ja QR-koodi vaihtuivat.
network-gone = Tuota osoitetta ei voi nyt käyttää.

## Setting work

work-given = Tehtäväsarjat ja kokeet
plans = Valmiit suunnitelmat
plans-how = Napauta suunnitelmaa, niin voit katsoa sitä, muuttaa sitä tai antaa sen tehtäväksi. Minuutit ovat arvioita oppilaalle, joka ei tee virheitä.
work-build = Kokoa oma tehtäväsarja
work-new = Uusi tehtäväsarja
work-draft = luonnos, ei näy oppilaille
work-set-on = annettu { $day }
work-for-some = { $count } oppilaalle
work-takes = Noin { $count } min oppilaalta, joka ei tee virheitä.
work-title = Nimi
work-due-box = Määräpäivä (voi jättää tyhjäksi)
work-for-whom = Kenelle
work-whole-class = Koko luokalle
work-some-pupils = Osalle oppilaista
work-add-tasks = Lisää tehtäviä
work-change = Järjestä tai poista
work-changed = Lopeta muokkaus
work-task-add = Lisää
work-task-in = Lisätty
work-picked =
    Valmis: { $count } { $count ->
        [one] tehtävä
       *[other] tehtävää
    }, { $minutes } min
tasks-unmarked = Vapaa harjoittelu ilman arviointia
work-set = Anna tehtäväksi
work-set-and-send = Anna ja avaa laitteille
work-send = Avaa laitteille
work-send-task = Avaa oppilaille
work-is-set = Oppilaat näkevät sen nyt etusivullaan.
work-sent = Lähetetty oppilaiden laitteille. Jo valmiit jatkavat omaa työtään.
work-link = Linkki oppilaille
work-empty = Lisää ainakin yksi tehtävä.
work-for-nobody = Valitse ainakin yksi oppilas tai koko luokka.
due-unreadable = Määräpäivä ei kelpaa. Valitse se kalenterista tai jätä se tyhjäksi.
due-past = Määräpäivä on jo mennyt.
work-delete-sure = Poistetaanko tehtäväsarja ”{ $title }”? Se katoaa oppilailta ja tulostaulukosta. Yritykset säilyvät kunkin oppilaan sivulla.
own-lessons = Omat oppitunnit
own-lessons-how = Tee oppitunti alla olevalla työkalulla tai avaa oppituntitiedosto. Sitten voit antaa sen tehtäväksi kuten muutkin.
own-lesson-from-editor = Ota tekemäni oppitunti käyttöön
own-lesson-broken = Oppituntia ei voi vielä käyttää. { $problem }
own-lesson-in-use = Tämä oppitunti kuuluu tehtäväsarjaan. Poista se ensin sieltä.
own-lesson-sure = Poistetaanko oppituntisi ”{ $title }” pysyvästi?
tools = Työkalut

## Ready plans

plan-pidro-rules = Pidro: säännöt
plan-pidro-rules-about = Ensimmäiselle tunnille. Tämän jälkeen oppilaat voivat pelata oikeilla korteilla.
plan-pidro-exit = Pidro: tunnin loppuvisa
plan-pidro-exit-about = Viisi kysymystä tunnin loppuun. Jokainen oppilas saa eri kortit.
plan-pidro-scoring = Pidro: pisteiden lasku
plan-pidro-scoring-about = Jaon pisteet ja ottelun kirjanpito. Sopii kotitehtäväksi.
plan-pidro-table = Pidro: valmiina pöytään
plan-pidro-table-about = Harjoituskierros ja pöytäkoe, jossa oppilas toimii tuomarina ja laskee pisteet ilman apua.
plan-pidro-craft = Pidro: taitava peli
plan-pidro-craft-about = Niille, jotka osaavat säännöt. Lopuksi pelataan tietokonetta vastaan.
plan-preferenssi-play = Preferenssi 1: jaon pelaaminen
plan-preferenssi-play-about = Ensimmäiselle tunnille. Tämän jälkeen oppilaat osaavat tarjota, pelata ja laskea tikit.
plan-preferenssi-scoring = Preferenssi 2: jaon pisteet
plan-preferenssi-scoring-about = Toiselle tunnille. Tämän jälkeen oppilaat osaavat pitää kirjaa pisteistä.
plan-preferenssi-game = Preferenssi 3: koko peli
plan-preferenssi-game-about = Kolmannelle tunnille: loput tarjoukset, loppulasku ja kaksi kokonaista jakoa.
plan-preferenssi-exit = Preferenssi: tunnin loppuvisa
plan-preferenssi-exit-about = Viisi kysymystä koko pelistä. Jokainen oppilas saa eri kortit.
plan-preferenssi-sheet = Preferenssi: kirjanpito
plan-preferenssi-sheet-about = Pistelaskun harjoituksia kolmannen tunnin jälkeen. Sopii kotitehtäväksi.
plan-preferenssi-table = Preferenssi: valmiina pöytään
plan-preferenssi-table-about = Pöytäkoe, jossa oppilas toimii tuomarina ja laskee pisteet ilman apua.
plan-preferenssi-craft = Preferenssi: taitava peli
plan-preferenssi-craft-about = Niille, jotka osaavat säännöt. Lopuksi pelataan tietokonetta vastaan.

## Setting a test

exam-new = Koe, josta saa arvosanan
exam-how = Jokaisella oppilaalla on yksi yritys ja omat kortit. Vihjeitä ja sääntökirjaa ei ole. Oppilaat näkevät vastaukset ja arvosanansa, kun suljet kokeen.
exam-scope = Koealue
scope-parts = Peruspolku osaan { $last } asti
scope-core = Koko peruspolku
scope-everything = Kaikki oppitunnit
exam-length = Kysymyksiä
exam-try = Kokeile koetta oppilaana
exam-rules = Säännöt, joita kysytään
exam-limits = Arvosanarajat (kokeen enimmäispisteet { $most })
exam-limit = Vähimmäispisteet arvosanaan { $grade }
exam-limits-how = Pienemmillä pisteillä saa nelosen. Voit muuttaa rajoja myöhemmin, ja arvosanat muuttuvat mukana.
limits-out-of-range = Jokaisen rajan pitää olla kokonaisluku väliltä 1–{ $most }.
limits-falling = Parempi arvosana ei voi vaatia vähemmän pisteitä kuin huonompi.
exam-keep-draft = Tallenna luonnos
exam-open-now = Avaa koe
exam-counts = Koe on auki. Kesken **{ $writing }**. Palautettu **{ $done }**.
exam-counts-closed = Koe on suljettu, ja oppilaat näkevät tuloksensa. Palautettu **{ $done }**.
exam-close = Sulje koe
exam-close-sure = Suljetaanko koe? Oppilaat näkevät vastaukset ja arvosanansa. Keskeneräiset kokeet palautetaan sellaisinaan. Kesken nyt: { $writing }.
exam-is-closed = Koe on suljettu.
exam-reopen = Avaa poissa olleille
exam-reopened = Ne, jotka eivät ole tehneet koetta, voivat tehdä sen nyt. Vastaukset ovat piilossa, kunnes suljet kokeen uudelleen.
exam-delete-sure = Poistetaanko koe ”{ $title }” pysyvästi? Samalla poistuvat { $count } oppilaan vastaukset ja arvosanat.

## The gradebook

book-by-work = Tehtävittäin
book-by-skill = Taidoittain
book-work-how = Visasta lasketaan ensimmäinen kokonainen yritys sen jälkeen, kun annoit sen. Napauta oppilasta, niin näet kaikki yritykset. Alleviivattu otsikko avaa sarjan tehtävät.
book-skill-how = Luvut kertovat, montako yritetyistä tehtävistä meni oikein heti ja ilman apua. Mukana ovat oppitunnit, harjoitukset, visat ja kokeet.
book-no-work = Tulokset näkyvät tässä, kun luokassa on oppilaita ja olet antanut tehtäviä.
book-no-skills = Kukaan ei ole vielä vastannut mihinkään.
unit-steps = vaiheita tehty, enintään { $most }
unit-in-a-row = oikein peräkkäin, enintään { $most }
unit-right = oikein ensimmäisellä yrityksellä, enintään { $most }
unit-tasks = tehtäviä tehty, enintään { $most }
unit-points = pisteet, enintään { $most }
unit-grade = arvosana 4–10
unit-unaided = oikein ilman apua
unit-tried = yritetty
state-done = tehty
state-passed = läpäisty
state-late = tehty myöhässä
state-missing = puuttuu
state-begun = kesken
state-not-set = ei annettu
attempts = Kaikki yritykset
attempt-when = Aika
attempt-what = Tehtävä
attempt-right = Oikein heti
attempt-tried = Yhteensä
attempt-hints = Vihjeitä
attempt-wrong = Vääriä vastauksia
attempt-notes = Huomautukset
attempt-hint-count =
    { $count } { $count ->
        [one] vihje
       *[other] vihjettä
    }
attempt-wrong-count =
    { $count } { $count ->
        [one] väärä vastaus
       *[other] väärää vastausta
    }
attempt-unfinished = kesken
attempt-seen-before = oli nähnyt samat kortit aiemmin
attempt-helped = { $count } osittain valmiina tai ennestään tuttuna
attempt-undated = tänä aikana tai aiemmin, apua ei kirjattu

## Pupils

pupil-label = Muistinimi
pupil-alias = Nimimerkki
pupil-count =
    { $count } { $count ->
        [one] oppilas
       *[other] oppilasta
    }
pupil-last-seen = viimeksi paikalla { $day }
pupil-nothing-done = ei ole vielä tehnyt mitään
pupil-signing-in = Kirjautumassa
name-list-print = Tulosta oma nimilista
name-list-private = Vain opettajalle
paper-second = toinen yritys, jota ei lasketa
row-points = Pisteet
row-grade = Arvosana
pupil-papers = Koevastaukset
coded-marks = Koodeista tulleet tulokset
coded-how = Jos koodi meni väärälle oppilaalle, poista sen tulokset tästä. Liitä koodi sitten uudelleen.
coded-totals = Tuloskoodin luvut
coded-remove-sure = Poistetaanko oppilaalta { $name } koodeista tulleet tulokset kohdasta ”{ $title }”? Luokassa tehty työ säilyy.
paper-at =
    { $time } · { $count } { $count ->
        [one] piste
       *[other] pistettä
    }
pupil-code = Oppilaan oma koodi
pupils-empty = Oppilaat ilmestyvät tähän, kun he liittyvät. Voit myös lisätä heidät etukäteen.
pupils-add = Lisää oppilaita
pupils-add-how = Kirjoita tai liitä jokaiselle oppilaalle muistinimi omalle rivilleen. Etunimi tai nimikirjaimet riittävät. Jokainen saa nimimerkin ja koodin, jonka voit tulostaa.
pupils-none-typed = Kirjoita ainakin yksi muistinimi.
pupils-added = Lisättyjä oppilaita: { $count }. Luokassa jo ennestään: { $known }.
labels-edit = Anna muistinimet
labels-how = Muistinimi on oma nimesi oppilaalle, esimerkiksi etunimi.
labels-private = Oppilaat eivät näe muistinimiä. Omalla näytölläsi ne näkyvät vain, kun pyydät.
slips-print = Tulosta koodilaput
slips-print-one = Tulosta koodilappu
slips-file = koodit
code-renew = Anna uusi koodi
code-renew-sure = Annetaanko oppilaalle { $name } uusi koodi? Vanha lakkaa toimimasta, ja oppilas kirjataan ulos kaikilta laitteilta. Oppilaan työt säilyvät.
code-renewed = Oppilaalla on uusi koodi.
sign-out = Kirjaa kaikki laitteet ulos
sign-out-sure = Kirjataanko tämän luokan oppilaat ulos kaikilta laitteilta, myös kotona? Työt säilyvät, ja oppilaat pääsevät takaisin omalla koodillaan.
signed-out = Kaikki laitteet on kirjattu ulos.
strays-remove = Poista käyttämättömät nimimerkit ({ $count })
strays-sure = Poistetaanko nämä nimimerkit koodeineen? Niillä ei ole tehty mitään, eikä niillä ole muistinimeä: { LIST($names) }.
pupil-remove = Poista oppilas
pupil-remove-sure = Poistetaanko { $name } pysyvästi? Samalla poistuvat oppilaan edistyminen ja koodi. Tallennettuja tuloksia: { $answers }. Kokeita: { $tests }.
merge = Yhdistä
merge-with = Yhdistä toiseen nimimerkkiin
merge-how = Mitä muuta nimimerkkiä tämä sama oppilas on käyttänyt?
merge-nobody = Luokassa ei ole muita oppilaita.
merge-sure = Onko { $other } sama oppilas kuin { $name }? Molempien työt siirtyvät nimelle { $name }, ja molemmat koodit toimivat. Yhdistämistä ei voi perua.
merged = Nimimerkit on yhdistetty.

## Classes

classes-how = Vaihda luokkaa napauttamalla. Jokaisen luokan oppilaat ja tulokset säilyvät, ja muut luokat voivat jatkaa työtään.
class-new = Lisää luokka
class-new-name = Uuden luokan nimi
class-this = Tämä luokka: { $name }
class-name = Nimi
class-name-missing = Anna luokalle nimi, esimerkiksi 7A.
class-name-taken = Sinulla on jo luokka nimeltä { $name }.
class-use-rules = Ota säännöt käyttöön luokalle
class-delete = Poista luokka
class-delete-sure = Poistetaanko ”{ $name }” pysyvästi kaikkine tietoineen? Oppilaita: { $pupils }. Tehtäväsarjoja ja kokeita: { $works }. Tallennettuja tuloksia: { $answers }. Lataa tulokset ensin, jos tarvitset niitä.

## A school's teachers

teacher-leave = Sulje opettajan näkymä tästä selaimesta
teacher-link-gone = Tämä opettajan linkki ei enää toimi. Avaa uusi linkki.
teachers = Tämän palvelimen opettajat
teachers-how = Jokainen opettaja saa salaisen linkin, joka avaa vain hänen omat luokkansa.
teacher-name = Opettajan nimi tai nimikirjaimet
teacher-name-missing = Kirjoita nimi tai nimikirjaimet, jotta tiedät, kenen linkki on.
teacher-invite = Tee linkki
teacher-link = Opettajan linkki
teacher-link-how = Lähetä tämä linkki vain opettajalle { $name }. Linkki näkyy vain nyt.
class-count =
    { $count } { $count ->
        [one] luokka
       *[other] luokkaa
    }
teacher-renew = Uusi linkki
teacher-renew-sure = Tehdäänkö opettajalle { $name } uusi linkki? Vanha lakkaa heti toimimasta. Luokat säilyvät.
teacher-delete-sure = Poistetaanko opettaja { $name } pysyvästi? Samalla poistuvat hänen omat oppituntinsa, oppilaansa ja näiden tulokset. Luokkia: { $count }.
own-link-renew = Tee itselleni uusi linkki
own-link-sure = Tehdäänkö sinulle uusi linkki? Vanha lakkaa heti toimimasta. Luokkasi säilyvät.
own-link-how = Tämä on uusi linkkisi. Ota se talteen ja avaa se nyt.
