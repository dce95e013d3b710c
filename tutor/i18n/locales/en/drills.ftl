## The drills

drills = Scoring drills
drills-intro = First see an example, then complete one, then work alone. Get three in a row right to master a skill.
drill-pidro-count = Count a pair’s points
drill-pidro-score = Score a deal
drill-pidro-totals = To the end of the match
drill-preferenssi-walkover = A walkover
drill-preferenssi-made = A made contract
drill-preferenssi-two-whisters = Two whisters
drill-preferenssi-lone-whister = A lone whister
drill-preferenssi-failed = A failed contract
drill-preferenssi-short-whisters = Whisters fall short
drill-preferenssi-misere = The misères
drill-preferenssi-all-pass = An all-pass
drill-preferenssi-aid = Aid
drill-preferenssi-settlement = Settling for three
drill-preferenssi-settlement-4 = Settling for four
drill-preferenssi-game = A whole short game
drill-preferenssi-find-error = Find the error
drill-start = Practise
drill-weak = Review: { $title }
drill-needs-review = review
skills-mastered = { $done }/{ $total } mastered
level = How much help?
level-worked = Example
level-half = Complete
level-alone = Alone
example-name-0 = Annika
example-name-1 = Matti
example-name-2 = Aki
example-name-3 = Eeva

## Pages of an exercise

page-deal = Score the deal
page-deal-of = Deal { $deal }/{ $deals }
page-aid = The pulja overflows
page-count = Count the points
page-reduced = Step 1: reduce the kekos
page-share = Step 2: find the shares
page-claim = Step 3: add the shares
page-balance = Step 4: compare the whists
page-result = The result
task-deal = What goes on the sheet? An empty box is zero.
task-game-deal = In this game a pulja is full at { $target }. What does this deal add? An empty box is zero.
task-aid = A pulja is full at { $target }. What do the puljas hold after this deal, and what does the giver of aid get?
task-count = Here are all the tricks of a deal. How many points did each pair take?
task-pidro-score = What does each pair score?
task-pidro-totals = Write the deal’s score and the new totals. { $target } wins.
task-reduced = Subtract the smallest keko from every keko.
task-share = Turn the reduced kekos into shares.
task-claim = Add each opponent’s share to the whists against that opponent.
task-balance = How many whists is each player ahead of each opponent? Use a minus for behind.
task-result = Add up each player’s differences.
task-worked = Read the example line by line.
task-find = One line is wrong, and the rest follow from it. **Tap the line where the slip was made.**
task-fix = The slip is on the marked line. **Write the right number.**
task-find-worked = One line is wrong. To find it, work each line out from the ones before.
find-not-here = That line follows correctly from the ones before. Look elsewhere.
find-wrong-fix = That is the right line, but not yet the right number.
find-should-be = This said { $wrong }. The right number is { $right }.
trick-number = Trick { $trick }
column-value = the contract’s value
column-result = result
column-total = total
column-winner = winner of the match
column-pulja-after = pulja after the deal
column-keko-off = off the keko

## Why a line is what it is

line-value = The value of { BID($bid) } is { $amount }.
line-worth = { $amount } p: { $reason }
line-total =
    { $before } { $minus ->
        [yes] −
       *[no] +
    } { $score } = { $amount }.
line-winner =
    { $both ->
        [yes] Both pairs reached { $target }, so the bidders win.
       *[no] Only one pair reached { $target }.
    }
nothing-no-tricks = No tricks, no penalty.
nothing-took-tricks = Only a player with no tricks gets pulja.
nothing-failed = A failed contract earns no pulja.
nothing-made = The contract was made, so there is no penalty.
nothing-misere = In misère the defenders write nothing.
nothing-passed = A passer writes nothing here.
nothing-quota-met = Together the defence took enough tricks.
nothing-other-pays = The other whister pays for the defence’s missing tricks.
nothing-aid-pulja = This pulja gets no aid.
nothing-aid-whists = No aid, no whists.
nothing-aid-keko = All the points fitted in the puljas.
nothing-no-point-cards = No point cards.

