## Still pictures

picture-trick = Stick
picture-last-trick = Senaste stick
picture-calls = Bud
picture-won = Stickets vinnare: { $who }.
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
odds-split = Färgens kort hos vänstra försvararen när du saknar { $count }
odds-dealt = Trumf bland nio kort
odds-extra = Trumf bland tilläggskorten när du redan har { $count }
odds-two = Får ert par tvåan? (0 = nej, 1 = ja)
odds-trend = Den prövade andelen (heldragen linje) slutar på { $share }. Den beräknade (streckad) är { $exact }.

## Tasks and sharing

notebook-reveal = Visa svaret
notebook-goal-or-pick = En uppgift behöver antingen ”goal” eller ”pick”.
notebook-task-unfit = Uppgiften ”{ $value }” passar inte i det här läget, eller så är det inte din tur.
notebook-not-a-game = Bara givar i preferans kan skrivas i protokollet.
notebook-no-aid = En protokolluppgift behöver en walkover som inte ryms i spelförarens pulja.
notebook-game-needs-aid = I det här spelet svämmar en pulja över. Välj givar där ingen hjälp behövs.
notebook-too-many-cards = En hand har högst { $count } kort.
notebook-link = Länk till en kompis
notebook-link-elsewhere = En kompis kan inte öppna en adress på den här datorn. Ladda ner filen och öppna den i Korttikoulu under För läraren → Egen lektion. Där får du en länk.
notebook-earlier-text = Ta tillbaka min tidigare text
notebook-task-impossible = Målet ”{ $value }” går inte att nå i det här läget, hur man än spelar.
notebook-not-the-answer = Reglerna tillåter det, men det är inte svaret. Titta på dina kort igen eller be om ett tips.
picture-sheet-after = Protokollet efter given
notebook-link-too-long = Lektionen är för lång för en länk, så dela filen.

## The teachers' page

notebooks-title = Arbetsböcker
notebooks-about = Arbetsböckerna lär ut reglerna som en berättelse, och Python och sannolikhet med hjälp av spelen.
notebooks-elsewhere = Du öppnar dem med ”korttikoulu lab --lang sv” på en dator där Korttikoulu är installerat.
notebooks-in-lab = Alla arbetsböcker i JupyterLab
notebooks-1-pidro = Pidro i en giv
notebooks-2-preferenssi = Preferans i en giv
notebooks-3-scoring = Poängräkning i preferans
notebooks-5-own-exercise = Gör en egen uppgift

## Plots

plot-deals = Givar
plot-share = Andel
plot-guess = Din gissning
plot-exact = Beräknat
plot-simulated = Prövat
plot-left-trumps = Trumf till vänster
plot-keko = Ditt berg
plot-result = Resultat
plot-you = Du
plot-opponent = En motståndare
plot-points = Ert pars poäng
plot-bid = Bud
plot-made = Andel som håller
plot-lead = Ledning, poäng per giv
plot-races = Tävlingar

## A learner's errors

func-run-above = Kör dem med { $code }. När Python startar om glömmer det allt, även om de gamla resultaten syns.
func-only-text = Värdet är bara text, så det har inte .rank, .suit eller .height. Också bokstaven för en färg är text. Kort gör du så här: { $code }.
func-comma = En tupel används som ett tal. Skrev du ett decimalkomma? Python behöver en punkt: 33.5.
func-arguments = En funktion fick för få eller för många värden inom parentesen.
func-quoted = Ta bort citattecknen. De gör värdet till text.
func-outside = Din funktion använder variabeln { $name }, som kommer utifrån. Fallet som prövas finns bara i parametrarna: { $code }.
