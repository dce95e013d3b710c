### Each sentence is said only under its condition in tutor/coach. Claim no more than the English does.

## Any game

why-any-legal = Reglerna tillåter det.
why-only-card = Det är det enda kort du får spela.
why-only-call = Något annat får du inte säga nu.
why-trials = Inget val gick bättre när tränaren prövade olika sätt som de dolda korten kan ligga på.
why-all-equal =
    { $sure ->
        [yes] Det gör detsamma vilket kort du spelar.
       *[no] Det verkar göra detsamma vilket kort du spelar.
    }
equal-all =
    { $sure ->
        [yes] De andra korten som du får spela är lika bra.
       *[no] De andra korten som du får spela verkar lika bra.
    }
equal-several =
    { $sure ->
        [yes] Flera andra kort är lika bra.
       *[no] Flera andra kort verkar lika bra.
    }
equal-anyway =
    { $sure ->
        [yes] Den här gången går det dock lika bra med
       *[no] Den här gången går det dock troligen lika bra med
    } { CARDS($cards) }.
equal-cards =
    { $sure ->
        [yes] Det går lika bra med
       *[no] Det går troligen lika bra med
    } { CARDS($cards) }.
why-keep-higher = Spara { CARD($kept) }. Det kortet är starkare och har bättre chans senare.
why-make-it-hard = Ditt kort blir högst hittills, så motståndaren behöver ett bättre för att vinna.

## Pidro: calls and discards

why-forced = Givaren måste bjuda, och det lägsta budet är säkrast.
why-double = Med sådana trumf tar ni troligen alla 14 poäng. Budet 28 fördubblar dem.
why-save-the-match = Om motståndarna klarar sitt bud vinner de matchen. Nu är det dags att ta en risk.
why-bid-tops =
    Med { SUIT($suit) } som trumf är { CARDS($cards) } { $count ->
        [one] ett säkert stick
       *[other] säkra stick
    }. Med säkra stick får ni hem femmorna.{ $jump ->
        [yes] { " " }Ett högre bud är också svårare att bjuda över.
       *[no] { "" }
    }
why-bid-length =
    Utan ässet är ett bud en risk. Men med { SUIT($suit) } som trumf har du redan { $count } trumf: { CARDS($cards) }. Med många trumf är du med längre i spelet.{ $jump ->
        [yes] { " " }Ett högre bud är också svårare att bjuda över.
       *[no] { "" }
    }
why-bid-to-choose = Din hand är blygsam, men den som bjuder högst väljer trumf. I { SUIT($suit) } skulle du ha { CARDS($cards) }.
why-partner-bid = Din medspelare har redan högsta budet. Ett högre bud är svårare att klara.
why-no-ace = Du har inget äss, så ingen sort ger dig ett säkert stick.
why-past-the-limit = Dina bästa trumf vore { CARDS($cards) }. De räcker oftast till budet { $limit }, men du skulle behöva bjuda { $bid }.
why-bare-ace = Du har { CARDS($cards) }, men inga andra trumf i samma sort. Ett enda säkert stick räcker sällan.
why-defend = Om budet { $bid } misslyckas förlorar ni { $bid } poäng. Som försvarare får ni utan risk behålla allt ni tar.
why-let-the-dealer = Om alla passar måste givaren bjuda också med en dålig hand, och givaren är din motståndare.
why-partner-speaks-last = Din medspelare är givare och bjuder sist, så ert par kan ännu bjuda.
why-suit-tops =
    Då är { CARDS($cards) } { $count ->
        [one] ett säkert stick
       *[other] säkra stick
    }.
why-suit-longest = Ingen annan sort ger dig lika många trumf: { CARDS($cards) }.
why-suit-high =
    Då har du { $count ->
        [one] en hög trumf
       *[other] höga trumf
    }: { CARDS($cards) }.
why-suit-as-long = Ingen annan sort ger dig fler trumf än dessa: { CARDS($cards) }.
why-discard-plain = Kortet är inte trumf, så du behöver det inte. Alla kort som inte är trumf går lika bra.
why-sell-low = Det är din lägsta trumf utan poäng.

## Pidro: cards

