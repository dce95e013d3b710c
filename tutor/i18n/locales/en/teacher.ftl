## Every screen

teacher-view = Teacher’s view
class-live = Now
class-join = Join
class-work = Work
class-results = Results
class-pupils = Pupils
class-classes = Classes
class-unnamed = Class { $day }
cancel = Cancel
delete = Delete
deleted = Deleted.
saved = Saved.
gone = That has been deleted, or it belongs to another class.
minutes = { $count } min
preview = Try as a pupil: { $title }
move-up = Move up: { $title }
move-down = Move down: { $title }
remove-named = Remove: { $title }
name-over-limit = A name can have at most { $limit } characters.
too-many-to-keep = There is room for { $limit } of these. Delete one first.
labels-show = Show my labels
labels-hide = Hide my labels

## The class at work

class-counts = Here: **{ $here }**. In need of help: **{ $stuck }**.
live-empty = Nobody has joined this class yet.
live-work = Now set: { $title }
pupil-stuck = Needs help
pupil-away = Away
pupil-not-yet = Has not been here yet
in-menus = In the menus
at-step = at step { $number } of { $total }
at-question = at question { $number } of { $total }
at-example-worked = reading the example
at-example-half = completing an example
at-example-alone = working alone
at-exam = Taking the test, at question { $number } of { $total }
pupil-screen = On the pupil’s screen now
pupil-answers = Latest answers
pupil-no-answers = No answers yet.
pupil-page = Open the pupil’s page
answer-calls-so-far = Calls
answer-trick = On the table
answer-hand = In hand
answer-after-misses = This was not the first try.

## Joining

join-show = Show how to join
join-how = Scan the code with your camera, or type this address in a browser:
join-code = The class’s code:
join-returning = Been here before? Tap the name at the top of the page, and type your own code.
join-is-closed = **Joining is closed.** Come in with your own code.
join-count = Here: **{ $count }**. In the class: { $total }.
join-close = Close joining
join-open = Open joining
join-link = The class’s link
network-trouble = Pupils cannot get in?
network-help = The pupils must be on the same network as this computer, and its firewall must let Python through. Guest Wi-Fi often keeps devices apart.
network-how = This computer has other addresses too. Choose the one on the pupils’ network.
network = Network
network-chosen = The address and the QR code have changed.
network-gone = That address cannot be used now.

## Setting work

work-given = Assignments and tests
plans = Ready plans
plans-how = Tap a plan to see it, change it or set it. The minutes are estimates for a pupil who makes no mistakes.
work-build = Make an assignment of my own
work-new = New assignment
work-draft = draft, not visible to pupils
work-set-on = set { $day }
work-for-some =
    for { $count } { $count ->
        [one] pupil
       *[other] pupils
    }
work-takes = About { $count } min for a pupil who makes no mistakes.
work-title = Title
work-due-box = Due date (optional)
work-for-whom = For whom
work-whole-class = For the whole class
work-some-pupils = For some pupils
work-add-tasks = Add tasks
work-change = Reorder or remove
work-changed = Done changing
work-task-add = Add
work-task-in = Added
work-picked =
    Done: { $count } { $count ->
        [one] task
       *[other] tasks
    }, { $minutes } min
tasks-unmarked = Free practice, with no marks
work-set = Set it
work-set-and-send = Set it and open it on their devices
work-send = Open it on their devices
work-send-task = Open for them
work-is-set = The pupils now see it on their home screen.
work-sent = Sent to the pupils’ devices. Those who have done it stay where they are.
work-link = A link for the pupils
work-empty = Add at least one task.
work-for-nobody = Choose at least one pupil, or the whole class.
due-unreadable = The due date is not a date. Choose it from the calendar, or leave it empty.
due-past = The due date has already passed.
work-delete-sure = Delete the assignment “{ $title }”? It disappears from the pupils and from the results table. Their attempts stay on each pupil’s page.
own-lessons = My own lessons
own-lessons-how = Make a lesson with the tool below, or open a lesson file. Then you can set it like any other.
own-lesson-from-editor = Use the lesson that I have made
own-lesson-broken = The lesson cannot be used yet. { $problem }
own-lesson-in-use = This lesson is part of an assignment. Remove it from there first.
own-lesson-sure = Delete your lesson “{ $title }” for good?
tools = Tools

## Ready plans

