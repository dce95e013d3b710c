## Conventions and their switches

house-convention = Convention
value-finnish = Finnish
value-sochi = Sochi
value-leningrad = Leningrad
house-lone_whist = A lone whister’s whists
value-greedy = Never shared
value-gentleman = Shared on a failure
value-always-shared = Always shared
house-responsibility = A whister’s responsibility
value-full = Full
value-half = Half
house-half_consolation = Consolation for a half-whister
house-failed_check = Defenders write for a failed check
value-whists = Tricks and consolation
value-consolation = Only consolation
value-nothing = Nothing
house-stalingrad = Both must whist six spades
house-all_pass_growth = All-passes in a row
value-flat = Same price
value-arithmetic = Times 1, 2, 3
value-geometric = Times 1, 2, 4
house-all_pass_cap = Last all-pass that rises (0: none)
house-all_pass_amnesty = Amnesty in an all-pass
house-streak_ends = A streak of all-passes ends at
value-any = Any other deal
value-made = A made contract
value-whisted = A made, whisted contract
house-dealer_consolation = Consolation for the dealer
house-dealer_clean_bonus = Pulja for a dealer with no tricks
house-ask_honours = Ask for talon honours
house-needs-convention = The house rule “{ $field }” is a club’s. Give the convention too: convention=sochi or convention=leningrad.

## Score lines

line-doubled = Leningrad doubles the value here: { $value } × 2 = { $price }. { $line }
line-half-fine = With half responsibility a trick costs { $price }, not { $full }. { $line }
line-in-streak = This is all-pass number { $number } in the streak, so the points count { $step } times. { $line }
line-all-pass-talon = The dealer pays for the talon’s tricks: { $tricks } × { $value } = { $amount }.
line-all-pass-amnesty = Amnesty takes the fewest tricks off everyone’s: ({ $tricks } − { $spared }) × { $value } = { $amount }.
line-conceded = The declarer conceded, which counts as three missing tricks: { $count } × { $value } = { $amount }.
line-half-made = After a half-whist { BID($bid) } is made without play. Its value is { $amount }.
line-half-whist = A half-whister writes half the tricks that the defence owes: { $count } × { $value } = { $amount }.
line-taken-back = The passer who took the whist back counts all the defence’s tricks: { $count } × { $value } = { $amount }.
line-check = In a failed check each defender counts their own tricks: { $count } × { $value } = { $amount }.
line-shared = The lone whister and the passer halve the defence’s tricks: { $count } × { $value } ÷ 2 = { $amount }.
line-dealer-consolation = The dealer gets consolation too for the declarer’s missing tricks: { $count } × { $value } = { $amount }.
line-honours = The dealer writes the talon’s honours: { $count } × { $value } = { $amount }.
line-honours-shared = Each defender writes half the talon’s honours: { $count } × { $value } ÷ 2 = { $amount }.
line-adjustment = A penalty or correction that the table agreed on.
line-evened = The pulja’s gap to the highest goes into keko: ({ $highest } − { $own }) × { $price } = { $amount }.
page-evened = First: even out the puljas

## A log, and what it may not have

heading-dealer = dealer
heading-honours = honours
heading-note = note
log-half = half
log-check = check
log-conceded = conceded
log-correction = correction
deal-needs-convention = Half-whist, the check, conceding and honours belong to the clubs’ conventions. Choose one, or write “convention=sochi” or “convention=leningrad” above the table.
deal-half-whister = Only a defender can half-whist, and not when both whist.
deal-half-level = Half-whist is only for contracts of six or seven tricks.
deal-check-level = Only a contract of ten tricks is checked.
deal-misere-conceded = A misère cannot be conceded.
deal-stalingrad = By these rules both defenders must whist six spades.
deal-dealer-plays = With four players the dealer sits out, and cannot declare, whist or take tricks against a contract.
deal-talon-tricks = In an all-pass the talon takes at most two tricks for the dealer.
deal-talon-out = By the Finnish rules the talon stays out of an all-pass, so the dealer takes no tricks. At a club, choose its convention.
sheet-needs-dealer = Four players also need the column “dealer”. The players’ headings are now { LIST($names) }. Head a column of remarks “notes”.
sheet-no-dealer = The dealer is missing. With four players, every deal needs one.
sheet-not-played = After a half-whist or a concession there is no play. Remove the tricks.
sheet-many-honours = The talon’s honours count at most { $limit }.
sheet-bad-correction = A correction names the player as the declarer. In place of the whisters it has “keko”, “pulja” or an opponent. The amount goes under that player’s name.
sheet-convention-unclear = Does “{ $value }” name the convention? If so, write “{ $rule }”. If not, write “convention=finnish” on a row of its own.
adjustment-against-self = Nobody writes whists against themselves. Choose another box.
adjustment-zero = Type the amount: a whole number other than zero. A minus takes points off.
adjustment-bad-note = A note may have up to { $limit } characters.

