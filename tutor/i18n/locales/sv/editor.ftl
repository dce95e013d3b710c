## The editor

editor = Egen lektion
own-lesson = Min lektion
quizzes = Quiz
editor-intro = Sätt ihop en lektion av färdiga steg eller gör egna. Du får en länk till eleverna.
editor-new = Ny: { $game }
editor-open = Öppna en lektionsfil
editor-title = Namn
editor-empty = Lägg till det första steget.
editor-add-built-in = Lägg till färdiga
editor-add-own = Gör ett eget steg
editor-add-all = Lägg till alla steg
editor-done = Klar ({ $count })
editor-download = Ladda ner filen
editor-start-over = Ny eller öppna
editor-try = Pröva som elev
editor-share = Dela
editor-redo = Gör om
editor-no-undo = Det finns inget att ångra.
editor-no-redo = Det finns inget att göra om.
editor-download-draft = Ladda ner utkastet
editor-replaces = En ny eller öppnad lektion ersätter ditt utkast. Ångra tar tillbaka utkastet tills du lämnar redigeringen. Ladda ner utkastet först om du vill behålla båda.
editor-unreadable = Ditt sparade utkast går inte att läsa. Ladda ner det, rätta filen och öppna den igen.
editor-too-long = Ändringen sparades inte, eftersom lektionen skulle bli för lång. Gränsen är { $limit } tecken.
editor-changed-elsewhere = Utkastet ändrades i en annan flik, och det här är den nya versionen. Ångra tar tillbaka den du hade här.
editor-solution-cleared = Given ändrades, så stegets mål, lösning och fällor togs bort. Ångra tar tillbaka dem.
editor-up = Flytta upp steg { $step }
editor-down = Flytta ner steg { $step }
editor-edit = Ändra steg { $step }
editor-remove = Ta bort steg { $step }

## A step of one's own

editor-own-step = Eget steg
editor-tab-cards = Kort
editor-tab-solution = Lösning
editor-tab-words = Text
editor-place-pidro = Välj en spelare och tryck på korten som spelaren ska ha. ”Du” är eleven. Några kort var räcker.
editor-place-preferenssi = Välj en spelare och tryck på korten som spelaren ska ha, lika många åt alla. ”Du” är eleven.
editor-first = Vem spelar ut?
editor-hand-full = Den här handen är full. Ta bort ett kort först.
editor-play = **Spela lösningen** så som eleven borde. Eleven ser inte de andras kort.
editor-play-on = Spela till slut
editor-goal = När lyckas eleven?
editor-field-text = Uppgiften till eleven
editor-field-hint = Tips (kan lämnas tomt)
editor-field-done = Respons när eleven lyckas (kan lämnas tom)
editor-step-done = Klar
goal-legal = Vilket tillåtet kort som helst duger
goal-choose = Bara { CARD($wanted) } duger
goal-win-trick = Elevens sida tar sticket
goal-lose-trick = Eleven tar inte sticket
goal-trick-points = Sticket ger minst { $wanted } poäng
goal-concede = Motståndarna får högst { $wanted } poäng
goal-points = Paret tar minst { $wanted } poäng totalt
goal-tricks = Det blir minst { $wanted } stick
goal-tricks-at-most = Det blir högst { $wanted } stick

## Sharing

share-how = Lektionen finns inne i länken. Ändrar du lektionen ska du dela en ny länk.
share-link = Länk till lektionen
share-elsewhere = Öppna på en annan adress
share-address = Adress
share-address-how = Länken fungerar i vilken Korttikoulu som helst. Klistra in adressen till en publicerad webbplats, skolans server eller en Binder här.
share-update = Uppdatera länken
share-bad-address = Adressen går inte att använda. Den ska börja med http:// eller https://.
share-local = Den här adressen öppnas bara på den här datorn. Byt nedan till den adress som eleverna använder.
share-no-qr = Länken är för lång för en QR-kod.
share-too-long = Lektionen är för lång för en länk. Ladda ner filen och använd ”korttikoulu class”, eller dela lektionen i två.
link-lesson-broken = Länkens lektion har ett fel. { $problem }
binder-ended = Binder stängde servern eftersom den inte användes. Spara flyttkoden eller fortsätt med knappen.
binder-again = Starta på nytt

## Faults in a lesson file

in-field = Steg { $step }: { $problem } (fält { $field })
not-built-in = Spelet har inget färdigt steg, ingen övning och inget quiz som heter ”{ $value }”.
too-many-traps = Det finns för många fällor. Gränsen är { $limit }.
proof-too-many-long = Det finns för många uppgifter med flera drag. Gränsen är { $limit }.
bad-quotes = Raden är inte giltig TOML. Den har böjda citattecken: skriv raka (") runt värdet.
lesson-not-plain = Det här är en ordbehandlarfil. Spara den som oformaterad text.
file-exists = Filen finns redan. Ange ett annat namn.
file-unwritable = Filen går inte att skriva.

## The lesson to start from

new-written = Skrev { $file }. Pröva den: korttikoulu serve { $file }
new-heading = Ändra den här filen och kontrollera den med korttikoulu check. Du kan också öppna den i appen.
new-use = Ett färdigt steg: lektionens id, snedstreck och stegets id.
new-own = Ett eget steg. Första handen är elevens, och de andra följer medsols.
new-cards = Bokstäverna: S spader, C klöver, D ruter, H hjärter.
new-text = Högsta trumfen vinner. **Vinn sticket.**
new-hint = Vilket av dina kort är högre än knekten?
new-trap = Ett felaktigt svar som du väntar dig, och responsen på det.
new-trap-text = Det kortet är lägre än knekten.
new-drill = En poängövning och ett quiz.
