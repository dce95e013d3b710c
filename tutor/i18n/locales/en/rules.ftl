## Pidro

rule-pidro-1 = Pidro is for four players in two pairs, with 52 cards.
rule-pidro-2 = Partners sit opposite. Everything goes clockwise. Draw lots for the first dealer; then the turn to deal moves left.
rule-pidro-3 = Everyone gets nine cards, three at a time.
rule-pidro-4 = The player on the dealer’s left bids first. A bid is 6 to 14 and must be higher than the last one.
rule-pidro-5 = Everyone speaks once, the dealer last. You may pass, and you may outbid your partner.
rule-pidro-6 = You may bid 28. Your pair must then take all 14 points.
rule-pidro-7 = Anyone may bid 28 in turn, and nothing beats it. It scores +28 or −28. There are no bids from 15 to 27.
rule-pidro-8 = After three passes the dealer must bid 6.
rule-pidro-9 = A dealer who is forced to bid may bid more than 6.
rule-pidro-10 = The highest bidder names any suit as trumps, seeing only the first nine cards.
rule-pidro-11 = The trumps are the trump suit and the other five of the same colour. Their order is A K Q J 10 9 8 7 6 5, the other five, 4 3 2.
rule-pidro-12 = The dealer gives everyone four extra cards, the dealer first. That uses the whole pack.
rule-pidro-13 = Keep six cards, including all your trumps. If you have over six trumps, sell the rest face up. A point card cannot be sold.
rule-pidro-14 = Cards that are not trumps are discarded face down.
rule-pidro-15 = The bidder leads. Only trumps are played. The highest card wins the trick and its points, and the winner leads next.
rule-pidro-16 = You do not have to beat the cards on the table.
rule-pidro-17 = With no trumps left, you lay your cards face up and are out.
rule-pidro-18 = Show that you are out only on your turn. If it was your lead, the next player leads. A player left alone wins a trick with each trump.
rule-pidro-19 = The A, J, 10 and 2 of trumps are worth 1 point, and each trump five 5. That makes 14. The 2 scores for the pair that played it.
rule-pidro-20 = Bidders who make their bid score all the points they took. Otherwise they score minus the bid. The defenders always score their points.
rule-pidro-21 = The first pair to { $target } points wins the match.
rule-pidro-22 = A pair with { $target } or more after a deal wins, even as defenders. If both pairs get there, the bidders win. A total may be negative.
rule-pidro-t1 = By the tournament rules everyone first discards all non-trumps. The dealer fills the other hands to six cards and takes the rest.
rule-pidro-t2 = The tournament rules have no bid of 28.
rule-pidro-t3 = By the tournament rules the dealer may bid 14 over 14. Made, it scores 14; failed, it costs 28.

## Preferenssi

rule-preferenssi-1 = Three players use 32 cards, from 7 up to ace. Each gets ten. Two are left as the talon.
rule-preferenssi-2 = Everything goes clockwise. Forehand sits on the dealer’s left and speaks first. Forehand deals next.
rule-preferenssi-3 = Bids rank by tricks, then in the order ♠ ♣ ♦ ♥, no-trump. Misère comes after the sevens, and misère without talon after the eights.
rule-preferenssi-4 = The highest bid is preferenssi: ten tricks with no trumps.
rule-preferenssi-5 = A bid must beat the last one, and you may jump. A pass is final. The auction ends when only the highest bidder is left, or all have passed.
rule-preferenssi-6 = You may bid misère only as your first call. If you did, you may later only pass, or raise to misère without talon.
rule-preferenssi-7 = Forehand may hold, and so take over another player’s bid.
rule-preferenssi-8 = Only forehand may hold, only before passing, and only a trick bid. The other bidder must then raise or pass.
rule-preferenssi-9 = The declarer takes the talon and discards any two cards face down.
rule-preferenssi-10 =
    { $talon_shown ->
        [yes] The talon is shown to all as the declarer takes it.
       *[no] The others do not see the talon.
    }
rule-preferenssi-11 = The declarer names the contract: the bid, or any higher trick bid. Misère stays misère. Misère without talon leaves the talon alone.
rule-preferenssi-12 = Each defender whists or passes. If both pass, the declarer wins without play.
rule-preferenssi-13 = The defender on the declarer’s left whists or passes first. A passer still plays their own cards, hidden. Misère is not whisted.
rule-preferenssi-14 = Forehand leads to the first trick, whoever declares. After that the winner of a trick leads.
rule-preferenssi-15 = Follow suit. If you cannot, play a trump. You do not have to beat the trick.
rule-preferenssi-16 = The highest trump wins the trick. With no trump in it, the highest card of the suit led wins.
rule-preferenssi-17 = In misère the declarer must take no trick, and there are no trumps. The defenders show their cards at once, or after the first card if the declarer leads.
rule-preferenssi-18 = If all pass, everyone plays to avoid tricks.
rule-preferenssi-19 = An all-pass has no trumps, and the talon is not used.
rule-preferenssi-20 = A made contract puts its value in the declarer’s pulja: 2 for six tricks promised, 4 for seven, 6 for eight, 8 for nine and 10 for ten. Overtricks add nothing.
rule-preferenssi-21 = A failed contract puts its value in the declarer’s keko for each trick the declarer lacks.
rule-preferenssi-22 = A whister writes whists against the declarer: the value for each trick taken, even if the defence falls short.
rule-preferenssi-23 = A lone whister counts the passer’s tricks too. Two whisters count their own.
rule-preferenssi-24 = When the contract fails, the defenders also write whists for the declarer’s missing tricks.
rule-preferenssi-25 = That consolation is the value for each trick the declarer lacks. Each defender gets it, the passer too.
rule-preferenssi-26 = Whisters get keko if the defence takes too few tricks. It owes 4 tricks against a six-trick contract, 2 against a seven-trick contract and 1 against a higher one.
rule-preferenssi-27 =
    A lone whister pays the value in keko for each trick the defence lacks. Two whisters owe half the tricks each and pay for their own shortfall{ $short_whister ->
        [own-half] { " " }in full
       *[capped] , but at most for the defence’s
    }. Against eight or more tricks, { $high_whister ->
        [both] each
       *[second] the second
    } whister pays.
rule-preferenssi-28 = A misère with no tricks puts 10 in pulja. Otherwise each trick puts 10 in keko. No whists are written.
rule-preferenssi-29 =
    In an all-pass each trick puts { $all_pass_trick } in keko.{ $bonus ->
        [yes] { " " }A player with no tricks gets { $clean_all_pass_bonus } in pulja.
       *[no] { "" }
    }
rule-preferenssi-30 = The game ends when every pulja has reached { $pulja_target }.
rule-preferenssi-31 = Points that overflow a pulja go as aid to the fullest pulja with room (on a tie, the left one). For each point the giver writes 10 whists against its owner. If all are full, the rest comes off the giver’s keko.
rule-preferenssi-32 = Settlement, step 1: subtract the smallest keko from every keko.
rule-preferenssi-33 = Settlement, step 2: multiply each keko by 10 and divide by the number of players. That is the player’s share.
rule-preferenssi-34 = Round each share to the nearest whole number, halves up.
rule-preferenssi-35 = Settlement, step 3: add an opponent’s share to your own whists against that opponent.
rule-preferenssi-36 = Settlement, step 4: from your whists against each opponent, subtract theirs against you. Your result is the sum of these differences. All results add up to zero.
rule-preferenssi-37 = Pulja is not counted in the settlement.