## A deal in words

summary-half = { $who }: { BID($bid) }, half-whist by { $other }
summary-taken-back = { $who }: { BID($bid) }, half-whist by { $other }, whist taken back by { LIST($whisters) }, tricks { $tricks }
summary-check = { $who }: { BID($bid) }, checked, tricks { $tricks }
summary-conceded = { $who }: { BID($bid) }, conceded
summary-honours = talon honours { $count }
summary-dealer = dealt by { $who }
all-pass-number = All-pass number { $number } in the streak
role-conceded = declarer, conceded
role-half = half-whist
role-checks = checks
role-took-back = took the whist back

## The scorekeeper

for-clubs = For club players
convention-finnish = The Finnish rules, which the lessons teach. Four can play by them too.
convention-sochi = Sochi adds half-whist, the ten-trick check, conceding and rising all-passes. Its switches are under “House rules”.
convention-leningrad = Leningrad is like Sochi, but doubles keko and whists and gives no aid. Its switches are under “House rules”.
player-count = Number of players
ask-dealer = Who dealt?
ask-declarer-of-four = { $who } dealt. Who declared?
other-dealer = Someone else dealt
entry-half = Half-whist
entry-check = Checked
entry-conceded = Conceded
ask-half = Who half-whisted?
entry-taken-back = { $who }, but { $other } took the whist back
ask-talon-tricks = How many tricks did the talon take?
ask-honours = What honours did the talon have?
honours-0 = None of these
honours-1 = An ace, or K and Q of one suit
honours-2 = A and K of one suit
honours-3 = Two aces
keeper-insert = Add a forgotten deal before this
keeper-inserting = You are adding a deal before deal { $deal }.
keeper-filed = The last game is kept under “Other games”.
keeper-convention-waits = This game keeps its scoring. Choose “New game” to score by another convention: { $convention }.
keeper-file-is-older = This game is already here, with more deals than the file has.
keeper-over-total = Together the puljas have reached the target, so the game is over.
free-row = Penalty or correction
free-row-how = Write any amount in one box. A minus takes points off.
free-row-seat = Player
free-row-box = Box
free-row-amount = Amount
free-row-note = Note
evening = Date and season
evening-date = Date
evening-season = Season
evening-how = Games with the same season name are added up by nickname. A new game stays in this season.
evening-bad-date = Write the date as day, month and year, such as 24.3.2027.
season-standings = The season’s standings
season-unnamed = Games with no season name
season-games = Games
season-how = { $count } games, the open one included. An unfinished game counts as it now stands.
season-export = Download the season (CSV)
notebook-game-at-club = A whole game can be an exercise only for three players, by the Finnish rules. Use explain() for it, or make an exercise of one deal.

## Drills and questions

drill-preferenssi-four = Four at the table
drill-preferenssi-sochi = Scoring in Sochi
drill-preferenssi-leningrad = Scoring in Leningrad
slip-dealer-forgotten = You left out the dealer, who sits out but still has points from this deal.
slip-step-forgotten = You scored it as a first all-pass. In a streak the points rise.
slip-clean-forgotten = You forgot the pulja for taking no trick in an all-pass.
slip-half-whist-whole = You wrote all the tricks that the defence owes. A half-whister gets half of them.
slip-conceded-once = You wrote the penalty once. Conceding counts as three missing tricks.
slip-honours-forgotten = You forgot the talon’s honours.
slip-sharing-forgotten = You gave the lone whister all the tricks. Here the passer gets half of them.
slip-full-responsibility = You wrote the whister’s full fine. With half responsibility it is halved.
slip-not-doubled = You did not double the value. Leningrad doubles it in keko and whists.
slip-pulja-doubled = You doubled the pulja too. Pulja gets the plain value, even in Leningrad.
nothing-dealer = The dealer sits out, and gets nothing here.
nothing-conceded = After a concession only the declarer’s keko is written.
nothing-amnesty = The amnesty covers all this player’s tricks.
nothing-check = A defender who checks owes no tricks, and gets nothing here.
nothing-half = The half-whister gets nothing here.
q-evening-out = { $convention }: the game stops here. **{ $who }: how much goes into keko when the puljas are evened out?**
q-pulja-to-go = { $convention }, with a pulja of { $target }. **How many more pulja points in all will end the game?**
q-pulja-to-go-why = The game ends when the puljas hold 3 × { $target } in all: 3 × { $target } − ({ $terms }) = { $amount }.
q-stalingrad = Your club plays Stalingrad, and the contract is six spades. **What do you say as a defender?**
q-stalingrad-whist = I must whist
q-stalingrad-pass = I may pass
q-stalingrad-half = I may half-whist
q-streak =
    This deal follows { $count ->
        [one] one all-pass
       *[other] { $count } all-passes
    }. **If the next deal is an all-pass, how many times do its points count?**
