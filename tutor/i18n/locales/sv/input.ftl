## Files

line-number = rad { $line }
file-missing = Filen finns inte.
file-unreadable = Filen går inte att läsa. Är den en mapp, eller saknas läsrätt?
file-too-large = Filen är för stor. Gränsen är { $limit } MB.
file-not-text = Filen är inte text. Spara den som UTF-8.
bad-json =
    Posten är inte giltig JSON{ $here ->
        [yes] { " " }(tecken { $column })
       *[no] { "" }
    }. Kontrollera citattecken, komman och klamrar.
quote-missing = Det verkar saknas ett citattecken på raden som börjar så här: { $text }
bad-toml = Filen är inte giltig TOML: { $detail }
nested-too-deep = Det finns för många nivåer. Gränsen är { $limit } nivåer av parenteser eller namn med punkt emellan.
number-too-long = Ett tal är för långt.
name-too-long = Fältnamnet ”{ $field }” är för långt. Gränsen är { $limit } tecken.
too-many-fields = Det finns för många fält och värden. Gränsen är { $limit }.
too-many-items = Fältet ”{ $field }” har för många värden. Gränsen är { $limit }.
code-too-large = Länken eller koden innehåller för mycket. Gränsen är { $limit } MB.
no-records = Filen innehåller inga givar.
version-too-new = Formatets version är { $version }, men den här Korttikoulu kan bara version { $newest }. Uppdatera Korttikoulu.

## Fields

not-a-table = ”{ $field }”: här behövs namngivna fält inom klamrar.
not-a-list = Fältet ”{ $field }” ska vara en lista inom hakparenteser.
not-text = Fältet ”{ $field }” ska vara text.
field-missing = Fältet ”{ $field }” saknas.
field-unknown = Fältet ”{ $field }” är okänt. Fälten är: { $known }.
bad-choice = Fältet ”{ $field }” är ”{ $value }”. Alternativen är: { $known }.
bad-number = Fältet ”{ $field }” är ”{ $value }”. Det ska vara ett heltal från { $low } till { $high }.
bad-count = Fältet ”{ $field }” ska ha { $wanted } värden men har { $count }.
house-unknown = Husregeln ”{ $value }” är okänd. Husreglerna är: { $known }.
not-a-number = ”{ $value }” är inget tal. Skriv till exempel 8 eller −8.
no-number = Skriv ett tal först.

## Deals

bad-card = ”{ $value }” är inget kort. Skriv till exempel AS, 10H eller 7♦.
bad-move = ”{ $value }” är varken ett kort, ett trumfval eller ett bud.
bad-contract = ”{ $value }” är inget kontrakt. Skriv till exempel 7H, 6NT eller misere.
card-twice = { CARD($card) } ({ $card }) har delats ut två gånger.
card-not-in-pack = { CARD($card) } ({ $card }) hör inte till leken i preferans. Sjuan är lägst.
hand-size = Spelare { $seat } ska ha { $wanted } kort men har { $count }.
hand-too-long = Spelare { $seat } får ha högst { $wanted } kort men har { $count }.
pile-size = Fältet ”{ $field }” ska ha { $wanted } kort men har { $count }.
no-trumps-dealt = Ingen har trumf.
declarer-whists = Spelföraren kan inte vista.
too-many-moves = Det finns för många drag. Gränsen är { $limit }.
points-sum = Poängen blir sammanlagt { $count }, men de ska bli 14.
tricks-sum = Sticken blir sammanlagt { $count }, men de ska bli 10.
no-take-over = Bara budet 14 kan tas över, och bara med turneringsregler.

## Lessons

in-step = Steg { $step }: { $problem }
step-count = En lektion ska ha 1–{ $limit } steg.
bad-id = Id ”{ $value }” går inte. Använd små bokstäver a–z, siffror och bindestreck, högst 40.
id-twice = Id ”{ $value }” används redan.
bad-rule = Spelet har ingen regel ”{ $value }”.
one-task = Ett steg får ha bara ett av fälten goal, pick, ask, order och options.
goal-words =
    { $needed ->
        [yes] Efter målet ”{ $goal }” behövs kort eller bud.
       *[no] Efter målet ”{ $goal }” ska inget stå.
    }
task-does-not-fit = Uppgiften ”{ $task }” passar inte i det här läget.
position-illegal-move = Draget { $move } i utgångsläget bryter mot reglerna. Spelaren i tur ({ $who }) får höra: { $reason }
proof-nothing-to-do = Given tar slut före elevens tur.
proof-nothing-to-pick = Inget kort är rätt svar.
proof-no-solution = Målet går inte att nå.
proof-solution-fails = Lösningen ”{ $answer }” löser inte uppgiften.
proof-cannot-miss = Målet nås vad eleven än gör.
proof-dead-end = Efter dragen ”{ $answer }” går det inte att fortsätta.
proof-too-long = Uppgiften har över { $limit } lägen. Ge spelarna färre kort.
proof-trap-refused = Fällan ”{ $answer }” bryter mot regel { $rule }. Skriv regelns nummer i fältet rule.
proof-trap-legal = Fällan ”{ $answer }” bryter inte mot någon regel.
proof-trap-succeeds = Fällan ”{ $answer }” är inte fel svar.
proof-trap-impossible = Eleven kan inte svara ”{ $answer }”.
proof-look-unseen = Tipset pekar på ett kort som eleven inte ser: { CARD($card) }.

## Reports of the commands

check-passed = I ordning. Steg: { $steps }, uppgifter: { $tasks }.
check-failed = { $count } fel.
replay-heading = Rad { $line }: { $game }
replay-refused = Drag { $count } ({ $move }) bryter mot regel { $rule }:
replay-turn = { $who } står i tur. Tillåtna drag: { $moves }
replay-totals = Totalt: par 0 har { $first }, par 1 har { $second }.
replay-winner = Par { $pair } vinner matchen.
bad-options = Det ska finnas 2–{ $limit } alternativ, både rätta och felaktiga.
bad-order = Fältet order ska ha 2–{ $limit } olika bud, eller i Pidro olika trumf.
moment-count = En kommenterad giv har 1–{ $limit } stopp.
proof-call-hidden = Svaret ”{ $answer }” saknas i stegets fält calls.
proof-term-early = Ordet ”{ $word }” används innan något steg presenterar det.
proof-term-unused = Steget ska presentera ”{ $word }”, men texten använder inte ordet.
