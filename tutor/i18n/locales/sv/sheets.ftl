## Reading a sheet

sheet-no-headings = Ingen rubrikrad hittades. Slutsummor har rubrikerna ”spelare;pulja;berg;VV;VH”. En lista över givar har ”spelförare;kontrakt;vistare” och tre namn.
sheet-not-xlsx = Kalkylbladet går inte att öppna. Spara det som xlsx eller CSV utan lösenord.
sheet-unpacks-large = Kalkylbladet är för stort uppackat. Gränsen är { $limit } MB.
sheet-many-worksheets = Det finns för många flikar. Gränsen är { $limit }.
sheet-too-big = Tabellen är för stor. Gränserna är { $rows } rader, { $columns } kolumner och { $length } tecken per ruta.
sheet-too-many-deals = Det finns för många givar. Gränsen är { $limit }.
sheet-several = Filen har flera spel, på flikarna { LIST($titles) }. Spara ett av dem i en egen fil.
sheet-other-game = Den här filen är ett protokoll för det andra kortspelet.
sheet-needs-deals = Poängräknaren behöver en lista över givar. Den här filen har bara slutsummor.
sheet-needs-keko = Kolumnen ”berg” saknas.
sheet-needs-left = Kolumnen ”VV” saknas.
sheet-needs-right = Kolumnen ”VH” saknas.
sheet-needs-across = Fyra spelare behöver också kolumnen ”mittemot”. Om ”{ $name }” inte är en spelare, ta bort ordet eller skriv ett kolon efter det.
sheet-needs-declarer = Kolumnen ”spelförare” saknas.
sheet-needs-contract = Kolumnen ”kontrakt” saknas.
sheet-needs-whisters = Kolumnen ”vistare” saknas.
sheet-column-twice = Kolumnen ”{ $field }” finns två gånger.
sheet-misspelt = Kolumnen ”{ $field }” är okänd. Menade du ”{ $meant }”?
sheet-row-too-long = Raden har fler rutor än rubriker: ”{ $value }” blir över. Finns det en extra avgränsare?
sheet-row-too-short = Raden har för få rutor. Skriv 0 där det är tomt.
sheet-bad-number =
    I kolumnen ”{ $field }” står ”{ $value }”. Skriv ett heltal utan punkt eller komma{ $signed ->
        [yes] { "" }
       *[no] , minst 0
    }.
