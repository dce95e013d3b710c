## Every screen

teacher-view = Lärarens vy
class-live = Nu
class-join = Anslut
class-work = Uppgifter
class-results = Resultat
class-pupils = Elever
class-classes = Klasser
class-unnamed = Klass { $day }
cancel = Avbryt
delete = Radera
deleted = Raderat.
saved = Sparat.
gone = Det har raderats eller hör till en annan klass.
minutes = { $count } min
preview = Pröva som elev: { $title }
move-up = Flytta upp: { $title }
move-down = Flytta ner: { $title }
remove-named = Ta bort: { $title }
name-over-limit = Ett namn kan ha högst { $limit } tecken.
too-many-to-keep = Det ryms högst { $limit } sådana. Radera något först.
labels-show = Visa mina minnesnamn
labels-hide = Dölj mina minnesnamn

## The class at work

class-counts = På plats: **{ $here }**. Behöver hjälp: **{ $stuck }**.
live-empty = Ingen har anslutit sig till den här klassen ännu.
live-work = Utdelat nu: { $title }
pupil-stuck = Behöver hjälp
pupil-away = Borta
pupil-not-yet = Har inte varit här ännu
in-menus = I menyn
at-step = på steg { $number } av { $total }
at-question = på fråga { $number } av { $total }
at-example-worked = läser exemplet
at-example-half = fyller i ett exempel
at-example-alone = räknar själv
at-exam = Gör provet, på fråga { $number } av { $total }
pupil-screen = På elevens skärm nu
pupil-answers = De senaste svaren
pupil-no-answers = Inga svar ännu.
pupil-page = Öppna elevens sida
answer-calls-so-far = Bud
answer-trick = På bordet
answer-hand = På hand
answer-after-misses = Det här var inte första försöket.

## Joining

join-show = Visa hur man ansluter
join-how = Skanna koden med kameran eller skriv den här adressen i webbläsaren:
join-code = Klassens kod:
join-returning = Har du varit med förut? Tryck på namnet högst uppe på sidan och skriv din egen kod.
join-is-closed = **Klassen är stängd för nya elever.** Kom in med din egen kod.
join-count = På plats: **{ $count }**. I klassen: { $total }.
join-close = Stäng för nya elever
join-open = Öppna för nya elever
join-link = Klassens länk
network-trouble = Kommer eleverna inte in?
network-help = Eleverna måste vara i samma nät som den här datorn, och brandväggen måste släppa igenom Python. Ett gästnät håller ofta enheterna åtskilda.
network-how = Den här datorn har också andra adresser. Välj den som är i elevernas nät.
network = Nät
network-chosen = Adressen och QR-koden har bytts.
network-gone = Den adressen går inte att använda nu.

## Setting work

work-given = Uppdrag och prov
plans = Färdiga planer
plans-how = Tryck på en plan för att se den, ändra den eller dela ut den. Minuterna är uppskattade för en elev som inte gör fel.
work-build = Sätt ihop ett eget uppdrag
work-new = Nytt uppdrag
work-draft = utkast, syns inte för eleverna
work-set-on = utdelat { $day }
work-for-some =
    för { $count } { $count ->
        [one] elev
       *[other] elever
    }
work-takes = Ungefär { $count } min för en elev som inte gör fel.
work-title = Namn
work-due-box = Sista dag (kan lämnas tom)
work-for-whom = För vem
work-whole-class = För hela klassen
work-some-pupils = För en del elever
work-add-tasks = Lägg till uppgifter
work-change = Ordna eller ta bort
work-changed = Sluta ändra
work-task-add = Lägg till
work-task-in = Tillagd
work-picked =
    Klart: { $count } { $count ->
        [one] uppgift
       *[other] uppgifter
    }, { $minutes } min
