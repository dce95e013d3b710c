## Around every screen

home = Home
languages = Language
steps = Steps of the lesson
no-answer = Python is not answering. Run the cell again.
link-unknown = That link’s task was not found. Choose another on this page.
progress-damaged = Your saved progress could not be read. It has been set aside, and you start afresh.

## Home

home-welcome = Learn a card game by playing it. One small task at a time.
about-pidro = Four players, two pairs. Hunt the fives! Easy to start.
about-preferenssi = Three players. Promise tricks and keep your word.
start-pidro = Start Pidro
start-preferenssi = Start Preferenssi
stars = { $count } of 3 stars

## Lessons

step-of =
    Step { $step } of { $steps }{ $done ->
        [yes] , done
       *[no] { "" }
    }
hint = Hint
hint-more = More help
check = Check
next = Continue
try-again = Try again
your-answer = Your answer
flip-sign = Change the sign
tone-right = Right!
tone-finished = Deal played.
tone-wrong = Not quite
tone-refused = Not allowed
tone-hint = Hint { $stage }/{ $stages }
rule-number = Rule { $number }
lesson-finished = Lesson done
lesson-next-up = Up next: { $title }
lesson-unfinished = Some steps are left
lesson-unfinished-text = You skipped some steps. Do them to earn your stars.
do-skipped = Do the rest
do-again = Do it again
next-lesson = Next lesson

## Wrong answers

miss-choice = The rules allow that, but the task asked for something else. Read it once more.
miss-lowest-bid = { BID($bid) } is allowed, but a lower bid would do.
miss-no-bid = That is allowed, but the task was to make a new bid.
miss-longest-suit =
    With { SUIT($suit) } you hold { $count } { $count ->
        [one] trump
       *[other] trumps
    }. Another suit gives you more.
miss-keep = You gave up something you need: { CARDS($cards) }.
miss-trick = { $who } won the trick with the { CARD($card) }.
miss-points =
    Your pair took { $taken } { $taken ->
        [one] point
       *[other] points
    }, but the goal was { $wanted }.
miss-concede =
    The opponents took { $taken } { $taken ->
        [one] point
       *[other] points
    }. You can give them fewer.
miss-tricks =
    Your side took { $taken } { $taken ->
        [one] trick
       *[other] tricks
    }, but the goal was { $wanted }.
miss-too-many-tricks =
    You took { $taken } { $taken ->
        [one] trick
       *[other] tricks
    }. You can get away with fewer.
miss-option = That is not the answer.
miss-sign = The number is right, but its sign is wrong.
miss-number =
    Your answer is too { $large ->
        [yes] large
       *[no] small
    }.

## Picking cards

pick-something = First tap what you want to choose.
pick-missing =
    What you chose is right, but { $count ->
        [one] one is
       *[other] { $count } are
    } still missing.
pick-trump = The { CARD($card) } is a trump.
pick-other-five = The { CARD($card) } is a trump, because it has the same colour as { SUIT($suit) }.
pick-not-trump = The { CARD($card) } is not a trump when { SUIT($suit) } are trumps.
pick-plain-no-points = The { CARD($card) } is not a trump, so it has no points.
pick-points = The { CARD($card) } is worth { $count }.
pick-no-points = The { CARD($card) } is a trump, but it has no points.
pick-legal = The { CARD($card) } is allowed.
pick-wins = The { CARD($card) } wins the trick.
pick-lower = The { CARD($card) } does not win: the trick has a higher card.
pick-under-five = The { CARD($card) } ranks just below the five of the trump suit.
pick-trumped = The { CARD($card) } follows suit, but the trick has a trump in it.
pick-off-suit = The { CARD($card) } is neither of the suit led nor a trump, so it cannot win.

## Hints

hint-read-again = Read the task once more and look closely.
hint-legal-cards = The highlighted cards are the ones you may choose.
hint-pidro-bid = Look for a suit with the ace and several more cards. With no ace it is usually best to pass.
hint-pidro-suit = See in which suit you have the most high cards.
hint-preferenssi-bid = Count your aces and the kings and queens that follow them. Add each card after the third in your longest suit. Is that about six tricks?
hint-preferenssi-contract = Make your longest suit trumps. Promise as many tricks as you can count on.
hint-preferenssi-whist = Count your aces and your high trumps.
hint-start-again = The goal is out of reach from here. Start the step again.
answer-play = Play the { CARD($move) }.
answer-discard = Discard the { CARD($move) }.
answer-call = Choose “{ BID($move) }”.
answer-cards = Choose { CARDS($cards) }.
answer-value = The answer: { $value }.
nobody-yet = neither yet

