## The solver

solve-pidro = Med öppna kort tar paret som bjöd { $value } poäng.
solve-preferenssi = Med öppna kort tar spelföraren { $value } stick.
solve-best = Bäst: { CARDS($cards) }.
solve-not-in-play = Spelet med korten har inte börjat, så det finns inget att lösa.
solve-all-pass = I allpass spelar alla tre för sig själva, så det finns inget entydigt resultat.
record-refused = Draget { $move } bryter mot reglerna. { $reason }

## Playing

decimal = { $whole },{ $tenths }
play = Spela mot datorn
play-title = { $game }: spela
new-game = Nytt spel
your-games = Dina spel
choose-level = Hurdana motståndare?
choose-seat = Din plats vid bordet
bot-gentle = Snälla
bot-strong = Starka
deal-cards = Dela ut korten
deal-title = { $game }, giv { $deal }
others-move = Det är de andras tur.
take-back = Ångra
deal-again = Spela om given
next-deal = Nästa giv
aids = Hjälpmedel
aid-warn = Varna för ett dyrt drag
aid-open = Visa allas kort
aid-score = Jag räknar poängen själv först
skip-scoring = Hoppa över
warning = Är du säker?
go-on = Spela ändå
rethink = Välj om
share-deal = Dela given med andra
deal-link = Länk
deal-record = Protokoll
match-won = Ni vann matchen!
match-lost = Motståndarna vann matchen.
game-ended = Spelet är slut. Se hur resultatet räknas ut.
game-result = Spelets resultat
review = Tränarens omdöme
review-thinking = Tränaren går igenom dina drag…
try-from-here = Försök igen härifrån
all-tricks = Alla stick
back-to-score = Tillbaka till poängen
outlook = Resultatet om resten spelas på bästa sätt
outlook-pidro = Era poäng
outlook-preferenssi = Spelförarens stick
problems = Problem
problems-intro = Alla kort syns, och de andra gör inga fel.
grade-easy = Lätta
grade-medium = Medelsvåra
grade-hard = Svåra
problem-number = Problem { $number }
problem-kovalevskaya = Kovalevskajas misär
problem-points = **Ta { $count } poäng med din medspelare.**
problem-take = Du är spelförare. **Ta { $count } stick.**
problem-defend = Du försvarar. **Ta { $count } stick ihop med den andra försvararen.**
problem-clean = Du spelar misär. **Ta inga stick.**
problem-force = Du försvarar mot misär. **Tvinga spelföraren att ta ett stick.**
problem-on-track = Med det kortet kan du nå målet.
problem-off-track = Men nu kan du inte längre nå målet. Ångra ett tidigare drag.
problem-solved = Problemet är löst.
problem-slip = Målet gick förlorat i stick { $trick }, när du spelade { CARD($card) }.
next-problem = Nästa problem
miss-best-play = Ett annat kort ger ett bättre resultat.
discard-plain = Saka åt mig

## Figures

show-numbers = Visa siffrorna
numbers-sampled = Tränaren delade ut de dolda korten på { $count } sätt som passar det du har sett, och spelade varje giv till slut.
numbers-every = Tränaren spelade given till slut på alla sätt som de dolda korten kan ligga på.
numbers-whole-score = Den sista kolumnen räknar givens hela resultat, för båda sidorna.
numbers-for-the-game = Spelet är snart slut, så chansen att vinna det räknas också in i siffrorna.
numbers-caption = I medeltal
numbers-move = Val
numbers-points = Era poäng
numbers-tricks = Dina stick
numbers-defences-tricks = Försvarets stick
numbers-declarers-tricks = Spelförarens stick
numbers-loss-points = Poäng sämre än det bästa
numbers-loss-whists = Vistpoäng sämre än det bästa
odds-how-often =
    { $count ->
        [0] nästan aldrig
        [10] nästan alltid
       *[other] i ungefär { $count } av 10 givar
    }
odds-pidro = Med { SUIT($suit) } som trumf håller budet { $bid } { odds-how-often }.
odds-auction = Om du får talongen lyckas ditt kontrakt { odds-how-often }.
odds-contract = Mot bästa försvar lyckas { BID($bid) } { odds-how-often }.
odds-quota =
    Försvaret tar { $quota ->
        [one] sitt stick
       *[other] sina { $quota } stick
    } { odds-how-often }.
