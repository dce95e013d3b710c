## Analyse a deal

analyse = Analysera en giv
study-heading = Din egen giv
study-how = Spelade du med riktiga kort? Skriv in din hand och se vad varje val var värt.
study-tab-cards = Kort
study-tab-moves = Bud och spel
study-intro-preferenssi = Tryck på de tio kort som du fick. Lämna de händer du inte känner till tomma.
study-intro-pidro = Tryck på dina nio första kort, eller bara på dina trumfkort. Lämna de händer du inte känner till tomma.
study-paste = Klistra in eller skriv korten
study-paste-how = En enda hand går till den valda spelaren. Skriv flera händer på var sin rad, medsols med din egen först. Färgerna kan skrivas ♠ ♥ ♦ ♣ eller S H D C, eller i den ordningen med punkter emellan: AKJ8.A8.QT.97.
study-read = Använd de här korten
study-clear = Börja en ny giv
hand-unreadable = Jag kan inte läsa handen ”{ $value }”. Skriv först färgen och sedan korten, till exempel ♠AKJ8 ♣97.
study-hand-count = Skriv 1–{ $limit } händer, en per rad.
study-pile-full = Där ryms bara { $limit } kort. Tryck på ett kort för att ta bort det.
study-own-hand-empty = Skriv först in dina egna kort.
study-own-hand-short = Din hand behöver { $wanted } kort. Nu har den { $count }.
study-hand-or-none = { $who }: skriv in alla { $wanted } kort, eller inga. Nu finns det { $count }.
study-later-preferenssi = Vilka två kort fanns i talongen?
study-later-pidro = Vilka trumf kom som tilläggskort? Gå bara vidare om inga kom.
study-talon-first = Skriv först in talongens kort.
study-ask-call =
    { $you ->
        [yes] Vad sa du?
       *[no] Vad sa { $who }?
    }
study-ask-discard =
    { $you ->
        [yes] Vilket kort sakade du?
       *[no] Vilket kort sakade { $who }?
    }
study-ask-play =
    { $you ->
        [yes] Vilket kort spelade du?
       *[no] Vilket kort spelade { $who }?
    }
study-out = Inga trumf kvar
study-move-unknown = Det draget går inte nu.
study-trumps-missing = En del trumfkort får inte plats i någon hand, så given går inte att lägga upp. Kontrollera korten och dragen.
study-moves-left-out =
    { $count ->
        [one] Det sista draget
       *[other] De { $count } sista dragen
    } stämmer inte med de här korten. Ett nytt drag ersätter { $count ->
        [one] det
       *[other] dem
    }.
study-needs-all-cards = För att bedöma ett bud behöver tränaren alla dina nio första kort.
study-show-options = Visa alternativen
study-all-moves = Övriga alternativ
study-tricks = Spelade stick
study-list-mistakes = Visa mina misstag hittills
study-mistakes = Dina val
study-mistakes-count =
    Bedömda val: { $count }. { $worse ->
        [0] Inget var klart sämre än det bästa.
       *[other] Klart sämre än det bästa: { $worse }.
    }
study-not-all-weighed = Alla dina val kunde inte bedömas.
study-potential = Vad var och en kunde ha klarat
study-potential-preferenssi = Stick som spelförare, när förhand spelar ut och alla spelar felfritt med öppna kort. I misär är målet 0. Spelföraren tar talongen och sakar på bästa sätt.
study-potential-pidro = Poängen som paret tar om spelaren spelar ut, med de här trumfkorten och felfritt spel med öppna kort.
study-play-on = Spela vidare härifrån
study-make-step = Gör ett lektionssteg av det här
study-unknown-are-dealt = För fortsatt spel eller en lektion delas de okända korten ut så att de stämmer med allt som du har skrivit in.
study-share = Dela analysen
study-lesson-title = En egen giv
study-no-step = Det går inte att göra en uppgift av det här läget. { $problem }
options = Alternativen
options-how-whists = Talet är spelarens förväntade resultat i given, i vistpoäng. Tränaren använder bara det som spelaren kunde se. Tryck på ett drag för att göra det.
options-how-points = Talet är parets förväntade poäng minus det andra parets. Tränaren använder bara det som spelaren kunde se. Tryck på ett drag för att göra det.
option-equal = Det gick lika bra som det bästa i varje försök.
option-close = Skillnaden kan bero på slumpen.
option-worse-whists = I medeltal är det { $amount } vistpoäng sämre än det bästa.
option-worse-points = I medeltal är det { $amount } poäng sämre än det bästa.
option-open-preferenssi = Med öppna kort tar spelföraren då { $count } stick.
option-open-pidro = Med öppna kort tar paret då { $count } poäng.
options-for = Tränaren talar här till { $who }.
option-level = I medeltal lika bra som det bästa.
option-best = Inget drag som tränaren bedömde var bättre.
study-strain = Spel
study-misere-is-open = I misär ligger försvararnas kort öppna. Skriv in dem under ”Kort” så ser du alternativen.
study-trumps-unplaced = Då skulle inte alla de här trumfkorten få plats i någon hand: { CARDS($cards) }.
study-hand-too-long = { $who }: det finns { $count } kort, men bara { $limit } ryms.
study-shown-void = De tidigare sticken visar att { $who } inte kan ha det kortet.
study-cannot-lie-so = Då skulle { $who } sakna en färg vars kort inte heller ryms hos någon annan. Kontrollera korten hittills.