## Guiding a whole deal

guide-over = The deal is over. See where the score came from.
guide-pidro-bid = How many of the 14 points will your pair take if you name trumps? **Bid or pass.**
guide-pidro-suit = You bid the most. **Name the trump suit.**
guide-pidro-discard = You keep six cards. **Discard { $count } { $count ->
        [one] card
       *[other] cards
    }.**
guide-pidro-lead = Your lead. **Play a trump.**
guide-pidro-follow = See who is winning the trick. **Play a trump.**
guide-preferenssi-bid = Will you take at least six tricks if you choose trumps? **Bid or pass.**
guide-preferenssi-discard = The talon is yours. You keep ten cards. **Discard { $count } { $count ->
        [one] card
       *[other] cards
    }.**
guide-preferenssi-contract = **Name your contract.** It is your own bid or higher.
guide-preferenssi-whist = Will the defence take enough tricks? **Whist or pass.**
guide-preferenssi-lead = { $aim } **Lead a card.**
guide-preferenssi-follow = { $aim } **Play { SUIT($suit) } if you can.**
aim-avoid = Avoid tricks.
aim-catch = Force a trick on the declarer.
aim-declare = You need { $count } tricks.
aim-defend =
    The defence owes { $count } { $count ->
        [one] trick
       *[other] tricks
    }.

## The table

table = Card table
your-hand = Your cards
card-face-down = A card face down
cards-in-hand =
    { $count } { $count ->
        [one] card
       *[other] cards
    } in hand
in-turn = To move
last-trick = Last trick
tricks-won =
    { $count } { $count ->
        [one] trick
       *[other] tricks
    }
talon = Talon
sold = Sold
led-card = led
no-trump = No trumps
short-points = { $count } p
short-no-trump = { $tricks } NT
short-no-talon = Without talon
call-as-label = { BID($call) }
call-standing = { BID($call) }, the standing bid
calls-bid = Bids from lowest to highest
calls-contract = Final contract
calls-suit = Trump suit
calls-whist = Will you whist?
chip-trump = Trumps
chip-pidro-bid = Bid
chip-bid = Bid
chip-contract = Contract
chip-us-them = Us–them
chip-match = Match
role-partner = partner
role-dealer = dealer
role-bidder = bidder
role-out = out
role-forehand = forehand
role-declarer = declarer
role-whister = whists
role-passer = passed
role-defender = defender
mark-look = highlighted
mark-winner = wins
mark-right = right
mark-picked = chosen
mark-picked-wrong = chosen, wrong
mark-refused = will not do
mark-new = new

## Scores

player = Player
pair = Pair
role = Role
tricks = Tricks
points-taken = Points taken
total-before = Before the deal
bid-taken-over = 14 over 14
deal-ended = How the deal ended
sheet = Score sheet
whists-left = Left
whists-right = Right
lessons = Lessons
skip = Skip
aim-all-pass = All passed, so everyone avoids tricks.
hint-pidro-play = Who will take the trick? Give points only if it is surely yours.
hint-pidro-discard = Keep your high trumps and point cards.
hint-preferenssi-play = Any card is allowed. Think whether you want this trick.
hint-preferenssi-discard = Any card is allowed. Which ones help your promise the least?
answer-marked =
    The right { $count ->
        [one] answer is
       *[other] answers are
    } highlighted.
answer-order = From lowest to highest: { LIST($items) }.
order-unfinished = Tap them all, from lowest to highest.
order-bids-item = { BID($item) }
order-cards-item = { CARD($item) }
order-bids-miss = { BID($low) } is lower than { BID($high) }.
order-cards-miss = The { CARD($low) } is lower than the { CARD($high) }.
pick-not-led = The { CARD($card) } is not of the suit led, so it cannot win.
