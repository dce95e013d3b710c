## The drills

drills = Poängövningar
drills-intro = Först ser du ett exempel, sedan fyller du i, sedan räknar du själv. Tre felfria uppgifter i rad räcker.
drill-pidro-count = Räkna parets poäng
drill-pidro-score = Skriv upp en giv
drill-pidro-totals = Till matchens slut
drill-preferenssi-walkover = Ingen vistar
drill-preferenssi-made = Kontraktet klaras
drill-preferenssi-two-whisters = Två vistare
drill-preferenssi-lone-whister = En ensam vistare
drill-preferenssi-failed = Kontraktet går bet
drill-preferenssi-short-whisters = Vistarna tar för få stick
drill-preferenssi-misere = Misärerna
drill-preferenssi-all-pass = Allpass
drill-preferenssi-aid = Hjälp
drill-preferenssi-settlement = Sluträkning för tre
drill-preferenssi-settlement-4 = Sluträkning för fyra
drill-preferenssi-game = Ett kort spel från början till slut
drill-preferenssi-find-error = Hitta felet
drill-start = Öva
drill-weak = Repetera: { $title }
drill-needs-review = repetera
skills-mastered = { $done }/{ $total } sitter
level = Hur mycket hjälp?
level-worked = Exempel
level-half = Fyll i
level-alone = Själv
example-name-0 = Annika
example-name-1 = Mats
example-name-2 = Axel
example-name-3 = Ebba

## Pages of an exercise

page-deal = Skriv upp given
page-deal-of = Giv { $deal }/{ $deals }
page-aid = Puljan svämmar över
page-count = Räkna poängen
page-reduced = Steg 1: minska bergen
page-share = Steg 2: räkna andelarna
page-claim = Steg 3: lägg till andelarna
page-balance = Steg 4: jämför parvis
page-result = Slutresultat
task-deal = Vad skrivs i protokollet? En tom ruta är noll.
task-game-deal = I det här spelet är puljan full vid { $target } poäng. Vad skrivs för given? En tom ruta är noll.
task-aid = Puljan är full vid { $target } poäng. Hur många poäng har varje pulja efter given, och vad får den som hjälper?
task-count = Här är givens alla stick. Hur många poäng tog vardera paret?
task-pidro-score = Hur många poäng får vardera paret?
task-pidro-totals = Skriv givens resultat och de nya summorna. För vinst behövs { $target } poäng.
task-reduced = Dra av det minsta berget från varje berg.
task-share = Gör om de minskade bergen till andelar.
task-claim = Hur många vistpoäng har var och en mot varje motståndare när motståndarens andel är tillagd?
task-balance = Hur många vistpoäng ligger var och en på plus eller minus mot varje motståndare?
task-result = Räkna ihop varje spelares skillnader.
task-worked = Läs exemplet rad för rad.
task-find = En rad är felräknad, och resten bygger på den. **Tryck på raden där felet gjordes.**
task-fix = Felet finns på den markerade raden. **Skriv rätt tal.**
task-find-worked = En rad är felräknad. Så hittar du den: räkna varje rad ur de föregående.
find-not-here = Den raden är rätt räknad ur de föregående. Leta vidare.
find-wrong-fix = Du hittade raden, men talet är ännu fel.
find-should-be = Här stod { $wrong }. Rätt tal är { $right }.
trick-number = Stick { $trick }
column-value = kontraktets värde
column-result = resultat
column-total = summa
column-winner = matchens vinnare
column-pulja-after = pulja efter given
column-keko-off = dras från berget

## Why a line is what it is

line-value = Kontraktet { BID($bid) } har värdet { $amount }.
line-worth = { $amount } p: { $reason }
line-total =
    { $before } { $minus ->
        [yes] −
       *[no] +
    } { $score } = { $amount }.
line-winner =
    { $both ->
        [yes] Båda paren nådde { $target } poäng, så paret som bjöd högst vinner.
       *[no] Bara ett par nådde { $target } poäng.
    }
nothing-no-tricks = Spelaren tog inga stick och får inget straff.
nothing-took-tricks = Bara den som inte tar något stick får poäng i puljan.
nothing-failed = Spelföraren gick bet och får inga poäng i puljan.
nothing-made = Kontraktet klarades, så det blir inget straff.
nothing-misere = I misär skrivs inget för försvararna.
nothing-passed = Här skrivs inget för den som passade.
nothing-quota-met = Försvaret tog tillräckligt många stick tillsammans.
nothing-other-pays = Den andra vistaren betalar för sticken som försvaret saknar.
nothing-aid-pulja = Den här puljan får ingen hjälp.
nothing-aid-whists = Utan hjälp blir det inga vistpoäng.
nothing-aid-keko = Alla poäng rymdes i puljorna.
nothing-no-point-cards = Paret fick inga poängkort.

