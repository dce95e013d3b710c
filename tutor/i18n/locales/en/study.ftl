## Analyse a deal

analyse = Analyse a deal
study-heading = Your own deal
study-how = Did you play with real cards? Enter your hand, and see what each choice was worth.
study-tab-cards = Cards
study-tab-moves = Calls and play
study-intro-preferenssi = Tap your ten cards, as they were dealt. Leave the hands that you do not know empty.
study-intro-pidro = Tap your first nine cards, or just your trumps. Leave the hands that you do not know empty.
study-paste = Paste or type the cards
study-paste-how = One hand goes to the chosen player. For several, write one a line, clockwise from your own. Suits may be ♠ ♥ ♦ ♣ or S H D C, or in that order with dots between: AKJ8.A8.QT.97.
study-read = Use these cards
study-clear = Start a new deal
hand-unreadable = I cannot read the hand “{ $value }”. Write each suit and then its cards, as in ♠AKJ8 ♣97.
study-hand-count = Write from one to { $limit } hands, one a line.
study-pile-full = There is room for only { $limit } cards there. Tap a card to take it out.
study-own-hand-empty = Enter your own cards first.
study-own-hand-short = Your hand needs { $wanted } cards. It now has { $count }.
study-hand-or-none = { $who }: enter all { $wanted } cards, or none. There are now { $count }.
study-later-preferenssi = Which two cards were in the talon?
study-later-pidro = Which trumps came in the second deal? If none did, just go on.
study-talon-first = Enter the talon’s cards first.
study-ask-call =
    { $you ->
        [yes] What did you say?
       *[no] What did { $who } say?
    }
study-ask-discard =
    { $you ->
        [yes] Which card did you discard?
       *[no] Which card did { $who } discard?
    }
study-ask-play =
    { $you ->
        [yes] Which card did you play?
       *[no] Which card did { $who } play?
    }
study-out = No trumps left
study-move-unknown = That move cannot come now.
study-trumps-missing = Some trumps fit in no hand, so the deal cannot be laid out. Check the cards and moves that you have entered.
study-moves-left-out =
    { $count ->
        [one] The last move does
       *[other] The last { $count } moves do
    } not fit these cards. A new move replaces { $count ->
        [one] it
       *[other] them
    }.
study-needs-all-cards = To weigh a call, the coach needs all nine cards that you were dealt.
study-show-options = Show the options
study-all-moves = Other calls
study-tricks = The tricks so far
study-list-mistakes = List my mistakes so far
study-mistakes = Your choices
study-mistakes-count =
    Choices weighed: { $count }. { $worse ->
        [0] None was clearly worse than the best.
       *[other] Clearly worse than the best: { $worse }.
    }
study-not-all-weighed = Some of your choices could not be weighed.
study-potential = What each could have made
study-potential-preferenssi = Tricks as the declarer, when forehand leads and everyone plays perfectly with open cards. In misère the aim is 0. The declarer takes the talon and makes the best discard.
study-potential-pidro = The points that each player’s pair takes if that player leads, with these trumps and perfect play with open cards.
study-play-on = Play on from here
study-make-step = Make it a lesson step
study-unknown-are-dealt = For playing on, or for a lesson, the unknown cards are dealt so that they fit all that you have entered.
study-share = Share this analysis
study-lesson-title = A deal of our own
study-no-step = This position makes no task. { $problem }
options = The options
options-how-whists = The number is the deal’s expected score for this player, in whists. The coach uses only what that player could see. Tap a move to make it.
options-how-points = The number is this pair’s expected score less the other pair’s. The coach uses only what this player could see. Tap a move to make it.
option-equal = It did as well as the best in every trial.
option-close = The gap may be chance.
option-worse-whists = On average it is { $amount } whists worse than the best.
option-worse-points = On average it is { $amount } points worse than the best.
option-open-preferenssi =
    With open cards the declarer then takes { $count ->
        [one] { $count } trick
       *[other] { $count } tricks
    }.
option-open-pidro =
    With open cards this pair then takes { $count ->
        [one] { $count } point
       *[other] { $count } points
    }.
options-for = The coach speaks here to { $who }.
option-level = On average it did as well as the best.
option-best = No move that the coach weighed did better.
study-strain = Played in
study-misere-is-open = In misère the defenders’ cards lie open. Enter them under “Cards” to see the options.
study-trumps-unplaced = Then no hand would have room for all these trumps: { CARDS($cards) }.
study-hand-too-long = { $who }: there are { $count } cards, but room for only { $limit }.
study-shown-void = Earlier cards show that { $who } cannot have that card.
study-cannot-lie-so = Then { $who } would have no card of a suit that nobody else has room for. Check the cards entered so far.
