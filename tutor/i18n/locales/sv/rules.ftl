## Pidro

rule-pidro-1 = Pidro spelas av fyra spelare i två par, med 52 kort.
rule-pidro-2 = Medspelare sitter mitt emot varandra. Allt går medsols. Första givaren lottas, och sedan går given åt vänster.
rule-pidro-3 = Alla får nio kort, tre åt gången.
rule-pidro-4 = Spelaren till vänster om givaren bjuder först. Ett bud är 6–14 och måste vara högre än det förra.
rule-pidro-5 = Alla får en tur, givaren sist. Du får passa, och du får bjuda över din medspelare.
rule-pidro-6 = Du kan bjuda 28. Då måste ditt par ta alla 14 poäng.
rule-pidro-7 = Vem som helst får bjuda 28 på sin tur, och inget går över det. 15–27 är inga bud. Resultatet blir +28 eller −28.
rule-pidro-8 = Om tre passar måste givaren bjuda 6.
rule-pidro-9 = En givare som måste bjuda får också bjuda mer än 6.
rule-pidro-10 = Den som bjöd högst väljer trumf utifrån sina nio första kort. Vilken sort som helst går bra.
rule-pidro-11 = Trumf är alla kort i trumfsorten och fel pidro, alltså den andra röda eller svarta femman. Ordningen är A K Q J 10 9 8 7 6 5, fel pidro, 4 3 2.
rule-pidro-12 = Givaren ger alla fyra tilläggskort, först sig själv. Då är hela leken utdelad.
rule-pidro-13 = Du behåller sex kort, och all trumf ska med. Har du fler än sex trumf dödar du de extra, öppet. Poängkort får inte dödas.
rule-pidro-14 = Kort som inte är trumf sakas med baksidan upp.
rule-pidro-15 = Den som bjöd högst spelar ut. Bara trumf spelas. Högsta kortet tar sticket och poängen, och vinnaren spelar ut nästa gång.
rule-pidro-16 = Du behöver inte sticka över.
rule-pidro-17 = När din trumf är slut visar du resten av korten och är kall, alltså ute.
rule-pidro-18 = Att trumfen är slut visar du först på din tur. Ett utspel går då vidare medsols. Den sista spelaren tar ett stick med varje trumf.
rule-pidro-19 = A, J, 10 och 2 i trumf ger en poäng var, och femmorna fem var. Sammanlagt 14. Tvåans poäng går till paret som spelade den.
rule-pidro-20 = Håller budet får paret alla poäng det tog. Annars får paret bara budet som minus. Motståndarna får alltid sina poäng.
rule-pidro-21 = Paret som först når { $target } poäng vinner matchen.
rule-pidro-22 = Ett par som har minst { $target } efter en giv vinner, också utan budet. Når båda paren gränsen vinner paret som bjöd. Summan kan vara negativ.
rule-pidro-t1 = Med turneringsregler sakar alla först allt utom trumf. De andra får påfyllning till sex kort, och givaren tar resten av leken.
rule-pidro-t2 = Med turneringsregler kan man inte bjuda 28.
rule-pidro-t3 = Med turneringsregler får givaren bjuda 14 över 14. Håller budet ger det 14, annars kostar det 28.

## Preferenssi

rule-preferenssi-1 = Tre spelare och 32 kort, från sjua till äss. Alla får tio kort. Två blir kvar som talong.
rule-preferenssi-2 = Allt går medsols. Förhand sitter till vänster om givaren och bjuder först. Given går åt vänster.
rule-preferenssi-3 = Buden stiger med antalet stick. Vid samma antal är ordningen ♠ ♣ ♦ ♥ och sang. Misär kommer efter sjubuden, misär utan talong efter åttabuden.
rule-preferenssi-4 = Det högsta budet är preferans: tio stick utan trumf.
rule-preferenssi-5 = Ett bud måste vara högre än det förra, och du får hoppa. Pass är slutgiltigt. Budgivningen slutar när bara högsta budet är kvar eller alla har passat.
rule-preferenssi-6 = Misär får du bjuda bara på din första tur. Efter det kan du bara passa eller höja till misär utan talong.
rule-preferenssi-7 = Förhand kan säga ”här” och ta över en annans bud.
rule-preferenssi-8 = Bara en förhand som inte har passat får säga ”här”, och bara på ett stickbud. Den andra måste då höja eller passa.
rule-preferenssi-9 = Spelföraren tar upp talongen och sakar två valfria kort utan att visa dem.
rule-preferenssi-10 =
    { $talon_shown ->
        [yes] Talongen visas för alla när spelföraren tar upp den.
       *[no] De andra får inte se talongen.
    }
