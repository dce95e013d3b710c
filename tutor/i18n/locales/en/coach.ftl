## The solver

solve-pidro = With open cards the bidders’ points are { $value }.
solve-preferenssi = With open cards the declarer’s tricks are { $value }.
solve-best = Best: { CARDS($cards) }.
solve-not-in-play = The play has not begun, so there is nothing to solve.
solve-all-pass = An all-pass has three sides, and so no single value.
record-refused = The move { $move } is illegal. { $reason }

## Playing

decimal = { $whole }.{ $tenths }
play = Play the computer
play-title = { $game }: play
new-game = New game
your-games = Your games
choose-level = Which opponents?
choose-seat = Your seat at the table
bot-gentle = Gentle
bot-strong = Strong
deal-cards = Deal the cards
deal-title = { $game }, deal { $deal }
others-move = It is the others’ turn.
take-back = Take back
deal-again = Replay the deal
next-deal = Next deal
aids = Aids
aid-warn = Warn me of a costly move
aid-open = Show everyone’s cards
aid-score = I score each deal first
skip-scoring = Skip
warning = Are you sure?
go-on = Go on
rethink = Rethink
share-deal = Share this deal
deal-link = Link
deal-record = Record
match-won = Your pair won the match!
match-lost = The opponents won the match.
game-ended = The game is over. See how the result is worked out.
game-result = The game’s result
review = Coach’s review
review-thinking = The coach is going through your moves…
try-from-here = Try it again from here
all-tricks = All the tricks
back-to-score = Back to the score
outlook = The result if the rest is played perfectly
outlook-pidro = Your pair’s points
outlook-preferenssi = The declarer’s tricks
problems = Problems
problems-intro = All the cards are open, and the others make no mistakes.
grade-easy = Easy
grade-medium = Medium
grade-hard = Hard
problem-number = Problem { $number }
problem-kovalevskaya = Kovalevskaya’s misère
problem-points = **Take { $count } points with your partner.**
problem-take =
    You are the declarer. **Take { $count } { $count ->
        [one] trick
       *[other] tricks
    }.**
problem-defend =
    You defend. **Take { $count } { $count ->
        [one] trick
       *[other] tricks
    } together.**
problem-clean = You play misère. **Take no tricks.**
problem-force = You defend against misère. **Force a trick on the declarer.**
problem-on-track = That keeps the goal in reach.
problem-off-track = But the goal is out of reach now. Take back an earlier card.
problem-solved = You solved the problem.
problem-slip = The goal slipped away in trick { $trick }, when you played the { CARD($card) }.
next-problem = Next problem
miss-best-play = Another card gives a better result.
discard-plain = Discard for me

## Figures

show-numbers = Show the numbers
numbers-sampled = The coach dealt the hidden cards in { $count } ways that fit what you have seen, and played each deal to the end.
numbers-every = The coach played the deal to the end in every way that the hidden cards can lie.
numbers-whole-score = The last column counts the whole score of the deal, for both sides.
numbers-for-the-game = The game is nearly over, so the chance of winning it counts in these numbers too.
numbers-caption = On average
numbers-move = Choice
numbers-points = Your pair’s points
numbers-tricks = Your tricks
numbers-defences-tricks = The defence’s tricks
numbers-declarers-tricks = The declarer’s tricks
numbers-loss-points = Points worse than the best
numbers-loss-whists = Whists worse than the best
odds-how-often =
    { $count ->
        [0] only rarely
        [10] almost always
       *[other] in about { $count } of 10 deals
    }
odds-pidro = With { SUIT($suit) } as trumps, a bid of { $bid } is made { odds-how-often }.
odds-auction = If you get the talon, your contract is made { odds-how-often }.
odds-contract = Against the best defence, { BID($bid) } is made { odds-how-often }.
odds-quota =
    The defence gets the { $quota ->
        [one] one trick
       *[other] { $quota } tricks
    } that it owes { odds-how-often }.
the-call = “{ BID($call) }”
price-points =
    about { $count ->
        [one] one point
       *[other] { $count } points
    }
price-whists =
    about { $count ->
        [one] one whist
       *[other] { $count } whists
    }
price-under-one-points = less than a point
price-under-one-whists = less than a whist

## Warnings and the review

coach-would-choose = The coach would choose { $better }: { $reason }
coach-would-choose-this = The coach would choose { $better }.
equal-call = It is a close choice: { $other } seems about as good.
fault-need-not-beat = This card beats the { CARD($over) }, although you have a card that does not.
fault-high-card-wasted = This card does not beat the { CARD($over) }, and you could give the { CARD($kept) } instead.
warning-cost = On average this choice loses you { $price }.
claim-refused = The claim does not hold, because not every trick that is left is sure to go that way. Play on.
review-good = good
review-inaccuracy = an inaccuracy
review-mistake = a mistake
review-unlucky = unlucky
review-heading = { $place }: { $move } – { $verdict }
review-bid = Bidding
review-suit = Trumps
review-discard = Discard
review-contract = Contract
review-whist = Whisting
review-count = Good choices: { $good } of { $count }.
review-no-choices = You had no choice to make in this deal.
review-other-moves = Your other choices
review-better = On what you could see, { $better } was { $price } better.
review-never-worse = { $better } was never worse in the deals that the coach tried, and sometimes better.
review-close = The coach found no choice that was clearly better.
review-unlucky-points =
    On what you could see, no card was better. As the cards lay, { $better } would have won { $count ->
        [one] one point
       *[other] { $count } points
    } more.
review-unlucky-tricks =
    On what you could see, no card was better. As the cards lay, { $better } was { $count ->
        [one] one trick
       *[other] { $count } tricks
    } better.
review-unlucky-call = On what you could see, no choice was better. As the cards lay, it could not succeed against the best play.
review-kept = You can practise your mistakes later, under “Play the computer”.
review-no-seat = This game’s seats are 0 to { $last }.
mark-meant = mentioned in the hint

## Own mistakes

own-mistakes = Your own mistakes
own-mistakes-left = Practise your mistakes ({ $count } left)
own-mistakes-none = You have no mistakes to practise. The coach’s review collects them from the deals that you play.
own-mistake-task = Here you once chose { $move }. **Find a better choice.**
own-mistake-comes-back = You had help, so this one will come back.

## At the table

show-sheet = The score so far
claim-all = Claim the rest of the tricks
claim-none = Claim that you take no more tricks
claim-accepted = The claim was checked, and it holds. The last cards were played for you.
claim-offered-all = The declarer claims the rest of the tricks. The claim has been checked, and it holds.
claim-offered-none = The declarer claims to take no more tricks. The claim has been checked, and it holds.
claim-agree = Skip to the score
deal-me = Or start with a hand for practice:
deal-me-bid = A hand to bid on
deal-me-declare = A hand to declare
deal-me-whist = A hand to whist
deal-me-misere = A hand for misère
shared-title = { $game }: a shared deal
shared-intro = Someone has shared this deal with you. Play the same cards, and compare your results at the end.
shared-position = Someone has shared this deal with you. Play on from where they stopped.
shared-results = The same cards, two results
shared-you = You
shared-sender = The sender
shared-result-points = Lead over the opponents
shared-result-whists = Result in whists
shared-better = You did better than the sender.
shared-worse = The sender did better this time.
shared-level = You and the sender did equally well.
shared-how = How the sender played
shared-your-seat = Here “you” is the sender, who sat in your seat.
