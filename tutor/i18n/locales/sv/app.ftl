## Around every screen

home = Startsida
languages = Språk
steps = Lektionens steg
no-answer = Python svarar inte. Kör cellen igen.
link-unknown = Länkens uppgift finns inte. Välj en annan på den här sidan.
progress-damaged = Dina sparade framsteg gick inte att läsa. De har lagts undan, och du börjar från början.

## Home

home-welcome = Lär dig ett kortspel genom att spela. En liten uppgift i taget.
about-pidro = Fyra spelare, två par. Jaga femmorna! Lätt att komma igång.
about-preferenssi = Tre spelare. Lova stick och håll ditt löfte.
start-pidro = Börja med Pidro
start-preferenssi = Börja med preferans
stars = { $count } av 3 stjärnor

## Lessons

step-of =
    Steg { $step } av { $steps }{ $done ->
        [yes] , klart
       *[no] { "" }
    }
hint = Tips
hint-more = Mera hjälp
check = Kontrollera
next = Fortsätt
try-again = Försök igen
your-answer = Ditt svar
flip-sign = Byt tecken
tone-right = Rätt!
tone-finished = Given är spelad.
tone-wrong = Inte riktigt
tone-refused = Det går inte
tone-hint = Tips { $stage }/{ $stages }
rule-number = Regel { $number }
lesson-finished = Lektionen är gjord
lesson-next-up = Nästa: { $title }
lesson-unfinished = Några steg är kvar
lesson-unfinished-text = Du hoppade över några steg. Gör dem, så får du dina stjärnor.
do-skipped = Gör resten
do-again = Gör om
next-lesson = Nästa lektion

## Wrong answers

miss-choice = Reglerna tillåter det, men uppgiften bad om något annat. Läs den en gång till.
miss-lowest-bid = { BID($bid) } är tillåtet, men ett lägre bud skulle räcka.
miss-no-bid = Det är tillåtet, men uppgiften var att ge ett nytt bud.
miss-longest-suit = Med { SUIT($suit) } som trumf har du { $count } trumf. En annan sort ger dig fler.
miss-keep = Du borde ha behållit { CARDS($cards) }.
miss-trick = { $who } tog sticket med { CARD($card) }.
miss-points = Ni fick { $taken } poäng, men målet var { $wanted } poäng.
miss-concede = Motståndarna fick { $taken } poäng. Du kan ge dem färre.
miss-tricks = Det blev { $taken } stick, men målet var { $wanted } stick.
miss-too-many-tricks = Du tog { $taken } stick. Du kan klara dig med färre.
miss-option = Det är inte rätt svar.
miss-sign = Talet är rätt, men tecknet är fel.
miss-number =
    Ditt svar är för { $large ->
        [yes] stort
       *[no] litet
    }.

## Picking cards

pick-something = Tryck först på det du vill välja.
pick-missing =
    Det du valde är rätt, men { $count ->
        [one] något fattas ännu
       *[other] du ska välja { $count } till
    }.
pick-trump = { CARD($card) } är trumf.
pick-other-five = { CARD($card) } är fel pidro när { SUIT($suit) } är trumf.
pick-not-trump = { CARD($card) } är inte trumf när { SUIT($suit) } är trumf.
pick-plain-no-points = { CARD($card) } är inte trumf och ger därför inga poäng.
pick-points = { CARD($card) } ger { $count } poäng.
pick-no-points = { CARD($card) } är trumf men ger inga poäng.
pick-legal = { CARD($card) } är ett tillåtet kort.
pick-wins = { CARD($card) } tar sticket.
pick-lower = { CARD($card) } vinner inte: det ligger ett högre kort i sticket.
pick-under-five = { CARD($card) } är fel pidro och ett steg lägre än rätt pidro.
pick-trumped = { CARD($card) } har den utspelade färgen, men det ligger trumf i sticket.
pick-off-suit = { CARD($card) } är inte trumf och hör inte till den utspelade färgen, så kortet kan inte vinna.

## Hints

