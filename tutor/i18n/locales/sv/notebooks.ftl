## Still pictures

picture-trick = Stick
picture-last-trick = Senaste stick
picture-calls = Bud
picture-won = Sticket gick till: { $who }.
picture-turn = I tur: { $who }.
picture-over = Given är slut.
notebook-run-me = Kör cellen för att pröva.
notebook-not-over = Given är inte slut, så den har inga poäng ännu.

## Sliders

slider-wanted = Bra kort
slider-missing = Saknade
slider-held = Trumf på hand
slider-deals = Givar
slider-seed = Blandning
slider-bid = Bud
slider-taken = Taget

## Odds

odds-exact = Beräknat
odds-simulated = Prövat
odds-talon = Bra kort i talongen när { $count } duger
odds-split = Färgens kort hos vänstra motspelaren när du saknar { $count }
odds-dealt = Trumf bland nio kort
odds-extra = Trumf bland tilläggskorten när du redan har { $count }
odds-two = Får ert par tvåan? (0 = nej, 1 = ja)
odds-trend = Den prövade andelen (heldragen linje) slutar på { $share }. Den beräknade (streckad) är { $exact }.
