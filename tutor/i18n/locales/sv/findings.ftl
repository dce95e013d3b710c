## Why a keeper's own numbers differ

or = eller
found = Det här hittade jag
found-differ =
    { $count ->
        [one] Ett av dina tal
       *[other] { $count } av dina tal
    } avviker. Se ”Det här hittade jag”.
found-differences = Tal som avviker
found-yours = Ditt
found-right = Rätt
found-difference = { $box }: du har { $own }, men det ska vara { $right }.
found-more =
    { $count ->
        [one] Ytterligare en möjlig orsak
       *[other] Ytterligare { $count } möjliga orsaker
    }
found-numbers =
    { $count ->
        [one] Det här ger
       *[other] Var och en av de här ger
    } exakt dina tal:
found-totals =
    { $count ->
        [one] Det här ger
       *[other] Var och en av de här ger
    } exakt dina slutsummor:
found-results =
    I sluträkningen ger { $count ->
        [one] det här
       *[other] var och en av de här
    } exakt dina resultat:
found-no-numbers = Inget fel som jag känner till ger exakt dina tal.
found-no-totals = Inget fel som jag känner till ger exakt dina slutsummor. Tryck på en avvikande ruta i protokollet och jämför dess givar med ditt papper.
found-no-results = Dina resultat följer inte av slutsummorna, och inget fel som jag känner till ger dem. Räkna steg för steg, så kontrollerar jag varje rad.
found-give-totals = Ange också alla dina egna slutsummor, så jämför jag dem ruta för ruta.
found-too-long = Jag letar efter fel i enskilda givar bara i spel med högst { $limit } givar.
found-totals-right = Dina egna slutsummor är rätt.
found-settled-rightly = Dina resultat är rätt uträknade från dina egna slutsummor, så felet ligger inte i sluträkningen.
cause-habit = Ett återkommande fel, i givarna { $deals }. { $slip }
cause-deal = Giv { $deals } ({ $box }). { $slip }
cause-row-missing = Giv { $deals } skrevs inte alls in i protokollet.
cause-row-twice = Giv { $deals } skrevs in två gånger.
cause-pen-missing = Giv { $deals } ({ $box }). Talet { $right } skrevs inte in.
cause-pen-twice = Giv { $deals } ({ $box }). Talet { $right } skrevs in två gånger.
cause-pen-digits = Giv { $deals } ({ $box }). Siffrorna bytte plats: du skrev { $wrong } i stället för { $right }.
cause-pen-misplaced = Giv { $deals } ({ $box }). Talet { $right } hamnade i fel ruta ({ $other }).
cause-total-carry = Ett räknefel ({ $box }): du skrev { $wrong } i stället för { $right }.
cause-total-digits = Siffrorna i en summa bytte plats ({ $box }): du skrev { $wrong } i stället för { $right }.
cause-settling = Sluträkningen. { $slip }
cause-step = En rad i sluträkningen ({ $box }). { $slip }
cause-convention = Givarna skrevs enligt ett annat räknesätt: { $convention }.
cause-after-the-end = Du skrev också in givarna efter spelets slut.
cause-also-late = Här räknas också givarna efter spelets slut.
cause-also-evened = Här är resultaten utjämnade.
slip-consolation-omitted = Du skrev inga tröstpoäng åt någon när kontraktet gick bet.
slip-shares-unrounded = Du avrundade inte andelarna i steg 2.
slip-evening-forgotten = Du jämnade inte ut puljorna först.
slip-evening-single = Du lade till 1 bergpoäng för varje puljapoäng som fattades. I Leningrad är det 2.
own-totals = Dina egna slutsummor
own-totals-how = Skriv det sista talet i varje ruta på ditt papper, och 0 om rutan är tom där. Lämna tomt bara det du inte vet.
check-edit-totals = Ändra slutsummorna
check-edit-deals = Ändra givarna
keeper-totals-differ = Filens slutsummor stämmer inte med givarna. Poängräknaren följer givarna. ”Kontrollera ett protokoll” letar efter orsaken.
memo-unreadable = Det som fanns på sidan gick inte att få tillbaka.
