## Homework, for the pupil

homework = Läxa
homework-start = Gör de här uppgifterna. Till slut får du en kod som du ger till läraren.
homework-code = Läxkod
homework-code-how = Skicka den här koden till läraren. Den visar hur läxan gick. I koden är ditt alias **{ $alias }**.
homework-code-so-far = Den här koden visar vad du har gjort hittills. Den ändras när du fortsätter, så skicka den senaste koden till läraren. I koden är ditt alias **{ $alias }**.
homework-get-code = Visa min läxkod
homework-unknown = Här finns ingen uppgift ”{ $name }”. Kontrollera att hela länken har kopierats.
homework-damaged = Länken till läxan är ofullständig eller felaktig. Be att få den igen.

## Homework, for the teacher

homework-make = Ge läxa
homework-intro = Välj en färdig plan eller egna uppgifter. Du får en länk till eleverna. Varje elev skickar tillbaka en kod som visar hur arbetet gick.
homework-minutes = Minuterna är uppskattningar för en elev som inte gör fel.
homework-own-choice = Jag väljer uppgifterna själv
homework-change = Ändra uppgifterna
homework-tasks = Uppgifter ({ $count })
homework-link-how = Skicka den här länken till eleverna. När du får deras koder klistrar du in dem under ”Läs resultatkoder”.
homework-from-editor = Om du vill se hur lektionen gick för varje elev, ge den som läxa.
homework-empty = Välj minst en lektion, en övning eller ett quiz.
homework-too-long = En läxa kan ha högst { $limit } uppgifter.
share-school-only = Den här adressen öppnas bara i det här nätverket. Om arbetet görs hemma, skriv adressen till en publicerad webbplats nedan.

## The report on codes

result-note = Namn eller anteckning
code-typo-of = Rad { $line }, { $name }: koden ”{ $value }” har ett skrivfel eller är ofullständig. Be att få den igen.
codes-namesakes = ”{ $name }” har flera rader, eftersom samma arbete kom från olika enheter. De kan vara olika elever.
codes-one-device = De här har samma alias, så de har troligen använt samma enhet eller kod: { $names }.
codes-too-many = Texten har för många koder. Gränsen är { $limit }.
codes-too-many-works = Koderna hör till för många olika läxor. Gränsen är { $limit }.
codes-too-many-pupils = Lägg till högst { $limit } elevers koder åt gången.
codes-no-code = ingen kod
codes-unfinished = inte klar
codes-by-task = Uppgift för uppgift: { $title }
codes-totals = Allt eleven har övat
codes-to-gradebook = Lägg till i klassen
codes-whose = Vems koder är det här?
codes-whose-how = Kontrollera varje elev. Om du vill rätta ett val senare klistrar du in samma koder igen.
codes-unmatched = Välj eleven
codes-matched = Finns i klassen
codes-leave-out = Utelämna
codes-new-pupil = En ny elev
codes-enter = Spara i resultaten
codes-entered = Sparat. Rader: { $rows }. Elever: { $count }.
unit-last-worked = senast gjord
unit-stars = stjärnor, av 3
unit-coded = från en resultatkod

## Learning platforms and web pages

