## The solver

solve-pidro = Med öppna kort tar paret som bjöd { $value } poäng.
solve-preferenssi = Med öppna kort tar spelföraren { $value } stick.
solve-best = Bäst: { CARDS($cards) }.
solve-not-in-play = Spelet med korten har inte börjat, så det finns inget att lösa.
solve-all-pass = I allpass spelar alla tre för sig själva, så det finns inget entydigt resultat.
record-refused = Draget { $move } bryter mot reglerna. { $reason }

## The strong bot's reasons

decimal = { $whole },{ $tenths }
unit-points = poäng åt ditt par
unit-tricks = stick åt din sida
unit-avoided = stick åt dig
unit-forced = stick åt spelföraren
why-average = Det kortet ger i medeltal { $own } { $unit }. Med { CARD($card) } blir medeltalet { $other }.
why-safer = När datorn provspelade gav det kortet bättre resultat än { CARD($card) }.
why-only-call = Något annat får du inte säga nu.
why-suit-makes = Med { SUIT($suit) } som trumf håller budet { $bid } ungefär { $count } { $count ->
        [one] gång
       *[other] gånger
    } av tio.
why-bid-fails = Din bästa sort är { SUIT($suit) }. Budet { $bid } skulle hålla ungefär { $count } { $count ->
        [one] gång
       *[other] gånger
    } av tio, och det lönar sig inte.
why-contract-makes = { BID($bid) } lyckas ungefär { $count } { $count ->
        [one] gång
       *[other] gånger
    } av tio.
why-contract-fails = Ditt bästa kontrakt vore { BID($bid) }. Det skulle lyckas ungefär { $count } { $count ->
        [one] gång
       *[other] gånger
    } av tio, och det lönar sig inte.
why-discard-for = Utan det kortet lyckas { BID($bid) } ungefär { $count } { $count ->
        [one] gång
       *[other] gånger
    } av tio.
why-quota-met = Försvaret ska ta { $quota } stick och klarar det ungefär { $count } { $count ->
        [one] gång
       *[other] gånger
    } av tio.
play = Spela mot datorn
play-title = { $game }: spela
new-game = Nytt spel
your-games = Dina spel
choose-level = Hurdana motståndare?
choose-seat = Din plats vid bordet
bot-gentle = Snälla
bot-strong = Starka
deal-cards = Dela ut korten
deal-title = { $game }, giv { $deal }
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
warning-pidro = { CARD($card) } kostar i medeltal { $cost } poäng.
warning-preferenssi = { CARD($card) } kostar i medeltal { $cost } stick.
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
review-clean = Tränaren hittade inget dyrt drag.
review-mistake = ett misstag
review-unlucky = otur
review-mistake-pidro = Du valde { CARD($card) }. Utifrån vad du såg var { CARD($better) } ungefär { $cost } poäng bättre.
review-mistake-preferenssi = Du valde { CARD($card) }. Utifrån vad du såg var { CARD($better) } ungefär { $cost } stick bättre.
review-unlucky-pidro = { CARD($card) } var ett vettigt val. Korten råkade bara ligga så att { CARD($better) } var { $cost } poäng bättre.
review-unlucky-preferenssi = { CARD($card) } var ett vettigt val. Korten råkade bara ligga så att { CARD($better) } var { $cost } stick bättre.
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
warning-call =
    Med ”{ BID($call) }” lyckas du ungefär { $count } { $count ->
        [one] gång
       *[other] gånger
    } av tio.
review-calls = Före spelet
review-better-call = ”{ BID($call) }” hade varit bättre.