tasks-unmarked = Fri övning utan bedömning
work-set = Dela ut
work-set-and-send = Dela ut och öppna på enheterna
work-send = Öppna på enheterna
work-send-task = Öppna för eleverna
work-is-set = Eleverna ser det nu på sin startsida.
work-sent = Skickat till elevernas enheter. De som redan är klara fortsätter med sitt.
work-link = En länk till eleverna
work-empty = Lägg till minst en uppgift.
work-for-nobody = Välj minst en elev eller hela klassen.
due-unreadable = Sista dagen är inget giltigt datum. Välj den i kalendern eller lämna fältet tomt.
due-past = Sista dagen har redan passerat.
work-delete-sure = Vill du radera uppdraget ”{ $title }”? Det försvinner för eleverna och ur resultattabellen. Försöken finns kvar på varje elevs sida.
own-lessons = Mina egna lektioner
own-lessons-how = Gör en lektion med verktyget nedan eller öppna en lektionsfil. Sedan kan du dela ut den som vilken lektion som helst.
own-lesson-from-editor = Använd lektionen som jag har gjort
own-lesson-broken = Lektionen går inte att använda ännu. { $problem }
own-lesson-in-use = Den här lektionen ingår i ett uppdrag. Ta först bort den därifrån.
own-lesson-sure = Vill du radera din lektion ”{ $title }” för gott?
tools = Verktyg

## Ready plans

plan-pidro-rules = Pidro: reglerna
plan-pidro-rules-about = För den första lektionen. Efter det här kan eleverna spela med riktiga kort.
plan-pidro-exit = Pidro: lektionens slutquiz
plan-pidro-exit-about = Fem frågor för slutet av lektionen. Varje elev får olika kort.
plan-pidro-scoring = Pidro: poängräkning
plan-pidro-scoring-about = Givens poäng och matchens protokoll. Passar som läxa.
plan-pidro-table = Pidro: redo för bordet
plan-pidro-table-about = En övningsrunda och sedan bordsprovet, där eleven dömer och räknar poäng utan hjälp.
plan-pidro-craft = Pidro: att spela bra
plan-pidro-craft-about = För dem som kan reglerna. Till sist spelar de mot datorn.
plan-preferenssi-play = Preferans 1: att spela en giv
plan-preferenssi-play-about = För den första lektionen. Efter det här kan eleverna bjuda, spela och räkna sticken.
plan-preferenssi-scoring = Preferans 2: givens poäng
plan-preferenssi-scoring-about = För den andra lektionen. Efter det här kan eleverna föra protokoll.
plan-preferenssi-game = Preferans 3: hela spelet
plan-preferenssi-game-about = För den tredje lektionen: resten av buden, sluträkningen och två hela givar.
plan-preferenssi-exit = Preferans: lektionens slutquiz
plan-preferenssi-exit-about = Fem frågor om hela spelet. Varje elev får olika kort.
plan-preferenssi-sheet = Preferans: att föra protokoll
plan-preferenssi-sheet-about = Poängövningar efter den tredje lektionen. Passar som läxa.
plan-preferenssi-table = Preferans: redo för bordet
plan-preferenssi-table-about = Bordsprovet, där eleven dömer och räknar poäng utan hjälp.
plan-preferenssi-craft = Preferans: att spela bra
plan-preferenssi-craft-about = För dem som kan reglerna. Till sist spelar de mot datorn.

## Setting a test

