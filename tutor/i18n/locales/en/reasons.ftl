### Each sentence is said only under its condition in tutor/coach. Claim no more than the English does.

## Any game

why-any-legal = The rules allow it.
why-only-card = It is the only card you may play.
why-only-call = You may say nothing else now.
why-trials = No choice did better when the coach tried different ways for the hidden cards to lie.
why-all-equal =
    { $sure ->
        [yes] It makes no difference which card you play.
       *[no] It seems to make no difference which card you play.
    }
equal-all =
    { $sure ->
        [yes] Any other card that you may play is just as good.
       *[no] Any other card that you may play seems just as good.
    }
equal-several =
    { $sure ->
        [yes] Several other cards are just as good.
       *[no] Several other cards seem just as good.
    }
equal-anyway =
    { $sure ->
        [yes] This time, though, you would do just as well with
       *[no] This time, though, you would probably do just as well with
    } { CARDS($cards) }.
equal-cards =
    { $sure ->
        [yes] You would do just as well with
       *[no] You would probably do just as well with
    } { CARDS($cards) }.
why-keep-higher = Keep the { CARD($kept) }. It is stronger, and has a better chance later.
why-make-it-hard = It is the highest card of the trick so far, so an opponent needs a better one to win.

## Pidro: calls and discards

why-forced = The dealer must bid, and the lowest bid is the safest.
why-double = With trumps like these you will probably take all 14 points. A bid of 28 doubles them.
why-save-the-match = If the opponents make their bid, they win the match. Now is the time for a risk.
why-bid-tops =
    With { SUIT($suit) } as trumps, { CARDS($cards) } { $count ->
        [one] is a sure trick
       *[other] are sure tricks
    }. Sure tricks bring fives home.{ $jump ->
        [yes] { " " }A higher bid is also harder to outbid.
       *[no] { "" }
    }
why-bid-length =
    Without the ace a bid is a risk. But with { SUIT($suit) } as trumps you already have { $count } trumps: { CARDS($cards) }. With many trumps you stay in the play longer.{ $jump ->
        [yes] { " " }A higher bid is also harder to outbid.
       *[no] { "" }
    }
why-bid-to-choose = Your hand is modest, but the highest bidder names trumps. In { SUIT($suit) } you would have { CARDS($cards) }.
why-partner-bid = Your partner already has the bid. A higher one would be harder to make.
why-no-ace = You have no ace, so no suit gives you a sure trick.
why-past-the-limit = Your best trumps would be { CARDS($cards) }. They are usually good for a bid of { $limit }, and you would have to bid { $bid }.
why-bare-ace =
    You have { CARDS($cards) }, but no other trump to go with { $count ->
        [one] it
       *[other] any of them
    }. One sure trick is seldom enough.
why-defend = A failed bid of { $bid } would cost your pair { $bid } points. As defenders you keep all that you take, at no risk.
why-let-the-dealer = If everyone passes, the dealer must bid even with a poor hand, and the dealer is your opponent.
why-partner-speaks-last = Your partner is the dealer and speaks last, so your pair can still bid.
why-suit-tops =
    Then { CARDS($cards) } { $count ->
        [one] is a sure trick
       *[other] are sure tricks
    }.
why-suit-longest = No other suit gives you as many trumps: { CARDS($cards) }.
why-suit-high =
    Then you have { $count ->
        [one] a high trump
       *[other] high trumps
    }: { CARDS($cards) }.
why-suit-as-long = No other suit gives you more trumps than these: { CARDS($cards) }.
why-discard-plain = It is not a trump, so you will not need it. Any card that is not a trump will do.
why-sell-low = It is your lowest trump without points.

## Pidro: cards

