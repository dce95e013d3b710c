## Quizzes

lessons-and-quizzes = Lektioner och quiz
course-core = Grundkursen
course-rest = Fortsättningen
take-quiz = Gör ett quiz
quiz-stage = Quiz: { $title }
quiz-exit = Lektionens slutquiz
quiz-final = Slutprov
quiz-review = Repetition
question-of = Fråga { $number } av { $count }
quiz-again = Nya kort
quiz-all-right = Alla rätt!
quiz-some-missed = Det du missade kommer tillbaka i repetitionen.
quiz-look-again = Läs de här reglerna
final-passed = Du klarade slutprovet!
final-failed = Det behövs { $needed } rätta svar. Repetera och försök med nya kort.
final-repeated = Du har sett de här frågorna förut. Gör provet med nya kort, så räknas det.
review-due =
    Repetera { $count } { $count ->
        [one] regel
       *[other] regler
    }
review-empty = Inget att repetera. Det du missar hamnar här.

## Questions in both games

q-open-calls = Det är din tur. **Välj allt som du får säga nu.**
q-call-allowed = ”{ BID($call) }” är tillåtet nu.
q-legal = Det är din tur. **Välj alla kort du får spela.**
q-winner = **Vilket kort vinner sticket?** Tryck på det.
q-spot = Alla kort syns. **Vem bröt mot reglerna i det här sticket?**
q-nobody = Ingen
q-played-well = Det var tillåtet att spela { CARD($card) }.
q-played-ill = Det var inte tillåtet att spela { CARD($card) }, för spelaren har ännu { CARDS($cards) }.
q-all-legal = Alla korten var tillåtna.

## Pidro

q-stock = Alla har fått sina första kort. **Hur många kort är kvar i leken?**
q-stock-why = Leken har { $pack } kort, och { $dealt } delas ut: { $pack } − { $dealt } = { $amount }.
q-partner = { $who } spelar i par med någon. **Med vem?**
q-next-dealer = Se vem som ger nu. **Vem ger nästa gång?**
q-packets = Du delar ut, och var och en har nu { $count } kort. **Hur många kort till får var och en före buden?**
q-names-trump = Alla har haft sin tur. **Vem väljer trumf?**
q-trumps = **Välj all din trumf.**
q-order-trumps = { SUIT($suit) } är trumf. **Tryck på korten från lägst till högst.**
q-first-extra = När trumfen är vald delas tilläggskorten ut. **Vem får dem först?**
q-sell = Du har för många trumf. **Välj alla kort som du får döda.**
q-discard = Du har ett kort för mycket. **Välj alla kort som du får saka eller döda.**
q-seen = Du sakar eller dödar de här korten. **Välj dem som de andra får se.**
q-seen-why =
    { $seen ->
        [yes] { CARD($card) } är trumf och dödas därför öppet.
       *[no] { CARD($card) } är inte trumf och sakas därför dolt.
    }
q-goes-out = Alla kort syns. **Välj alla som blir kalla på sin nästa tur.**
q-leads-next = Alla kort syns. **Vem spelar första kortet i nästa stick?**
q-trick-points = **Hur många poäng får { $who } av det här sticket?**
q-point-cards = **Välj alla dina poängkort.**
q-line-score = **Hur många poäng får { $who } för given?**
q-still-needed = Ni har { $total } poäng. **Hur många poäng till behöver ni för att vinna?**
q-match-winner = **Vem har vunnit matchen efter den här given?**
q-refill = Ni spelar med turneringsregler, och trumfen är vald. **Hur många nya kort får du?**
q-refill-why = Du behåller bara trumfen och får påfyllning till sex kort: 6 − { $count } = { $amount }.

## Preferenssi

q-pack = Du tar bort alla kort under sjuan ur en vanlig lek. **Hur många kort blir kvar?**
q-talon = Alla tre har fått sina kort. **Hur många kort blir kvar som talong?**
q-talon-why = Leken har { $pack } kort, och { $dealt } delas ut: { $pack } − { $dealt } = { $amount }.
q-speaks-first = Korten är utdelade. **Vem bjuder först?**
q-order-bids = **Tryck på buden från lägst till högst.**
q-talon-discards = Du tog upp talongen. **Bland hur många kort får du välja dem du sakar?**
q-sees-talon = Budgivningen är slut. **Välj alla som får se talongen.**
q-open-contracts = Du väljer kontrakt. **Välj alla kontrakt som är tillåtna.**
q-whists-first = **Vem väljer först mellan vist och pass?**
q-leads-first = **Vem spelar ut till första sticket?**
q-winner-all-pass = Alla passade. **Vilket kort vinner sticket?**
q-open-hands = Det blir misär. **Välj alla som spelar med öppna kort.**
q-all-pass-aim = Alla passade. **Vilket av de här resultaten är bäst för dig?**
q-all-pass-why = { $count } stick ger { $amount } poäng i berget.
q-pulja-lacking = **Hur många poäng fattas sammanlagt i puljorna innan spelet är slut?**
q-line-value = **Vilket värde har kontraktet?**
q-line-pulja = **Hur många poäng får { $who } i puljan?**
q-line-keko = **Hur många poäng får { $who } i berget?**
q-line-whists = **Hur många vistpoäng skriver { $who } mot { $other ->
        [du] dig
       *[other] { $other }
    } för den här given?**
q-line-pulja-after = **Hur många poäng har { $who } i puljan efter given?**
q-line-reduced = **Hur många poäng har { $who } kvar i berget efter sluträkningens steg 1?**
q-line-share = Gör sluträkningens steg 1 och 2. **Vilken andel får { $who }, avrundat?**
q-line-claim = Gör sluträkningens steg 1–3. **Hur många vistpoäng har { $who } mot { $other ->
        [du] dig
       *[other] { $other }
    } när andelen är tillagd?**
q-line-balance = **Vilken skillnad får { $who } mot { $other ->
        [du] dig
       *[other] { $other }
    } i sluträkningen?**
q-line-result = **Vilket slutresultat får { $who }?**
q-call-higher = ”{ BID($call) }” är tillåtet: det är högre än ”{ BID($standing) }”.
q-goes-out-why = { $who } har { $right ->
        [yes] ingen trumf på handen.
       *[no] ännu trumf på handen.
    }