sheet-player-count = Det ska vara tre eller fyra spelare, men det finns { $count } rader.
sheet-player-columns = Det ska finnas { $wanted } kolumner för spelarna. Nu är rubrikerna { LIST($names) }. Ge en kolumn med anteckningar rubriken ”kommentar”.
sheet-across-for-three = Med tre spelare sitter ingen mittemot. Saknas den fjärde spelaren?
sheet-bad-name = Varje spelare behöver ett smeknamn, högst { $limit } tecken.
sheet-name-twice = Två spelare heter ”{ $value }”.
sheet-unknown-name = Namnet ”{ $value }” är okänt. Här passar { LIST($names) }.
sheet-bad-contract = ”{ $value }” är inget kontrakt. Skriv till exempel ”7 hjärter”, ”misär” eller ”allpass”.
sheet-no-contract = Kontraktet saknas. Om alla passade, skriv ”allpass”.
sheet-no-declarer = Spelföraren saknas.
sheet-all-pass-alone = När alla passar finns varken spelförare eller vistare.
sheet-misere-whisted = Ingen vistar mot misär. Lämna rutan för vistare tom.
sheet-played-unwhisted = Raden har stick men inga vistare. Lägg till vistarna, eller ta bort sticken om given inte spelades.
sheet-too-full = Kalkylbladet har för många rutor eller format. Kopiera tabellen till en ny fil eller spara den som CSV.
sheet-old-mac = ”{ $value }” visas fel, eftersom filen har en gammal Mac- eller DOS-kodning. Spara den som ”CSV UTF-8” eller xlsx.
sheet-two-tables = Filen har två olika tabeller. Spara en av dem i en egen fil.
sheet-several-numbers = I kolumnen ”{ $field }” står ”{ $value }”, vilket kan vara flera summor. Skriv bara den sista, som ett heltal utan mellanslag.
sheet-struck = ”{ $value }” är överstruket. Ta bort det, eller ta bort strecket om det gäller.
sheet-formula = I kolumnen ”{ $field }” står formeln ”{ $value }” utan värde. Skriv talet eller spara filen på nytt i ett kalkylprogram.
sheet-row-unnamed = Raden har tal men ingen rubrik. Skriv bara de sista summorna, var och en på raden med sin rubrik.
sheet-not-a-deal = ”{ $value }” står mellan givarna men är ingen giv. Flytta det ovanför eller under tabellen, eller spara varje spel i en egen fil.
sheet-needs-opponent = Kolumnen med vistpoäng mot spelaren ”{ $name }” saknas.
sheet-whists-against-self = Spelaren ”{ $name }” har vistpoäng under sitt eget namn. Lämna den rutan tom.
sheet-results-unclear = Det är oklart vems resultat det här är. Skriv varje spelares resultat i en egen ruta, i sittordning.
sheet-rule-misspelt = Husregeln ”{ $value }” är okänd. Menade du ”{ $meant }”?
sheet-rule-unclear = Är ”{ $value }” en husregel? Skriv i så fall ”{ $rule }”. Ta annars bort talet.
sheet-rule-twice = Husregeln ”{ $field }” anges två gånger med olika värden.

## Exports and summaries

heading-declarer = spelförare
heading-contract = kontrakt
heading-whisters = vistare
heading-bidders = budgivare
heading-bid = bud
heading-pair = par
whists-across = Mittemot
deals = Givar
summary-pidro = { $who }: bud { $bid }, tog { $taken } poäng
summary-all-pass = Alla passade, stick { $tricks }
summary-walkover = { $who }: { BID($bid) }, ingen vistade
summary-misere = { $who }: { BID($bid) }, stick { $tricks }
summary-whisted = { $who }: { BID($bid) }, { LIST($whisters) } vistade, stick { $tricks }

## The sheet and its settlement

as-paper = Som papper
as-table = Som tabell
tap-a-number = Tryck på ett tal så ser du varifrån det kom.
cell-empty = Här har inget skrivits.
cell-given = Det här talet är givet som en färdig summa.
cell-whists = Vistpoäng mot en motståndare.
cell-pulja = Puljan växer när spelaren klarar ett kontrakt.
cell-keko = Berget växer när spelaren får straffpoäng.
settlement = Sluträkning
show-settlement = Visa sluträkningen
next-step = Härnäst: { $title }
all-steps = Alla steg
arrows-claim = Pilen visar vem som skriver mot vem.
arrows-balance = Pilen går från den som ligger på plus.
zero-check = Kontroll: { $terms } = { $amount }. Resultaten ska tillsammans bli noll.
evened = Utjämnat resultat
evened-why = Puljorna är olika stora. I det utjämnade resultatet ökas först varje spelares berg med så många poäng som hens pulja är mindre än den största.
standing-preferenssi = Ställningen giv för giv (utjämnat resultat)
standing-points = Poäng giv för giv

## Checking a sheet

