## The solver

solve-pidro = With open cards the bidders’ points are { $value }.
solve-preferenssi = With open cards the declarer’s tricks are { $value }.
solve-best = Best: { CARDS($cards) }.
solve-not-in-play = The play has not begun, so there is nothing to solve.
solve-all-pass = An all-pass has three sides, and so no single value.
record-refused = The move { $move } is illegal. { $reason }

## The strong bot's reasons

decimal = { $whole }.{ $tenths }
unit-points = your pair’s points are
unit-tricks = your side’s tricks are
unit-avoided = your tricks are
unit-forced = the declarer’s tricks are
why-average = With this card, { $unit } { $own } on average. With the { CARD($card) } they are { $other }.
why-safer = In trial deals this card gave a better score than the { CARD($card) }.
why-only-call = You may say nothing else now.
why-suit-makes = With { SUIT($suit) } as trumps, a bid of { $bid } is made about { $count } times in 10.
why-bid-fails = Your best suit is { SUIT($suit) }. A bid of { $bid } would be made about { $count } times in 10, which is not worth the risk.
why-contract-makes = { BID($bid) } is made about { $count } times in 10.
why-contract-fails = Your best contract would be { BID($bid) }. It would be made about { $count } times in 10, which is not worth the risk.
why-discard-for = Without this card, { BID($bid) } is made about { $count } times in 10.
why-quota-met =
    The defence gets the { $quota } { $quota ->
        [one] trick
       *[other] tricks
    } that it owes about { $count } times in 10.
play = Play the computer
play-title = { $game }: play
new-game = New game
your-games = Your games
choose-level = Which opponents?
choose-seat = Your seat at the table
bot-gentle = Gentle
bot-strong = Strong
deal-cards = Deal the cards
deal-title = { $game }, deal { $deal }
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
warning-pidro = The { CARD($card) } costs { $cost } points on average.
warning-preferenssi = The { CARD($card) } costs { $cost } tricks on average.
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
review-clean = The coach found no costly move.
review-mistake = a mistake
review-unlucky = unlucky
review-mistake-pidro = You chose the { CARD($card) }. On what you could see, the { CARD($better) } was about { $cost } points better.
review-mistake-preferenssi = You chose the { CARD($card) }. On what you could see, the { CARD($better) } was about { $cost } tricks better.
review-unlucky-pidro =
    The { CARD($card) } was a fair choice. As the cards lay, the { CARD($better) } was { $cost } { $cost ->
        [one] point
       *[other] points
    } better.
review-unlucky-preferenssi =
    The { CARD($card) } was a fair choice. As the cards lay, the { CARD($better) } was { $cost } { $cost ->
        [one] trick
       *[other] tricks
    } better.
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
warning-call = With “{ BID($call) }” you succeed about { $count } times in 10.
review-calls = Before the play
review-better-call = “{ BID($call) }” would have been better.
