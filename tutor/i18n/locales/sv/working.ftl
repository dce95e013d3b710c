## How an answer is reached

working-sum = Sammanlagt: { $terms } = { $amount }.
working-nothing = Här blir det inga poäng, så svaret är 0.
working-of = { $who }. { $line }
working-against = { $who } → { $other }. { $line }
working-total = { $who }: { $terms } = { $amount }.
working-no-winner = Inget av paren har nått { $target } poäng ännu.
working-one-reached = Bara ett par har nått { $target } poäng: { $who }.
working-both-reached = Båda paren har nått { $target } poäng, så paret som bjöd högst vinner: { $who }.
working-pulja-before = Puljan hade { $amount } poäng före given.
working-spare = { $who }: puljan skulle bli { $terms } = { $amount }.
working-aid-order = Hjälpen går först till den största pulja som har plats. { $who } har plats för { $room } poäng och får { $amount }.
working-packets = Var och en får { $dealt } kort: { $dealt } − { $given } = { $amount }.
working-still-needed = För vinst behövs { $target } poäng: { $target } − { $total } = { $amount }.
working-pack = Var och en av de { $suits } färgerna har { $ranks } kort kvar: { $suits } × { $ranks } = { $amount }.
working-discards = Du får saka vilket kort som helst, också talongens: { $dealt } + { $talon } = { $amount }.
working-lacking = En pulja är full vid { $target } poäng. I puljorna fattas { $terms } = { $amount }.
working-opposite = Medspelare sitter mitt emot varandra: { $other } och { $who }.
working-left-of-dealer = { $other } är givare, och till vänster om givaren sitter { $who }.
working-left-of-declarer = { $other } är spelförare, och till vänster om spelföraren sitter { $who }.
working-highest-bid = Den som bjöd högst väljer trumf. Det var { $who }, med budet { $bid }.
working-dealer-first = Givaren, alltså { $who }, får sina tilläggskort först.
working-lead-passes = Den som tog sticket har ingen trumf kvar. Nästa spelare medsols som har trumf är { $who }.
working-chosen = Svar: { LIST($items) }.
task-deal-with-aid = Puljan är full vid { $target } poäng. Hur mycket ökar talet i varje ruta när hjälpen räknas med? En tom ruta är noll.
working-cards = Svar: { CARDS($cards) }.
working-defenders = Försvararna får alltid de poäng de tog. Den här gången blir det { $amount } poäng.
