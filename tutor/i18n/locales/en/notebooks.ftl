## Still pictures

picture-trick = Trick
picture-last-trick = Last trick
picture-calls = Calls
picture-won = Trick won by: { $who }.
picture-turn = To move: { $who }.
picture-over = The deal is over.
notebook-run-me = Run the cell to try this.
notebook-not-over = The deal is not over, so it has no score yet.

## Sliders

slider-wanted = Good cards
slider-missing = Missing
slider-held = Trumps held
slider-deals = Deals
slider-seed = Shuffle
slider-bid = Bid
slider-taken = Taken

## Odds

odds-exact = Exact
odds-simulated = Dealt
odds-talon = Good cards in the talon, when { $count } would help
odds-split = Cards of the suit on your left, when you lack { $count }
odds-dealt = Trumps in nine cards
odds-extra = Trumps in the extra cards, when you already hold { $count }
odds-two = Does your pair get the 2? (0 = no, 1 = yes)
odds-trend = The share dealt (solid line) ends at { $share }. The exact chance (dashed) is { $exact }.

## Tasks and sharing

notebook-reveal = Show the answer
notebook-goal-or-pick = A task needs either a goal or a pick.
notebook-task-unfit = The task “{ $value }” does not fit this position, or it is not your turn.
notebook-not-a-game = Only Preferenssi outcomes can be written on a sheet.
notebook-no-aid = An exercise on a sheet needs a walkover that overfills the declarer’s pulja.
notebook-game-needs-aid = In this game a pulja overflows. Choose deals that need no aid.
notebook-too-many-cards = A hand has at most { $count } cards.
notebook-link = Link for a friend
notebook-link-elsewhere = A friend cannot open an address on this computer. Download the file, and open it in Korttikoulu under For teachers → Your own lesson. There you get a link.
notebook-earlier-text = Bring back my earlier text
notebook-task-impossible = No way of playing reaches the goal “{ $value }” in this position.
notebook-not-the-answer = The rules allow that, but it is not the answer. Look at your cards again, or ask for a hint.
picture-sheet-after = The sheet after the deal
notebook-link-too-long = The lesson is too long for a link, so share the file.

## The teachers' page

notebooks-title = Notebooks
notebooks-about = Notebooks teach the rules as a story, and Python and probability through the games.
notebooks-elsewhere = To open them, type “korttikoulu lab --lang en” on a computer where Korttikoulu is installed.
notebooks-in-lab = All the notebooks, in JupyterLab
notebooks-1-pidro = Pidro in one deal
notebooks-2-preferenssi = Preferenssi in one deal
notebooks-3-scoring = Scoring Preferenssi
notebooks-5-own-exercise = Make your own exercise

## Plots

plot-deals = Deals
plot-share = Share
plot-guess = Your guess
plot-exact = Counted
plot-simulated = Tried
plot-left-trumps = Trumps on your left
plot-keko = Your keko
plot-result = Result
plot-you = You
plot-opponent = One opponent
plot-points = Your pair’s points
plot-bid = Bid
plot-made = Share made
plot-lead = Lead, points a deal
plot-races = Races

## A learner's errors

func-run-above = To run them, choose { $code }. When Python restarts, it forgets everything, though the old results still show.
func-only-text = That value is plain text, so it has no .rank, .suit or .height. A suit’s letter is text too. Cards are made like this: { $code }.
func-comma = A tuple is used as a number. Did you write a decimal comma? Python needs a point: 33.5.
func-arguments = A function got too few or too many values in its brackets.
func-quoted = Leave out the quotes. They turn a value into text.
func-outside = Your function uses the variable { $name }, which comes from outside it. Each case comes only in the parameters: { $code }.