why-feed = The trick surely goes to your pair. Put points in it.
why-partners-trick = The trick surely goes to your pair. Keep the { CARD($kept) } for later.
why-take-the-lead = The trick surely goes to your pair. With this card you also get the next lead.
why-opponents-out = The opponents have no trumps left, so the rest of the tricks go to your pair.
why-win-points = With it your pair surely wins the trick, and gets { CARDS($cards) }.
why-five-wins = No opponent can beat your five in this trick. Bring it home now.
why-home-for-a-five = No opponent can beat it. If your partner has a five, it is safe on this trick.
why-point-wins = No opponent can beat it in this trick, so its point is safe.
why-sure-trick = With it the trick surely goes to your pair.
why-lead-top = Nobody can beat it, and an opponent who still has trumps must give one up.
why-only-fives = You have only fives, so one of them must go.
why-five-on-partner = It is a risk, but your five must go some time, and your partner’s { CARD($card) } is winning so far.
why-five-to-partner =
    { $leads ->
        [yes] A five is usually a bad lead, but
       *[no] It is a risk, but
    } yours must go some time. Your partner is still to play, and may win this trick.
why-fight-for-five = There is a five in the trick: { CARDS($cards) }. Fight for it with your highest trump.
why-above-five = A five is still out. Play above it, so that an opponent cannot win the trick with a five.
why-force = Only { CARDS($cards) } can beat it. Either your pair wins the trick, or an opponent spends a high trump.
why-save-five =
    { $risked ->
        [0] It gives away no points.
       *[other] It risks only one point.
    } Keep { CARDS($cards) } for a safer trick.
why-keep-for-a-five = Keep the { CARD($kept) }. Nobody can beat it, and later it may catch or save a five.
why-keep-the-top = Keep the { CARD($kept) }. Nobody can beat it, so it wins a trick later too.
why-two = The 2 scores for your pair whoever wins the trick.
why-save-points = It gives away no points. Keep { CARDS($cards) } for a safer trick.
why-no-points = It gives away no points.
fault-gives-points =
    The opponents win this trick, so the { CARD($card) } gives them { $count } { $count ->
        [one] point
       *[other] points
    }.
fault-risks-points =
    The { CARD($card) } is worth { $count ->
        [one] a point
       *[other] { $count } points
    }, and the opponents may win this trick.
fault-own-bid = Your bid becomes likelier to fail.
fault-their-bid = The opponents become likelier to make their bid.
fault-five-left = The trick surely goes to your pair, so a five would be safe in it. You have { CARDS($cards) }.

## Preferenssi: before the first lead

why-misere = Every suit in your hand is safe: you can always play under a lead.
why-misere-with-talon = Only { CARDS($cards) } can be forced to win a trick, and after the talon you may discard two cards.
suit-comes-later =
    { $other_suit ->
        [yes] { " " }You name the trump suit only after the talon.
       *[no] { "" }
    }
why-enough-tricks =
    With { SUIT($suit) } as trumps, your high cards and long suits add up to about { $count } tricks. That is enough.{ $holds ->
        [yes] { " " }As forehand you need not raise.
       *[no] { "" }
    }{ suit-comes-later }
why-avoid-all-pass =
    { $near ->
        [yes] With { SUIT($suit) } as trumps a quick count gives { $count } tricks, and the talon may bring more.
       *[no] Your trumps could be { SUIT($suit) }, and the talon may bring more tricks.
    } If everyone passes, tricks cost you, and you hold high cards.{ suit-comes-later }
why-talon-may-help = With { SUIT($suit) } as trumps a quick count gives { $count } tricks. You need { $wanted }, and the talon may bring the rest.{ suit-comes-later }
why-more-than-the-count = With { SUIT($suit) } as trumps you need { $wanted } tricks. Your high cards and the talon may bring them.{ suit-comes-later }
why-too-few-tricks =
    { $count ->
        [0] You have no trick to count on
       *[other] A quick count gives you only { $count ->
            [one] one trick
           *[other] { $count } tricks
        }
    }. With { SUIT($suit) } as trumps you would have to promise { $wanted }.
why-pass-pays = With the talon you would often make a contract. Even so, passing scored better in the coach’s trials.
why-needs-the-talon = Without the talon you cannot discard, and { CARDS($cards) } can be forced to win a trick.
why-discard-risky = You have too few low cards under it, so the defenders could force it to win a trick.
why-discard-highest = It is your highest card in { SUIT($suit) }, and in misère high cards are dangerous.
why-discard-to-trump = It is your last card in { SUIT($suit) }. With { SUIT($trump) } as trumps, you can then trump { SUIT($suit) }.
why-discard-loser =
    The defenders have { $count } higher { $count ->
        [one] card
       *[other] cards
    } in that suit. Keep your trumps and your surer tricks.
