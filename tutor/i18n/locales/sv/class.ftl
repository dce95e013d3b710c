## Aliases

animal-0 = lo
animal-1 = björn
animal-2 = räv
animal-3 = ekorre
animal-4 = igelkott
animal-5 = älg
animal-6 = utter
animal-7 = uggla
animal-8 = svan
animal-9 = trana
animal-10 = säl
animal-11 = hare
animal-12 = bäver
animal-13 = varg
animal-14 = ren
animal-15 = örn
animal-16 = grävling
animal-17 = lax
animal-18 = hackspett
animal-19 = fjäril
animal-20 = falk
animal-21 = svala
animal-22 = hermelin
animal-23 = delfin
offline = Kontakten bröts. Dina svar är sparade, och sidan fortsätter av sig själv.

## My progress

mine = Mina framsteg
copy = Kopiera
copied = Kopierat
qr-code = QR-kod
result-code = Resultatkod
result-code-how = Den här koden berättar om all din övning. Om läraren ber om den syns dina resultat under namnet **{ $alias }**.
progress-code = Flyttkod
code-give = Fortsätt på en annan enhet
code-give-how = Kopiera flyttkoden och klistra in den på samma sida på den andra enheten. Syns en QR-kod kan du också skanna den.
code-take-title = Jag har en flyttkod
code-take-how = Klistra in flyttkoden här. Resultaten på den här enheten finns kvar.
code-take = Hämta framstegen
code-arrived = Länken hade en flyttkod. Tryck på ”Hämta framstegen”.
code-taken = Dina framsteg finns nu på den här enheten.
code-damaged = Koden är ofullständig eller fel. Kopiera hela koden på nytt.
wipe = Rensa den här enheten
wipe-sure = Alla framsteg och poängräknarens spel tas bort från den här enheten. Spara flyttkoden först om du vill fortsätta senare.
wipe-yes = Rensa
wiped = Enheten är redo för nästa elev.

## Results

for-teachers = För läraren
print-handouts = Skriv ut material
class-advert = Kommandot ”korttikoulu class” visar klassens framsteg direkt på din egen dator.
codes-title = Läs resultatkoder
codes-how = Klistra in elevernas koder i vilken ordning som helst. Ett namn eller en anteckning bredvid koden följer med. Koderna visar vad eleven har övat men är inte säkra nog för ett prov.
codes-paste = Resultatkoder
codes-read = Läs koderna
codes-none = Texten har inga koder. De börjar med KT eller KK.
codes-found = Elever: { $count }.
code-typo = Rad { $line }: koden ”{ $value }” har ett skrivfel. Be om den på nytt.
text-too-long = Texten är för lång. Gränsen är { $limit } tecken.
result-file = resultat
result-alias = Elev
result-tasks = gjorda uppgifter
result-exit = slutquiz (högst 5)
result-final = slutprov (högst 12)
result-drills = färdigheter som sitter
result-mistakes = Vanligaste felen
common-mistakes = De vanligaste felen
common-mistakes-how = Talet visar hur många elever som gjorde felet. Tryck så får du ett nytt exempel.

## The class command

class-pupils-address = För eleverna:
class-teacher-address = Bara för dig:
class-data-file = Klassens data:
class-stop = Håll fönstret öppet. Ctrl+C avslutar.
class-no-network = Datorn är inte ansluten till något nät. Anslut den till samma nät som elevernas enheter.
class-file-in-use = En annan Korttikoulu-server använder de här klassdata. Använd den, stäng av den eller välj en annan mapp med --data.
class-file-unwritable = Det går inte att skriva i klassfilen. Är disken full? Frigör utrymme, så kan klassen fortsätta.
class-saving-fails = Elevernas svar sparas inte
class-other-tab = Du har fortsatt i en annan flik, så den här sidan har uppdaterats.
class-not-stored = Klassens dator kunde inte spara, så din senaste tryckning räknades inte. Disken kan vara full eller klassfilen skadad. Säg till läraren.
class-too-heavy = Det var för tungt för klassens dator, så arbetet avbröts. Pröva något mindre.
class-file-damaged = Klassfilen går inte att läsa och har lämnats orörd. Flytta undan den eller välj en annan mapp med --data.
result-table_test = bordsprovet klarat
class-proxy-address = För proxyservern:
class-results-full = Den här eleven har { $limit } sparade svar, och fler ryms inte. Be läraren om ett nytt alias.
