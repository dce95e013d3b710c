## Conventions and their switches

house-convention = Räknesätt
value-finnish = Finskt
value-sochi = Sotji
value-leningrad = Leningrad
house-lone_whist = En ensam vistares vistpoäng
value-greedy = Delas aldrig
value-gentleman = Delas vid bet
value-always-shared = Delas alltid
house-responsibility = Vistarens ansvar
value-full = Fullt
value-half = Halvt
house-half_consolation = Tröstpoäng till en halvvistare
house-failed_check = När en kontrollerad tia går bet skriver försvaret
value-whists = Stick och tröstpoäng
value-consolation = Bara tröstpoäng
value-nothing = Ingenting
house-stalingrad = Båda måste vista sex spader
house-all_pass_growth = Allpass i följd
value-flat = Samma pris
value-arithmetic = Gånger 1, 2, 3
value-geometric = Gånger 1, 2, 4
house-all_pass_cap = Priset stiger till och med allpass nummer (0: ingen gräns)
house-all_pass_amnesty = Amnesti i allpass
house-streak_ends = En följd av allpass bryts av
value-any = Vilken annan giv som helst
value-made = Ett klarat kontrakt
value-whisted = Ett vistat och klarat kontrakt
house-dealer_consolation = Tröstpoäng till givaren
house-dealer_clean_bonus = Pulja till en givare utan stick
house-ask_honours = Fråga efter talongens honnörer
house-needs-convention = Husregeln ”{ $field }” hör till klubbarnas räknesätt. Ange också räknesättet: convention=sochi eller convention=leningrad.

## Score lines

line-doubled = I Leningrad räknas värdet här dubbelt: { $value } × 2 = { $price }. { $line }
line-half-fine = Med halvt ansvar kostar ett stick { $price }, inte { $full }. { $line }
line-in-streak = Det här är allpass nummer { $number } i följden, så poängen räknas { $step } gånger. { $line }
line-all-pass-talon = Givaren betalar för talongens stick: { $tricks } × { $value } = { $amount }.
line-all-pass-amnesty = Amnestin drar av det minsta antalet stick från alla: ({ $tricks } − { $spared }) × { $value } = { $amount }.
line-conceded = Spelföraren gav upp, vilket räknas som tre stick för lite: { $count } × { $value } = { $amount }.
line-half-made = Efter en halvvist klaras { BID($bid) } utan spel. Värdet är { $amount }.
line-half-whist = En halvvistare skriver hälften av sticken som försvaret behöver: { $count } × { $value } = { $amount }.
line-taken-back = Den som passade och tog tillbaka visten räknar alla försvarets stick: { $count } × { $value } = { $amount }.
line-check = När en kontrollerad tia fälls räknar varje försvarare sina egna stick: { $count } × { $value } = { $amount }.
line-shared = Den ensamma vistaren och den som passade delar på försvarets stick: { $count } × { $value } ÷ 2 = { $amount }.
line-dealer-consolation = Också givaren får tröstpoäng för sticken som spelföraren saknar: { $count } × { $value } = { $amount }.
line-honours = Givaren skriver talongens honnörer: { $count } × { $value } = { $amount }.
line-honours-shared = Båda försvararna skriver hälften av talongens honnörer: { $count } × { $value } ÷ 2 = { $amount }.
line-adjustment = Ett straff eller en rättelse som bordet kom överens om.
line-evened = Skillnaden till den största puljan skrivs i berget: ({ $highest } − { $own }) × { $price } = { $amount }.
page-evened = Först: jämna ut puljorna

## A log, and what it may not have

