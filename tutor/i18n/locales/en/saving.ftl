## Saved progress

progress-not-saved = This browser cannot save your work: its storage is full or blocked. Copy your progress code before you close the page.
progress-newer = Your progress is safe, but it was saved by a newer Korttikoulu. Reload the page or update Korttikoulu. Until then, nothing new is saved.
progress-full = There is no room to save more, so your last change was not made. Remove some old games and try again.
code-undone = This device is as it was before the code.
code-rules-taken = { $game }: the code’s house rules are now in use.
code-rules-kept = { $game }: the code had other house rules. This device’s rules stay in use.
code-other-games = The scorekeeper has more than one game. The others are at the foot of its page.

## Work left half done

task-own-rules = In this task: **{ $rules }**.
quiz-resume = Back to your unfinished try

## The list of games

game-at = deal { $deal }
game-finished = finished
older-games = Older games
games-remove = Remove games
games-stop-removing = Done removing
games-tap-to-remove = Tap a game to remove it.
games-remove-one = Remove the game: { $game }
games-removed = Games removed: { $count }.

## The end of a game

game-winner =
    { $count ->
        [one] The winner
       *[other] The winners
    }: { $who } ({ $result })
game-ended-earlier =
    Deal { $deal } was the last. { $count ->
        [one] The one later deal does
       *[other] The { $count } later deals do
    } not count.
deals-after-end = After the game’s end
deal-not-counted = not counted
deal-count =
    { $count } { $count ->
        [one] deal
       *[other] deals
    }
keeper-others = Other games
keeper-remove = Remove the game that is open
keeper-removed = The game was removed. “Undo” brings it back.
code-other-drafts = “Your own lesson” now has more than one lesson to choose from.
check-pulja-target = If you played to a bigger pulja, change it under “House rules”.
editor-others = Your other lessons
game-number = no. { $number }
