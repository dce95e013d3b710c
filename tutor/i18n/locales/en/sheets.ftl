## Reading a sheet

sheet-no-headings = No row of headings was found. Totals are headed “player,pulja,keko,left,right”. A log of deals is headed “declarer,contract,whisters” and three names.
sheet-not-xlsx = This workbook cannot be opened. Save it as xlsx or CSV, without a password.
sheet-unpacks-large = The workbook is too large when unpacked. The limit is { $limit } MB.
sheet-many-worksheets = There are too many worksheets. The limit is { $limit }.
sheet-too-big = The table is too large. The limits are { $rows } rows, { $columns } columns and { $length } characters a cell.
sheet-too-many-deals = There are too many deals. The limit is { $limit }.
sheet-several = The file has several games, on the worksheets { LIST($titles) }. Save one of them in a file of its own.
sheet-other-game = This file is a sheet for the other card game.
sheet-needs-deals = The scorekeeper needs a log of deals. This file has only totals.
sheet-needs-keko = The column “keko” is missing.
sheet-needs-left = The column “left” is missing.
sheet-needs-right = The column “right” is missing.
sheet-needs-across = Four players also need the column “across”. If “{ $name }” is no player, remove it or put a colon after it.
sheet-needs-declarer = The column “declarer” is missing.
sheet-needs-contract = The column “contract” is missing.
sheet-needs-whisters = The column “whisters” is missing.
sheet-column-twice = The column “{ $field }” is there twice.
sheet-misspelt = The column “{ $field }” is unknown. Did you mean “{ $meant }”?
sheet-row-too-long = The row has more cells than headings: “{ $value }” is left over. Is there an extra separator?
sheet-row-too-short = The row has too few cells. Write 0 where there is nothing.
sheet-bad-number =
    The column “{ $field }” has “{ $value }”. Write one whole number without a point or comma{ $signed ->
        [yes] { "" }
       *[no] , 0 or more
    }.
sheet-player-count = There must be three or four players, but there are { $count } rows.
sheet-player-columns = There must be { $wanted } players’ columns. The headings are now { LIST($names) }. Head a column of remarks “notes”.
sheet-across-for-three = With three players nobody sits across. Is the fourth player missing?
sheet-bad-name = Each player needs a nickname of up to { $limit } characters.
sheet-name-twice = Two players are called “{ $value }”.
sheet-unknown-name = The name “{ $value }” is unknown. The choices here are { LIST($names) }.
sheet-bad-contract = “{ $value }” is not a contract. Write, say, “7 hearts”, “misère” or “all-pass”.
sheet-no-contract = The contract is missing. If all passed, write “all-pass”.
sheet-no-declarer = The declarer is missing.
sheet-all-pass-alone = An all-pass has no declarer and no whisters.
sheet-misere-whisted = Misère is not whisted. Leave the whisters empty.
sheet-played-unwhisted = The row has tricks but no whisters. Add the whisters, or remove the tricks if it was a walkover.
sheet-too-full = The workbook has too many cells or styles. Copy the table to a new file, or save it as CSV.
sheet-old-mac = “{ $value }” is garbled, because the file has an old Mac or DOS encoding. Save it as “CSV UTF-8” or xlsx.
sheet-two-tables = The file has two different tables. Save one of them in a file of its own.
sheet-several-numbers = The column “{ $field }” has “{ $value }”, which may be several totals. Write only the last, as one whole number without spaces.
sheet-struck = “{ $value }” is struck through. Delete it, or remove the line if it counts.
sheet-formula = The column “{ $field }” has the formula “{ $value }” without its value. Write the number, or save the file again in a spreadsheet program.
sheet-row-unnamed = The row has numbers but no heading. Write only the last totals, each on its own named row.
sheet-not-a-deal = “{ $value }” stands between deals but is no deal. Move it above or below the table, or save each game in a file of its own.
sheet-needs-opponent = The column of whists against the player “{ $name }” is missing.
sheet-whists-against-self = The player “{ $name }” has whists under their own name. Leave that box empty.
sheet-results-unclear = It is unclear whose results these are. Write each player’s result in a cell of its own, in seating order.
sheet-rule-misspelt = The house rule “{ $value }” is unknown. Did you mean “{ $meant }”?
sheet-rule-unclear = Is “{ $value }” a house rule? If so, write “{ $rule }”. If not, remove the number.
sheet-rule-twice = The house rule “{ $field }” is given twice, with different values.

## Exports and summaries

heading-declarer = declarer
heading-contract = contract
heading-whisters = whisters
heading-bidders = bidders
heading-bid = bid
heading-pair = pair
whists-across = Across
deals = Deals
summary-pidro = { $who }: bid { $bid }, took { $taken }
summary-all-pass = All passed, tricks { $tricks }
summary-walkover = { $who }: { BID($bid) }, not whisted
summary-misere = { $who }: { BID($bid) }, tricks { $tricks }
summary-whisted = { $who }: { BID($bid) }, whisted by { LIST($whisters) }, tricks { $tricks }

