## Suits

suit-S-name = spader
suit-C-name = klöver
suit-D-name = ruter
suit-H-name = hjärter

## Cards

rank-2 = två
rank-3 = tre
rank-4 = fyra
rank-5 = fem
rank-6 = sex
rank-7 = sju
rank-8 = åtta
rank-9 = nio
rank-10 = tio
rank-J = knekt
rank-Q = dam
rank-K = kung
rank-A = äss
card = { SUIT($suit) } { $rank }
the-card = { CARD($card) }
cards-of-a-suit = { SUIT($suit) } { LIST($ranks) }
list-and = { $first } och { $last }

## Calls

bid-suit = { $tricks } { SUIT($suit) }
bid-no-trump = { $tricks } sang
call-10NT = preferans
call-misere = misär
call-misere-no-talon = misär utan talong
call-all-pass = allpass
call-pass = pass
call-hold = här
call-whist = vist

## Games and players

game-pidro = Pidro
game-preferenssi = Preferans
name-you = du
name-left = Ville
name-across = Pia
name-right = Oona
name-us = du och Pia
name-them = Ville och Oona
seat-number = spelare { $seat }
pair-number = par { $pair }
