## Refusals in both games

refuse-not-in-hand = You do not hold the { CARD($card) }.
refuse-card-needed = You must choose a card from your hand now.
refuse-deal-over = The deal is already over.

## Refusals in Pidro

refuse-forced-bid = Everyone else passed and you are the dealer. You must bid at least 6.
refuse-over-28 = Someone has bid 28. Nothing beats that.
refuse-take-over = Someone has bid 14. Only the dealer may bid 14 again.
refuse-pidro-low-bid = The bid is already { $standing }, so { $bid } is not enough. A new bid must be higher.
refuse-no-28 = The tournament rules have no 28. The highest bid is 14.
refuse-between-14-and-28 = { $bid } is not a bid. After 14 comes only 28.
refuse-pidro-not-a-bid = You must bid or pass now. An ordinary bid is 6 to 14.
refuse-suit-needed = You bid the most. Now you must name the trump suit.
refuse-keep-trumps = The { CARD($card) } is a trump, and trumps stay in your hand. Discard a card that is not a trump.
refuse-keep-other-five = The { CARD($card) } is a trump, because it has the same colour as { SUIT($suit) }. Keep it!
refuse-sell-points = The { CARD($card) } is a point card and cannot be sold. Your trumps without points: { CARDS($cards) }.
refuse-not-trump = The { CARD($card) } is not a trump. { SUIT($suit) } are trumps, and you still hold { CARDS($cards) }.

## Refusals in Preferenssi

refuse-call-needed = The auction is still on. Bid at least six tricks, or pass.
refuse-tricks-after-misere = You have bid misère, so you cannot bid { BID($bid) }.
refuse-late-misere = Misère must be your first call. You have already bid { BID($earlier) }.
refuse-low-bid = The bid stands at { BID($standing) }. { BID($bid) } is not higher.
refuse-hold-not-forehand = Only forehand may hold. Forehand sits on the dealer’s left.
refuse-hold-nothing = Nobody has bid yet, so there is nothing to hold.
refuse-hold-after-misere = You have bid misère, so you can no longer hold.
refuse-hold-misere = The bid stands at { BID($standing) }. A misère cannot be held.
refuse-contract-needed = Now name a trick contract: { BID($standing) } or higher. You cannot switch to misère.
refuse-low-contract = You won the auction with { BID($standing) }. { BID($bid) } is lower than that.
refuse-whist-needed = You must whist or pass now.
refuse-follow-suit = { SUIT($suit) } were led and you still hold { CARDS($cards) }.
refuse-must-trump = You have no { SUIT($suit) }, so you must play a trump. You hold { CARDS($cards) }.

## Events

event-call =
    { $who } { $you ->
        [yes] bid
       *[no] bids
    } { BID($call) }.
event-pass =
    { $who } { $you ->
        [yes] pass
       *[no] passes
    }.
event-hold =
    { $who } { $you ->
        [yes] hold
       *[no] holds
    }.
event-whist =
    { $who } { $you ->
        [yes] whist
       *[no] whists
    }.
event-suit =
    { $who } { $you ->
        [yes] name
       *[no] names
    } { SUIT($call) } as trumps.
event-contract =
    { $who } { $you ->
        [yes] declare
       *[no] declares
    } { BID($call) }.
event-drop =
    { $who } { $you ->
        [yes] discard
       *[no] discards
    } all non-trumps.
event-draw =
    { $who } { $you ->
        [yes] get
       *[no] gets
    } { $count } extra { $count ->
        [one] card
       *[other] cards
    }.
event-talon =
    { $who } { $you ->
        [yes] take
       *[no] takes
    } the talon.
event-talon-shown =
    { $who } { $you ->
        [yes] take
       *[no] takes
    } the talon: { CARDS($cards) }.
event-discard =
    { $who } { $you ->
        [yes] discard
       *[no] discards
    } { CARDS($cards) }.
