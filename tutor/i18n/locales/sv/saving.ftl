## Saved progress

progress-not-saved = Webbläsaren kan inte spara ditt arbete: minnet är fullt eller blockerat. Kopiera flyttkoden innan du stänger sidan.
progress-newer = Dina framsteg finns kvar, men de sparades av en nyare Korttikoulu. Ladda om sidan eller uppdatera Korttikoulu. Tills dess sparas inget nytt.
progress-full = Det finns inte plats att spara mer, så din senaste ändring gjordes inte. Ta bort gamla spel och försök igen.
code-undone = Enheten är nu som den var innan du använde koden.
code-rules-taken = { $game }: kodens husregler gäller nu.
code-rules-kept = { $game }: koden hade andra husregler. Reglerna på den här enheten gäller fortfarande.
code-other-games = Poängräknaren har flera spel. De andra finns längst ner på dess sida.

## Work left half done

task-own-rules = I den här uppgiften: **{ $rules }**.
quiz-resume = Fortsätt där du slutade

## The list of games

game-at = giv { $deal }
game-finished = slut
older-games = Äldre spel
games-remove = Ta bort spel
games-stop-removing = Sluta ta bort
games-tap-to-remove = Tryck på det spel som du vill ta bort.
games-remove-one = Ta bort spelet: { $game }
games-removed = Borttagna spel: { $count }.

## The end of a game

game-winner = Vinnare: { $who } ({ $result })
game-ended-earlier =
    Giv { $deal } var den sista. { $count ->
        [one] Given efter den
       *[other] De { $count } givarna efter den
    } räknas inte.
deals-after-end = Efter spelets slut
deal-not-counted = räknas inte
deal-count =
    { $count } { $count ->
        [one] giv
       *[other] givar
    }
keeper-others = Andra spel
keeper-remove = Ta bort spelet som är öppet
keeper-removed = Spelet togs bort. Du får tillbaka det med ”Ångra”.
code-other-drafts = På sidan ”Egen lektion” finns nu flera lektioner att välja bland.
check-pulja-target = Om ni spelade till en större pulja, ändra gränsen under ”Husregler”.
editor-others = Dina andra lektioner
game-number = nr { $number }