heading-dealer = givare
heading-honours = honnörer
heading-note = anteckning
log-half = halvvist
log-check = kontroll
log-conceded = gav upp
log-correction = rättelse
deal-needs-convention = Halvvist, kontroll, uppgivning och honnörer hör till klubbarnas räknesätt. Välj ett, eller skriv ”convention=sochi” eller ”convention=leningrad” ovanför tabellen.
deal-half-whister = Bara en försvarare kan halvvista, och inte när båda vistar.
deal-half-level = Halvvist gäller bara kontrakt på sex eller sju stick.
deal-check-level = Bara ett kontrakt på tio stick kontrolleras.
deal-misere-conceded = En misär kan inte ges upp.
deal-stalingrad = Med de här reglerna måste båda försvararna vista sex spader.
deal-dealer-plays = Med fyra spelare står givaren över och kan inte vara spelförare, vista eller ta stick mot ett kontrakt.
deal-talon-tricks = I allpass tar talongen högst två stick åt givaren.
deal-talon-out = Med finska regler är talongen inte med i allpass, så givaren tar inga stick. Välj klubbens räknesätt om ni använde ett.
sheet-needs-dealer = Fyra spelare behöver också kolumnen ”givare”. Spelarnas rubriker är nu { LIST($names) }. Ge en kolumn med kommentarer rubriken ”anteckningar”.
sheet-no-dealer = Givaren saknas. Med fyra spelare behövs givaren i varje giv.
sheet-not-played = Efter en halvvist eller uppgivning spelas inte given. Ta bort sticken.
sheet-many-honours = Talongens honnörer räknas högst som { $limit }.
sheet-bad-correction = I en rättelse står spelaren som spelförare. I stället för vistare står ”berg”, ”pulja” eller en motståndare. Beloppet står under spelarens namn.
sheet-convention-unclear = Anger ”{ $value }” räknesättet? Skriv i så fall ”{ $rule }”. Skriv annars ”convention=finnish” på en egen rad.
adjustment-against-self = Ingen skriver vistpoäng mot sig själv. Välj en annan ruta.
adjustment-zero = Skriv beloppet: ett annat heltal än noll. Ett minus drar av poäng.
adjustment-bad-note = En anteckning får ha högst { $limit } tecken.

## A deal in words

summary-half = { $who }: { BID($bid) }, { $other } halvvistade
summary-taken-back = { $who }: { BID($bid) }, { $other } halvvistade, { LIST($whisters) } tog tillbaka visten, stick { $tricks }
summary-check = { $who }: { BID($bid) }, kontrollerad, stick { $tricks }
summary-conceded = { $who }: { BID($bid) }, gav upp
summary-honours = talongens honnörer { $count }
summary-dealer = { $who } gav
all-pass-number = Allpass nummer { $number } i följden
role-conceded = spelförare, gav upp
role-half = halvvist
role-checks = kontrollerar
role-took-back = tog tillbaka visten

## The scorekeeper

for-clubs = För klubbspelare
convention-finnish = De finska reglerna, som lektionerna lär ut. Också fyra kan spela med dem.
convention-sochi = Sotji lägger till halvvist, kontroll av tian, uppgivning och stigande allpass. Fler val finns under ”Husregler”.
convention-leningrad = Leningrad är som Sotji, men berg och vistpoäng räknas dubbelt och ingen hjälp ges. Fler val finns under ”Husregler”.
player-count = Antal spelare
ask-dealer = Vem gav?
ask-declarer-of-four = { $who } gav. Vem var spelförare?
other-dealer = Någon annan gav
entry-half = Halvvist
entry-check = Kontrollerad
entry-conceded = Gav upp
ask-half = Vem halvvistade?
entry-taken-back = { $who }, men { $other } tog tillbaka visten
ask-talon-tricks = Hur många stick tog talongen?
ask-honours = Vilka honnörer fanns i talongen?
honours-0 = Inga av dessa
honours-1 = Ett ess, eller K och Q i samma färg
honours-2 = A och K i samma färg
honours-3 = Två ess
keeper-insert = Lägg till en glömd giv före den här
keeper-inserting = Du lägger till en giv före giv { $deal }.
keeper-filed = Det förra spelet finns kvar under ”Andra spel”.
keeper-convention-waits = Det här spelet räknas som förut. Välj ”Nytt spel” för att byta räknesätt till { $convention }.
keeper-file-is-older = Det här spelet finns redan här, med fler givar än i filen.
keeper-over-total = Puljorna har tillsammans nått målet, så spelet är slut.
free-row = Straff eller rättelse
free-row-how = Skriv in valfritt belopp i en ruta. Ett minus drar av poäng.
free-row-seat = Spelare
free-row-box = Ruta
free-row-amount = Belopp
free-row-note = Anteckning
evening = Datum och säsong
evening-date = Datum
evening-season = Säsong
evening-how = Spel i samma säsong räknas ihop per smeknamn. Ett nytt spel hör till samma säsong.
evening-bad-date = Skriv dag, månad och år, till exempel 24.3.2027.
season-standings = Säsongens ställning
season-unnamed = Spel utan säsongsnamn
season-games = Spel
season-how = { $count } spel, också det som är öppet. Ett oavslutat spel räknas som det står nu.
season-export = Ladda ner säsongen (CSV)
notebook-game-at-club = Ett helt spel kan bli en övning bara för tre spelare med finska regler. Använd explain(), eller gör en övning av en enda giv.