why-no-trump = You have a high card in every suit, so you need no trumps to get the lead back.
why-no-trump-on-lead = You lead first, and without trumps nobody can trump your high cards.
why-no-higher = You have already bid { BID($bid) }. With trumps you would have to promise more tricks.
why-contract = Your trumps are then { CARDS($cards) }. With your other high cards they add up to about { $count } tricks.
why-careful-contract = Your trumps are then { CARDS($cards) }. You may get { $count } tricks, but a failed contract costs more than a higher one earns.
why-lowest-contract = Your trumps are then { CARDS($cards) }. Promise as few tricks as your bid allows, since each further one adds risk.
why-bold-contract = Your trumps are then { CARDS($cards) }. This hand usually takes more tricks than a quick count shows, and only promised tricks earn pulja.
why-whist-sure =
    Your trumps alone are sure to take the { $quota ->
        [one] one trick
       *[other] { $quota } tricks
    } that the defence owes: { CARDS($cards) }.
why-whist = You have cards that may take tricks: { CARDS($cards) }. Your tricks earn you whists only if you whist.
why-whist-trumps = You have { $count } trumps, and even a small trump can win once you run out of a suit. Your tricks earn you whists only if you whist.
why-whist-together = The other defender has whisted, so you do not risk keko alone. If you pass, that defender scores your tricks.
why-no-honours = You have no ace, no guarded king and few trumps. A pass risks no keko.
why-not-alone =
    The other defender has passed. You alone would answer for { $quota ->
        [one] one trick
       *[other] { $quota } tricks
    }, and your own cards do not promise that.
why-short-of-half =
    The defence owes { $quota ->
        [one] one trick
       *[other] { $quota } tricks
    }, and your cards do not promise even half of that. A pass risks no keko.
why-may-be-trumped =
    The defence owes { $quota ->
        [one] one trick
       *[other] { $quota } tricks
    }, and your high cards are not sure ones: the declarer may trump them. A pass risks no keko.

## Preferenssi: leading for tricks

fault-own-contract = Your contract becomes likelier to fail.
fault-their-contract = The declarer becomes likelier to make the contract.
why-draw-trumps = Draw the defenders’ trumps, so that they cannot trump your high cards.
why-drive-out-trumps = This trump may lose, but it draws the defenders’ trumps. Then your other cards are safer.
why-sure-winner = No opponent can beat it, so the trick is sure.
why-top-of-suit = Nobody else has a higher card in that suit. Only a trump can beat it.
why-force-out =
    Only { CARDS($cards) } can beat it in that suit. Force { $count ->
        [one] that card
       *[other] those cards
    } out, and then your { CARD($kept) } is the highest.
why-force-to-trump = The declarer has shown that they have no { SUIT($suit) }. If they have a trump, they must spend it.
why-partner-trumps = The other defender has shown that they have no { SUIT($suit) }, and may be able to trump.
why-declarer-cannot-win = The declarer has no { SUIT($suit) } and cannot trump, so the defence gets the trick.
why-long-suit = You have { $own } cards in { SUIT($suit) }, and the others at most { $count } together. When theirs are gone, your last ones may win.
why-short-suit = It is your last card in { SUIT($suit) }. The next time that suit is led, you may be able to trump.
why-low-from-honour = Keep the { CARD($kept) } back. Once the { CARD($card) } is gone, your card is the highest of its suit.
why-let-them-lead = Do not open the suit of your { CARD($kept) }. The { CARD($card) } is still out, so it is better if someone else leads that suit.
why-lose-it-now = This card may lose. Give it up now, while you still have a trump to get the lead back.
why-through-the-declarer = The declarer must play next. The other defender sees that card before choosing.
why-keep-winners =
    Keep { CARDS($cards) } for later. { $count ->
        [one] It is the highest of its suit
       *[other] Nobody else has a higher card in their suits
    }.
why-costs-them = In that suit only { CARDS($cards) } can beat it. Either it wins, or it draws out a high card.
why-trump-lead = A trump lead opens none of your other suits for the declarer.
why-little-to-lose =
    { $count ->
        [one] A higher card of that suit is
       *[other] { $count } higher cards of that suit are
    } still out, so you give up little.