rule-preferenssi-11 = Spelföraren väljer kontrakt: sitt eget bud eller ett högre stickbud. Misär förblir misär. I misär utan talong rörs talongen inte.
rule-preferenssi-12 = Varje försvarare vistar eller passar. Om båda passar vinner spelföraren utan spel.
rule-preferenssi-13 = Spelaren till vänster om spelföraren väljer först. Också den som passar spelar sina egna kort, dolt. Misär vistas inte.
rule-preferenssi-14 = Förhand spelar ut till första sticket, vem som än är spelförare. Den som tar ett stick spelar ut till nästa.
rule-preferenssi-15 = Följ färg. Kan du inte, måste du spela trumf. Du behöver inte sticka över.
rule-preferenssi-16 = Högsta trumfen tar sticket. Utan trumf vinner högsta kortet i den utspelade färgen.
rule-preferenssi-17 = I misär får spelföraren inte ta något stick, och trumf finns inte. Försvararna visar sina kort genast, eller efter utspelet om spelföraren spelar ut.
rule-preferenssi-18 = Om alla passar blir det allpass: alla försöker undvika stick.
rule-preferenssi-19 = I allpass finns ingen trumf, och talongen används inte.
rule-preferenssi-20 = Ett klarat kontrakt ger sitt värde i puljan: 2 för sex stick, 4 för sju, 6 för åtta, 8 för nio och 10 för tio. Överstick ger inget extra.
rule-preferenssi-21 = Om kontraktet går bet får spelföraren värdet i berget för varje stick som fattas.
rule-preferenssi-22 = En vistare skriver värdet mot spelföraren för varje stick, också om sticken är för få.
rule-preferenssi-23 = Den som vistar ensam räknar också den andra försvararens stick. Två vistare räknar var sina.
rule-preferenssi-24 = Om kontraktet går bet får försvararna vistpoäng också för sticken som fattas.
rule-preferenssi-25 = Tröstpoängen är värdet för varje stick som fattas. Båda försvararna får dem, också den som passade.
rule-preferenssi-26 = Vistare får berg om försvaret tar för få stick. Mot sex behövs 4 stick, mot sju 2 och mot högre kontrakt 1.
rule-preferenssi-27 =
    En ensam vistare betalar värdet för varje stick som fattas. Av två vistare betalar den som inte tog sin hälft{ $short_whister ->
        [own-half] , och då för allt som fattas i den
       *[capped] , men högst för det som fattas totalt
    }. Från åtta uppåt betalar { $high_whister ->
        [both] båda vistarna
       *[second] den som vistade sist
    }.
rule-preferenssi-28 = En lyckad misär ger 10 i puljan. Annars ger varje stick 10 i berget. Inga vistpoäng skrivs.
rule-preferenssi-29 =
    I allpass ger varje stick { $all_pass_trick } i berget.{ $bonus ->
        [yes] { " " }Den som inte tar något stick får { $clean_all_pass_bonus } i puljan.
       *[no] { "" }
    }
rule-preferenssi-30 = Spelet slutar när alla har { $pulja_target } i puljan.
rule-preferenssi-31 = Poäng som inte ryms i puljan ges som hjälp till den fullaste öppna puljan. Står det lika går de åt vänster. Hjälparen skriver 10 vistpoäng per poäng mot mottagaren. Är alla fulla dras resten från det egna berget.
rule-preferenssi-32 = Sluträkningens steg 1: dra av det minsta berget från varje berg.
rule-preferenssi-33 = Sluträkningens steg 2: multiplicera varje berg med 10 och dela med antalet spelare.
rule-preferenssi-34 = Andelen avrundas till närmaste heltal, halvor uppåt.
rule-preferenssi-35 = Sluträkningens steg 3: lägg motståndarens andel till dina vistpoäng mot den spelaren.
rule-preferenssi-36 = Sluträkningens steg 4: jämför två spelares vistpoäng mot varandra. Ditt resultat är summan av dina skillnader. Alla resultat blir tillsammans noll.
rule-preferenssi-37 = Puljan räknas inte med i sluträkningen.
