## Refusals in both games

refuse-not-in-hand = Du har inte { CARD($card) } på hand.
refuse-card-needed = Nu ska du välja ett kort från din hand.
refuse-deal-over = Given är redan slut.

## Refusals in Pidro

refuse-forced-bid = Alla andra passade och du är givare. Du måste bjuda minst 6.
refuse-over-28 = Någon har redan bjudit 28, och inget bud är högre.
refuse-take-over = Någon har redan bjudit 14. Bara givaren får bjuda 14 en gång till.
refuse-pidro-low-bid = Högsta budet är redan { $standing }, så { $bid } räcker inte. Budet måste vara högre.
refuse-no-28 = Med turneringsregler kan man inte bjuda 28. Högsta budet är 14.
refuse-between-14-and-28 = { $bid } är inget bud. Efter 14 kommer bara 28.
refuse-pidro-not-a-bid = Nu ska du bjuda eller passa. Ett vanligt bud är 6–14.
refuse-suit-needed = Du bjöd högst. Nu ska du välja trumf.
refuse-keep-trumps = { CARD($card) } är trumf och får inte sakas. Saka ett kort som inte är trumf.
refuse-keep-other-five = { CARD($card) } är fel pidro när { SUIT($suit) } är trumf. Behåll den!
refuse-sell-points = { CARD($card) } är ett poängkort och får inte dödas. Du kan döda något av dessa: { CARDS($cards) }.
refuse-not-trump = { CARD($card) } är inte trumf. { SUIT($suit) } är trumf, och du har ännu { CARDS($cards) }.

## Refusals in Preferenssi

refuse-call-needed = Budgivningen pågår. Bjud minst sex stick eller passa.
refuse-tricks-after-misere = Du har redan bjudit misär, så du kan inte bjuda { BID($bid) }.
refuse-late-misere = Misär måste vara ditt första bud. Du har redan bjudit { BID($earlier) }.
refuse-low-bid = Högsta budet är { BID($standing) }. { BID($bid) } är inte högre.
refuse-hold-not-forehand = Bara förhand får säga ”här”. Förhand sitter till vänster om givaren.
refuse-hold-nothing = Ingen har bjudit ännu, så du kan inte säga ”här”.
refuse-hold-after-misere = Du har bjudit misär, så du kan inte längre säga ”här”.
refuse-hold-misere = Högsta budet är { BID($standing) }. En misär kan inte tas över med ”här”.
refuse-contract-needed = Nu ska du välja kontrakt: { BID($standing) } eller ett högre stickbud. Misär kan du inte välja.
refuse-low-contract = Du vann budgivningen med { BID($standing) }. { BID($bid) } är lägre än så.
refuse-whist-needed = Nu ska du vista eller passa.
refuse-follow-suit = Utspelet var { SUIT($suit) } och du har ännu { CARDS($cards) }.
refuse-must-trump = Du har inga { SUIT($suit) }, så du måste spela trumf. Du har { CARDS($cards) }.

## Events

event-call = { $who } bjuder { BID($call) }.
event-pass = { $who } passar.
event-hold = { $who }: ”Här.”
event-whist = { $who } vistar.
event-suit = { $who } väljer { SUIT($call) } till trumf.
event-contract = { $who } spelar { BID($call) }.
event-drop = { $who } sakar allt som inte är trumf.
event-draw = { $who } får { $count } tilläggskort.
event-talon = { $who } tar upp talongen.
event-talon-shown = { $who } tar upp talongen: { CARDS($cards) }.
event-discard = { $who } sakar { CARDS($cards) }.
event-discard-unseen = { $who } sakar kort.
event-sell = { $who } dödar { CARDS($cards) }.
event-play = { $who } spelar { CARDS($cards) }.
event-out = { $who } har ingen trumf och är kall.
event-trick = { $who } tar sticket.

## Columns of a score

