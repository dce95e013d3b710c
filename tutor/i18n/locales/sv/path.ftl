phases = Givens skeden
phase-pidro-deal = Giv
phase-pidro-bid = Bud
phase-pidro-suit = Trumf
phase-pidro-discard = Sex kort
phase-pidro-play = Stick
phase-pidro-over = Poäng
phase-preferenssi-deal = Giv
phase-preferenssi-bid = Bud
phase-preferenssi-discard = Talong
phase-preferenssi-whist = Vist
phase-preferenssi-play = Stick
phase-preferenssi-over = Poäng
part-preferenssi-1 = Grundkursen, del { $part }: att spela en giv
part-preferenssi-2 = Grundkursen, del { $part }: givens poäng
part-preferenssi-3 = Grundkursen, del { $part }: hela spelet
course-tests = Är du redo för riktiga kort?
core-done = Grundkursen: { $done }/{ $total } lektioner
test-not-passed = Bordsprovet är inte klarat ännu.
mastered-count = Du behärskar { $count } { $count ->
        [one] moment
       *[other] moment
    }.
due-count = { $count } { $count ->
        [one] regel
       *[other] regler
    } ska repeteras.
mastered-title = det här behärskar du
due-title = regler att repetera
review-left = { $count } { $count ->
        [one] regel
       *[other] regler
    } återstår att repetera. Det kräver minst { $answers } { $answers ->
        [one] rätt svar
       *[other] rätta svar
    }.
review-cleared = Ingen regel återstår att repetera.
lesson-marks = { $all ->
        [yes] Du har tre stjärnor på alla uppgifter. Bra jobbat!
       *[no] Du har tre stjärnor på { $count } av { $total } uppgifter. Gör om en uppgift för att få fler.
    }
part-finished = Det här var sista lektionen i del { $part }.
core-finished = Det här var grundkursens sista lektion. Bordsprovet visar om du kan spela med riktiga kort.
guide-over-plain = Given är slut.
guide-spare-chosen = Du behåller sex kort. De färdigt valda korten är inte trumf. **Saka dem.**
guide-choose-discards = Du har { $count } kort för mycket. **Välj vad du sakar.**
discard-chosen = Saka
discard-count = Välj exakt { $wanted } kort. Du har valt { $count }.
answer-discards = De markerade korten går bra att saka.
aim-take = Ta så många stick du kan.
tone-doubt = Är du säker?
do-it-anyway = Gör så ändå
choose-again = Välj på nytt
play-again = Spela om given
doubt-weak-hand = Du har ingen sort med både äss och annan trumf. Om budet { $bid } inte håller förlorar ditt par { $bid } poäng.
doubt-high-bid = Din bästa trumf vore { CARDS($cards) }. Med de korten kan man oftast bjuda högst { $limit }. Om budet { $bid } inte håller förlorar ditt par { $bid } poäng.
doubt-suit = Med { SUIT($suit) } som trumf har du { CARDS($named) }. Med { SUIT($best) } skulle du ha { CARDS($cards) }.
doubt-no-trumps = Med { SUIT($suit) } som trumf har du ingen trumf alls. Med { SUIT($best) } skulle du ha { CARDS($cards) }.
doubt-tricks = { BID($bid) } lovar { $wanted } stick. Dina höga kort och långa färger ger ungefär { $count } stick.
doubt-misere = Misär lovar att du inte tar något stick. De här korten är för höga för det: { CARDS($cards) }.
doubt-whist = Du har inget äss och ingen trumf som säkert vinner. Om du vistar måste försvaret ta { $count } stick.
doubt-ace = { CARD($card) } är högsta kortet i sin färg och tar oftast ett stick.
doubt-long-suit = { CARD($card) } hör till din längsta färg. Om den blir trumf tar också de låga korten ofta stick.
went-points = Du och Pia tog { $count } av { $total } poäng.
went-tricks = Du tog { $count } av { $total } stick.
went-pidro = { $ours ->
        [yes] Ditt par
       *[no] Motståndarna
    } bjöd { $bid } och tog { $taken } poäng. Budet { $made ->
        [yes] höll
       *[no] höll inte
    }.
went-all-pass = Alla passade, och du tog { $count } stick.
went-walkover = Ingen vistade, så { $who } klarade { BID($bid) } utan spel.
went-contract = { $who } spelade { BID($bid) } och tog { $count } stick. Kontraktet { $made ->
        [yes] höll
       *[no] höll inte
    }.
went-defence = Försvaret behövde { $quota } stick och tog { $count }.
went-short = Följer du tipsen får du ett bättre resultat med de här korten.
went-rash = Du fortsatte trots { $count ->
        [one] en varning
       *[other] { $count } varningar
    }.
went-refused = Du försökte med { $count ->
        [one] ett otillåtet drag
       *[other] { $count } otillåtna drag
    }.
went-hinted = Du använde många tips. Försök med färre.
trump-card = { CARD($card) }, trumf
close = Stäng
picture = Ett exempel
seating = Spelarna runt bordet. Turen går medsols: från dig till Ville, som sitter till vänster.
value = Värde
reading-title = Läshjälp
reading-large = Större text
reading-spaced = Glesare text
reading-hollow = Rita hjärter och ruter ihåliga
reading-aloud = Läs upp texten
reading-again = Läs upp igen
reading-no-voice = Den här enheten har ingen egen svensk röst. Du kan lägga till en i enhetens inställningar.
reading-close = Stäng
doubt-pidro-pass = Din bästa trumf vore { CARDS($cards) }. Med de korten kan man oftast bjuda { $limit }.
doubt-preferenssi-pass = Dina höga kort och långa färger ger ungefär { $count } stick. Det räcker till ett bud.
