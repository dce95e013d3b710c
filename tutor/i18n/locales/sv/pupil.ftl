## Who is using the device

guest = Inte i någon klass
who-title = Vem är du?
who-codes-how = Skriv din egen kod så fortsätter du där du slutade. Är du ny ansluter du dig till klassen.
who-any-code = Din kod eller klassens
who-own-code = Din egen kod
who-enter = Fortsätt med koden
who-new = Jag är ny: { $name }
who-guest-how = Läraren har koderna. Utan en klass kan läraren inte se ditt arbete.
who-stay-guest = Öva utan en klass
who-ask = Den här enheten användes senast av:
who-yes = Ja, jag är { $alias }
who-also = Jag är { $alias } ({ $name })
who-else = Jag är någon annan
who-reminder = Ditt arbete sparas under namnet **{ $alias }**.
who-show-code = Visa min kod
who-code-how = Med den här koden kan du fortsätta på vilken enhet som helst. Skriv upp den och ge den inte till någon.
who-hand-over = Lämna enheten till nästa elev
who-leaving = Ditt arbete finns kvar hos läraren. Med den här koden kan du fortsätta. Läraren har också koden.
who-sign-out = Logga ut
code-wrong-length = Din egen kod har { $long } tecken och klassens kod har { $short }.
code-unknown = Det finns ingen sådan kod. Kontrollera tecknen eller fråga läraren.
code-wait =
    För många felaktiga koder. Vänta { $seconds } { $seconds ->
        [one] sekund
       *[other] sekunder
    }.
joining-closed = Klassen tar inte emot nya elever nu. Använd din egen kod eller fråga läraren.
class-too-large = En klass kan ha högst { $limit } elever.
code-slip-how = Din egen kod till Korttikoulu. Tryck på namnet högst uppe på sidan och skriv koden.
teachers-only = Den sidan är bara för läraren.

## The work that is set

work-for-you = Från läraren
work-on-your-own = Öva på egen hand
work-earlier = Tidigare uppdrag
work-all-done = Inga uppgifter väntar på dig just nu.
work-this-done = Du har gjort alla de här uppgifterna.
work-finished = Allt är klart
work-done = { $done } av { $total } klara
work-due = senast { $day }
work-overdue = försenat, sista dagen var { $day }
work-arrived = Läraren öppnade det här åt dig.
work-not-yours = Det uppdraget är inte ditt. Kontrollera ditt namn högst uppe på sidan.
work-and-more =
    { $title } + { $count } { $count ->
        [one] uppgift
       *[other] uppgifter
    } till
got-steps = { $count } av { $most } steg klara
got-in-a-row = { $count } av { $most } rätt i rad
got-right = { $count } av { $most } rätt
got-tasks = { $count } av { $most } uppgifter klara
got-points = { $count } av { $most } poäng
got-grade = vitsord { $count }
got-unaided = { $count } av { $most } rätt direkt och utan hjälp

## Tests

exam-title = Prov: { $game }
exam-open = provet är öppet
exam-closed = provet är stängt
exam-marked = se ditt resultat
exam-handed-in = provet inlämnat
exam-intro = Provet har { $count } frågor och du har ett försök. Det finns inga tips och ingen regelbok. Du kan ändra dina svar tills du lämnar in provet.
exam-start = Börja provet
exam-last-look = Du har svarat på **{ $done }** av { $total } frågor. När du har lämnat in provet kan du inte ändra dina svar.
exam-unanswered = Fråga { $number } saknar svar
exam-no-answer = Inget svar
exam-hand-in = Lämna in provet
exam-wait = Ditt prov är inlämnat. Du ser svaren här när läraren stänger provet.
exam-missed = Provet är stängt och du gjorde det inte. Prata med läraren.
exam-score = { $points } av { $most } poäng. Vitsord { $grade }.
exam-review-how = Tryck på en fråga så ser du korten och förklaringen.
exam-hand-in-first = Lämna först in provet. Sedan kan enheten lämnas till någon annan.
