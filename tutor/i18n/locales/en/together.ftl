## A live table

together = Playing together
play-together = Play with others
lobby-how = Make a table and show its link to your friends. Bots can take the empty seats.
table-new = Make a new table
tables-own = Your tables
tables-free = Tables with a free seat
table-number = Table { $number }
bot-number = Bot { $number }
table-filling =
    At the table: **{ LIST($names) }**. { $count } { $count ->
        [one] seat is
       *[other] seats are
    } free. The cards are dealt when the table is full.
table-invite = Your friends join with this QR code or link.
table-link = The table’s link
table-bots = Bots in the empty seats
table-start-with-bots = Start now, with bots
table-full = That table is full. You can make a table of your own.
tables-too-many-own = You have a seat at { $limit } tables already. Leave one of them first.
tables-too-many = There is no room for more than { $limit } tables. Use a table that already exists.
table-none = You have no seat at a table now.
table-go-to = Go to your table
table-turn-of = It is **{ $name }**’s turn.
table-not-your-turn = Please wait. It is { $name }’s turn now.
table-cover = Let a bot play for { $name }
table-bot-has-yours = A bot is playing your cards.
table-stand-in = The bot in your seat
table-take-back = Take my seat back
table-bot-plays-for = A bot is standing in for: { LIST($names) }.
table-menu = My seat
table-bot-for-me = Let a bot play for me for a while
table-leave = Leave the table
table-waiting-for = The next deal is waiting for: { LIST($names) }.
table-go-on = Deal without waiting
table-has-gone-on = The others have begun the next deal.
table-real-seats = Go to **table { $number }**, and sit in this order clockwise: { LIST($names) }. One of you writes each deal here.
sheet-written-meanwhile = Somebody else has just changed the sheet. Check it before you write again.

## The teacher's tables

class-together = Together
part-together = Tables
part-tournament = Tournament
part-ask = Ask
part-show = Show
which-game = Game
tables-how = Seat everyone who is here at tables, to play on their own devices. Here now: **{ $count }**.
tables-seat-random = Seat them at random
tables-seat-level = Seat them by level
tables-seat-anew = Seat the class again
tables-unseated = Here without a seat: { LIST($names) }.
tables-seat-late = Give them seats
tables-gives_hints = Hints are allowed
tables-asks_score = Pupils score each deal first
tables-close = Close the tables
tables-end-sure =
    This breaks off the game under way at { $count ->
        [one] one table
       *[other] { $count } tables
    }. Finished deals are kept.
tables-deal = Deal the same cards to every table
tables-deal-this = Deal these cards to every table
tables-deal-how = Every table starts a new game with the same deal. Choose what kind of hand one player gets.
tables-hand-any = Any deal
tables-deal-pasted = Deal the pasted cards
tables-dealt = Every table now has the same cards.
tables-none-for-game = First seat the class at tables for { $game }.
deal-paste = A deal’s link or record
deal-paste-how = You can also paste a deal. A finished deal against the computer has a link that you can copy.
deal-not-pasted = That is not a deal’s link or record.
deal-not-whole = The deal must start from whole hands, before the bidding.
nobody-here = No pupil is here now.
everybody-in-exam = Everybody who is here is still sitting a test.
left-to-exam = Still sitting a test: { $count } more. Nobody is seated during their test.
table-pupils-own = Pupils’ own table
table-of-bots = The bots’ table
tile-filling = Waiting for players
tile-turn-of = Deal { $deal }: waiting for { $name }
tile-scoring = Deal { $deal } is over
tile-waiting-to-deal = The next deal waits for { LIST($names) }
tile-game-over = Finished
tile-held-up = Held up
seat-covered = A bot is playing
seat-cover = Bot plays
seat-give-back = Give back
move-pupil = Move
move-how = With whom does { $name } change places?

## The whole class at once

