## Suits

suit-S-name = pata
suit-C-name = risti
suit-D-name = ruutu
suit-H-name = hertta

## Cards

rank-2 = kakkonen
rank-3 = kolmonen
rank-4 = nelonen
rank-5 = vitonen
rank-6 = kutonen
rank-7 = seiska
rank-8 = kasi
rank-9 = ysi
rank-10 = kymppi
rank-J = jätkä
rank-Q = rouva
rank-K = kuningas
rank-A = ässä
card = { SUIT($suit) }{ $rank }
the-card = { CARD($card) }
cards-of-a-suit = { $cards }
list-and = { $first } ja { $last }

## Calls

bid-suit = { $tricks } { SUIT($suit, form: "some") }
bid-no-trump = { $tricks } valtitonta
call-10NT = preferenssi
call-misere = misääri
call-misere-no-talon = misääri ilman leskeä
call-all-pass = automaattinen misääri
call-pass = passi
call-hold = tässä
call-whist = vistaan

## Games and players

game-pidro = Pidro
game-preferenssi = Preferenssi
name-you = sinä
name-left = Ville
name-across = Pia
name-right = Oona
name-us = sinä ja Pia
name-them = Ville ja Oona
seat-number = pelaaja { $seat }
pair-number = pari { $pair }
