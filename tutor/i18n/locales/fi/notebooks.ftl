## Still pictures

picture-trick = Tikki
picture-last-trick = Edellinen tikki
picture-calls = Puheet
picture-won = Tikin voitti: { $who }.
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
