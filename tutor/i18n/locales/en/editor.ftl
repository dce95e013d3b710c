## The editor

editor = Your own lesson
own-lesson = My lesson
quizzes = Quizzes
editor-intro = Put a lesson together from ready steps, or make your own. You get a link for your pupils.
editor-new = New: { $game }
editor-open = Open a lesson file
editor-title = Title
editor-empty = Add the first step.
editor-add-built-in = Add ready steps
editor-add-own = Make your own step
editor-add-all = Add all its steps
editor-done = Done ({ $count })
editor-download = Download the file
editor-start-over = New or open
editor-try = Try as a pupil
editor-share = Share
editor-redo = Redo
editor-no-undo = There is nothing to undo.
editor-no-redo = There is nothing to redo.
editor-download-draft = Download the draft
editor-replaces = A new or opened lesson replaces your draft. Undo brings the draft back until you leave the editor. To keep both, download the draft first.
editor-unreadable = Your saved draft cannot be read. Download it, mend the file and open it again.
editor-too-long = The change was not saved, because the lesson would be too long. The limit is { $limit } characters.
editor-changed-elsewhere = The draft was changed in another tab, and this is the new version. Undo brings back the one that you had here.
editor-solution-cleared = The deal changed, so the step’s goal, solution and traps were cleared. Undo brings them back.
editor-up = Move step { $step } up
editor-down = Move step { $step } down
editor-edit = Edit step { $step }
editor-remove = Remove step { $step }

## A step of one's own

editor-own-step = Your own step
editor-tab-cards = Cards
editor-tab-solution = Solution
editor-tab-words = Text
editor-place-pidro = Choose a player and tap their cards. “You” is the pupil. A couple of cards each is enough.
editor-place-preferenssi = Choose a player and tap their cards, the same number for each. “You” is the pupil.
editor-first = Who leads?
editor-hand-full = This hand is full. Take a card away first.
editor-play = **Play the solution** as a pupil should. The pupil will not see the other hands.
editor-play-on = Play on to the end
editor-goal = When does the pupil succeed?
editor-field-text = The task for the pupil
editor-field-hint = A hint (optional)
editor-field-done = What to say on success (optional)
editor-step-done = Done
goal-legal = Any legal card will do
goal-choose = Only the { CARD($wanted) } will do
goal-win-trick = The pupil’s side wins the trick
goal-lose-trick = The pupil does not take the trick
goal-trick-points = The trick gives at least { $wanted } in points
goal-concede = The opponents get at most { $wanted } in points
goal-points = The pair takes at least { $wanted } in points
goal-tricks = At least { $wanted } of the tricks are won
goal-tricks-at-most = At most { $wanted } of the tricks are won

## Sharing

share-how = The lesson is inside the link. If you change the lesson, share a new link.
share-link = Link to the lesson
share-elsewhere = Open at another address
share-address = Address
share-address-how = The link works on any copy of Korttikoulu. Paste the address of a published site, your school’s server or a Binder here.
share-update = Update the link
share-bad-address = That address will not do. It must begin with http:// or https://.
share-local = This address opens only on this computer. Below, change it to the one that your pupils use.
share-no-qr = The link is too long for a QR code.
share-too-long = The lesson is too long for a link. Download the file and teach it with “korttikoulu class”, or split it in two.
link-lesson-broken = The link’s lesson has a fault. { $problem }
binder-ended = Binder ended the server because it was idle. Save your progress code, or go on with the button.
binder-again = Start again

## Faults in a lesson file

in-field = Step { $step }: { $problem } (field { $field })
not-built-in = This game has no ready step, drill or quiz “{ $value }”.
too-many-traps = There are too many traps. The limit is { $limit }.
proof-too-many-long = There are too many tasks of several moves. The limit is { $limit }.
bad-quotes = The line is not valid TOML. It has curly quotes: put straight ones (") around the value.
lesson-not-plain = This is a word processor’s file. Save it as plain text.
file-exists = The file already exists. Give another name.
file-unwritable = The file cannot be written.

## The lesson to start from

new-written = Wrote { $file }. Try it: korttikoulu serve { $file }
new-heading = Edit this, and prove it with korttikoulu check. You can also open it in the app’s editor.
new-use = A ready step: a lesson’s id, a slash and the step’s id.
new-own = Your own step. The first hand is the pupil’s, and the others follow clockwise.
new-cards = Suits: S spades, C clubs, D diamonds, H hearts.
new-text = The highest card wins. **Win the trick.**
new-hint = Which of your cards is higher than the jack?
new-trap = A wrong answer that you expect, and what to say to it.
new-trap-text = That card is lower than the jack.
new-drill = A scoring drill and a quiz.
