phases = The parts of a deal
phase-pidro-deal = Deal
phase-pidro-bid = Bid
phase-pidro-suit = Trumps
phase-pidro-discard = Six cards
phase-pidro-play = Tricks
phase-pidro-over = Score
phase-preferenssi-deal = Deal
phase-preferenssi-bid = Bids
phase-preferenssi-discard = Talon
phase-preferenssi-whist = Whist
phase-preferenssi-play = Tricks
phase-preferenssi-over = Score
part-preferenssi-1 = Core path, part { $part }: playing a deal
part-preferenssi-2 = Core path, part { $part }: scoring a deal
part-preferenssi-3 = Core path, part { $part }: the whole game
course-tests = Are you ready for real cards?
core-done = Core path: { $done }/{ $total } lessons
test-not-passed = The table test is not passed yet.
mastered-count = You have mastered { $count } { $count ->
        [one] topic
       *[other] topics
    }.
due-count = { $count } { $count ->
        [one] rule is
       *[other] rules are
    } due for review.
mastered-title = what you have mastered
due-title = rules to review
review-left = { $count } { $count ->
        [one] rule is
       *[other] rules are
    } left to review. That takes at least { $answers } right { $answers ->
        [one] answer
       *[other] answers
    }.
review-cleared = No rule is left to review.
lesson-marks = { $all ->
        [yes] Every task has three stars. Well done!
       *[no] Tasks with three stars: { $count } of { $total }. Do a task again to raise its stars.
    }
part-finished = That was the last lesson of part { $part }.
core-finished = That was the last lesson of the core path. The table test shows whether you can play with real cards.
guide-over-plain = The deal is over.
guide-spare-chosen = You keep six cards. Cards that are not trumps are already chosen. **Discard them.**
guide-choose-discards = You have { $count } { $count ->
        [one] card
       *[other] cards
    } too many. **Choose what to discard.**
discard-chosen = Discard
discard-count = Choose exactly { $wanted } { $wanted ->
        [one] card
       *[other] cards
    }. You have chosen { $count }.
answer-discards = The highlighted cards are a good choice to discard.
aim-take = Take as many tricks as you can.
tone-doubt = Are you sure?
do-it-anyway = Do it anyway
choose-again = Choose again
play-again = Play it again
doubt-weak-hand = No suit in your hand has the ace with other trumps. If a bid of { $bid } fails, your pair loses { $bid } points.
doubt-high-bid = Your best trumps would be { CARDS($cards) }. They are usually good for a bid of { $limit }. If a bid of { $bid } fails, your pair loses { $bid } points.
doubt-suit = With { SUIT($suit) } as trumps you hold { CARDS($named) }. With { SUIT($best) } you would hold { CARDS($cards) }.
doubt-no-trumps = With { SUIT($suit) } as trumps you hold no trump at all. With { SUIT($best) } you would hold { CARDS($cards) }.
doubt-tricks = { BID($bid) } promises { $wanted } tricks. Counting high cards and long suits gives you about { $count }.
doubt-misere = Misère promises no tricks at all. These cards can be forced to win one: { CARDS($cards) }.
doubt-whist = You have no ace, and no trump that is sure to win. If you whist, the defence must take { $count } { $count ->
        [one] trick
       *[other] tricks
    }.
doubt-ace = The { CARD($card) } is the highest card of its suit, and usually takes a trick.
doubt-long-suit = The { CARD($card) } is from your longest suit. If that suit is trumps, even its small cards often take tricks.
went-points = You and Pia took { $count } of the { $total } points.
went-tricks = You took { $count } of the { $total } tricks.
went-pidro = { $ours ->
        [yes] Your pair
       *[no] The opponents
    } bid { $bid } and took { $taken } { $taken ->
        [one] point
       *[other] points
    }. The bid { $made ->
        [yes] was made
       *[no] failed
    }.
went-all-pass = All passed, and you took { $count } { $count ->
        [one] trick
       *[other] tricks
    }.
went-walkover = Nobody whisted, so { $who } made { BID($bid) } without play.
went-contract = { $who } played { BID($bid) } and took { $count } { $count ->
        [one] trick
       *[other] tricks
    }. The contract { $made ->
        [yes] was made
       *[no] failed
    }.
went-defence = The defence owed { $quota } { $quota ->
        [one] trick
       *[other] tricks
    } and took { $count }.
went-short = Following the hints gives a better result with these cards.
went-rash = You went on after { $count ->
        [one] a warning
       *[other] { $count } warnings
    }.
went-refused = You tried { $count ->
        [one] one move that was
       *[other] { $count } moves that were
    } not allowed.
went-hinted = You used many hints. Try it with fewer.
trump-card = { CARD($card) }, a trump
close = Close
picture = An example
seating = The players round the table. The turn goes clockwise: from you to Ville, on your left.
value = Value
reading-title = Reading aids
reading-large = Larger text
reading-spaced = Wider spacing
reading-hollow = Draw hearts and diamonds as outlines
reading-aloud = Read aloud
reading-again = Read again
reading-no-voice = This device has no English voice of its own. You can add one in its settings.
reading-close = Close
doubt-pidro-pass = Your best trumps would be { CARDS($cards) }. They are usually good for a bid of { $limit }.
doubt-preferenssi-pass = Your high cards and long suits give about { $count } tricks. That is enough for a bid.
