## Homework, for the pupil

homework = Homework
homework-start = Do these tasks. At the end you get a code to give to your teacher.
homework-code = Homework code
homework-code-how = Send this code to your teacher. It shows how the homework went. In the code, your alias is **{ $alias }**.
homework-code-so-far = This code shows what you have done so far. It changes as you go on, so send the last one to your teacher. In the code, your alias is **{ $alias }**.
homework-get-code = Show my homework code
homework-unknown = There is no task “{ $name }” here. Check that the whole link was copied.
homework-damaged = The homework link is incomplete or has an error. Ask for it again.

## Homework, for the teacher

homework-make = Give homework
homework-intro = Choose a ready plan or your own tasks. You get a link for the pupils. Each pupil sends back a code that shows how the work went.
homework-minutes = The minutes are estimates for a pupil who makes no mistakes.
homework-own-choice = Choose the tasks myself
homework-change = Change the tasks
homework-tasks = Tasks ({ $count })
homework-link-how = Send this link to the pupils. When their codes come back, paste them under “Read result codes”.
homework-from-editor = If you want to see how each pupil did in this lesson, give it as homework.
homework-empty = Choose at least one lesson, drill or quiz.
homework-too-long = Homework can have at most { $limit } tasks.
share-school-only = This address opens only on this network. For work at home, write a published site’s address below.

## The report on codes

result-note = Name or note
code-typo-of = Line { $line }, { $name }: the code “{ $value }” has a typo or is cut short. Ask for it again.
codes-namesakes = “{ $name }” has several rows, because the same work came from different devices. They may be different pupils.
codes-one-device = These have the same alias, so they have probably shared a device or a code: { $names }.
codes-too-many = The text has too many codes. The limit is { $limit }.
codes-too-many-works = The codes are for too many different pieces of homework. The limit is { $limit }.
codes-too-many-pupils = Add at most { $limit } pupils’ codes at a time.
codes-no-code = no code
codes-unfinished = unfinished
codes-by-task = Task by task: { $title }
codes-totals = All their practice
codes-to-gradebook = Add to the class
codes-whose = Whose is each code?
codes-whose-how = Check each pupil. To correct a choice later, paste the same codes again.
codes-unmatched = Choose the pupil
codes-matched = Found in the class
codes-leave-out = Leave out
codes-new-pupil = A new pupil
codes-enter = Save in the results
codes-entered = Saved. Rows: { $rows }. Pupils: { $count }.
unit-last-worked = last worked on
unit-stars = stars, of 3
unit-coded = from a result code

## Learning platforms and web pages

package-title = Moodle and other learning platforms
package-how = With a SCORM package, the results go straight to the platform, and no codes are needed.
package-elsewhere = A SCORM package can be downloaded from this same page on any published Korttikoulu site. The command “korttikoulu publish --scorm” makes one too.
package-download = Download the SCORM package
package-made = The package is ready. Do not unzip it. In Moodle, add a “SCORM package” activity and put the file in it.
package-offline = The site’s files could not be fetched. Check the connection, reload the page and try again.
package-too-large = A learning platform has no room for the results of so many steps. Split the work into two packages.
package-not-ours = { $file } exists, and is not a Korttikoulu package. Choose another name.
package-written = The package “{ $title }” is in { $file }. Add it to your learning platform as SCORM 1.2, without unzipping it.
frame-title = On your own web page
frame-how = Paste this as embedded HTML, for example on peda.net or Google Sites. The address must be a published site’s.
frame-code = Embed code
frame-not-saved = Inside another page, this browser does not keep your work.
frame-own-tab = Open in its own tab
platform-start = Do these tasks. Your results go to the learning platform by themselves.
platform-whole = The learning platform counts this as done once you pass either game’s table test.
platform-not-saved = Your work is not reaching the learning platform. Check your connection and keep this page open. If that does not help, send your teacher your result code.
platform-full = Your marks are saved, but the learning platform has no room for all your games and other practice. Your progress code keeps those too.
platform-damaged = The learning platform could not give back your earlier work, so you start afresh. Your score there stays.
platform-code-how = With this code you can go on in any Korttikoulu outside the learning platform.

## Safari

safari-title = Safari: do not lose your progress
safari-how =
    Safari, and any browser on an iPhone or iPad, may clear your progress if you do not come here for a week.

    Copy this progress code and keep it somewhere safe. Or tap Share and “Add to Home Screen”, open Korttikoulu from there, and paste the code under “My progress”.
homework-has-own-code = Each piece of homework has a code of its own. Tap the homework to get it.
homework-not-mine = This is not my work
homework-shared-device = If someone else has used this device, check that they have sent their code. Then wipe the device and start your own homework.
codes-above-or-below = It is not clear whether each name is above its code or below it, so both lines are shown. Remove the extra line at the start or the end, and read the codes again.
codes-two-devices = “{ $name }” has codes from different devices on one row. If they are different pupils’, write the whole names.
codes-damaged = Damaged codes: { $count }.
codes-held-by = This code was given earlier to { $name }. Choosing another pupil moves it.
codes-which-work = Which assignment is it?
codes-none-from = No row here is matched to: { $names }.
codes-entered-some = Pupils whose codes were saved: { $count }. Left out: { $names }.
share-plain = The lesson alone
homework-quiz-first = This try counts, so take your time.
homework-quiz-again = This is practice. Your first try’s score stays.
homework-answered = unfinished, { $count } answered
homework-test-again = not passed yet; you can try again
practice-intro-set = Be the referee. To finish the task, answer all { $count } questions.
codes-test-not-passed = table test not passed
platform-score = Your score is **{ $score }/100**. A lesson’s step gives most when you do it without hints or mistakes. You can do steps again.
platform-codes = Show my codes
platform-teacher-code = You need this code only if your work does not reach the learning platform. Then send it to your teacher.
state-not-passed = not passed
got-first-try = { $count } of { $most } right at the first try
codes-too-many-of-one = The text has too many codes from one device. The limit is { $limit }.