why-feed = Sticket är garanterat ert. Lägg poäng i det.
why-partners-trick = Sticket är garanterat ert. Spara { CARD($kept) } till senare.
why-take-the-lead = Sticket är garanterat ert. Med det här kortet får du också nästa utspel.
why-opponents-out = Motståndarna har inga trumf kvar, så resten av sticken är era.
why-win-points = Med det kortet är sticket garanterat ert, och ni får { CARDS($cards) }.
why-five-wins = Ingen motståndare kan slå din femma i det här sticket. Ta hem den nu.
why-home-for-a-five = Ingen motståndare kan slå det kortet. Om din medspelare har en femma kan den tryggt läggas i sticket.
why-point-wins = Ingen motståndare kan slå det kortet i det här sticket, så dess poäng är säker.
why-sure-trick = Med det kortet är sticket garanterat ert.
why-lead-top = Ingen kan slå det kortet, och en motståndare som har trumf kvar måste lägga en.
why-only-fives = Du har bara femmor, så en av dem måste spelas.
why-five-on-partner = Det är en risk, men femman måste spelas någon gång, och din medspelares { CARD($card) } är högst hittills.
why-five-to-partner =
    { $leads ->
        [yes] Oftast ska man inte spela ut en femma
       *[no] Det är en risk
    }, men femman måste spelas någon gång. Din medspelare ska ännu spela och kan vinna sticket.
why-fight-for-five = I sticket ligger { CARDS($cards) }. Kämpa om poängen med din högsta trumf.
why-above-five = Det finns en femma som ännu inte har synts. Spela högre än den, så kan motståndaren inte vinna sticket med en femma.
why-force = Bara { CARDS($cards) } kan slå det. Antingen vinner ni sticket, eller så går en hög trumf åt för motståndaren.
why-save-five =
    { $risked ->
        [0] Det kortet ger inte bort några poäng.
       *[other] Med det kortet riskerar ni bara en poäng.
    } Spara { CARDS($cards) } till ett säkrare stick.
why-keep-for-a-five = Spara { CARD($kept) }. Ingen kan slå det kortet, och senare kan det fånga eller rädda en femma.
why-keep-the-top = Spara { CARD($kept) }. Ingen kan slå det kortet, så det tar ett stick också senare.
why-two = Tvåans poäng blir er, vem som än vinner sticket.
why-save-points = Det kortet ger inte bort några poäng. Spara { CARDS($cards) } till ett säkrare stick.
why-no-points = Det kortet ger inte bort några poäng.
fault-gives-points = Motståndarna vinner sticket, så { CARD($card) } ger dem { $count } poäng.
fault-risks-points = { CARD($card) } är värd { $count } poäng, och motståndarna kan vinna sticket.
fault-own-bid = Risken ökar att ert bud misslyckas.
fault-their-bid = Chansen ökar att motståndarna klarar sitt bud.
fault-five-left = Sticket är garanterat ert, så en femma vore säker i det. Du har { CARDS($cards) }.

## Preferenssi: before the first lead

why-misere = Alla dina färger är säkra: du kan alltid lägga dig under utspelet.
why-misere-with-talon = Bara { CARDS($cards) } kan tvingas ta ett stick, och efter talongen får du saka två kort.
suit-comes-later =
    { $other_suit ->
        [yes] { " " }Trumffärgen väljer du först efter talongen.
       *[no] { "" }
    }
why-enough-tricks =
    Med { SUIT($suit) } som trumf ger dina höga kort och långa färger ungefär { $count } stick. Det räcker.{ $holds ->
        [yes] { " " }Som förhand behöver du inte höja.
       *[no] { "" }
    }{ suit-comes-later }
why-avoid-all-pass =
    { $near ->
        [yes] Med { SUIT($suit) } som trumf ger en snabb räkning { $count } stick, och talongen kan ge fler.
       *[no] Du kan ha { SUIT($suit) } som trumf, och talongen kan ge fler stick.
    } Om alla passar kostar varje stick, och du har höga kort.{ suit-comes-later }
why-talon-may-help = Med { SUIT($suit) } som trumf ger en snabb räkning { $count } stick. Du behöver { $wanted }, och talongen kan ge resten.{ suit-comes-later }
why-more-than-the-count = Med { SUIT($suit) } som trumf behöver du { $wanted } stick. Dina höga kort och talongen kan räcka till det.{ suit-comes-later }
why-too-few-tricks =
    { $count ->
        [0] Du har inget stick att räkna med
       *[other] En snabb räkning ger dig bara { $count } stick
    }. Med { SUIT($suit) } som trumf skulle du behöva lova { $wanted }.
why-pass-pays = Med talongen skulle du ofta klara ett kontrakt. Ändå gav pass ett bättre resultat i tränarens försök.
why-needs-the-talon = Utan talong får du inte saka, och { CARDS($cards) } kan tvingas ta ett stick.
why-discard-risky = Du har för få låga kort under det, så försvararna skulle kunna tvinga det att ta ett stick.
why-discard-highest = Det är ditt högsta kort i { SUIT($suit) }, och i misär är höga kort farliga.
why-discard-to-trump = Det är ditt sista kort i { SUIT($suit) }. Med { SUIT($trump) } som trumf kan du sedan trumfa den färgen.
why-discard-loser =
    Försvararna har { $count ->
        [one] ett högre kort
       *[other] { $count } högre kort
    } i den färgen. Behåll trumfen och de säkrare sticken.