exam-new = Ett prov med vitsord
exam-how = Varje elev har ett försök och egna kort, utan tips och regelbok. Eleverna ser svaren och sitt vitsord när du stänger provet.
exam-scope = Provområde
scope-parts = Grundkursen till del { $last }
scope-core = Hela grundkursen
scope-everything = Alla lektioner
exam-length = Frågor
exam-try = Pröva provet som elev
exam-rules = Reglerna som provet frågar om
exam-limits = Vitsordsgränser (provet ger högst { $most } poäng)
exam-limit = Minsta poäng för vitsord { $grade }
exam-limits-how = Färre poäng ger en fyra. Du kan ändra gränserna senare, och vitsorden följer med.
limits-out-of-range = Varje gräns måste vara ett heltal från 1 till { $most }.
limits-falling = Ett högre vitsord kan inte kräva färre poäng än ett lägre.
exam-keep-draft = Spara som utkast
exam-open-now = Öppna provet
exam-counts = Provet är öppet. Pågående prov: **{ $writing }**. Inlämnade: **{ $done }**.
exam-counts-closed = Provet är stängt och eleverna ser sina resultat. Inlämnade: **{ $done }**.
exam-close = Stäng provet
exam-close-sure = Vill du stänga provet? Eleverna får se svaren och sina vitsord. Halvfärdiga prov lämnas in som de är. Pågående prov: { $writing }.
exam-is-closed = Provet är stängt.
exam-reopen = Öppna för dem som var borta
exam-reopened = De som inte har gjort provet kan göra det nu. Svaren är dolda tills du stänger provet igen.
exam-delete-sure =
    Vill du radera provet ”{ $title }” för gott? Svaren och vitsorden för { $count } { $count ->
        [one] elev
       *[other] elever
    } raderas också.

## The gradebook

book-by-work = Per uppdrag
book-by-skill = Per färdighet
book-work-how = För ett quiz räknas det första hela försöket efter att du delade ut det. Tryck på en elev för att se alla försök, eller på en understruken rubrik för att se uppgifterna.
book-skill-how = Uppgifter som blev rätt direkt och utan hjälp, av dem som eleven har försökt: i lektioner, övningar, quiz och prov.
book-no-work = Resultaten syns här när klassen har elever och du har delat ut uppgifter.
book-no-skills = Ingen har svarat på något ännu.
unit-steps = klara steg, högst { $most }
unit-in-a-row = rätt i rad, högst { $most }
unit-right = rätt på första försöket, av { $most }
unit-tasks = klara uppgifter, högst { $most }
unit-points = poäng, högst { $most }
unit-grade = vitsord 4–10
unit-unaided = rätt utan hjälp
unit-tried = försök
state-done = klart
state-passed = godkänt
state-late = klart för sent
state-missing = saknas
state-begun = påbörjat
state-not-set = inte utdelat
attempts = Alla försök
attempt-when = Tid
attempt-what = Uppgift
attempt-right = Rätt direkt
attempt-tried = Av totalt
attempt-hints = Tips
attempt-wrong = Felaktiga svar
attempt-notes = Anmärkningar
attempt-hint-count = { $count } tips
attempt-wrong-count =
    { $count } { $count ->
        [one] felaktigt svar
       *[other] felaktiga svar
    }
attempt-unfinished = inte slutfört
attempt-seen-before = hade sett samma kort tidigare
attempt-helped = { $count } halvfärdiga eller bekanta sedan tidigare
attempt-undated = vid den här tiden eller tidigare, hjälpen har inte sparats

## Pupils

pupil-label = Minnesnamn
pupil-alias = Alias
pupil-count =
    { $count } { $count ->
        [one] elev
       *[other] elever
    }