## The sheet and its settlement

as-paper = As paper
as-table = As a table
tap-a-number = Tap a number to see where it came from.
cell-empty = Nothing has been written here.
cell-given = This number was given as a total.
cell-whists = Whists against an opponent.
cell-pulja = Pulja grows from contracts made.
cell-keko = Keko grows from penalties.
settlement = Settlement
show-settlement = Show the settlement
next-step = Next: { $title }
all-steps = All steps
arrows-claim = An arrow shows who writes against whom.
arrows-balance = An arrow starts from the one who is ahead.
zero-check = Check: { $terms } = { $amount }. The results must add up to zero.
evened = Evened result
evened-why = The puljas differ. For the evened result, each keko first grows by the gap between that player’s pulja and the biggest pulja.
standing-preferenssi = Standing deal by deal (evened result)
standing-points = Totals deal by deal

## Checking a sheet

check-sheet = Check my sheet
check-intro-totals = Type the totals in seating order, clockwise. Add your own results, and I will look for a slip.
check-intro-text = Type or paste the deals, one a row. Totals work too.
check-mode = What do you have?
check-mode-3 = 3 players
check-mode-4 = 4 players
check-mode-text = Deals
check-example = declarer,contract,whisters,A,B,C / A,7 hearts,B+C,5,3,2 / C,misère,,4,6,0 / ,all-pass,,3,5,2
open-file = Open a file (CSV or xlsx)
own-result = Own result
own-results = Your own results
compare = Compare
settle = Settle
edit-entries = Edit
work-it-myself = Work it out step by step
scored-by = Rules used: { $rules }.
check-own-rules = A file is scored by its own rules, or else by the usual ones. You can change them beside the result.
check-rescore = Score by these rules
check-return = Back to the result
in-row = Row { $line }: { $problem }
found-nothing = Your own results are right.
found-evened = Yours are the evened results, which allow for the differing puljas. By the rule text, pulja is not counted.
found-sum = Your results add up to { $amount }, but they must make zero.

## The scorekeeper

keeper = Scorekeeper
keeper-intro-preferenssi = Playing with real cards? Give the players nicknames, clockwise. Do not use real names.
keeper-intro-pidro = Playing with real cards? Give the pairs nicknames. Do not use real names.
nickname = Nickname { $seat }
keeper-us = Us
keeper-them = Them
keeper-start = Start
keeper-save = Save
keeper-settings = Names and rules
keeper-add = Enter a deal
keeper-new = New game
keeper-self-first = I score it first
keeper-written = Deal { $deal } written
keeper-correct = Correct deal { $deal }: { $summary }
keeper-correcting = You are correcting deal { $deal }.
keeper-delete = Delete the deal
keeper-tap-to-correct = Tap a deal to correct it.
keeper-over = Every pulja is full, so the game is over.
keeper-winner = The match goes to { $who }!
keeper-rules-clash = A deal already entered does not fit these rules. { $problem } Correct the deal, or start a new game.
undo = Undo
back = Back
export-csv = Download CSV
export-xlsx = Download Excel
more = More actions
ask-declarer = Who declared?
ask-contract = What was the contract?
ask-whisters = Who whisted?
ask-tricks = { $who }: how many tricks?
ask-bidders = Which pair won the bid?
ask-bid = What was the bid?
ask-points = { $who }: how many points?
all-passed = All passed
both = Both
neither = Neither

## House rules

house-rules = House rules
house-rule-set = Rule set
house-target = Points to win the match
house-pulja_target = A pulja is full at
house-talon_shown = The talon is shown
house-short_whister = Two whisters’ fine (6–7)
house-high_whister = Two whisters’ fine (8–10)
house-all_pass_trick = Keko a trick in an all-pass
house-clean_all_pass_bonus = Pulja for no tricks in an all-pass
value-school = School rules
value-tournament = Tournament rules
value-false = No
value-true = Yes
value-capped = At most the joint shortfall
value-own-half = The whole own shortfall
value-second = The second pays
value-both = Both pay
sheet-name-reserved = “{ $value }” is a word reserved for the sheet itself, so it cannot be a nickname.
sheet-unknown-column = Column { $column } has numbers but no known heading. If they are { $meant ->
        [pulja] pulja points, head it “pulja”
       *[result] results, head it “result”
    }. If not, head it “notes”.
sheet-one-cell = The whole row “{ $value }” is in one cell. Use the same separator as in the row of headings.
sheet-talon-in-remark = A remark says that the misère was played without the talon. If so, write “misère without talon” as the contract.
settlement-next = Next step
