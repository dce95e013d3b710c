## Pidro

rule-pidro-1 = Pidro spelas av fyra spelare i två par, med 52 kort.
rule-pidro-2 = Medspelare sitter mitt emot varandra. Allt går medsols. Första givaren lottas, och sedan ger ni i tur och ordning.
rule-pidro-3 = Alla får nio kort var, tre åt gången.
rule-pidro-4 = Spelaren till vänster om givaren bjuder först. Ett bud är 6–14 poäng och måste vara högre än det förra.
rule-pidro-5 = Var och en bjuder eller passar en gång, givaren sist. Du får bjuda över din medspelare.
rule-pidro-6 = Du kan bjuda 28. Då måste ditt par ta alla 14 poäng.
rule-pidro-7 = Vem som helst får bjuda 28 på sin tur, och inget bud är högre. 15–27 är inga bud. Budet ger +28 eller −28 poäng.
rule-pidro-8 = Om de tre andra passar måste givaren bjuda 6.
rule-pidro-9 = En givare som måste bjuda får också bjuda mer än 6.
rule-pidro-10 = Den som bjöd högst väljer trumf utifrån sina nio första kort. Vilken sort som helst går bra.
rule-pidro-11 = Trumf är alla kort i trumfsorten samt fel pidro: den andra röda femman vid röd trumf, den andra svarta vid svart. Ordningen är A K Q J 10 9 8 7 6 5, fel pidro, 4 3 2.
rule-pidro-12 = Givaren delar ut fyra tilläggskort var, först åt sig själv. Då är hela leken utdelad.
rule-pidro-13 = Du behåller sex kort, bland dem all din trumf. Har du fler än sex trumf dödar du de extra öppet. Poängkort får inte dödas.
rule-pidro-14 = Kort som inte är trumf sakas med baksidan upp.
rule-pidro-15 = Den som bjöd högst spelar ut. Bara trumf spelas. Högsta kortet tar sticket och poängen, och vinnaren spelar ut till nästa stick.
rule-pidro-16 = Du behöver inte slå korten på bordet.
rule-pidro-17 = När det är din tur och du saknar trumf visar du dina kort och är kall, alltså ute.
rule-pidro-18 = Visa först på din tur att du är kall. Ditt utspel går då vidare medsols. Den som ensam har trumf kvar tar ett stick med varje trumf.
rule-pidro-19 = A, J, 10 och 2 i trumf ger 1 poäng var och de två trumffemmorna 5 var, totalt 14. Tvåans poäng går till paret som spelade den.
rule-pidro-20 = Om budet håller får paret alla poäng det tog. Annars får det bara budet som minuspoäng. Försvararna får alltid sina poäng.
rule-pidro-21 = Paret som först når { $target } poäng vinner matchen.
rule-pidro-22 = Ett par med minst { $target } poäng efter en giv vinner, också som försvarare. Når båda paren dit vinner paret som bjöd. Summan kan vara negativ.
rule-pidro-t1 = Med turneringsregler sakar alla först allt utom trumf. De andra får påfyllning till sex kort, och givaren tar resten av leken.
rule-pidro-t2 = Med turneringsregler kan man inte bjuda 28.
rule-pidro-t3 = Med turneringsregler får givaren bjuda 14 över 14. Om budet håller ger det 14 poäng, annars kostar det 28.

## Preferenssi

rule-preferenssi-1 = Tre spelare spelar med 32 kort, från sjua till äss. Var och en får tio kort, och två blir talong.
rule-preferenssi-2 = Allt går medsols, också turen att ge. Förhand sitter till vänster om givaren och bjuder först.
rule-preferenssi-3 = Buden stiger med antalet stick. Vid samma antal är ordningen ♠ ♣ ♦ ♥ och sang. Misär kommer efter sjubuden, misär utan talong efter åttabuden.
rule-preferenssi-4 = Det högsta budet är preferans: tio stick utan trumf.
rule-preferenssi-5 = Ett bud måste vara högre än det förra, och du får hoppa. Pass är slutgiltigt. Budgivningen slutar när bara en budgivare är kvar eller alla har passat.
rule-preferenssi-6 = Misär måste vara ditt första bud. Har du bjudit misär kan du bara passa eller höja till misär utan talong.
rule-preferenssi-7 = Förhand kan säga ”här” och ta över en annans bud.
rule-preferenssi-8 = Bara förhand får säga ”här”, bara på ett stickbud och inte efter att ha passat. Den som bjöd måste då höja eller passa.
rule-preferenssi-9 = Spelföraren tar upp talongen och sakar två valfria kort utan att visa dem.
rule-preferenssi-10 =
    { $talon_shown ->
        [yes] Talongen visas för alla när spelföraren tar upp den.
       *[no] De andra får inte se talongen.
    }