## Marking

mark-follows = This follows correctly from your own numbers, so it is credited.
mark-should-be = The right answer: { $value }.
mark-true-value = Worked correctly from the start: { $value }.
mark-rounded = Rounded, that is { $value }.
mark-or = Or: { $slip }
verdict-right = right
verdict-follows = credited
verdict-wrong = wrong
marked-score = { $credited }/{ $lines } right
marked-follows =
    A slip counts only once. { $count ->
        [one] One later line was
       *[other] { $count } later lines were
    } credited from your own numbers.
marked-see-lines = Look at the lines marked with a cross.
marked-streak = Right in a row: { $count }/3.
marked-mastered = You have mastered this skill!
typo-fix = Check the marked boxes. This does not count as a mistake.
choose-one = Choose one.
next-example = Next example
next-half = Now you try

## Misconceptions

slip-value-is-tricks = The value is not the number of tricks. A contract of six tricks is worth 2, seven 4, eight 6 and nine 8.
slip-one-penalty = You wrote the penalty only once. It is due for each missing trick, or in misère for each trick taken.
slip-pulja-times-tricks = You multiplied the value by the tricks. Pulja gets the value only once.
slip-pulja-overtricks = You counted the overtricks. Pulja gets only the value of what was promised.
slip-walkover-nothing = A contract won without play still puts its value in pulja.
slip-whists-once = You wrote the value only once. Every trick earns whists.
slip-passer-dropped = You left out the passer’s tricks. A lone whister counts those too.
slip-consolation-forgotten = You forgot the consolation. Add the value for each trick that the declarer lacks.
slip-consolation-denied = The passer gets consolation too when the declarer fails.
slip-fined-though-met = You gave a whister keko, although together the defence took enough tricks.
slip-whists-withheld = A whister who falls short still writes whists for the tricks taken.
slip-fine-forgotten = The defence took too few tricks, so the whister gets keko.
slip-misere-whists = You wrote whists for a misère. Misère is not whisted.
slip-all-pass-as-misere = You scored the deal like a misère. In an all-pass a trick does not cost 10 keko.
slip-aid-forgotten = You forgot the aid. Points that do not fit in a pulja go to the other players’ puljas.
slip-aid-to-emptiest = You aided the emptiest pulja. Aid goes to the fullest one that still has room.
slip-aid-without-ten = Each point of aid earns 10 whists.
slip-least-not-subtracted = You did not subtract the smallest keko.
slip-pulja-counted = You counted the pulja. It is not part of the settlement.
slip-divided-by-two = You divided by 2. Divide by the number of players, { $players }.
slip-divided-by-three = You divided by 3. Divide by the number of players, { $players }.
slip-ten-forgotten = You did not multiply the keko by 10.
slip-not-divided = You did not divide by the number of players, { $players }.
slip-rounded-down = You rounded down. Round to the nearest whole number, halves up.
slip-own-share = You added the player’s own share. Add the opponent’s share instead.
slip-sides-swapped = You swapped left and right. The left neighbour is the next player clockwise.
slip-share-forgotten = You did not add the opponent’s share.
slip-sign-flipped = The sign is the wrong way round. The player with more whists gets the plus.
slip-wrong-pair = You compared the wrong players. Compare the same two players’ whists against each other.
slip-rule-text = The rule text’s own example has this slip: 110 − 50 is 60, not 70.
slip-other-five-ignored = You left out the other five. It is a trump too, and worth 5.
slip-king-or-queen = You counted the king or queen. They have no points.
slip-two-to-winner = You gave the 2 to the trick’s winner. Its point stays with the pair that played it.
slip-tricks-counted = You counted tricks. Count the point cards in them.
slip-defenders-nothing = The defenders always score what they took.
slip-only-the-bid = You wrote only the bid. A pair that makes its bid scores all the points it took.
slip-only-the-shortfall = You took off only the shortfall. Subtract the whole bid.
slip-points-kept = The bid failed, so the points taken are not kept.
slip-minus-forgotten = You forgot the minus. A failed bid takes points away.
