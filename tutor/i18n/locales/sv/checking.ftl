## Verdicts

func-title-right = Rätt!
func-title-wrong = Inte ännu
func-title-unfinished = Din tur
func-passed = Din funktion gav rätt svar i alla { $count } fall som prövades.
func-failed = Din funktion hade fel i { $wrong } av { $count } fall. Det minsta av dem syns nedan.
func-unfinished = Funktionen returnerar inget svar ännu. Byt ut raden ”return ...” mot egen kod som returnerar svaret, och kör cellen. Här är ett exempel.
func-only-prints = Funktionen skriver ut något, men returnerar inget svar. Ge svaret med ”return”.
func-no-answer = I fallet nedan returnerade funktionen inget svar. Varje väg genom den behöver ett ”return”.
func-wrong-type = Funktionen returnerade { $value }, men svaret ska vara { $kind }.
func-answer = Ditt svar
func-right-answer = Rätt svar
func-printed = I det här fallet skrev din funktion ut:
func-printed-first = De första raderna som roboten skrev ut:
kind-number = ett tal
kind-numbers = en lista med ett tal för varje spelare
kind-truth = True eller False
kind-card = ett kort, till exempel "AH"
kind-cards = en lista med kort, till exempel ["AH", "9S"]
kind-bid = ett heltal från 6 till 14, eller 0 för pass
kind-move = ett drag, till exempel "AH", "7" eller "pass"

## When a function cannot be run to its end

func-not-function = { $value } är ingen funktion. Ge bara funktionens namn, utan parenteser eller citattecken.
func-unknown = Det finns ingen uppgift som heter ”{ $name }”. Uppgifterna är { LIST($known) }.
func-parameters = Funktionens första rad ska se ut så här: { $code }
func-endless = Funktionen stoppades efter { $count } sekunder. Har den en slinga som aldrig tar slut?
func-slow = Fallen hann inte prövas på { $count } sekunder. Kan funktionen göra mindre arbete?
func-input = Funktionen frågar efter något med input(). Ta bort det, för allt som behövs kommer i parametrarna.
func-error = Funktionen stannade på ett fel.
func-place = Körningen stannade på rad { $line }: { $code }
func-python-says = Python säger: { $detail }
func-unset = En variabel används innan den har ett värde. Ge den ett värde redan före slingan eller villkoret.
func-name = Python känner inte till ett namn. Kontrollera stavningen och att text har citattecken. Har du kört cellerna ovanför?
func-attribute = Det som står före en punkt har inte det som efterfrågas efter den. Ett enskilt kort har .rank, .suit och .height.
func-index = Listan har ingen sådan plats. Första platsen är 0, och en tom lista har ingen alls.
func-key = Ordlistan har ingen sådan nyckel.
func-type = Ett värde är av ett slag som den här raden inte kan använda.
func-nothing = Raden fick inget värde att arbeta med. Är en funktion som den använder ofärdig, eller saknas ett ”return”?
func-brackets-missing = En funktion används utan att anropas. Sätt parenteser efter dess namn.
func-brackets-extra = Det står parenteser efter något som inte är en funktion. Ta bort dem, eller använd hakparenteser för en lista.
func-tuple = Det är en tupel, alltså en lista som inte kan ändras. Gör en vanlig lista av den med list(…).
func-play = Ett drag i ett stick har .seat och .card. Kortets valör är .card.rank.
func-place-within = Raden anropade { $name }, som stannade här: { $code }
func-constant = Din funktion gav samma svar i alla fall. Använder den alla sina parametrar?
func-syntax = Python förstod inte rad { $line }. Kontrollera parenteser, citattecken och kolonet efter ”def”, ”if”, ”for” eller ”else”. Två värden jämförs med ==.
func-indent = Rad { $line } börjar på fel ställe. Raderna efter ett kolon dras in fyra mellanslag, och rader som hör ihop börjar lika långt in.
func-value = Ett värde duger inte. En tom lista har till exempel inget största element, och "K" är inget tal.
func-zero = Något delas med noll.
func-recursion = Funktionen anropar sig själv om och om igen.