pupil-last-seen = senast här { $day }
pupil-nothing-done = har inte gjort något ännu
pupil-signing-in = Loggar in
name-list-print = Skriv ut min egen namnlista
name-list-private = Bara för läraren
paper-second = ett andra försök, som inte räknas
row-points = Poäng
row-grade = Vitsord
pupil-papers = Provsvar
coded-marks = Resultat från koder
coded-how = Om en kod gick till fel elev tar du bort dess resultat här. Klistra sedan in koden igen.
coded-totals = Siffror från en resultatkod
coded-remove-sure = Vill du ta bort de resultat som { $name } har fått från koder under ”{ $title }”? Arbete som gjorts i klassen finns kvar.
paper-at = { $time } · { $count } poäng
pupil-code = Elevens egen kod
pupils-empty = Eleverna dyker upp här när de ansluter sig. Du kan också lägga till dem i förväg.
pupils-add = Lägg till elever
pupils-add-how = Skriv eller klistra in ett minnesnamn för varje elev, ett per rad. Förnamn eller initialer räcker. Var och en får ett alias och en kod som du kan skriva ut.
pupils-none-typed = Skriv minst ett minnesnamn.
pupils-added = Tillagda elever: { $count }. Fanns redan i klassen: { $known }.
labels-edit = Ge eleverna minnesnamn
labels-how = Ett minnesnamn är ditt eget namn på en elev, till exempel förnamnet.
labels-private = Eleverna ser aldrig dina minnesnamn. På din egen skärm syns de bara när du ber om det.
slips-print = Skriv ut kodlappar
slips-print-one = Skriv ut kodlappen
slips-file = koder
code-renew = Ge en ny kod
code-renew-sure = Ska { $name } få en ny kod? Den gamla slutar fungera och alla enheter loggas ut. Elevens arbete finns kvar.
code-renewed = Eleven har en ny kod.
sign-out = Logga ut alla enheter
sign-out-sure = Vill du logga ut klassens elever från alla enheter, också hemma? Arbetet finns kvar och eleverna kommer tillbaka med sina egna koder.
signed-out = Alla enheter är utloggade.
strays-remove = Ta bort oanvända alias ({ $count })
strays-sure = Vill du ta bort de här aliasen och deras koder? De har inte gjort något och saknar minnesnamn: { LIST($names) }.
pupil-remove = Ta bort eleven
pupil-remove-sure = Vill du ta bort { $name } för gott? Elevens framsteg och kod raderas också. Sparade resultat: { $answers }. Prov: { $tests }.
merge = Slå ihop
merge-with = Slå ihop med ett annat alias
merge-how = Vilket annat alias har samma elev använt?
merge-nobody = Klassen har inga andra elever.
merge-sure = Är { $other } samma elev som { $name }? Bådas arbete samlas under { $name } och båda koderna fungerar. Det går inte att ångra.
merged = De två aliasen är nu en elev.

## Classes

classes-how = Tryck på en klass för att byta till den. Varje klass behåller sina elever och resultat och kan arbeta vidare under tiden.
class-new = Lägg till klassen
class-new-name = Den nya klassens namn
class-this = Den här klassen: { $name }
class-name = Namn
class-name-missing = Ge klassen ett namn, till exempel 7A.
class-name-taken = Du har redan en klass som heter { $name }.
class-use-rules = Använd reglerna i klassen
class-delete = Radera klassen
class-delete-sure = Vill du radera ”{ $name }” för gott, med allt innehåll? Elever: { $pupils }. Uppdrag och prov: { $works }. Sparade resultat: { $answers }. Ladda ner resultaten först om du behöver dem.

## A school's teachers

teacher-leave = Stäng lärarens vy i den här webbläsaren
teacher-link-gone = Den här lärarlänken fungerar inte längre. Öppna den nya.
teachers = Lärare på den här servern
teachers-how = Varje lärare får en hemlig länk som bara öppnar lärarens egna klasser.
teacher-name = Lärarens namn eller initialer
teacher-name-missing = Skriv ett namn eller initialer, så att du vet vems länken är.
teacher-invite = Skapa en länk
teacher-link = Lärarens länk
teacher-link-how = Skicka den här länken bara till { $name }. Den visas bara nu.
class-count =
    { $count } { $count ->
        [one] klass
       *[other] klasser
    }
teacher-renew = Ny länk
teacher-renew-sure = Vill du skapa en ny länk för { $name }? Den gamla slutar genast fungera. Klasserna finns kvar.
teacher-delete-sure = Vill du radera läraren { $name } för gott, med egna lektioner, elever och resultat? Klasser: { $count }.
own-link-renew = Skapa en ny länk åt mig själv
own-link-sure = Vill du skapa en ny länk åt dig själv? Den gamla slutar genast fungera. Dina klasser finns kvar.
own-link-how = Det här är din nya länk. Spara den och öppna den nu.
