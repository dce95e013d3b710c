## Quizzes

lessons-and-quizzes = Lessons and quizzes
course-core = The core path
course-rest = Going further
take-quiz = Take the quiz
quiz-stage = Quiz: { $title }
quiz-exit = Exit quiz
quiz-final = Final test
quiz-review = Review
question-of = Question { $number } of { $count }
quiz-again = New cards
quiz-all-right = All correct!
quiz-some-missed = What you missed will come back in the review.
quiz-look-again = Look at these rules
final-passed = You passed the final test!
final-failed = You need { $needed } right to pass. Review, and try with new cards.
final-repeated = You have seen these questions before. Take the test with new cards to make it count.
review-due =
    Review { $count } { $count ->
        [one] rule
       *[other] rules
    }
review-empty = Nothing to review. What you miss will come here.

## Questions in both games

q-open-calls = It is your turn. **Choose every call that you may make.**
q-call-allowed = “{ BID($call) }” is allowed now.
q-legal = It is your turn. **Choose every card that you may play.**
q-winner = **Which card wins the trick?** Tap it.
q-spot = All the cards are open. **Who broke the rules in this trick?**
q-nobody = Nobody
q-played-well = The { CARD($card) } was allowed.
q-played-ill = The { CARD($card) } was not allowed: that hand still has { CARDS($cards) }.
q-all-legal = Every card was allowed.

## Pidro

q-stock = Everyone has their first cards. **How many are left in the pack?**
q-stock-why = The pack has { $pack } cards, and { $dealt } are dealt: { $pack } − { $dealt } = { $amount }.
q-partner = **Who is { $who }’s partner?**
q-next-dealer = See who is dealing now. **Who deals next?**
q-packets = You are dealing, and everyone has { $count } cards. **How many more does each get before the bids?**
q-names-trump = Everyone has spoken. **Who names trumps?**
q-trumps = **Choose all your trumps.**
q-order-trumps = { SUIT($suit) } are trumps. **Tap the cards from lowest to highest.**
q-first-extra = Once trumps are named, the extra cards are dealt. **Who gets them first?**
q-sell = You have too many trumps. **Choose every card that you could sell.**
q-discard = You have one card too many. **Choose every card that you could discard.**
q-seen = These cards leave your hand. **Choose those that the others get to see.**
q-seen-why =
    { $seen ->
        [yes] The { CARD($card) } is a trump, so it is sold face up.
       *[no] The { CARD($card) } is not a trump, so it goes face down.
    }
q-goes-out = All the cards are open. **Choose everyone who goes out on their next turn.**
q-leads-next = All the cards are open. **Who plays the first card of the next trick?**
q-trick-points = **How many points do { $who } get from this trick?**
q-point-cards = **Choose all your point cards.**
q-line-score = **What do { $who } score for the deal?**
q-still-needed = Your pair’s total is { $total }. **How many more points do you need to win?**
q-match-winner = **Who has won the match after this deal?**
q-refill = You play by the tournament rules, and trumps are named. **How many new cards do you get?**
q-refill-why = You keep only your trumps and get enough cards to make six: 6 − { $count } = { $amount }.

## Preferenssi

q-pack = You take every card below the 7 out of an ordinary pack. **How many are left?**
q-talon = All three have their cards. **How many are left as the talon?**
q-talon-why = The pack has { $pack } cards, and { $dealt } are dealt: { $pack } − { $dealt } = { $amount }.
q-speaks-first = The cards are dealt. **Who speaks first?**
q-order-bids = **Tap the bids from lowest to highest.**
q-talon-discards = You took the talon. **From how many cards may you choose your discards?**
q-sees-talon = The auction is over. **Choose everyone who sees the talon.**
q-open-contracts = You are naming your contract. **Choose every contract that is allowed.**
q-whists-first = **Who decides first whether to whist?**
q-leads-first = **Who leads to the first trick?**
q-winner-all-pass = All passed. **Which card wins the trick?**
q-open-hands = A misère will be played. **Choose everyone who plays with open cards.**
q-all-pass-aim = All passed. **Which of these would be best for you?**
q-all-pass-why =
    { $count } { $count ->
        [one] trick puts
       *[other] tricks put
    } { $amount } in keko.
q-pulja-lacking = **How many more points do the puljas need in all to end the game?**
q-line-value = **What is the contract’s value?**
q-line-pulja = { $who }: **how much goes in pulja?**
q-line-keko = { $who }: **how much goes in keko?**
q-line-whists = { $who } against { $other }: **how many whists for this deal?**
q-line-pulja-after = { $who }: **what does the pulja hold after this deal?**
q-line-reduced = { $who }: **what is left of the keko after step 1 of the settlement?**
q-line-share = Do steps 1 and 2 of the settlement. { $who }: **what is the share, rounded?**
q-line-claim = Do steps 1 to 3 of the settlement. { $who } against { $other }: **how many whists, with the share added?**
q-line-balance = { $who } against { $other }: **what is the difference in whists after step 4 of the settlement?**
q-line-result = { $who }: **what is the final result?**
q-call-higher = “{ BID($call) }” is allowed: it is higher than “{ BID($standing) }”.
q-goes-out-why = { $who }: { $right ->
        [yes] no trumps in hand.
       *[no] at least one trump in hand.
    }