q-streak-goes-on = This deal does not end the streak, so the next all-pass counts { $amount } times.
q-streak-ends = This deal ends the streak, so the next all-pass counts { $amount } time.
q-free-row = The table agrees on a penalty of { $amount } keko for you. **What is your keko after it?**
q-free-row-why = The penalty is added to the keko: { $terms } = { $amount }.

## The rule book

book-clubs = Clubs
clubs-intro = Clubs keep score by the Sochi or the Leningrad convention. The scorekeeper and the sheet check know both. Lessons on play, and games against bots, keep to the Finnish rules.
rule-for-clubs = This rule is for keeping score at a club or with four players. Games against bots keep to the Finnish rules for three.
source-clubs = These rules rest on excerpts from two Russian books, on reports of a federation’s rules, and on published scoring programs.
basis-book = book
basis-book-means = a printed rule says so.
basis-common = club practice
basis-common-means = our sources mostly agree on this.
basis-differing = sources differ
basis-differing-means = clubs do this in several ways, so it is a house rule.
basis-agreed = agreement
basis-agreed-means = no rule sets the amount. The table decides.
section-conventions = Sochi and Leningrad
section-club-whisting = Whisting and conceding
section-all-passes = All-passes
section-four = The dealer, and four players
rule-preferenssi-c1 = Pulja always gets the contract’s value. In Leningrad the value counts double in keko and whists, so a misère trick costs 20.
rule-preferenssi-c2 = Before the settlement the puljas are evened out. Each point that a pulja lacks of the highest adds 1 keko, or 2 in Leningrad.
rule-preferenssi-c3 = Sochi gives aid and ends when every pulja is full, as the Finnish game does.
rule-preferenssi-c4 = Leningrad has no aid. It ends when the puljas together reach the pulja’s size times the number of players.
rule-preferenssi-c5 = In Sochi a lone whister writes both defenders’ tricks. In Leningrad the passer gets half of them if the contract fails. Some clubs always share.
rule-preferenssi-c6 = A whister who falls short pays the full price in Sochi, and half in Leningrad. Against 8 to 10, the second whister pays in Sochi, and both in Leningrad.
rule-preferenssi-c7 = If one defender passes against 6 or 7, the other may half-whist. The contract is made without play, and the half-whister writes 4 whists, or 8 in Leningrad.
rule-preferenssi-c8 = After a half-whist the passer may take the whist back, and then writes all the defence’s tricks. The half-whister gets consolation in Sochi, but not in Leningrad.
rule-preferenssi-c9 = A contract of ten may be checked: it is played, but the defence owes no trick. If it fails, each defender writes their own tricks and the consolation.
rule-preferenssi-c10 = The declarer may concede without play, and pays for three missing tricks at the level bid. No whists are written. A misère cannot be conceded.
rule-preferenssi-c11 = Where Stalingrad is agreed, both defenders must whist six spades. The declarer may still concede.
rule-preferenssi-c12 = An all-pass trick costs 1 keko, or 2 in Leningrad. The second all-pass of a streak counts double, and later ones triple. An amnesty, if agreed, first takes the fewest tricks off everyone’s.
rule-preferenssi-c13 = No trick in an all-pass earns 1 pulja, or 2 in Leningrad. In a streak it rises as the keko does.
rule-preferenssi-c14 = In Sochi any made contract or misère ends a streak of all-passes. In Leningrad only a contract that was whisted and made does.
rule-preferenssi-c15 = With four players the dealer sits out. If the contract fails, the dealer writes the same consolation as a defender.
rule-preferenssi-c16 = In a club’s all-pass for four, the dealer pays for the talon’s tricks, at most two. With none, the dealer earns pulja in Sochi only. The Finnish rules leave the talon out.
rule-preferenssi-c17 = Where agreed, the dealer writes the talon’s honours as tricks against the declarer: 1 for an ace or K-Q of a suit, 2 for A-K of a suit, 3 for two aces. With three players the defenders halve them. Not in misère or a concession.
rule-preferenssi-c18 = With four players aid reaches the dealer too, and on a tie goes clockwise from the giver. In the settlement keko is divided by 4.
rule-preferenssi-c19 = A table may agree on a penalty or a correction in any box. It is no deal: the dealer and a streak of all-passes stay as they were.

## The printed sheet

keeper-print = Print a blank sheet
paper-four = The dealer sits out, and writes consolation when a contract fails.
paper-four-club = The dealer sits out. In an all-pass, write the talon’s tricks under the dealer’s name.
paper-club-log = In the whisters’ column you can also write “half” and the name, “check” or “conceded”.
paper-club-evened = **Before settling, even out the puljas:** add { $price } to a keko for each point that its pulja lacks of the highest.
summary-talon = the talon’s tricks { $count }
line-plain-value = { $line } It is doubled only when you work out keko and whists.
paper-step-evened = Keko after evening out
paper-across = Opp.
check-another = Another sheet
lesson-named = Lesson: { $title }
