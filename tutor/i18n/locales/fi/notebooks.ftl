## Still pictures

picture-trick = Tikki
picture-last-trick = Edellinen tikki
picture-calls = Puheet
picture-won = Tikin voittaja: { $who }.
picture-turn = Vuorossa: { $who }.
picture-over = Jako on päättynyt.
notebook-run-me = Suorita solu, niin pääset kokeilemaan.
notebook-not-over = Jako on vielä kesken, joten sillä ei ole pisteitä.

## Sliders

slider-wanted = Hyviä kortteja
slider-missing = Puuttuvia
slider-held = Valtteja kädessä
slider-deals = Jakoja
slider-seed = Sekoitus
slider-bid = Huuto
slider-taken = Saatu

## Odds

odds-exact = Laskettu
odds-simulated = Kokeiltu
odds-talon = Hyviä kortteja leskessä, kun sopivia kortteja on { $count }
odds-split = Maan kortteja vasemmalla puolustajalla, kun sinulta puuttuu { $count }
odds-dealt = Valtteja yhdeksässä kortissa
odds-extra = Valtteja avuissa, kun kädessä on jo { $count }
odds-two = Tuleeko kakkonen teille? (0 = ei, 1 = kyllä)
odds-trend = Kokeiltu osuus (yhtenäinen viiva) on lopuksi { $share }. Laskettu (katkoviiva) on { $exact }.

## Tasks and sharing

notebook-reveal = Näytä vastaus
notebook-goal-or-pick = Tehtävä tarvitsee joko kentän ”goal” tai kentän ”pick”.
notebook-task-unfit = Tehtävä ”{ $value }” ei sovi tähän tilanteeseen, tai vuoro ei ole sinun.
notebook-not-a-game = Pöytäkirjaan voi kirjata vain preferenssin jakoja.
notebook-no-aid = Pöytäkirjatehtävään tarvitaan luovutusvoitto, joka ei mahdu pelinviejän puljaan.
notebook-game-needs-aid = Tässä pelissä pulja vuotaa yli. Valitse jaot, joissa apua ei tarvita.
notebook-too-many-cards = Kädessä on enintään { $count } korttia.
notebook-link = Linkki kaverille
notebook-link-elsewhere = Kaveri ei voi avata tämän koneen osoitetta. Lataa tiedosto ja avaa se Korttikoulussa kohdassa Opettajalle → Oma oppitunti. Sieltä saat linkin.
notebook-earlier-text = Palauta aiempi tekstini
notebook-task-impossible = Tavoitteeseen ”{ $value }” ei pääse tässä tilanteessa millään siirroilla.
notebook-not-the-answer = Säännöt sallivat tämän, mutta se ei ole oikea vastaus. Katso korttejasi uudelleen tai pyydä vihje.
picture-sheet-after = Pöytäkirja jaon jälkeen
notebook-link-too-long = Oppitunti on liian pitkä linkiksi, joten jaa se tiedostona.

## The teachers' page

notebooks-title = Työkirjat
notebooks-about = Työkirjat opettavat säännöt tarinana sekä Pythonia ja todennäköisyyksiä pelien avulla.
notebooks-elsewhere = Saat ne auki komennolla ”korttikoulu lab” koneella, johon Korttikoulu on asennettu.
notebooks-in-lab = Kaikki työkirjat JupyterLabissa
notebooks-1-pidro = Pidro yhdessä jaossa
notebooks-2-preferenssi = Preferenssi yhdessä jaossa
notebooks-3-scoring = Preferenssin pistelasku
notebooks-5-own-exercise = Tee oma tehtävä

## Plots

plot-deals = Jakoja
plot-share = Osuus
plot-guess = Arvauksesi
plot-exact = Laskettu
plot-simulated = Kokeiltu
plot-left-trumps = Valtteja vasemmalla
plot-keko = Oma kekosi
plot-result = Tulos
plot-you = Sinä
plot-opponent = Yksi vastustaja
plot-points = Parisi pisteet
plot-bid = Huuto
plot-made = Onnistuneiden osuus
plot-lead = Johto, pistettä jakoa kohti
plot-races = Kisoja

## A learner's errors

func-run-above = Suorita ne valitsemalla { $code }. Kun Python käynnistyy uudelleen, se unohtaa kaiken, vaikka vanhat tulokset näkyvät yhä.
func-only-text = Arvo on pelkkää tekstiä, joten sillä ei ole ominaisuuksia .rank, .suit ja .height. Myös maan kirjain on tekstiä. Kortteja saat näin: { $code }.
func-comma = Monikkoa käytetään lukuna. Kirjoititko desimaalipilkun? Pythonissa tarvitaan piste: 33.5.
func-arguments = Funktio sai sulkeissaan liian vähän tai liian monta arvoa.
func-quoted = Jätä lainausmerkit pois. Ne tekevät arvosta tekstiä.
func-outside = Funktiosi käyttää muuttujaa { $name }, joka tulee funktion ulkopuolelta. Kokeiltava tapaus tulee vain parametreissa: { $code }.