rule-preferenssi-11 = Spelföraren väljer kontrakt: sitt eget bud eller ett högre stickbud. Misär förblir misär. I misär utan talong rörs talongen inte.
rule-preferenssi-12 = Varje försvarare vistar eller passar. Om båda passar vinner spelföraren utan spel.
rule-preferenssi-13 = Försvararen till vänster om spelföraren väljer först. Också den som passar spelar, med dolda kort. Ingen vistar mot misär.
rule-preferenssi-14 = Förhand spelar ut till första sticket, vem som än är spelförare. Den som tar ett stick spelar ut till nästa.
rule-preferenssi-15 = Följ färg. Kan du inte, spela trumf om du har. Du behöver inte sticka över.
rule-preferenssi-16 = Högsta trumfen tar sticket. Spelas ingen trumf vinner högsta kortet i den utspelade färgen.
rule-preferenssi-17 = I misär lovar spelföraren noll stick, och trumf finns inte. Försvararna visar sina kort genast, eller efter utspelet om spelföraren spelar ut.
rule-preferenssi-18 = Om alla passar blir det allpass: alla försöker undvika stick.
rule-preferenssi-19 = I allpass finns ingen trumf, och talongen används inte.
rule-preferenssi-20 = Ett klarat kontrakt ger sitt värde i spelförarens pulja: 2 poäng för sex lovade stick, 4 för sju, 6 för åtta, 8 för nio och 10 för tio. Överstick ger inget extra.
rule-preferenssi-21 = Om spelföraren går bet skrivs kontraktets värde i hens berg för varje stick som fattas.
rule-preferenssi-22 = En vistare får kontraktets värde i vistpoäng mot spelföraren för varje stick, även om de är för få.
rule-preferenssi-23 = En ensam vistare räknar också den andra försvararens stick. Två vistare räknar bara sina egna.
rule-preferenssi-24 = Om spelföraren går bet får försvararna vistpoäng också för sticken som hen saknar.
rule-preferenssi-25 = Båda försvararna får värdet som tröstpoäng för varje stick som spelföraren saknar, även den som passade.
rule-preferenssi-26 = Vistarna får bergpoäng om försvaret tar för få stick. Mot ett kontrakt på sex stick behövs fyra, mot sju stick två och mot högre kontrakt ett.
rule-preferenssi-27 =
    En ensam vistare betalar värdet för varje stick som försvaret saknar. Av två vistare betalar den som inte tog sin hälft{ $short_whister ->
        [own-half] , och då för allt som fattas i hälften
       *[capped] , men högst för det som försvaret saknar
    }. Mot åtta stick eller fler betalar { $high_whister ->
        [both] båda vistarna
       *[second] den som vistade sist
    }.
rule-preferenssi-28 = En lyckad misär ger 10 poäng i puljan. Annars ger varje stick 10 i berget. Inga vistpoäng skrivs.
rule-preferenssi-29 =
    I allpass ger varje stick { $all_pass_trick } poäng i berget.{ $bonus ->
        [yes] { " " }Den som inte tar något stick får { $clean_all_pass_bonus } poäng i puljan.
       *[no] { "" }
    }
rule-preferenssi-30 = Spelet slutar när alla har { $pulja_target } poäng i puljan.
rule-preferenssi-31 = Poäng som inte ryms i din pulja går som hjälp till den största som har plats, vid lika åt vänster. Du skriver 10 vistpoäng per poäng mot mottagaren. Är alla puljor fulla dras resten från ditt berg.
rule-preferenssi-32 = Sluträkningens steg 1: dra av det minsta berget från varje berg.
rule-preferenssi-33 = Sluträkningens steg 2: andelen är berget gånger 10, delat med antalet spelare.
rule-preferenssi-34 = Andelen avrundas till närmaste heltal, halvor uppåt.
rule-preferenssi-35 = Sluträkningens steg 3: lägg motståndarens andel till dina vistpoäng mot den spelaren.
rule-preferenssi-36 = Sluträkningens steg 4: dra varje motståndares vistpoäng mot dig från dina mot hen. Ditt resultat är skillnadernas summa. Resultatens summa är noll.
rule-preferenssi-37 = Puljan räknas inte med i sluträkningen.