plan-pidro-rules = Pidro: the rules
plan-pidro-rules-about = For the first lesson. After this, the pupils can play with real cards.
plan-pidro-exit = Pidro: exit quiz
plan-pidro-exit-about = Five questions for the end of a lesson, with different cards for each pupil.
plan-pidro-scoring = Pidro: scoring
plan-pidro-scoring-about = Counting a deal’s points and keeping a match’s score. Good as homework.
plan-pidro-table = Pidro: ready for the table
plan-pidro-table-about = A practice round and then the table test, in which the pupil referees and scores with no help.
plan-pidro-craft = Pidro: playing well
plan-pidro-craft-about = For those who know the rules. It ends with games against the computer.
plan-preferenssi-play = Preferenssi 1: playing a deal
plan-preferenssi-play-about = For the first lesson. After this, the pupils can bid and play, counting only tricks.
plan-preferenssi-scoring = Preferenssi 2: scoring a deal
plan-preferenssi-scoring-about = For the second lesson. After this, the pupils can keep the sheet.
plan-preferenssi-game = Preferenssi 3: the whole game
plan-preferenssi-game-about = For the third lesson: the rest of the bids, the settlement and two whole deals.
plan-preferenssi-exit = Preferenssi: exit quiz
plan-preferenssi-exit-about = Five questions on the whole game, with different cards for each pupil.
plan-preferenssi-sheet = Preferenssi: keeping the sheet
plan-preferenssi-sheet-about = Scoring drills for after the third lesson. Good as homework.
plan-preferenssi-table = Preferenssi: ready for the table
plan-preferenssi-table-about = The table test, in which the pupil referees and scores with no help.
plan-preferenssi-craft = Preferenssi: playing well
plan-preferenssi-craft-about = For those who know the rules. It ends with games against the computer.

## Setting a test

exam-new = A test with grades
exam-how = Each pupil has one try and cards of their own, with no hints and no rule book. They see the answers and their grade when you close the test.
exam-scope = What it covers
scope-parts = Core path up to part { $last }
scope-core = The whole core path
scope-everything = Every lesson
exam-length = Questions
exam-try = Try the test as a pupil
exam-rules = The rules that it asks about
exam-limits = Grades (the test has { $most } points)
exam-limit = Least points for grade { $grade }
exam-limits-how = Fewer points give a 4. You can change the limits later, and the grades follow.
limits-out-of-range = Each limit must be a whole number from 1 to { $most }.
limits-falling = A higher grade cannot take fewer points than a lower one.
exam-keep-draft = Keep as a draft
exam-open-now = Open the test
exam-counts = The test is open. Still writing: **{ $writing }**. Handed in: **{ $done }**.
exam-counts-closed = The test is closed, and the pupils can see their results. Handed in: **{ $done }**.
exam-close = Close the test
exam-close-sure = Close the test? The pupils will see the answers and their grades. Unfinished tests are handed in as they are. Still writing: { $writing }.
exam-is-closed = The test is closed.
exam-reopen = Open it for those who missed it
exam-reopened = Those who have not taken the test can take it now. The answers are hidden until you close it again.
exam-delete-sure =
    Delete the test “{ $title }” for good? The answers and grades of { $count } { $count ->
        [one] pupil
       *[other] pupils
    } go with it.

## The gradebook

book-by-work = By assignment
book-by-skill = By skill
book-work-how = A quiz counts by its first whole try after you set it. Tap a pupil to see every attempt, or an underlined title to see its tasks.
book-skill-how = Tasks that went right at once and without help, out of those tried: in lessons, drills, quizzes and tests.
book-no-work = Results show here once the class has pupils and you have set work.
book-no-skills = Nobody has answered anything yet.
unit-steps = steps done, of { $most }
unit-in-a-row = right in a row, of { $most }
unit-right = right at the first try, of { $most }
unit-tasks = tasks done, of { $most }
unit-points = points, of { $most }
unit-grade = grade, 4–10
unit-unaided = right without help
unit-tried = tried
state-done = done
state-passed = passed
state-late = done late
state-missing = missing
state-begun = begun
state-not-set = not set for them
attempts = Every attempt
attempt-when = When
attempt-what = What
attempt-right = Right at once
attempt-tried = Out of
attempt-hints = Hints
attempt-wrong = Wrong answers
attempt-notes = Notes
attempt-hint-count =
    { $count } { $count ->
        [one] hint
       *[other] hints
    }
