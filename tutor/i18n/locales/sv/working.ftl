## How an answer is reached

working-sum = Sammanlagt: { $terms } = { $amount }.
working-nothing = Här blir det inga poäng, så svaret är 0.
working-of = { $who }. { $line }
working-against = { $who } → { $other }. { $line }
working-total = { $who }: { $terms } = { $amount }.
working-no-winner = Inget av paren har nått { $target } ännu.
working-one-reached = Bara ett par har nått { $target }: { $who }.
working-both-reached = Båda paren har nått { $target }, så paret som bjöd högst vinner: { $who }.
working-pulja-before = Puljan hade { $amount } före given.
working-spare = { $who }: puljan skulle bli { $terms } = { $amount }.
working-aid-order = Hjälpen går först till den fullaste pulja som har plats. { $who }: plats för { $room }, och hjälpen blir { $amount }.
working-packets = Var och en får { $dealt } kort: { $dealt } − { $given } = { $amount }.
working-still-needed = Matchen vinns vid { $target }: { $target } − { $total } = { $amount }.
working-pack = Var och en av de { $suits } sorterna har { $ranks } kort kvar: { $suits } × { $ranks } = { $amount }.
working-discards = Du får saka vilket kort som helst, också talongens: { $dealt } + { $talon } = { $amount }.
working-lacking = En pulja är full vid { $target }. I puljorna fattas { $terms } = { $amount }.
working-opposite = Medspelare sitter mitt emot varandra: { $other } och { $who }.
working-left-of-dealer = Givare: { $other }. Till vänster om givaren: { $who }.
working-left-of-declarer = Spelförare: { $other }. Till vänster om spelföraren: { $who }.
working-highest-bid = Den som bjöd högst väljer trumf. Det högsta budet är { $bid } ({ $who }).
working-dealer-first = Givaren får först: { $who }.
working-lead-passes = Den som tog sticket har ingen trumf kvar. Nästa spelare medsols som har trumf: { $who }.
working-chosen = Svar: { LIST($items) }.
task-deal-with-aid = Puljan är full vid { $target }. Hur mycket ökar varje ruta när också hjälpen är given? En tom ruta är noll.
working-cards = Svar: { CARDS($cards) }.
working-defenders = Paret utan bud får alltid de poäng det tog. Den här gången är det { $amount }.