## Preferenssi: following for tricks

why-trump-low = You have no { SUIT($suit) }, so you must trump. Use a low trump, and keep the { CARD($kept) }.
why-overtake = The trick goes to the defence either way. Win it yourself, and you get the next lead.
why-win-cheaply = It beats the { CARD($over) } as cheaply as you can, and no opponent plays after you.
why-win-and-keep-low = No opponent plays after you, so your side wins the trick. Keep the { CARD($kept) }: with a low card you can later give the lead away.
why-just-over = It beats the { CARD($over) } as cheaply as you can. The next player needs a better card to win.
why-unblock = It does not win this trick. Keep the low { CARD($kept) }, so that you can later let someone else win and lead.
why-partner-leads = The other defender’s { CARD($over) } is winning the trick so far. Play low.
why-cannot-win = You cannot beat the { CARD($over) }. Play low.
why-partner-plays-last = The other defender plays last, and may win the trick. Keep the { CARD($kept) }.
why-wait = A card that beats your { CARD($kept) } is still out, and an opponent plays after you. Play low, and keep the high card.
why-hold-up = Let this trick go, and keep the { CARD($kept) } to guard its suit.
why-keep-the-guard = Keep a low card beside your { CARD($kept) }. Then you have something else to play under the { CARD($card) }.
why-declarer-lacks-it = The declarer has no { SUIT($suit) }, so you need not guard that suit.
why-watch-the-suit = The declarer may still have { SUIT($suit) }. Keep the { CARD($kept) } to beat a lower one.

## Preferenssi: avoiding tricks

why-duck = It is as high as you can play and still stay under the { CARD($over) }. Save the low ones for later.
why-stay-under = It stays under the { CARD($over) }, so the trick is not yours.
why-all-tops = Nobody can beat any of your cards, so you cannot give the lead away.
why-lead-under-all = Every card of { SUIT($suit) } that is still out is higher. Whoever follows suit must beat it.
why-empty-the-suit = It is your last card in { SUIT($suit) }. When that suit is led again, you may throw away any card.
why-shed-high = Get rid of a high card now. Keep the { CARD($kept) } to play under a later lead.
why-lead-low =
    It is as low as you can play in that suit, and { $count ->
        [one] a higher card is
       *[other] { $count } higher cards are
    } still out.
why-keep-an-exit = Nobody can beat this card. Play it now, while you still have the { CARD($kept) } to give the lead away.
why-throw-danger = You have no { SUIT($suit) }, so you cannot win this trick. Throw away a card that could win a later one.
why-throw-freely = You have no { SUIT($suit) }, so this card cannot win the trick.
why-take-high = You take this trick anyway, so get rid of a high card.
why-hope-low = Play low. The next player may still have to beat your card.
why-all-go-over = None of your cards in that suit stays under the trick’s highest.

## Preferenssi: against a misère

why-under-the-declarer = Stay under the declarer’s { CARD($over) }, so that it can win the trick.
why-declarer-is-under = The declarer has already escaped this trick. Spend a high card, and keep the { CARD($kept) } to catch them later.
why-keep-the-trick-low =
    Keep the trick low. The declarer may have to win it with { $count ->
        [one] { "" }
       *[other] one of these:{ " " }
    }{ CARDS($cards) }.
why-keep-a-weapon = A misère is beaten with low cards. Spend a higher one now, and keep the { CARD($kept) }.
why-no-weapon = The declarer has no higher card in { SUIT($suit) }, so this card could never catch them.
why-keep-an-entry = Keep the { CARD($kept) }. With a high card you can later win a trick and choose the lead.
why-lead-to-catch =
    The declarer may have to win this trick with { $count ->
        [one] { "" }
       *[other] one of these:{ " " }
    }{ CARDS($cards) }.
why-partner-throws = The other defender has no { SUIT($suit) }, and can throw away a card that is in the way.
why-strip-low-cards = If the declarer has a low card in { SUIT($suit) }, make them use it up now.
why-give-partner-the-lead = The other defender must beat it, so the next lead can come from that side.