check-sheet = Kontrollera ett protokoll
check-intro-totals = Skriv slutsummorna i sittordning medsols. Lägger du till dina egna resultat letar jag efter fel.
check-intro-text = Skriv eller klistra in givarna, en per rad. Slutsummor går också bra.
check-mode = Vad har du?
check-mode-3 = 3 spelare
check-mode-4 = 4 spelare
check-mode-text = Givar
check-example = spelförare;kontrakt;vistare;A;B;C / A;7 hjärter;B+C;5;3;2 / C;misär;;4;6;0 / ;allpass;;3;5;2
open-file = Öppna en fil (CSV eller xlsx)
own-result = Eget resultat
own-results = Dina egna resultat
compare = Jämför
settle = Räkna
edit-entries = Ändra
work-it-myself = Räkna själv steg för steg
scored-by = Använda regler: { $rules }.
check-own-rules = En fil räknas med sina egna regler, annars med de vanliga. Du kan ändra reglerna vid resultatet.
check-rescore = Räkna med de här reglerna
check-return = Tillbaka till resultatet
in-row = Rad { $line }: { $problem }
found-nothing = Dina resultat är rätt.
found-evened = Dina resultat är de utjämnade, där puljornas skillnader räknas med. Enligt regeltexten räknas puljan inte.
found-sum = Dina resultat blir tillsammans { $amount }, men summan ska vara noll.

## The scorekeeper

keeper = Poängräknare
keeper-intro-preferenssi = Spelar ni med riktiga kort? Ge spelarna smeknamn, medsols. Använd inte riktiga namn.
keeper-intro-pidro = Spelar ni med riktiga kort? Ge paren smeknamn. Använd inte riktiga namn.
nickname = Smeknamn { $seat }
keeper-us = Vi
keeper-them = De
keeper-start = Börja
keeper-save = Spara
keeper-settings = Namn och regler
keeper-add = Skriv in en giv
keeper-new = Nytt spel
keeper-self-first = Jag räknar själv först
keeper-written = Giv { $deal } är inskriven
keeper-correct = Rätta giv { $deal }: { $summary }
keeper-correcting = Du rättar giv { $deal }.
keeper-delete = Ta bort given
keeper-tap-to-correct = Tryck på en giv för att rätta den.
keeper-over = Alla puljor är fulla, så spelet är slut.
keeper-winner = Matchens vinnare: { $who }!
keeper-rules-clash = En inskriven giv passar inte de här reglerna. { $problem } Rätta given eller börja ett nytt spel.
undo = Ångra
back = Tillbaka
export-csv = Ladda ner CSV
export-xlsx = Ladda ner Excel
more = Fler funktioner
ask-declarer = Vem var spelförare?
ask-contract = Vilket var kontraktet?
ask-whisters = Vem vistade?
ask-tricks = { $who }: hur många stick?
ask-bidders = Vilket par bjöd högst?
ask-bid = Vad var budet?
ask-points = { $who }: hur många poäng?
all-passed = Alla passade
both = Båda
neither = Ingen

## House rules

house-rules = Husregler
house-rule-set = Regler
house-target = Poäng för att vinna matchen
house-pulja_target = Puljan är full vid
house-talon_shown = Talongen visas för de andra
house-short_whister = Straff för två vistare (6–7)
house-high_whister = Straff för två vistare (8–10)
house-all_pass_trick = Pris per stick i allpass
house-clean_all_pass_bonus = Pulja för noll stick i allpass
value-school = Skolregler
value-tournament = Turneringsregler
value-false = Nej
value-true = Ja
value-capped = Högst det som fattas totalt
value-own-half = Allt som fattas i egen hälft
value-second = Den som vistade sist betalar
value-both = Båda betalar
sheet-name-reserved = ”{ $value }” är ett ord i själva protokollet och går inte som smeknamn.
sheet-unknown-column = Kolumn { $column } har tal men ingen känd rubrik. Om de är { $meant ->
        [pulja] poäng i puljan, skriv rubriken ”pulja”
       *[result] resultat, skriv rubriken ”resultat”
    }. Skriv annars rubriken ”kommentar”.
sheet-one-cell = Hela raden ”{ $value }” står i en cell. Använd samma avgränsare som på rubrikraden.
sheet-talon-in-remark = Enligt en anteckning spelades misären utan talong. Skriv i så fall ”misär utan talong” som kontrakt.
settlement-next = Nästa steg
