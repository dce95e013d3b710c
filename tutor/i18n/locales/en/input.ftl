## Files

line-number = line { $line }
file-missing = There is no such file.
file-unreadable = The file cannot be read. Is it a folder, or is it not yours to read?
file-too-large = The file is too large. The limit is { $limit } MB.
file-not-text = The file is not text. Save it as UTF-8.
bad-json =
    The record is not valid JSON{ $here ->
        [yes] { " " }(character { $column })
       *[no] { "" }
    }. Check its quotes, commas and brackets.
quote-missing = A quotation mark seems to be missing on the line that begins: { $text }
bad-toml = The file is not valid TOML: { $detail }
nested-too-deep = The nesting is too deep. The limit is { $limit } levels of brackets or dotted names.
number-too-long = A number is too long.
name-too-long = The field name “{ $field }” is too long. The limit is { $limit } characters.
too-many-fields = There are too many fields and values. The limit is { $limit }.
too-many-items = The field “{ $field }” has too many items. The limit is { $limit }.
code-too-large = The link or code holds too much. The limit is { $limit } MB.
no-records = The file holds no records.
version-too-new = The format is version { $version }, but this Korttikoulu knows only version { $newest }. Update Korttikoulu.

## Fields

not-a-table = “{ $field }”: named fields in braces are needed here.
not-a-list = The field “{ $field }” must be a list in square brackets.
not-text = The field “{ $field }” must be text.
field-missing = The field “{ $field }” is missing.
field-unknown = The field “{ $field }” is unknown. The fields are: { $known }.
bad-choice = The field “{ $field }” is “{ $value }”. The choices are: { $known }.
bad-number = The field “{ $field }” is “{ $value }”. It must be a whole number from { $low } to { $high }.
bad-count = The field “{ $field }” must have { $wanted } items but has { $count }.
house-unknown = The house rule “{ $value }” is unknown. The house rules are: { $known }.
not-a-number = “{ $value }” is not a number. Type, say, 8 or −8.
no-number = Type a number first.

## Deals

bad-card = “{ $value }” is not a card. Write rank and suit, such as AS, 10H or 7♦.
bad-move = “{ $value }” is not a card, a suit or a call.
bad-contract = “{ $value }” is not a contract. Write, say, 7H, 6NT or misere.
card-twice = The { CARD($card) } ({ $card }) is dealt twice.
card-not-in-pack = The { CARD($card) } ({ $card }) is not in the Preferenssi pack. The lowest card is the 7.
hand-size = Seat { $seat } must hold { $wanted } cards but holds { $count }.
hand-too-long = Seat { $seat } may hold at most { $wanted } cards but holds { $count }.
pile-size = The field “{ $field }” must have { $wanted } cards but has { $count }.
no-trumps-dealt = Nobody holds a trump.
declarer-whists = The declarer cannot whist.
too-many-moves = There are too many moves. The limit is { $limit }.
points-sum = The points add up to { $count }, but they must make 14.
tricks-sum = The tricks add up to { $count }, but they must make 10.
no-take-over = Only a bid of 14 can be taken over, and only by the tournament rules.

## Lessons

in-step = Step { $step }: { $problem }
step-count = A lesson must have 1 to { $limit } steps.
bad-id = The id “{ $value }” will not do. Use up to 40 small letters a–z, digits and hyphens.
id-twice = The id “{ $value }” is already in use.
bad-rule = This game has no rule “{ $value }”.
one-task = A step may have only one of goal, pick, ask, order and options.
goal-words =
    { $needed ->
        [yes] The goal “{ $goal }” needs cards or calls after it.
       *[no] The goal “{ $goal }” takes nothing after it.
    }
task-does-not-fit = The task “{ $task }” does not fit this situation.
position-illegal-move = The position’s move { $move } is illegal. The player in turn ({ $who }) is told: { $reason }
proof-nothing-to-do = The deal ends before the learner’s turn.
proof-nothing-to-pick = No card is a right answer.
proof-no-solution = The goal cannot be reached.
proof-solution-fails = The solution “{ $answer }” does not solve the task.
proof-cannot-miss = The goal is met whatever the learner does.
proof-dead-end = There is no way on after “{ $answer }”.
proof-too-long = The task has more than { $limit } positions. Give the players fewer cards.
proof-trap-refused = The trap “{ $answer }” breaks rule { $rule }. Put that rule’s number in its rule field.
proof-trap-legal = The trap “{ $answer }” breaks no rule.
proof-trap-succeeds = The trap “{ $answer }” is not a wrong answer.
proof-trap-impossible = The learner cannot answer “{ $answer }”.
proof-look-unseen = The hint points at the { CARD($card) }, which the learner cannot see.

## Reports of the commands

check-passed = Proved. Steps: { $steps }, tasks: { $tasks }.
check-failed =
    { $count } { $count ->
        [one] problem
       *[other] problems
    }.
replay-heading = Line { $line }: { $game }
replay-refused = Move { $count } ({ $move }) breaks rule { $rule }:
replay-turn = { $who } is to move. Legal moves: { $moves }
replay-totals = Totals: pair 0 has { $first }, pair 1 has { $second }.
replay-winner = Pair { $pair } wins the match.
bad-options = There must be 2 to { $limit } options, with both a right and a wrong one among them.
bad-order = The field order needs 2 to { $limit } different bids, or in Pidro different trumps.
moment-count = A narrated deal has 1 to { $limit } moments.
proof-call-hidden = The answer “{ $answer }” is not among the step’s calls.
proof-term-early = “{ $word }” is used before a step introduces it.
proof-term-unused = The step should introduce “{ $word }”, but its text does not use it.