## Misconceptions. Each is said only if it gives the function's very answers.

miscode-need-not-trump = Din funktion låter den som inte kan följa färg spara sina trumf. Enligt regeln måste den spelaren trumfa.
miscode-need-not-follow = Din funktion tvingar inte spelaren att följa den utspelade färgen.
miscode-may-always-trump = Din funktion tillåter trumf också när spelaren kan följa färg.
miscode-trump-first = Din funktion letar först efter trumf. Den utspelade färgen går före.
miscode-nothing-to-play = Din funktion kan lämna spelaren utan något tillåtet kort. Utan den utspelade färgen och utan trumf går vilket kort som helst.
miscode-only-first-legal = Din funktion ger bara det första tillåtna kortet. Samla alla innan du returnerar.
miscode-trump-ignored = Din funktion glömmer trumfen. Också den lägsta trumfen slår alla andra färger.
miscode-any-suit-wins = Din funktion låter ett högt kort i vilken färg som helst vinna. Ett kort som varken är trumf eller i den utspelade färgen vinner aldrig.
miscode-led-is-last = Din funktion tar den utspelade färgen från det sista kortet. Den bestäms av det första.
miscode-first-trump = Din funktion låter den första trumfen vinna. Av flera trumf vinner den högsta.
miscode-last-trump = Din funktion låter den sista trumfen vinna. Av flera trumf vinner den högsta.
miscode-leader-wins = Utan trumf i sticket låter din funktion alltid det första kortet vinna. Ett högre kort i samma färg slår det.
miscode-lowest-wins = Din funktion väljer det lägsta kortet, inte det högsta.
miscode-alphabet = Din funktion jämför korten som text, så att Q slår K och 9 slår 10. Jämför card.height, som är ett tal.
miscode-rank-is-text = Din funktion missar tian, femmorna och tvåan. Kortets card.rank är text: skriv "5", inte 5.
miscode-all-fives = Din funktion räknar alla fyra femmor. Vid röd trumf räknas bara de två röda, och vid svart trumf bara de två svarta.
miscode-any-suit-scores = Din funktion ger poäng i alla sorter. Bara trumf ger poäng.
miscode-whole-colour = Din funktion räknar hela den andra röda eller svarta sorten. Bara dess femma är trumf.
miscode-two-forgotten = Din funktion ger inget för trumftvåan. Den är värd en poäng.
miscode-ten-forgotten = Din funktion ger inget för trumftian. Den är värd en poäng, och dess card.rank är "10".
miscode-jack-forgotten = Din funktion ger inget för trumfknekten. Den är värd en poäng.
miscode-ace-forgotten = Din funktion ger inget för trumfässet. Det är värt en poäng.
miscode-five-is-one = Din funktion ger en poäng för en femma. Den är värd 5.
miscode-return-in-loop = Din funktion räknar bara det första kortet. Står ”return” inne i slingan? Det ska stå efter den.
miscode-first-point-card = Din funktion slutar vid det första poängkortet. Lägg ihop poängen och returnera summan efter slingan.
miscode-total-overwritten = Din funktion räknar bara det sista poängkortet. Öka summan med +=.
miscode-fives-equal = Din funktion ser femmorna som lika höga. Femman i trumfsorten är den högre.
miscode-other-five-above = Din funktion sätter den andra femman över femman i trumfsorten. Den ligger strax under.
miscode-other-five-lowest = Din funktion låter aldrig den andra femman vinna. Den är trumf och slår fyran, trean och tvåan.
miscode-exactly-fails = Din funktion underkänner ett bud som nås precis. Det räcker, så använd >=.
miscode-failed-is-zero = Din funktion ger 0 för ett misslyckat bud. Det ger hela budet som minuspoäng.
miscode-not-rounded = Andelarna är inte avrundade. Avrunda var och en med round().
miscode-rounded-early = Andelarna avrundas för tidigt. Multiplicera först med 10 och avrunda sist.
miscode-keko-for-share = Din funktion lägger själva berget till vistpoängen. Lägg till andelen i stället.
miscode-whists-turned = Din funktion läser vistpoängen åt fel håll. Talet whists[a][b] har spelare a skrivit mot spelare b.
miscode-no-difference = Din funktion räknar bara det som spelaren får. Dra också av det som varje motståndare får av hen.
miscode-first-card-only = Din funktion ser bara på talongens första kort. Står ”return False” inne i en slinga?
miscode-last-card-only = Din funktion ser bara på talongens sista kort.
miscode-both-needed = Din funktion kräver att båda korten är bra. Ett räcker.
miscode-exactly-one = Din funktion kräver precis ett bra kort. Två bra kort hjälper också.
miscode-always-true = Din funktion svarar alltid True. Med ”or” behöver båda sidorna ett eget ”in wanted”.
miscode-opposite = Din funktion ger andelen misslyckanden. Dra av den från 1.
miscode-chances-added = Din funktion lägger ihop de två kortens chanser. Då räknas en talong med två bra kort två gånger.
miscode-one-draw = Din funktion ger chansen för ett kort. Talongen har två.
miscode-put-back = Din funktion lägger tillbaka det första kortet innan det andra dras. Det andra dras bland bara 21 kort.
miscode-both-good = Din funktion ger chansen att båda korten är bra. Ett räcker.
miscode-whole-pack = Din funktion drar bland 32 kort. Tio har du på hand, så bara 22 är dolda.
miscode-percent = Din funktion ger procent. Ge ett tal mellan 0 och 1.
miscode-two-decimals = Din funktion avrundar till två decimaler. Låt bli att avrunda.
miscode-always-false = Din funktion svarar alltid False. Talongen är en lista, så leta efter vart och ett av dess två kort för sig.
miscode-every-rank-scores = Din funktion ger en poäng för varje kort i trumfsorten. Med ”or” behöver båda sidorna en egen jämförelse.
recall-legal = Spela den utspelade färgen. Har du inte den, spela trumf. Har du inte heller trumf går vilket kort som helst. Ta med varje kort bara en gång.
miscode-only-exact = Din funktion räknar bara de resultat som är lika med budet. Högre resultat räcker också.
miscode-not-a-share = Din funktion ger ett antal. Dela det med antalet resultat.
recall-points = A, J, 10 och 2 i trumf ger 1 poäng var. De två trumffemmorna ger 5 var.