## Drills and questions

drill-preferenssi-four = Fyra vid bordet
drill-preferenssi-sochi = Att räkna Sotji
drill-preferenssi-leningrad = Att räkna Leningrad
slip-dealer-forgotten = Du glömde givaren. Hen står över men får ändå poäng i den här given.
slip-step-forgotten = Du räknade som om det var följdens första allpass. I en följd stiger poängen.
slip-clean-forgotten = Du glömde puljapoängen för noll stick i allpass.
slip-half-whist-whole = Du skrev alla stick som försvaret behöver. En halvvistare får hälften av dem.
slip-conceded-once = Du skrev straffet en gång. Att ge upp räknas som tre stick för lite.
slip-honours-forgotten = Du glömde talongens honnörer.
slip-sharing-forgotten = Du gav den ensamma vistaren alla stick. Här får den som passade hälften.
slip-full-responsibility = Du skrev vistarens hela straff. Med halvt ansvar halveras det.
slip-not-doubled = Du fördubblade inte värdet. I Leningrad räknas det dubbelt i berg och vistpoäng.
slip-pulja-doubled = Du fördubblade också puljan. Puljan får det vanliga värdet, även i Leningrad.
nothing-dealer = Givaren står över och får ingenting här.
nothing-conceded = Efter en uppgivning skrivs bara spelförarens bergpoäng.
nothing-amnesty = Amnestin täcker spelarens alla stick.
nothing-check = En försvarare som kontrollerar behöver inga stick och får ingenting här.
nothing-half = Halvvistaren får ingenting här.
q-evening-out = { $convention }: spelet avbryts här. **{ $who }: hur många poäng läggs i berget när puljorna jämnas ut?**
q-pulja-to-go = { $convention }, med en pulja på { $target }. **Hur många puljapoäng behövs ännu sammanlagt för att spelet ska ta slut?**
q-pulja-to-go-why = Spelet slutar när puljorna har 3 × { $target } poäng sammanlagt: 3 × { $target } − ({ $terms }) = { $amount }.
q-stalingrad = Din klubb spelar med Stalingrad, och kontraktet är sex spader. **Vad säger du som försvarare?**
q-stalingrad-whist = Jag måste vista
q-stalingrad-pass = Jag får passa
q-stalingrad-half = Jag får halvvista
q-streak =
    Före den här given kom { $count ->
        [one] en allpass
       *[other] { $count } allpass
    }. **Om nästa giv blir en allpass, hur många gånger räknas dess poäng?**
q-streak-goes-on = Den här given bryter inte följden, så nästa allpass har faktorn { $amount }.
q-streak-ends = Den här given bryter följden, så nästa allpass har faktorn { $amount }.
q-free-row = Bordet kommer överens om att du får { $amount } bergpoäng i straff. **Hur stort är ditt berg efter det?**
q-free-row-why = Straffet läggs till berget: { $terms } = { $amount }.

## The rule book