event-discard-unseen = { $who } discards.
event-sell =
    { $who } { $you ->
        [yes] sell
       *[no] sells
    } { CARDS($cards) }.
event-play =
    { $who } { $you ->
        [yes] play
       *[no] plays
    } { CARDS($cards) }.
event-out =
    { $who } { $you ->
        [yes] are
       *[no] is
    } out of trumps.
event-trick =
    { $who } { $you ->
        [yes] win
       *[no] wins
    } the trick.

## Columns of a score

column-points = points
column-score = score
column-pulja = pulja
column-keko = keko
column-whists = whists
column-reduced = reduced keko
column-share = share
column-claim = whists plus share
column-balance = difference

## Pidro's score

line-card = The { CARD($card) } was in a trick that the pair won.
line-two = The { CARD($card) } always scores for the pair that played it.
line-before = Total before the deal.
line-defenders = The defenders always score what they took.
line-bid-made = Bid { $bid }, took { $taken }. The bid is made, so every point counts.
line-bid-failed = Bid { $bid }, but took only { $taken }. The whole bid is subtracted.
line-28 =
    { $made ->
        [yes] Bid 28 and took all 14 points.
       *[no] A bid of 28 needs all 14 points, but the pair took { $taken }.
    }
line-take-over-failed = The dealer bid 14 over 14, but the pair took { $taken }. That costs 28.

## A Preferenssi deal's score

line-walkover = Nobody whisted, so { BID($bid) } is made without play. Its value is { $amount }.
line-made = Promised { $promised } tricks, took { $tricks }. The value, { $value }, goes to pulja.
line-failed = Promised { $promised } tricks, took { $tricks }. Missing tricks × value: { $count } × { $value } = { $amount }.
line-whister = Own tricks × value: { $count } × { $value } = { $amount }.
line-lone-whister = A lone whister counts the passer’s tricks too: ({ $own } + { $passer }) × { $value } = { $amount }.
line-consolation = Consolation for the declarer’s missing tricks: { $count } × { $value } = { $amount }.
line-short-alone = Tricks owed by the defence: { $quota }, taken: { $tricks }. The lone whister pays the value for each missing one: { $count } × { $value } = { $amount }.
line-short-high =
    The defence took no trick. { $both ->
        [yes] Each whister
       *[no] The second whister
    } pays the value, { $value }.
line-short-half = The defence owed { $quota } tricks and took { $tricks }. This whister owed { $half } and took { $own }. Missing tricks × value: { $count } × { $value } = { $amount }.
line-short-capped = This whister owed { $half } tricks and took { $own }. But the whole defence lacked only { $count }, so the fine is { $count } × { $value } = { $amount }.
line-misere-made = The declarer took no tricks, so the misère is made.
line-misere-failed = In misère every trick costs keko: { $tricks } × { $value } = { $amount }.
line-all-pass = All passed, so every trick costs keko: { $tricks } × { $value } = { $amount }.
line-all-pass-clean = No trick in an all-pass. For that, these rules give { $amount } in pulja.
line-aid-over = A pulja is full at { $target }. That leaves { $count } over.
line-aid-received = Aid from a player whose pulja is full.
line-aid-whists = Each point of aid earns 10 whists: { $count } × 10 = { $amount }.
line-aid-keko = Every pulja is full. The remaining { $count } comes off the giver’s keko.

## The settlement

line-reduced =
    Own keko minus the smallest: { $first } − { $negative ->
        [yes] ({ $second })
       *[no] { $second }
    } = { $amount }.
line-share =
    Times ten, divided by the number of players: { $first } × 10 ÷ { $players } { $whole ->
        [yes] =
       *[no] ≈
    } { $amount }.
line-claim = Own whists plus the opponent’s share: { $first } + { $second } = { $amount }.
line-balance = Own whists minus the opponent’s: { $first } − { $second } = { $amount }.

line-result = The sum of this player’s differences: { $first } { $terms } = { $amount }.
guide-any-game = It is your turn.