hint-read-again = Läs uppgiften en gång till och titta noga.
hint-legal-cards = De markerade korten är tillåtna nu.
hint-pidro-bid = Leta efter en sort där du har ässet och flera andra kort. Annars lönar det sig oftast att passa.
hint-pidro-suit = Se efter i vilken sort du har flest höga kort.
hint-preferenssi-bid = Räkna dina äss och de kungar och damer som följer direkt på dem. Lägg till varje kort utöver tre i din längsta färg. Blir det ungefär sex stick?
hint-preferenssi-contract = Gör din längsta färg till trumf. Lova de stick som du tror att du tar.
hint-preferenssi-whist = Räkna dina äss och dina höga trumfkort.
hint-start-again = Härifrån går målet inte längre att nå. Börja om steget.
answer-play = Spela { CARD($move) }.
answer-discard = Saka { CARD($move) }.
answer-call = Välj ”{ BID($move) }”.
answer-cards = Välj { CARDS($cards) }.
answer-value = Svar: { $value }.
nobody-yet = ingen ännu

## Guiding a whole deal

guide-over = Given är slut. Se varifrån poängen kom.
guide-pidro-bid = Hur många av de 14 poängen tar ni om du väljer trumf? **Bjud eller passa.**
guide-pidro-suit = Du bjöd högst. **Välj trumf.**
guide-pidro-discard = Du behåller sex kort. **Saka { $count } kort.**
guide-pidro-lead = Du spelar ut. **Spela trumf.**
guide-pidro-follow = Se vems kort som är högst. **Spela trumf.**
guide-preferenssi-bid = Tar du minst sex stick om du väljer trumf? **Bjud eller passa.**
guide-preferenssi-discard = Du fick talongen. Du behåller tio kort. **Saka { $count } kort.**
guide-preferenssi-contract = **Välj kontrakt.** Det ska vara minst lika högt som ditt bud.
guide-preferenssi-whist = Tar ni tillräckligt med stick mot spelföraren? **Vista eller passa.**
guide-preferenssi-lead = { $aim } **Spela ut.**
guide-preferenssi-follow = { $aim } **Spela { SUIT($suit) } om du kan.**
aim-avoid = Undvik stick.
aim-catch = Tvinga spelföraren att ta ett stick.
aim-declare = Du behöver { $count } stick.
aim-defend = Försvaret behöver { $count } stick.

## The table

table = Spelbord
your-hand = Dina kort
card-face-down = Kort med baksidan upp
cards-in-hand = { $count } kort på hand
in-turn = I tur
last-trick = Förra sticket
tricks-won = { $count } stick
talon = Talong
sold = Dödade
led-card = utspel
no-trump = Utan trumf
short-points = { $count } p
short-no-trump = { $tricks } sang
short-no-talon = Utan talong
call-as-label = { BID($call) }
call-standing = { BID($call) }, högst hittills
calls-bid = Buden från lägsta till högsta
calls-contract = Kontrakt
calls-suit = Trumf
calls-whist = Vistar du?
chip-trump = Trumf
chip-pidro-bid = Bud
chip-bid = Bud
chip-contract = Kontrakt
chip-us-them = Vi–de
chip-match = Match
role-partner = medspelare
role-dealer = givare
role-bidder = bjöd högst
role-out = kall
role-forehand = förhand
role-declarer = spelförare
role-whister = vistar
role-passer = passade
role-defender = försvarare
mark-look = markerat
mark-winner = vinner
mark-right = rätt
mark-picked = valt
mark-picked-wrong = valt, fel
mark-refused = går inte
mark-new = nytt

## Scores

player = Spelare
pair = Par
role = Roll
tricks = Stick
points-taken = Poäng i sticken
total-before = Före given
bid-taken-over = 14 över 14
deal-ended = Så slutade given
sheet = Protokoll
whists-left = VV
whists-right = VH
lessons = Lektioner
skip = Hoppa över
aim-all-pass = Alla passade, så alla undviker stick.
hint-pidro-play = Vem tar sticket? Lägg poäng i det bara om du vet att det blir ert.
hint-pidro-discard = Behåll de höga trumfkorten och poängkorten.
hint-preferenssi-play = Du får spela vilket kort du vill. Fundera på om du vill ha sticket.
hint-preferenssi-discard = Du får saka vilka kort du vill. Vilka behöver du minst för att hålla löftet?
answer-marked =
    { $count ->
        [one] Rätt svar är markerat
       *[other] De rätta svaren är markerade
    }.
answer-order = Från lägst till högst: { LIST($items) }.
order-unfinished = Tryck på alla, från lägst till högst.
order-bids-item = { BID($item) }
order-cards-item = { CARD($item) }
order-bids-miss = { BID($low) } är lägre än { BID($high) }.
order-cards-miss = { CARD($low) } är lägre än { CARD($high) }.
pick-not-led = { CARD($card) } är inte i den utspelade färgen och kan därför inte vinna.
