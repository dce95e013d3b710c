## Choosing what to print

paper-title = Utskrifter
paper-intro = Sidorna är i A4, och en svartvit skrivare räcker. Samma nummer ger alltid samma uppgifter. Facit kommer sist.
paper-part-rules = Regelkort
paper-part-dealing = Givarens minneslista
paper-part-scores = Tomt protokoll
paper-part-worksheets = Arbetsblad
paper-part-keys = Facit
paper-variants = Antal olika arbetsblad
paper-print = Skriv ut
paper-download = Spara filen
paper-choose = Välj minst en utskrift.
paper-how = Skriv ut från webbläsarens meny. Välj A4 och enkelsidig utskrift.
paper-file-taken = Det finns redan en fil med det namnet, och det här kommandot har inte gjort den. Välj ett annat namn.
paper-file-unwritable = Filen går inte att skriva. Kontrollera att mappen finns och att du får spara i den.

## Rule cards

paper-hollow = Röda kort ♦ ♥ har ofyllda tecken och svarta kort ♠ ♣ fyllda.
paper-pidro-aim = Två par tävlar om poängkorten. En giv har { $points } poäng, och **matchen går till { $target } poäng**.
paper-trump-order = Trumfkorten från högst till lägst och deras poäng när { SUIT($suit) } är trumf
paper-other-five = **Också fel pidro, den andra röda eller svarta femman, är trumf.**
paper-examples = Två exempel
paper-bidders-score = Till paret som bjöd
paper-defenders-score = Till försvararna
paper-ladder = Buden från lägst till högst
paper-quota = Stick som försvaret behöver
paper-preferenssi-20 = Ett klarat kontrakt ger sitt värde i puljan. Överstick ger inget extra.
paper-preferenssi-26 = Vistarna får bergpoäng om försvaret tar färre stick än tabellen kräver.

## Dealing checklists

paper-tick = Kryssa av i varje giv
paper-before-pidro = Ta en lek med { $pack } kort, utan jokrar. Medspelare sitter mitt emot varandra. Lotta vem som ger först.
paper-deal-nine = **Blanda och ge** { $dealt } kort var, tre åt gången. Börja till vänster. I leken blir { $stock } kort kvar.
paper-deal-bids = **Fråga efter buden** medsols, en gång per spelare. Om de andra passar bjuder du själv minst { $lowest }.
paper-deal-trump = Den som bjöd högst **väljer trumf**. Säg högt vilken femma som är fel pidro.
paper-deal-extra = **Ge tilläggskorten:** { $count } var, först till dig själv. Leken tar slut.
paper-deal-drop = Alla **sakar allt utom trumf**.
paper-deal-refill = **Fyll på de andras händer** till { $kept } kort från vänster, så länge korten räcker. Ta resten själv.
paper-deal-keep = **Alla behåller högst { $kept } kort.** Ingen trumf sakas. Extra trumf dödas öppet, men aldrig poängkort.
paper-deal-play = **Den som bjöd högst spelar ut.** Bara trumf spelas. Tvåan stannar hos paret som spelade den.
paper-deal-count = **Räkna poängen.** De ska bli { $points } sammanlagt.
paper-deal-race = **Skriv upp resultatet.** Om inget par har nått { $target } poäng ger du leken åt vänster.
paper-before-preferenssi = Ni är tre spelare. Använd bara korten från sjua till äss, alltså { $pack } kort. Lotta vem som ger först.
paper-deal-ten = **Blanda och ge** { $dealt } kort var. Lägg { $talon } kort som talong med baksidan upp.
paper-deal-auction = **Budgivningen** börjar till vänster om dig. Om alla passar går ni direkt till spelet och undviker stick.
paper-deal-talon =
    Spelföraren **tar upp talongen** { $shown ->
        [yes] och visar den
       *[no] utan att visa den
    }, och sakar { $talon } kort. I misär utan talong rörs den inte.
paper-deal-contract = Spelföraren **väljer kontrakt**: sitt bud eller ett högre. Misär förblir misär.
paper-deal-whist = Försvararna **vistar eller passar**, först den till vänster om spelföraren. Om båda passar är kontraktet klarat utan spel. Ingen vistar mot misär.
paper-deal-lead = **Förhand spelar ut**, alltså spelaren till vänster om dig, vem som än är spelförare.
paper-deal-tricks = **Räkna sticken.** De ska bli { $tricks } sammanlagt.
paper-deal-pulja = **Skriv upp pulja, berg och vistpoäng.** När alla har { $target } poäng i puljan gör ni sluträkningen. Annars ger du leken åt vänster.

## Score sheets

paper-pidro-sheet = Parens poäng blir { $points } sammanlagt i varje giv. Resultatet är det som skrivs upp, och det kan vara minus. Matchen går till **{ $target }** poäng.
paper-sectors = Var och en har sin egen sektor. Skriv den nya summan efter den förra. **{ $left }** och **{ $right }** är vistpoängen mot grannen till vänster och till höger. Talet i mitten visar när puljan är full.
paper-log = Givar och sluträkning
paper-step-reduced = 1. Berget − det minsta berget
paper-step-share = 2. Andel: × { $times } ÷ { $players }, avrunda
paper-step-claim = 3. Vistpoäng + motståndarens andel
paper-step-balance = 4. Ditt tal − motståndarens tal mot dig
paper-step-result = Resultat: summan av skillnaderna

## Worksheets

paper-worksheet = Arbetsblad { $variant }
paper-key = Facit { $variant }
paper-trick = Sticket hittills
paper-hand = Dina kort
paper-ask-trumps = **Ringa in all trumf.**
paper-ask-point-cards = **Ringa in poängkorten.**
paper-ask-winner = Kortet längst till vänster spelades ut. **Ringa in kortet som vinner.**
paper-ask-legal = Det är din tur. **Ringa in alla kort du får spela.**
paper-ask-open-calls = Det är din tur att bjuda. **Ringa in allt som du får säga.**
paper-ask-order-bids = **Numrera buden** från lägst till högst.
paper-ask-count = Här är givens alla stick. **Hur många poäng fick vardera paret?**
paper-ask-score = { $who } bjöd { $bid } och tog { $taken } poäng. **Hur många poäng får vardera paret?**
paper-ask-deal = { $who } spelar { BID($bid) }. { LIST($whisters) } vistar. Stick: { $tricks }. **Vad skrivs upp?**
paper-ask-settlement = Spelet är slut. **Gör sluträkningen.** Kontrollera till sist att resultaten tillsammans blir noll.