why-no-trump = Du har ett högt kort i varje färg, så du behöver ingen trumf för att få tillbaka utspelet.
why-no-trump-on-lead = Du spelar ut först, och utan trumf kan ingen trumfa dina höga kort.
why-no-higher = Du har redan bjudit { BID($bid) }. Med trumf skulle du behöva lova fler stick.
why-contract = Då är dina trumf { CARDS($cards) }. Med dina andra höga kort ger de ungefär { $count } stick.
why-careful-contract = Då är dina trumf { CARDS($cards) }. Du kan få { $count } stick, men ett misslyckat kontrakt kostar mer än ett högre ger.
why-lowest-contract = Då är dina trumf { CARDS($cards) }. Lova så få stick som ditt bud tillåter, för varje stick till ökar risken.
why-bold-contract = Då är dina trumf { CARDS($cards) }. Handen tar oftast fler stick än en snabb räkning visar, och bara lovade stick ger pulja.
why-whist-sure =
    Redan dina trumf tar garanterat { $quota ->
        [one] det stick
       *[other] de { $quota } stick
    } som försvaret ska ta: { CARDS($cards) }.
why-whist = Du har kort som kan ta stick: { CARDS($cards) }. Dina stick ger dig vistpoäng bara om du vistar.
why-whist-trumps = Du har { $count } trumf, och också en låg trumf kan vinna när en färg tar slut. Dina stick ger dig vistpoäng bara om du vistar.
why-whist-together = Den andra försvararen vistar, så du bär inte risken ensam. Om du passar räknas dina stick åt hen.
why-no-honours = Du har inget äss, ingen skyddad kung och få trumf. Ett pass ger inget i berget.
why-not-alone = Den andra försvararen har passat. Du skulle ensam svara för { $quota } stick, och det lovar inte dina egna kort.
why-short-of-half = Försvaret ska ta { $quota } stick, och dina kort lovar inte ens hälften. Ett pass ger inget i berget.
why-may-be-trumped = Försvaret ska ta { $quota } stick, och dina höga kort är inte säkra: spelföraren kan trumfa dem. Ett pass ger inget i berget.

## Preferenssi: leading for tricks

fault-own-contract = Risken ökar att ditt kontrakt misslyckas.
fault-their-contract = Chansen ökar att spelföraren klarar kontraktet.
why-draw-trumps = Dra ut försvararnas trumf, så att de inte kan trumfa dina höga kort.
why-drive-out-trumps = Den här trumfen kan förlora, men den drar ut försvararnas trumf. Sedan är dina andra kort säkrare.
why-sure-winner = Ingen motståndare kan slå det kortet, så sticket är säkert.
why-top-of-suit = De andra har inget högre kort i den färgen. Bara en trumf kan slå det.
why-force-out =
    I den färgen kan bara { CARDS($cards) } slå det. Tvinga fram { $count ->
        [one] det kortet
       *[other] de korten
    }, så är { CARD($kept) } högst.
why-force-to-trump = Spelföraren har visat sig sakna { SUIT($suit) }. Har hen trumf måste hen lägga en.
why-partner-trumps = Den andra försvararen har visat sig sakna { SUIT($suit) } och kan kanske trumfa.
why-declarer-cannot-win = Spelföraren har varken { SUIT($suit) } eller trumf, så försvaret får sticket.
why-long-suit = Du har { $own } kort i { SUIT($suit) } och de andra högst { $count } tillsammans. När deras är slut kan dina sista ta stick.
why-short-suit = Det är ditt sista kort i { SUIT($suit) }. Nästa gång färgen spelas kan du kanske trumfa.
why-low-from-honour = Spara { CARD($kept) }. Det kortet är högst i sin färg när { CARD($card) } är borta.
why-let-them-lead = Öppna inte färgen där du har { CARD($kept) }. Eftersom { CARD($card) } inte har synts är det bättre att någon annan spelar ut i den färgen.
why-lose-it-now = Det här kortet kan förlora. Ge bort det nu, medan du har trumf att få tillbaka utspelet med.
why-through-the-declarer = Spelföraren måste spela härnäst. Den andra försvararen ser det kortet innan hen väljer.
why-keep-winners =
    Spara { CARDS($cards) } till senare. De andra har inga högre kort i { $count ->
        [one] den färgen
       *[other] de färgerna
    }.
why-costs-them = I den färgen kan bara { CARDS($cards) } slå det. Antingen vinner det, eller så drar det ut ett högt kort.
why-trump-lead = Med ett trumfutspel öppnar du ingen av dina andra färger för spelföraren.
why-little-to-lose =
    { $count ->
        [one] Ett högre kort
       *[other] { $count } högre kort
    } i den färgen har ännu inte synts, så du förlorar inte mycket.

## Preferenssi: following for tricks