book-clubs = Klubbar
clubs-intro = Klubbar räknar poäng enligt Sotji eller Leningrad. Poängräknaren och protokollkontrollen kan båda. Lektionerna om spelet och spel mot datorn följer de finska reglerna.
rule-for-clubs = Regeln gäller poängräkning i en klubb eller med fyra spelare. Mot datorn spelar man med de finska reglerna för tre.
source-clubs = Reglerna bygger på utdrag ur två ryska böcker, på beskrivningar av ett förbunds regler och på publicerade räkneprogram.
basis-book = bok
basis-book-means = en tryckt regel säger så.
basis-common = klubbpraxis
basis-common-means = våra källor är i huvudsak eniga om det här.
basis-differing = källorna skiljer sig
basis-differing-means = klubbar gör på olika sätt, så det här är en husregel.
basis-agreed = överenskommelse
basis-agreed-means = ingen regel anger beloppet. Bordet bestämmer.
section-conventions = Sotji och Leningrad
section-club-whisting = Att vista och att ge upp
section-all-passes = Allpass
section-four = Givaren och fyra spelare
rule-preferenssi-c1 = Puljan får alltid kontraktets värde. I Leningrad räknas värdet dubbelt i berg och vistpoäng, så ett stick i misär kostar 20.
rule-preferenssi-c2 = Före sluträkningen jämnas puljorna ut. Varje poäng som en pulja ligger under den största ger 1 bergpoäng, i Leningrad 2.
rule-preferenssi-c3 = I Sotji ges hjälp, och spelet slutar när alla puljor är fulla, precis som i det finska spelet.
rule-preferenssi-c4 = I Leningrad ges ingen hjälp. Spelet slutar när puljornas summa är puljans storlek gånger antalet spelare.
rule-preferenssi-c5 = I Sotji skriver en ensam vistare båda försvararnas stick. I Leningrad får den som passade hälften om spelföraren går bet. Vissa klubbar delar alltid.
rule-preferenssi-c6 = En vistare med för få stick betalar fullt pris i Sotji och halvt i Leningrad. Mot 8–10 betalar den som vistade sist i Sotji, och båda i Leningrad.
rule-preferenssi-c7 = Om en försvarare passar mot 6 eller 7 får den andra halvvista. Kontraktet klaras utan spel, och halvvistaren får 4 vistpoäng, i Leningrad 8.
rule-preferenssi-c8 = Efter en halvvist får den som passade ta tillbaka visten och skriver då alla försvarets stick. Halvvistaren får tröstpoäng i Sotji men inte i Leningrad.
rule-preferenssi-c9 = Ett kontrakt på tio får kontrolleras: det spelas, men försvaret behöver inga stick. Går det bet skriver varje försvarare sina egna stick och tröstpoängen.
rule-preferenssi-c10 = Spelföraren får ge upp utan spel och betalar då för tre stick med budets värde. Inga vistpoäng skrivs. En misär kan inte ges upp.
rule-preferenssi-c11 = Om man spelar med Stalingrad måste båda försvararna vista sex spader. Spelföraren får ändå ge upp.
rule-preferenssi-c12 = Ett stick i allpass kostar 1 bergpoäng, i Leningrad 2. Följdens andra allpass räknas dubbelt och de senare tredubbelt. En avtalad amnesti drar först av det minsta antalet stick från alla.
rule-preferenssi-c13 = Noll stick i allpass ger 1 puljapoäng, i Leningrad 2. I en följd stiger de som bergpoängen.
rule-preferenssi-c14 = I Sotji bryter varje klarat kontrakt och varje klarad misär en följd av allpass. I Leningrad bryts den bara av ett kontrakt som vistades och klarades.
rule-preferenssi-c15 = Med fyra spelare står givaren över. Om spelföraren går bet får givaren samma tröstpoäng som en försvarare.
rule-preferenssi-c16 = I en klubbs allpass för fyra betalar givaren för talongens stick, högst två. Utan stick får givaren pulja bara i Sotji. Med finska regler är talongen inte med.
rule-preferenssi-c17 = Om man vill skriver givaren talongens honnörer som stick mot spelföraren: ett ess eller K-Q i en färg är 1, A-K i en färg 2 och två ess 3. Med tre spelare delar försvararna på dem. Inte i misär eller vid uppgivning.
rule-preferenssi-c18 = Med fyra spelare kan också givaren få hjälp, och vid lika puljor går hjälpen medsols från den som hjälper. I sluträkningen delas berget med 4.
rule-preferenssi-c19 = Bordet kan komma överens om ett straff eller en rättelse i vilken ruta som helst. Det är ingen giv, så den påverkar varken turen att ge eller en följd av allpass.

## The printed sheet

keeper-print = Skriv ut ett tomt protokoll
paper-four = Givaren står över men får tröstpoäng när ett kontrakt går bet.
paper-four-club = Givaren står över. I allpass skrivs talongens stick under givarens namn.
paper-club-log = I vistarnas kolumn kan du också skriva ”halvvist” och namnet, ”kontroll” eller ”gav upp”.
paper-club-evened = **Jämna ut puljorna före sluträkningen:** lägg { $price } i berget för varje poäng som puljan ligger under den största.
summary-talon = talongens stick { $count }
line-plain-value = { $line } Det fördubblas först när du räknar berg och vistpoäng.
paper-step-evened = Berget efter utjämningen
paper-across = Mitt
check-another = Ett annat protokoll
lesson-named = Lektion: { $title }
