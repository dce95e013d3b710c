## Suits

suit-S-name = spades
suit-C-name = clubs
suit-D-name = diamonds
suit-H-name = hearts

## Cards

rank-2 = 2
rank-3 = 3
rank-4 = 4
rank-5 = 5
rank-6 = 6
rank-7 = 7
rank-8 = 8
rank-9 = 9
rank-10 = 10
rank-J = jack
rank-Q = queen
rank-K = king
rank-A = ace
card = { $rank } of { SUIT($suit) }
the-card = the { CARD($card) }
cards-of-a-suit = the { LIST($ranks) } of { SUIT($suit) }
list-and = { $first } and { $last }

## Calls

bid-suit = { $tricks } { SUIT($suit) }
bid-no-trump = { $tricks } no-trump
call-10NT = preferenssi
call-misere = misère
call-misere-no-talon = misère without talon
call-all-pass = all-pass
call-pass = pass
call-hold = hold
call-whist = whist

## Games and players

game-pidro = Pidro
game-preferenssi = Preferenssi
name-you = you
name-left = Ville
name-across = Pia
name-right = Oona
name-us = you and Pia
name-them = Ville and Oona
seat-number = seat { $seat }
pair-number = pair { $pair }