## A rule of thumb

rating-summary = Din regel bjöd på { $bids } av { $deals } händer, och 9 eller mer på { $high } av dem.
rating-none-bold = Inget bud är klart för djärvt.
rating-no-bids = Din regel passade på alla händer. Ett kort är valör och sort tillsammans. Söker du ett äss, leta efter "A" bland kortens valörer (card.rank).
rating-hands = Händer
rating-made = Höll
rating-remark = Målet är 70 %
rating-few = För få händer för att bedöma.
rating-bold = För djärvt.
rating-timid = Ett högre bud skulle också gå.
rating-near = Ungefär lagom.

## A bot

func-no-move = Roboten returnerade inget drag. Varje väg genom den behöver ett ”return”.
func-illegal = Roboten valde "{ $move }", som reglerna inte tillåter ({ $rule }). Den fick svaret:
duel-taken-over = Härifrån spelar den snälla roboten i dess ställe.
race-result =
    Robotens ledning: { $mean } ± { $margin } poäng per giv, på { $count ->
        [one] en giv
       *[other] { $count } givar
    }.
race-same = Robotarna fick samma resultat i varje giv.
race-too-few = Det är för få givar för att säga vilken robot som är bättre.
race-unclear = Skillnaden kan bero på tur. Fler givar skulle säga mer.
race-ahead = Ledningen är större än felmarginalen, så roboten är troligen bättre.
race-behind = Förlusten är större än felmarginalen, så roboten är troligen svagare.