pause = Eyes up
pause-end = Let them go on
pause-is-on = Every device is paused. The pause ends by itself after 20 minutes.
eyes-up = Eyes on the teacher!
ask-how = Tap a question, and it opens on every device. The answers come here as bars, without names.
ask-mistakes = Today’s commonest mistakes
ask-rule = A question on a rule
ask-class = Ask the class
poll-title = A question for all
poll-what-play = What would you play?
poll-what-discard = Which card would you discard?
poll-what-call = What would you say?
poll-send = Send my answer
poll-sent = Your answer is in. You can change it until the teacher shows the answer.
poll-count = Answers: **{ $count }**. Pupils here: { $here }.
poll-reveal = Show the answer
poll-answer = The answer: **{ $answer }**.
poll-coach-chooses = The coach would choose **{ $move }**.
poll-same-as-coach = The coach agrees
poll-no-objection = The coach would not call these mistakes:
poll-other-wrong = Wrong answers with no known cause:
poll-another = Ask another like it
poll-end = End the question
poll-is-on = The pupils have a question open. Go to it
poll-ended = The question has ended.
show-how = These screens are large, for the projector. They never show your labels.
show-lesson = A lesson, step by step
show-deal = A deal with open cards
show-new-deal = A new deal: { $game }
show-pasted = Show the pasted deal
replay-finished = Finished deals
replay-deal = deal { $deal }
replay-off-script = This is not how the deal really went.
replay-try = Choose the move yourself
replay-to-play = Skip to the first trick
replay-from-start = Back to the start

## A tournament

tournament = Tournament
tournament-on-screens = On screens
tournament-real-cards = With real cards
tournament-how = Each round has new tables and two deals, the same at every table. Bots fill the empty seats, and there are no hints. Rounds follow by themselves until the time is up.
tournament-how-real = The app seats each round, and you say when the next one begins. Each table needs a pack, and one device for its sheet. Those who are left over take turns to sit out.
tournament-time = Time
tournament-players = Players: **{ $count }**. Latecomers are seated in the next round.
roster = Who plays
tournament-start = Start the tournament
tournament-too-few =
    A round needs at least { $count } { $count ->
        [one] player
       *[other] players
    }.
tournament-running = A tournament is running. End it first.
tournaments-earlier = Earlier tournaments
round-number = Round { $round }
tournament-clock = Round { $round }. Time left: { $count } min.
tournament-time-up = Round { $round }. The time is up.
tournament-over = The tournament is over.
tournament-tables-playing =
    { $count } { $count ->
        [one] table is
       *[other] tables are
    } still playing.
tournament-next-soon = The next round begins in a moment.
tournament-ends-soon = That was the last round.
tournament-sitting-out = You have no seat in this round.
tournament-out-now = Not at a table in this round: { LIST($names) }.
tournament-next-round = Next round
tournament-next-round-sure = End this round, and seat the next one?
tournament-end = End the tournament
tournament-end-sure = End the tournament? No more rounds are played.
tournament-unfinished =
    { $count } { $count ->
        [one] table is
       *[other] tables are
    } still playing. An unfinished deal does not count.
tournament-blank-sheets = Tables with nothing on their sheet yet: { $count }. You can write their deals later.
tournament-sheets = Every table’s sheet, to see or correct
tournament-deals = How each deal went
tournament-new = A new tournament
tournament-delete-sure = Delete the tournament of { $day } for good, with its standings and deals?
standings = Standings
standings-share = Result
standings-margin = Points
percent = { $count }%
standings-own = Your place is **{ $rank }**, with { $share }.
standings-how = Each deal compares you with those who held the same cards at other tables. Beating them all gives 100%, and a tie 50%. A deal that you missed gives 50%.
standings-how-real = Each round compares you with your own table. Winning gives 100%, and losing to everyone 0%. A round without a game gives 50%. Points break a tie.
table-seat-taken = Somebody has taken your seat, and you have seen its cards. You can sit down again when this deal is over.
move-sure = The deal is under way, so the pupil would see a second hand of it. Move anyway?
tournament-under-wraps = Other tables are still playing these cards. The deals can be shown when the round is over.
tournament-held-up = **{ $table } is waiting.** { $doing }.
tournament-you-are-next = You will get a seat in the next round.
tournament-bot-costs = If the bot makes most of your moves, this deal gives you at most 50%.
standings-by-bot = { $name } (played by a bot)
standings-hand = Hand { $number }
standings-hands-how = The players listed under one hand held the same cards. More points give a better result.
