## Aliases

animal-0 = lynx
animal-1 = bear
animal-2 = fox
animal-3 = squirrel
animal-4 = hedgehog
animal-5 = elk
animal-6 = otter
animal-7 = owl
animal-8 = swan
animal-9 = crane
animal-10 = seal
animal-11 = hare
animal-12 = beaver
animal-13 = wolf
animal-14 = reindeer
animal-15 = eagle
animal-16 = badger
animal-17 = salmon
animal-18 = woodpecker
animal-19 = butterfly
animal-20 = falcon
animal-21 = swallow
animal-22 = stoat
animal-23 = dolphin
offline = The connection broke. Your answers are saved, and the page will come back by itself.

## My progress

mine = My progress
copy = Copy
copied = Copied
qr-code = QR code
result-code = Result code
result-code-how = This code tells of all your practice. If your teacher asks for it, your results will show under the name **{ $alias }**.
progress-code = Progress code
code-give = Go on with another device
code-give-how = Copy the progress code and paste it on this same page on the other device. If a QR code shows, you can scan that instead.
code-take-title = I have a progress code
code-take-how = Paste the progress code here. This device’s results are kept.
code-take = Bring in the progress
code-arrived = The link had a progress code. Press “Bring in the progress”.
code-taken = Your progress is now on this device.
code-damaged = The code is incomplete or has an error. Copy all of it again.
wipe = Wipe this device
wipe-sure = All progress and the scorekeeper’s games will be removed from this device. Save the progress code first if you want to go on later.
wipe-yes = Wipe
wiped = The device is ready for the next person.

## Results

for-teachers = For teachers
print-handouts = Print handouts
class-advert = The command “korttikoulu class” shows a class’s progress live on your own computer.
codes-title = Read result codes
codes-how = Paste the pupils’ codes in any order. A name or note beside a code stays with it. Codes are evidence of practice, not exam security.
codes-paste = Result codes
codes-read = Read the codes
codes-none = The text has no codes. They begin with KT or KK.
codes-found = Pupils: { $count }.
code-typo = Line { $line }: the code “{ $value }” has a typo. Ask for it again.
text-too-long = The text is too long. The limit is { $limit } characters.
result-file = results
result-alias = Pupil
result-tasks = tasks done
result-exit = exit quiz (out of 5)
result-final = final test (out of 12)
result-drills = skills mastered
result-mistakes = Commonest mistakes
common-mistakes = The commonest mistakes
common-mistakes-how = The number is how many pupils made it. Tap for a fresh example.

## The class command

class-pupils-address = For pupils:
class-teacher-address = For you alone:
class-data-file = Class data:
class-stop = Keep this window open. Ctrl+C stops.
class-no-network = This computer is on no network. Connect it to the same one as the pupils’ devices.
class-file-in-use = Another Korttikoulu server is using this class data. Use that one, stop it, or choose another folder with --data.
class-file-unwritable = The class file cannot be written. Is the disk full? Make room on it, and the class can go on.
class-saving-fails = Pupils’ answers are not being saved
class-other-tab = You have gone on in another tab, so this page has caught up.
class-not-stored = The class’s computer could not save, so your last tap did not count. Its disk may be full, or its class file damaged. Tell the teacher.
class-too-heavy = That was too much work for the class’s computer, so it was stopped. Try something smaller.
class-file-damaged = The class file cannot be read, and has been left alone. Move it aside, or choose another folder with --data.
result-table_test = table test passed
class-proxy-address = For the proxy:
class-results-full = This pupil has { $limit } saved answers, which is the limit. Ask the teacher for a new alias.
