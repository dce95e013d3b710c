## Verdicts

func-title-right = Right!
func-title-wrong = Not yet
func-title-unfinished = Your turn
func-passed = Your function gave the right answer in all { $count } cases that were tried.
func-failed = Your function was wrong in { $wrong } of { $count } cases. The smallest of them is below.
func-unfinished = The function returns no answer yet. Replace the line “return ...” with code of your own that returns the answer, and run the cell. Here is an example.
func-only-prints = The function prints something, but returns no answer. Give the answer with “return”.
func-no-answer = In the case below, the function returned no answer. Every way through it needs a “return”.
func-wrong-type = The function returned { $value }, but the answer must be { $kind }.
func-answer = Your answer
func-right-answer = Right answer
func-printed = In this case your function printed:
func-printed-first = The first lines that the bot printed:
kind-number = a number
kind-numbers = a list of numbers, one for each player
kind-truth = True or False
kind-card = one card, such as "AH"
kind-cards = a list of cards, such as ["AH", "9S"]
kind-bid = a whole number from 6 to 14, or 0 for a pass
kind-move = one move, such as "AH", "7" or "pass"

## When a function cannot be run to its end

func-not-function = { $value } is not a function. Give the function’s name alone, with no brackets or quotes.
func-unknown = There is no exercise called “{ $name }”. The exercises are { LIST($known) }.
func-parameters = The function’s first line must be like this: { $code }
func-endless = The function was stopped after { $count } seconds. Does it have a loop that never ends?
func-slow = The cases were not done in { $count } seconds. Can the function do less work?
func-input = The function asks for something with input(). Leave that out: all that it needs comes in its parameters.
func-error = The function stopped with an error.
func-place = It was on line { $line }: { $code }
func-python-says = Python says: { $detail }
func-unset = A variable is used before it has a value. Give it one first, before any loop or “if”.
func-name = Python does not know a name there. Check its spelling, that text has its quotes, and that the cells above have been run.
func-attribute = The thing before a dot does not have what is asked for after it. A single card has .rank, .suit and .height.
func-index = The list has no such place. The first place is 0, and an empty list has none.
func-key = The dictionary has no such key.
func-type = A value there is of a kind that this line cannot use.
func-nothing = That line got no value to work with. Is a function that it uses unfinished, or is a “return” missing?
func-brackets-missing = A function is used there without being called. Put round brackets after its name.
func-brackets-extra = Round brackets follow something that is no function. Take them away, or use square ones for a list.
func-tuple = That is a tuple: a list that cannot be changed. Make a real list of it with list(…).
func-play = A play in a trick has .seat and .card. Its card’s rank is .card.rank.
func-place-within = That line called { $name }, which stopped here: { $code }
func-constant = Your function gave the same answer in every case. Does it use all its parameters?
func-syntax = Python could not read line { $line }. Check its brackets and quotes, and the colon after “def”, “if”, “for” or “else”. Two values are compared with ==.
func-indent = Line { $line } starts in the wrong place. The lines after a colon go four spaces further in, and lines that belong together start level.
func-value = A value there will not do. For example, an empty list has no largest item, and "K" is no number.
func-zero = Something is divided by zero.
func-recursion = The function calls itself again and again.

## Misconceptions. Each is said only if it gives the function's very answers.