## Marking

mark-follows = Du räknade rätt ur dina egna tal, så raden godkänns.
mark-should-be = Rätt svar: { $value }.
mark-true-value = Rätt räknat från början: { $value }.
mark-rounded = Avrundat { $value }.
mark-or = Eller: { $slip }
verdict-right = rätt
verdict-follows = godkänt
verdict-wrong = fel
marked-score = { $credited }/{ $lines } rätt
marked-follows =
    Ett fel räknas bara en gång. { $count ->
        [one] En senare rad
       *[other] { $count } senare rader
    } godkändes med dina egna tal.
marked-see-lines = Se på raderna som är märkta med ett kryss.
marked-streak = Felfria i rad: { $count }/3.
marked-mastered = Nu sitter det här!
typo-fix = Se över de markerade rutorna. Det räknas inte som ett fel.
choose-one = Välj ett.
next-example = Ny uppgift
next-half = Pröva själv

## Misconceptions

slip-value-is-tricks = Värdet är inte antalet stick. Sex lovade stick ger värdet 2, sju ger 4, åtta ger 6 och nio ger 8.
slip-one-penalty = Du skrev straffet bara en gång. Det skrivs för varje stick som fattas, och i misär för varje taget stick.
slip-pulja-times-tricks = Du multiplicerade värdet med sticken. I puljan skrivs värdet bara en gång.
slip-pulja-overtricks = Du räknade med översticken. Puljan får bara det lovade kontraktets värde.
slip-walkover-nothing = Också ett kontrakt som klaras utan spel ger sitt värde i puljan.
slip-whists-once = Du skrev värdet bara en gång. Varje stick ger vistpoäng.
slip-passer-dropped = Du glömde den andra försvararens stick. Den som vistar ensam räknar också dem.
slip-consolation-forgotten = Du glömde tröstpoängen. Lägg till värdet för varje stick som spelföraren saknar.
slip-consolation-denied = Också den som passade får tröstpoäng när spelföraren går bet.
slip-fined-though-met = Du straffade en vistare fast försvaret tillsammans tog tillräckligt många stick.
slip-whists-withheld = En vistare som tar för få stick får ändå vistpoäng för de stick hen tog.
slip-fine-forgotten = Försvaret tog för få stick, så vistaren får poäng i berget.
slip-misere-whists = Du skrev vistpoäng för en misär. Ingen vistar mot misär.
slip-all-pass-as-misere = Du räknade som i misär. I allpass kostar ett stick inte 10 poäng.
slip-aid-forgotten = Du glömde hjälpen. Puljan går inte över gränsen, utan resten ges till de andra.
slip-aid-to-emptiest = Du gav hjälpen till den minsta puljan. Den går till den största pulja som har plats.
slip-aid-without-ten = Den som hjälper får 10 vistpoäng för varje poäng hen ger.
slip-least-not-subtracted = Du drog inte av det minsta berget.
slip-pulja-counted = Du räknade med puljan. Den hör inte till sluträkningen.
slip-divided-by-two = Du delade med 2. Dela med antalet spelare, { $players }.
slip-divided-by-three = Du delade med 3. Dela med antalet spelare, { $players }.
slip-ten-forgotten = Du multiplicerade inte berget med 10.
slip-not-divided = Du delade inte med antalet spelare, { $players }.
slip-rounded-down = Du avrundade nedåt. Avrunda till närmaste heltal, halvor uppåt.
slip-own-share = Du lade till spelarens egen andel. Lägg till motståndarens andel i stället.
slip-sides-swapped = Du bytte plats på vänster och höger. Vänstra grannen är nästa spelare medsols.
slip-share-forgotten = Du lade inte till motståndarens andel.
slip-sign-flipped = Tecknet är fel. Den som har fler vistpoäng får plus.
slip-wrong-pair = Du jämförde fel spelare. Jämför samma två spelares poäng mot varandra.
slip-rule-text = Samma fel finns i regeltextens eget exempel: 110 − 50 är 60, inte 70.
slip-other-five-ignored = Du räknade inte med femman som är fel pidro. Den är också trumf och ger 5 poäng.
slip-king-or-queen = Du räknade med kungen eller damen. De ger inga poäng.
slip-two-to-winner = Du gav tvåan till stickets vinnare. Den går till paret som spelade den.
slip-tricks-counted = Du räknade sticken. Räkna poängkorten i dem.
slip-defenders-nothing = Försvararna får alltid de poäng de tog.
slip-only-the-bid = Du skrev bara budet. När budet håller får paret alla poäng det tog.
slip-only-the-shortfall = Du drog bara av poängen som fattades. Hela budet blir minuspoäng.
slip-points-kept = Budet höll inte, så paret får inte behålla poängen.
slip-minus-forgotten = Du glömde minustecknet. Ett bud som inte håller drar av poäng.