column-points = poäng
column-score = resultat
column-pulja = pulja
column-keko = berg
column-whists = vistpoäng
column-reduced = minskat berg
column-share = andel
column-claim = vistpoäng och andel
column-balance = skillnad

## Pidro's score

line-card = { CARD($card) } i ett vunnet stick.
line-two = { CARD($card) } går alltid till paret som spelade den.
line-before = Poäng före given.
line-defenders = Försvararna får alltid de poäng de tog.
line-bid-made = Budet var { $bid } och paret tog { $taken } poäng. Budet höll, så alla poäng räknas.
line-bid-failed = Budet var { $bid }, men paret tog bara { $taken } poäng. Hela budet blir minuspoäng.
line-28 =
    { $made ->
        [yes] Budet var 28 och paret tog alla 14 poäng.
       *[no] Budet 28 kräver alla 14 poäng, men paret tog { $taken }.
    }
line-take-over-failed = Givaren bjöd 14 över 14, men paret tog bara { $taken } poäng. Det kostar 28 poäng.

## A Preferenssi deal's score

line-walkover = Ingen vistade, så kontraktet ({ BID($bid) }) är klarat utan spel. Det har värdet { $amount }.
line-made = Spelföraren lovade { $promised } stick och tog { $tricks }. Kontraktets värde { $value } skrivs i puljan.
line-failed = Spelföraren lovade { $promised } stick men tog { $tricks }. Stick som fattas × värdet: { $count } × { $value } = { $amount }.
line-whister = Egna stick × värdet: { $count } × { $value } = { $amount }.
line-lone-whister = Den som vistar ensam räknar också den andra försvararens stick: ({ $own } + { $passer }) × { $value } = { $amount }.
line-consolation = Tröstpoäng för stick som spelföraren saknar: { $count } × { $value } = { $amount }.
line-short-alone = Försvaret skulle ta { $quota } stick men tog { $tricks }. Den ensamma vistaren betalar för sticken som fattas: { $count } × { $value } = { $amount }.
line-short-high =
    Försvaret tog inget stick. { $both ->
        [yes] Båda vistarna
       *[no] Den som vistade sist
    } betalar kontraktets värde, { $value } poäng.
line-short-half = Försvaret skulle ta { $quota } stick men tog { $tricks }. Vistarens hälft var { $half } stick, och hen tog { $own }. Straffet blir { $count } × { $value } = { $amount }.
line-short-capped = Vistarens hälft var { $half } stick, och hen tog { $own }. Försvaret saknade ändå bara { $count } stick. Straffet blir { $count } × { $value } = { $amount }.
line-misere-made = Misären lyckades, för spelföraren tog inga stick.
line-misere-failed = I misär ger varje taget stick straff: { $tricks } × { $value } = { $amount }.
line-all-pass = Alla passade, så varje stick ger straff: { $tricks } × { $value } = { $amount }.
line-all-pass-clean = Alla passade, och spelaren tog inga stick. Med de här reglerna ger det { $amount } i puljan.
line-aid-over = Puljan är full vid { $target } poäng, så { $count } poäng blir över.
line-aid-received = Poängen kommer som hjälp från en spelare vars pulja är full.
line-aid-whists = Hjälpen ger vistpoäng: { $count } × 10 = { $amount }.
line-aid-keko = Alla puljor är fulla. Resten, { $count } poäng, dras från det egna berget.

## The settlement

line-reduced =
    Eget berg minus det minsta berget: { $first } − { $negative ->
        [yes] ({ $second })
       *[no] { $second }
    } = { $amount }.
line-share =
    Berget gånger tio, delat med antalet spelare: { $first } × 10 ÷ { $players } { $whole ->
        [yes] =
       *[no] ≈
    } { $amount }.
line-claim = Egna vistpoäng plus motståndarens andel: { $first } + { $second } = { $amount }.
line-balance = Egna vistpoäng minus motståndarens: { $first } − { $second } = { $amount }.

line-result = Summan av egna skillnader: { $first } { $terms } = { $amount }.
guide-any-game = Det är din tur.
