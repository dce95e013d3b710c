## Saved progress

progress-not-saved = Selain ei voi tallentaa työtäsi: sen muisti on täynnä tai estetty. Kopioi siirtokoodi ennen kuin suljet sivun.
progress-newer = Edistymisesi on tallessa, mutta sen tallensi uudempi Korttikoulu. Lataa sivu uudelleen tai päivitä Korttikoulu. Sitä ennen mitään uutta ei tallenneta.
progress-full = Tallennustila on täynnä, joten viimeistä muutosta ei tehty. Poista vanhoja pelejä ja yritä uudelleen.
code-undone = Laite on nyt samassa tilassa kuin ennen koodia.
code-rules-taken = { $game }: koodin kotisäännöt ovat nyt käytössä.
code-rules-kept = { $game }: koodissa oli eri kotisäännöt. Tämän laitteen säännöt pysyvät käytössä.
code-other-games = Pistelaskurissa on useampi peli. Muut pelit ovat sen sivun lopussa.

## Work left half done

task-own-rules = Tässä tehtävässä: **{ $rules }**.
quiz-resume = Jatka visaa

## The list of games

game-at = jako { $deal }
game-finished = päättynyt
older-games = Vanhemmat pelit
games-remove = Poista pelejä
games-stop-removing = Lopeta poistaminen
games-tap-to-remove = Napauta peliä, jonka haluat poistaa.
games-remove-one = Poista peli: { $game }
games-removed = Poistettuja pelejä: { $count }.

## The end of a game

game-winner =
    { $count ->
        [one] Voittaja
       *[other] Voittajat
    }: { $who } ({ $result })
game-ended-earlier =
    Jako { $deal } oli viimeinen. { $count ->
        [one] Seuraavaa jakoa
       *[other] Myöhempiä jakoja ({ $count })
    } ei lasketa mukaan.
deals-after-end = Pelin päättymisen jälkeen
deal-not-counted = ei lasketa
deal-count =
    { $count } { $count ->
        [one] jako
       *[other] jakoa
    }
keeper-others = Muut pelit
keeper-remove = Poista avoinna oleva peli
keeper-removed = Peli poistettiin. Saat sen takaisin painamalla ”Kumoa”.
code-other-drafts = Sivulla ”Oma oppitunti” on nyt useampi oppitunti, joista voit valita.
check-pulja-target = Jos täysi pulja oli pelissänne suurempi, vaihda sen koko kohdassa ”Kotisäännöt”.
editor-others = Muut oppituntisi
game-number = nro { $number }