miscode-need-not-trump = Your function lets a player who cannot follow suit keep the trumps. That player must trump.
miscode-need-not-follow = Your function does not make a player follow the suit that was led.
miscode-may-always-trump = Your function allows a trump even when the player could follow suit.
miscode-trump-first = Your function looks for trumps first. The suit that was led comes before them.
miscode-nothing-to-play = Your function can leave a player with nothing to play. With neither the suit led nor a trump, any card will do.
miscode-only-first-legal = Your function gives only the first card that is allowed. Collect them all before you return.
miscode-trump-ignored = Your function forgets the trumps. Even the lowest trump beats every other suit.
miscode-any-suit-wins = Your function lets a high card of any suit win. A card that is neither a trump nor of the suit led never wins.
miscode-led-is-last = Your function takes the suit led from the last card. It is the first card’s suit.
miscode-first-trump = Your function lets the first trump win. Of several trumps, the highest wins.
miscode-last-trump = Your function lets the last trump win. Of several trumps, the highest wins.
miscode-leader-wins = With no trump in the trick, your function always lets the first card win. A higher card of that suit beats it.
miscode-lowest-wins = Your function picks the lowest card, not the highest.
miscode-alphabet = Your function compares cards as text, so that Q beats K and 9 beats 10. Compare card.height, which is a number.
miscode-rank-is-text = Your function misses the 10, the fives and the 2. A rank is text: write "5", not 5.
miscode-all-fives = Your function counts all four fives. Only the two of the trump’s colour are trumps.
miscode-any-suit-scores = Your function gives points in every suit. Only trumps have points.
miscode-whole-colour = Your function counts the whole other suit of that colour. Only its five is a trump.
miscode-two-forgotten = Your function gives nothing for the 2 of trumps. It is worth a point.
miscode-ten-forgotten = Your function gives nothing for the 10 of trumps. It is worth a point, and its rank is "10".
miscode-jack-forgotten = Your function gives nothing for the jack of trumps. It is worth a point.
miscode-ace-forgotten = Your function gives nothing for the ace of trumps. It is worth a point.
miscode-five-is-one = Your function gives one point for a five. It is worth 5.
miscode-return-in-loop = Your function counts only the first card. Is “return” inside the loop? It belongs after it.
miscode-first-point-card = Your function stops at the first point card. Add the points up, and return the total after the loop.
miscode-total-overwritten = Your function counts only the last point card. Add to the total with +=.
miscode-fives-equal = Your function takes the two fives as equal. The five of the trump suit is the higher one.
miscode-other-five-above = Your function puts the other five above the five of the trump suit. It lies just under it.
miscode-other-five-lowest = Your function never lets the other five win. It is a trump, and beats the 4, 3 and 2.
miscode-exactly-fails = Your function fails a bid that is met exactly. That is enough: use >=.
miscode-failed-is-zero = Your function gives 0 for a failed bid. It costs the whole bid.
miscode-not-rounded = The shares are not rounded. Round each one with round().
miscode-rounded-early = The shares are rounded too early. Multiply by 10 first, and round last.
miscode-keko-for-share = Your function adds the keko itself to the whists. Add the share.
miscode-whists-turned = Your function reads the whists the wrong way round. In whists[a][b], player a has written them against player b.
miscode-no-difference = Your function adds up only what a player gets. Take off what each opponent gets from that player.
miscode-first-card-only = Your function looks only at the talon’s first card. Is “return False” inside a loop?
miscode-last-card-only = Your function looks only at the talon’s last card.
miscode-both-needed = Your function wants both cards to be good. One is enough.
miscode-exactly-one = Your function wants exactly one good card. Two good cards help too.
miscode-always-true = Your function always says True. With “or”, each side needs its own “in wanted”.
miscode-opposite = Your function gives the share of failures. Take it away from 1.
miscode-chances-added = Your function adds the two cards’ chances. That counts a talon with two good cards twice.
miscode-one-draw = Your function gives the chance for one card. The talon has two.
miscode-put-back = Your function puts the first card back before the second is drawn. The second comes from only 21 cards.
miscode-both-good = Your function gives the chance that both cards are good. One is enough.
miscode-whole-pack = Your function draws from 32 cards. Ten are in your hand, so only 22 are hidden.
miscode-percent = Your function gives a percentage. Give a number from 0 to 1.
miscode-two-decimals = Your function rounds to two decimals. Leave the rounding out.
miscode-always-false = Your function always says False. The talon is a list, so look for each of its two cards separately.
miscode-every-rank-scores = Your function gives a point for every card of the trump suit. With “or”, each side needs its own comparison.
recall-legal = Play the suit led. With none of it, play a trump. With no trump either, play any card. Name each card only once.
miscode-only-exact = Your function counts only the results that equal the bid. Higher ones make it too.
miscode-not-a-share = Your function gives a count. Divide it by the number of results.
recall-points = The A, J, 10 and 2 of trumps are worth 1 point each. The two fives of the trump’s colour are worth 5 each.

## A rule of thumb

rating-summary = Your rule bid on { $bids } of { $deals } hands, and bid 9 or more on { $high } of them.
rating-none-bold = No bid is clearly too bold.
rating-no-bids = Your rule passed on every hand. A card is its rank and suit together. To find an ace, look for "A" among the cards’ ranks.
rating-hands = Hands
rating-made = Made
rating-remark = Against the aim of 70%
rating-few = Too few hands to judge.
rating-bold = Too bold.
rating-timid = A higher bid would do too.
rating-near = About right.

## A bot

func-no-move = The bot returned no move. Every way through it needs a “return”.
func-illegal = The bot chose "{ $move }", which the rules do not allow ({ $rule }). It was told:
duel-taken-over = The gentle bot plays in its place from here on.
race-result =
    The bot’s lead: { $mean } ± { $margin } points a deal, over { $count ->
        [one] one deal
       *[other] { $count } deals
    }.
race-same = The two bots got the same result in every deal.
race-too-few = That is too few deals to tell which bot is better.
race-unclear = Luck could explain that. More deals would tell more.
race-ahead = The lead is larger than the margin, so the bot is probably the better one.
race-behind = The loss is larger than the margin, so the bot is probably the weaker one.