the-call = ”{ BID($call) }”
price-points = ungefär { $count } poäng
price-whists = ungefär { $count } vistpoäng
price-under-one-points = mindre än en poäng
price-under-one-whists = mindre än en vistpoäng

## Warnings and the review

coach-would-choose = Tränaren skulle välja { $better }: { $reason }
coach-would-choose-this = Tränaren skulle välja { $better }.
equal-call = Det är jämnt: { $other } verkar ungefär lika bra.
fault-need-not-beat = Det här kortet slår { CARD($over) }, fast du har ett kort som inte gör det.
fault-high-card-wasted = Det här kortet slår inte { CARD($over) }, och du kan lägga { CARD($kept) } i stället.
warning-cost = I medeltal förlorar du { $price } på det valet.
claim-refused = Påståendet håller inte, för det är inte säkert att alla återstående stick går så. Spela vidare.
review-good = bra
review-inaccuracy = en liten miss
review-mistake = ett misstag
review-unlucky = otur
review-heading = { $place }: { $move } – { $verdict }
review-bid = Budgivning
review-suit = Trumf
review-discard = Sakat kort
review-contract = Kontrakt
review-whist = Vist
review-count = Bra val: { $good } av { $count }.
review-no-choices = I den här given hade du inget att välja.
review-other-moves = Dina andra val
review-better = Utifrån vad du såg var { $better } { $price } bättre.
review-never-worse = I de givar som tränaren prövade var { $better } aldrig sämre och ibland bättre.
review-close = Tränaren hittade inget val som var klart bättre.
review-unlucky-points = Utifrån vad du såg var inget kort bättre. Korten råkade ligga så att { $better } hade gett { $count } poäng mer.
review-unlucky-tricks = Utifrån vad du såg var inget kort bättre. Korten råkade ligga så att { $better } var { $count } stick bättre.
review-unlucky-call = Utifrån vad du såg var inget val bättre. Korten råkade ligga så att det inte kunde lyckas mot bästa spel.
review-kept = Du kan öva på dina misstag senare, i spelmenyn.
review-no-seat = Platserna i det här spelet är 0–{ $last }.
mark-meant = nämns i tipset

## Own mistakes

own-mistakes = Dina egna misstag
own-mistakes-left = Öva på dina misstag ({ $count } kvar)
own-mistakes-none = Du har inga misstag att öva på. Tränarens omdöme samlar dem från de givar du spelar.
own-mistake-task = Här valde du tidigare { $move }. **Hitta ett bättre val.**
own-mistake-comes-back = Du fick hjälp, så den här uppgiften kommer tillbaka.

## At the table

show-sheet = Poängställningen
claim-all = Säg att resten av sticken är dina
claim-none = Säg att du inte tar fler stick
claim-accepted = Påståendet kontrollerades och stämmer. De sista korten spelades åt dig.
claim-offered-all = Spelföraren säger sig ta resten av sticken. Påståendet är kontrollerat och stämmer.
claim-offered-none = Spelföraren säger sig inte ta fler stick. Påståendet är kontrollerat och stämmer.
claim-agree = Gå till poängen
deal-me = Eller börja med en hand att öva på:
deal-me-bid = En hand att bjuda på
deal-me-declare = En hand för en spelförare
deal-me-whist = En hand att vista med
deal-me-misere = En misärhand
shared-title = { $game }: en delad giv
shared-intro = Någon har delat den här given med dig. Spela samma kort och jämför era resultat efteråt.
shared-position = Någon har delat den här given med dig. Spela vidare där hen slutade.
shared-results = Samma kort, två resultat
shared-you = Du
shared-sender = Avsändaren
shared-result-points = Poängskillnad mot motståndarna
shared-result-whists = Resultat i vistpoäng
shared-better = Det gick bättre för dig än för avsändaren.
shared-worse = Den här gången gick det bättre för avsändaren.
shared-level = Det gick lika bra för dig som för avsändaren.
shared-how = Så spelade avsändaren
shared-your-seat = Här är ”du” avsändaren, som satt på din plats.
