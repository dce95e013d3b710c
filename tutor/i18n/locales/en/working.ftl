## How an answer is reached

working-sum = In all: { $terms } = { $amount }.
working-nothing = Nothing is scored here, so it is 0.
working-of = { $who }. { $line }
working-against = { $who } → { $other }. { $line }
working-total = { $who }: { $terms } = { $amount }.
working-no-winner = Neither pair has reached { $target } yet.
working-one-reached = Only one pair has reached { $target }: { $who }.
working-both-reached = Both pairs have reached { $target }, so the bidders win: { $who }.
working-pulja-before = The pulja held { $amount } before the deal.
working-spare = { $who }: the pulja would reach { $terms } = { $amount }.
working-aid-order = Aid goes first to the fullest pulja with room. { $who }: the pulja has room for { $room }, and the aid is { $amount }.
working-packets = Each player gets { $dealt } cards: { $dealt } − { $given } = { $amount }.
working-still-needed = The match is won at { $target }: { $target } − { $total } = { $amount }.
working-pack = Each of the { $suits } suits keeps { $ranks } cards: { $suits } × { $ranks } = { $amount }.
working-discards = You may discard any card, the talon’s too: { $dealt } + { $talon } = { $amount }.
working-lacking = A pulja is full at { $target }. The three puljas still need { $terms } = { $amount }.
working-opposite = Partners sit opposite each other: { $other } and { $who }.
working-left-of-dealer = The turn passes from the dealer, { $other }, to the left: to { $who }.
working-left-of-declarer = The declarer: { $other }. On the declarer’s left: { $who }.
working-highest-bid = The highest bidder names trumps. The highest bid is { $bid } ({ $who }).
working-dealer-first = The dealer comes first: { $who }.
working-lead-passes = The trick’s winner has no trumps left. The next player clockwise who has one: { $who }.
working-chosen = The answer: { LIST($items) }.
task-deal-with-aid = A pulja is full at { $target }. How much does this deal add to each box, after any aid? An empty box is zero.
working-cards = The answer: { CARDS($cards) }.
working-defenders = The defenders always score what they took. This time it is { $amount }.
