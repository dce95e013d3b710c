## Why a keeper's own numbers differ

or = or
found = What I found
found-differ =
    { $count ->
        [one] One of your numbers differs
       *[other] { $count } of your numbers differ
    }. See “What I found”.
found-differences = Numbers that differ
found-yours = Yours
found-right = Right
found-difference = { $box }: you have { $own }, but it should be { $right }.
found-more =
    { $count ->
        [one] One more possible cause
       *[other] { $count } more possible causes
    }
found-numbers =
    { $count ->
        [one] This gives
       *[other] Each of these gives
    } exactly your numbers:
found-totals =
    { $count ->
        [one] This gives
       *[other] Each of these gives
    } exactly your totals:
found-results =
    In the settlement, { $count ->
        [one] this gives
       *[other] each of these gives
    } exactly your results:
found-no-numbers = No slip that I know gives exactly your numbers.
found-no-totals = No slip that I know gives exactly your totals. Tap a box that differs on the sheet, and compare its deals with your paper.
found-no-results = Your results do not follow from the totals, and no slip that I know gives them. Work it out step by step, and I will mark every line.
found-give-totals = Give all your own totals too, and I will compare them box by box.
found-too-long = I look for slips in single deals only in games of up to { $limit } deals.
found-totals-right = Your own totals are right.
found-settled-rightly = Your results follow rightly from your own totals, so the settlement is not at fault.
cause-habit = A habit, in deals { $deals }. { $slip }
cause-deal = Deal { $deals } ({ $box }). { $slip }
cause-row-missing = Deal { $deals } was not written on the sheet at all.
cause-row-twice = Deal { $deals } was written twice.
cause-pen-missing = Deal { $deals } ({ $box }). The number { $right } was not written.
cause-pen-twice = Deal { $deals } ({ $box }). The number { $right } was written twice.
cause-pen-digits = Deal { $deals } ({ $box }). The digits changed places: you wrote { $wrong } for { $right }.
cause-pen-misplaced = Deal { $deals } ({ $box }). The number { $right } went into the wrong box ({ $other }).
cause-total-carry = A slip in working out a sum ({ $box }): you wrote { $wrong } for { $right }.
cause-total-digits = The digits of a sum changed places ({ $box }): you wrote { $wrong } for { $right }.
cause-settling = The settlement. { $slip }
cause-step = One line of the settlement ({ $box }). { $slip }
cause-convention = The deals were written by another convention: { $convention }.
cause-after-the-end = You also wrote the deals that came after the game’s end.
cause-also-late = This counts the deals after the game’s end too.
cause-also-evened = This gives them as evened results.
slip-consolation-omitted = You wrote no consolation for anyone when the contract failed.
slip-shares-unrounded = You did not round the shares in step 2.
slip-evening-forgotten = You did not even out the puljas first.
slip-evening-single = You added 1 keko for each missing pulja point. Leningrad adds 2.
own-totals = Your own totals
own-totals-how = Type the last number in each box of your paper, and 0 for a box that is empty there. Leave blank only what you do not know.
check-edit-totals = Edit the totals
check-edit-deals = Edit the deals
keeper-totals-differ = The file’s totals differ from its deals. The scorekeeper goes by the deals. “Check my sheet” looks for the cause.
memo-unreadable = What was on this page could not be brought back.
