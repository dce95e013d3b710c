## Who is using the device

guest = Not in a class
who-title = Who are you?
who-codes-how = Type your own code to go on where you left off. If you are new, join the class.
who-any-code = Your code, or the class’s
who-own-code = Your own code
who-enter = Go in with the code
who-new = I am new: { $name }
who-guest-how = Your teacher knows the codes. Without a class, your teacher cannot see your work.
who-stay-guest = Practise without a class
who-ask = This device was last used by:
who-yes = Yes, I am { $alias }
who-also = I am { $alias } ({ $name })
who-else = I am someone else
who-reminder = Your work is saved under the name **{ $alias }**.
who-show-code = Show my code
who-code-how = With this code you can go on using any device. Write it down, and do not give it to anyone.
who-hand-over = Hand the device to someone else
who-leaving = Your work stays with the teacher. To get back to it, you need this code. Your teacher has it too.
who-sign-out = Sign out
code-wrong-length = Your own code has { $long } characters, and a class’s code has { $short }.
code-unknown = There is no such code. Check each character, or ask your teacher.
code-wait =
    Too many wrong codes. Wait { $seconds } { $seconds ->
        [one] second
       *[other] seconds
    }.
joining-closed = This class takes no new pupils now. Use your own code, or ask your teacher.
class-too-large = A class can have at most { $limit } pupils.
code-slip-how = Your own code for Korttikoulu. Tap the name at the top of the page, and type the code.
teachers-only = That page is for the teacher only.

## The work that is set

work-for-you = From your teacher
work-on-your-own = Practise on your own
work-earlier = Earlier assignments
work-all-done = Nothing is waiting for you now.
work-this-done = You have done every task here.
work-finished = All done
work-done = { $done } of { $total } done
work-due = due { $day }
work-overdue = was due { $day }
work-arrived = Your teacher opened this for you.
work-not-yours = That assignment is not set for you. Check your name at the top of the page.
work-and-more =
    { $title } + { $count } more { $count ->
        [one] task
       *[other] tasks
    }
got-steps = { $count } of { $most } steps done
got-in-a-row = { $count } of { $most } right in a row
got-right = { $count } of { $most } right
got-tasks = { $count } of { $most } tasks done
got-points = { $count } of { $most } points
got-grade = grade { $count }
got-unaided = { $count } of { $most } right at once, without help

## Tests

exam-title = Test: { $game }
exam-open = the test is open
exam-closed = the test is closed
exam-marked = see your result
exam-handed-in = test handed in
exam-intro = The test has { $count } questions, and you have one try. There are no hints and no rule book. You can change your answers until you hand the test in.
exam-start = Start the test
exam-last-look = You have answered **{ $done }** of { $total } questions. Once you hand the test in, you cannot change your answers.
exam-unanswered = Question { $number } has no answer
exam-no-answer = No answer
exam-hand-in = Hand in the test
exam-wait = Your test is handed in. You will see the answers here when your teacher closes the test.
exam-missed = This test is closed, and you did not take it. Talk to your teacher.
exam-score = { $points } of { $most } points. Grade { $grade }.
exam-review-how = Tap a question to see its cards and the explanation.
exam-hand-in-first = Hand in the test first. After that the device can go to someone else.