attempt-wrong-count =
    { $count } wrong { $count ->
        [one] answer
       *[other] answers
    }
attempt-unfinished = unfinished
attempt-seen-before = had seen these cards before
attempt-helped = { $count } half done or seen before
attempt-undated = at this time or before, help not recorded

## Pupils

pupil-label = Label
pupil-alias = Alias
pupil-count =
    { $count } { $count ->
        [one] pupil
       *[other] pupils
    }
pupil-last-seen = last here { $day }
pupil-nothing-done = has done nothing yet
pupil-signing-in = Signing in
name-list-print = Print my own name list
name-list-private = For the teacher only
paper-second = a second try, which does not count
row-points = Points
row-grade = Grade
pupil-papers = Test answers
coded-marks = Marks that came from codes
coded-how = If a code went to the wrong pupil, remove its marks here. Then paste the code again.
coded-totals = The result code’s numbers
coded-remove-sure = Remove the marks that codes gave { $name } under “{ $title }”? Work done in the class stays.
paper-at =
    { $time } · { $count } { $count ->
        [one] point
       *[other] points
    }
pupil-code = The pupil’s own code
pupils-empty = Pupils appear here as they join. You can also add them ahead.
pupils-add = Add pupils
pupils-add-how = Type or paste a label for each pupil, one to a line. A first name or initials will do. Each gets an alias and a code, which you can print.
pupils-none-typed = Type at least one label.
pupils-added = Pupils added: { $count }. Already in the class: { $known }.
labels-edit = Label the pupils
labels-how = A label is your own name for a pupil, such as a first name.
labels-private = Pupils never get your labels. Your own screen shows them only when you ask.
slips-print = Print the code slips
slips-print-one = Print the slip
slips-file = codes
code-renew = Give a new code
code-renew-sure = Give { $name } a new code? The old one stops working, and every device is signed out. The pupil’s work stays.
code-renewed = The pupil has a new code.
sign-out = Sign every device out
sign-out-sure = Sign this class’s pupils out of every device, at home too? Their work stays, and they come back with their own codes.
signed-out = Every device is signed out.
strays-remove = Remove unused aliases ({ $count })
strays-sure = Remove these aliases and their codes? They have done nothing and have no label: { LIST($names) }.
pupil-remove = Remove the pupil
pupil-remove-sure = Remove { $name } for good? The pupil’s progress and code go too. Saved results: { $answers }. Tests: { $tests }.
merge = Merge them
merge-with = Merge with another alias
merge-how = Which other alias has this same pupil used?
merge-nobody = The class has no other pupils.
merge-sure = Is { $other } the same pupil as { $name }? All the work of both will be under { $name }, and both codes will work. They cannot be separated again.
merged = The two aliases are now one pupil.

## Classes

classes-how = Tap a class to switch to it. Every class keeps its pupils and results, and goes on working meanwhile.
class-new = Add the class
class-new-name = A new class’s name
class-this = This class: { $name }
class-name = Name
class-name-missing = Give the class a name, such as 7A.
class-name-taken = You already have a class called { $name }.
class-use-rules = Use these rules for the class
class-delete = Delete the class
class-delete-sure = Delete “{ $name }” for good, with all that it holds? Pupils: { $pupils }. Assignments and tests: { $works }. Saved results: { $answers }. Download the results first if you need them.

## A school's teachers

teacher-leave = Close the teacher’s view in this browser
teacher-link-gone = This teacher’s link no longer works. Open the new one.
teachers = Teachers of this server
teachers-how = Each teacher gets a secret link, which opens only that teacher’s own classes.
teacher-name = The teacher’s name or initials
teacher-name-missing = Type a name or initials, so that you know whose link it is.
teacher-invite = Make a link
teacher-link = The teacher’s link
teacher-link-how = Send this link to { $name } and nobody else. It is shown only now.
class-count =
    { $count } { $count ->
        [one] class
       *[other] classes
    }
teacher-renew = New link
teacher-renew-sure = Make a new link for { $name }? The old one stops working at once. The classes stay.
teacher-delete-sure = Delete the teacher { $name } for good, with their own lessons, pupils and results? Classes: { $count }.
own-link-renew = Make a new link for myself
own-link-sure = Make a new link for yourself? Your old one stops working at once. Your classes stay.
own-link-how = This is your new link. Keep it safe, and open it now.