why-trump-low = Du har inga kort i { SUIT($suit) }, så du måste trumfa. Använd en låg trumf och spara { CARD($kept) }.
why-overtake = Försvaret får sticket i vilket fall som helst. Vinner du det själv får du nästa utspel.
why-win-cheaply = Du slår { CARD($over) } så billigt det går, och ingen motståndare spelar efter dig.
why-win-and-keep-low = Ingen motståndare spelar efter dig, så din sida vinner sticket. Spara { CARD($kept) }: med ett lågt kort kan du senare ge bort utspelet.
why-just-over = Du slår { CARD($over) } så billigt det går. Nästa spelare behöver ett bättre kort för att vinna.
why-unblock = Kortet vinner inte sticket. Spara { CARD($kept) }, som är lägre, så kan du senare låta någon annan vinna och spela ut.
why-partner-leads = Den andra försvararens { CARD($over) } är högst hittills. Spela lågt.
why-cannot-win = Du kan inte slå { CARD($over) }. Spela lågt.
why-partner-plays-last = Den andra försvararen spelar sist och kan vinna sticket. Spara { CARD($kept) }.
why-wait = Ett kort som slår { CARD($kept) } har ännu inte synts, och en motståndare spelar efter dig. Spela lågt och spara det höga.
why-hold-up = Låt sticket gå och spara { CARD($kept) } som vakt i sin färg.
why-keep-the-guard = Behåll ett lågt kort bredvid { CARD($kept) }. Då kan { CARD($card) } inte fånga ditt höga kort.
why-declarer-lacks-it = Spelföraren saknar { SUIT($suit) }, så du behöver inte vakta den färgen.
why-watch-the-suit = Spelföraren kan ännu ha { SUIT($suit) }. Spara { CARD($kept) }, så kan du slå ett lägre kort.

## Preferenssi: avoiding tricks

why-duck = Spela så högt du kan utan att slå { CARD($over) }. Spara de låga till senare.
why-stay-under = Kortet håller sig under { CARD($over) }, så du får inte sticket.
why-all-tops = Ingen kan slå något av dina kort, så du kan inte bli av med utspelet.
why-lead-under-all = Alla kort i { SUIT($suit) } som de andra kan ha är högre. Den som följer färg måste slå ditt kort.
why-empty-the-suit = Det är ditt sista kort i { SUIT($suit) }. När färgen spelas igen får du kasta vilket kort du vill.
why-shed-high = Gör dig av med ett högt kort nu. Spara { CARD($kept) }, så kan du lägga dig under ett senare utspel.
why-lead-low =
    Lägre än så kommer du inte i den färgen, och { $count ->
        [one] ett högre kort
       *[other] { $count } högre kort
    } har ännu inte synts.
why-keep-an-exit = Ingen kan slå det här kortet. Spela det nu, medan du ännu har { CARD($kept) } att ge bort utspelet med.
why-throw-danger = Du har inga kort i { SUIT($suit) }, så du kan inte få sticket. Kasta ett kort som skulle kunna vinna senare.
why-throw-freely = Du har inga kort i { SUIT($suit) }, så det här kortet kan inte vinna sticket.
why-take-high = Du får sticket ändå, så gör dig av med ett högt kort.
why-hope-low = Spela lågt. Nästa spelare kan ännu bli tvungen att slå ditt kort.
why-all-go-over = Inget av dina kort i den färgen håller sig under stickets högsta.

## Preferenssi: against a misère

why-under-the-declarer = Håll dig under spelförarens { CARD($over) }, så att hen kan få sticket.
why-declarer-is-under = Spelföraren har redan undvikit sticket. Använd ett högt kort och spara { CARD($kept) } till nästa försök.
why-keep-the-trick-low =
    Håll sticket lågt. Spelföraren kan bli tvungen att vinna det med { $count ->
        [one] { "" }
       *[other] något av dessa:{ " " }
    }{ CARDS($cards) }.
why-keep-a-weapon = En misär fäller man med låga kort. Använd ett högre nu och spara { CARD($kept) }.
why-no-weapon = Spelföraren har inget högre kort i { SUIT($suit) }, så det här kortet kan aldrig tvinga hen att vinna.
why-keep-an-entry = Spara { CARD($kept) }. Med ett högt kort kan du senare vinna ett stick och välja utspel.
why-lead-to-catch =
    Spelföraren kan bli tvungen att vinna sticket med { $count ->
        [one] { "" }
       *[other] något av dessa:{ " " }
    }{ CARDS($cards) }.
why-partner-throws = Den andra försvararen saknar { SUIT($suit) } och kan kasta ett kort som är i vägen.
why-strip-low-cards = Om spelföraren har ett lågt kort i { SUIT($suit) }, tvinga hen att använda det nu.
why-give-partner-the-lead = Den andra försvararen måste slå det, så nästa utspel kan komma därifrån.