package-title = Moodle och andra lärplattformar
package-how = Med ett SCORM-paket går resultaten direkt till plattformen, och inga koder behövs.
package-elsewhere = Ett SCORM-paket kan laddas ner från motsvarande sida på vilken publicerad Korttikoulu-webbplats som helst. Du kan också göra det med kommandot ”korttikoulu publish --scorm”.
package-download = Ladda ner SCORM-paketet
package-made = Paketet är klart. Packa inte upp det. Lägg till aktiviteten ”SCORM-paket” i Moodle och lägg filen i den.
package-offline = Webbplatsens filer kunde inte hämtas. Kontrollera anslutningen, ladda om sidan och försök igen.
package-too-large = Lärplattformen har inte plats för resultaten av så många steg. Dela upp arbetet i två paket.
package-not-ours = { $file } finns redan och är inte ett paket från Korttikoulu. Välj ett annat namn.
package-written = Paketet ”{ $title }” finns i { $file }. Lägg till det på lärplattformen som SCORM 1.2, utan att packa upp det.
frame-title = På din egen webbsida
frame-how = Klistra in det här som inbäddad HTML, till exempel på peda.net eller Google Sites. Adressen måste gå till en publicerad webbplats.
frame-code = Inbäddningskod
frame-not-saved = Inne i en annan sida sparar den här webbläsaren inte ditt arbete.
frame-own-tab = Öppna i en egen flik
platform-start = Gör de här uppgifterna. Dina resultat går automatiskt till lärplattformen.
platform-whole = Lärplattformen räknar det här som klart när du klarar bordsprovet i ett av spelen.
platform-not-saved = Ditt arbete når inte lärplattformen. Kontrollera anslutningen och håll sidan öppen. Om det inte hjälper, skicka din resultatkod till läraren.
platform-full = Dina resultat sparas, men alla dina spel och andra övningar ryms inte på lärplattformen. Flyttkoden bevarar också dem.
platform-damaged = Ditt tidigare arbete kunde inte läsas från lärplattformen, så du börjar om. Dina poäng finns kvar där.
platform-code-how = Med den här koden kan du fortsätta i Korttikoulu också utanför lärplattformen.

## Safari

safari-title = Safari: förlora inte dina framsteg
safari-how =
    Safari, och alla webbläsare på iPhone och iPad, kan radera dina framsteg om du inte kommer hit på en vecka.

    Kopiera den här flyttkoden och spara den. Du kan också välja ”Dela” och ”Lägg till på hemskärmen”. Öppna sedan Korttikoulu därifrån och klistra in koden under ”Mina framsteg”.
homework-has-own-code = Varje läxa har en egen kod. Tryck på läxan för att få den.
homework-not-mine = Det här är inte mitt arbete
homework-shared-device = Om någon annan har använt den här enheten, kontrollera att hen har skickat sin kod. Rensa sedan enheten och börja med din egen läxa.
codes-above-or-below = Det är oklart om namnet står ovanför eller under sin kod, så båda raderna visas. Ta bort den extra raden i början eller slutet och läs koderna igen.
codes-two-devices = Raden ”{ $name }” har koder från olika enheter. Om de är olika elevers, skriv hela namnen.
codes-damaged = Felaktiga koder: { $count }.
codes-held-by = Den här koden finns redan hos { $name }. Om du väljer en annan elev flyttas den.
codes-which-work = Vilket uppdrag gäller koderna?
codes-none-from = Ingen rad här har kopplats till: { $names }.
codes-entered-some = Elever vars koder sparades: { $count }. Utelämnade: { $names }.
share-plain = Bara lektionen
homework-quiz-first = Det här försöket räknas, så tänk efter i lugn och ro.
homework-quiz-again = Det här är övning. Resultatet från ditt första försök står kvar.
homework-answered =
    inte klart, { $count } { $count ->
        [one] fråga besvarad
       *[other] frågor besvarade
    }
homework-test-again = inte godkänt ännu, du kan försöka igen
practice-intro-set = Var domare. Uppgiften är klar när du har svarat på alla { $count } frågor.
codes-test-not-passed = bordsprovet inte godkänt
platform-score = Du har **{ $score }/100** poäng. Ett steg i en lektion ger mest när du gör det utan tips och fel. Du kan göra om stegen.
platform-codes = Visa mina koder
platform-teacher-code = Du behöver den här koden bara om ditt arbete inte når lärplattformen. Skicka den då till läraren.
state-not-passed = inte godkänt
got-first-try = { $count } av { $most } rätt på första försöket
codes-too-many-of-one = Texten har för många koder från samma enhet. Gränsen är { $limit }.
