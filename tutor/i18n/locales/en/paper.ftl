## Choosing what to print

paper-title = Handouts
paper-intro = The pages are A4, and black and white is enough. The same number always gives the same tasks. The keys come last.
paper-part-rules = Rule card
paper-part-dealing = Dealing checklist
paper-part-scores = Blank score sheet
paper-part-worksheets = Worksheets
paper-part-keys = Keys
paper-variants = Different worksheets
paper-print = Print
paper-download = Save the file
paper-choose = Choose at least one handout.
paper-how = Print from the browser’s menu. Choose A4, single-sided.
paper-file-taken = A file of this name exists, and this command did not make it. Choose another name.
paper-file-unwritable = The file cannot be written. Check that the folder exists and that you may save there.

## Rule cards

paper-hollow = The red suits ♦ ♥ are drawn hollow, and the black suits ♠ ♣ solid.
paper-pidro-aim = Two pairs compete for the point cards. A deal has { $points } points, and **{ $target } wins the match**.
paper-trump-order = The trumps from the highest down and their points, when { SUIT($suit) } are trumps
paper-other-five = **The other five of the same colour is a trump too.**
paper-examples = Two examples
paper-bidders-score = Bidders score
paper-defenders-score = Defenders score
paper-ladder = Bids from lowest to highest
paper-quota = Tricks the defence owes
paper-preferenssi-20 = A made contract puts its value in the declarer’s pulja. Overtricks add nothing.
paper-preferenssi-26 = Whisters get keko if the defence takes fewer tricks than it owes.

## Dealing checklists

paper-tick = Tick off in each deal
paper-before-pidro = Take a pack of { $pack } cards, with no jokers. Partners sit opposite. Draw lots for the first dealer.
paper-deal-nine = **Shuffle and deal** { $dealt } cards each, three at a time, starting on your left. That leaves { $stock }.
paper-deal-bids = **Ask for bids** from your left, once each. If the others pass, you bid at least { $lowest }.
paper-deal-trump = The highest bidder **names trumps**. Say aloud which card is the other five.
paper-deal-extra = **Deal the extra cards:** { $count } each, yourself first. The pack runs out.
paper-deal-drop = Everyone **discards all non-trumps**.
paper-deal-refill = **Fill the other hands** to { $kept } cards from your left, while cards last. Take the rest yourself.
paper-deal-keep = **Everyone keeps at most { $kept } cards.** Trumps are kept. Surplus trumps are sold face up, but never point cards.
paper-deal-play = **The bidder leads.** Only trumps are played. The 2 stays with the pair that played it.
paper-deal-count = **Count the points.** They must add up to { $points }.
paper-deal-race = **Write the score.** If neither pair has reached { $target }, pass the pack to your left.
paper-before-preferenssi = You need three players and { $pack } cards: 7 up to ace in each suit. Draw lots for the first dealer.
paper-deal-ten = **Shuffle and deal** { $dealt } cards each. Lay { $talon } face down as the talon.
paper-deal-auction = **The auction** starts on your left. If all pass, go straight to the play and avoid tricks.
paper-deal-talon =
    The declarer **takes the talon** { $shown ->
        [yes] for all to see
       *[no] without showing it
    } and discards { $talon } cards. Skip this in misère without talon.
paper-deal-contract = The declarer **names the contract**: the bid or a higher one. Misère stays misère.
paper-deal-whist = The defenders **whist or pass**, from the declarer’s left. If both pass, the contract is made without play. Misère is not whisted.
paper-deal-lead = **Forehand leads**: the player on your left, whoever declares.
paper-deal-tricks = **Count the tricks.** They must add up to { $tricks }.
paper-deal-pulja = **Write pulja, keko and whists.** When every pulja holds { $target }, do the settlement. Otherwise pass the pack to your left.

## Score sheets

paper-pidro-sheet = The pairs’ points add up to { $points } in each deal. A pair’s score is negative if its bid fails. A total of **{ $target }** wins.
paper-sectors = Each player has a sector. Write each new total after the last. **{ $left }** and **{ $right }** are the whists against those neighbours. The number in the middle is a full pulja.
paper-log = Deals and settlement
paper-step-reduced = 1. Keko − the smallest keko
paper-step-share = 2. Share: × { $times } ÷ { $players }, rounded
paper-step-claim = 3. Whists + the opponent’s share
paper-step-balance = 4. Your whists − theirs against you
paper-step-result = Result: the sum of the differences

## Worksheets

paper-worksheet = Worksheet { $variant }
paper-key = Key { $variant }
paper-trick = The trick so far
paper-hand = Your hand
paper-ask-trumps = **Circle all the trumps.**
paper-ask-point-cards = **Circle the point cards.**
paper-ask-winner = The card on the left was led. **Circle the card that wins.**
paper-ask-legal = It is your turn. **Circle every card that you may play.**
paper-ask-open-calls = It is your turn to bid. **Circle every call that you may make.**
paper-ask-order-bids = **Number the bids** from lowest to highest.
paper-ask-count = These are all the tricks of a deal. **How many points did each pair take?**
paper-ask-score = { $who } bid { $bid } and took { $taken }. **What does each pair score?**
paper-ask-deal = { $who } declares { BID($bid) }. Whisting: { LIST($whisters) }. Tricks: { $tricks }. **What goes on the sheet?**
paper-ask-settlement = The game is over. **Settle it.** Then check that the results add up to zero.
