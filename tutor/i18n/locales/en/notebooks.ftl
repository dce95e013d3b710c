## Still pictures

picture-trick = Trick
picture-last-trick = Last trick
picture-calls = Calls
picture-won = Trick won by: { $who }.
picture-turn = To move: { $who }.
picture-over = The deal is over.
notebook-run-me = Run the cell to try this.
notebook-not-over = The deal is not over, so it has no score yet.

## Sliders

slider-wanted = Good cards
slider-missing = Missing
slider-held = Trumps held
slider-deals = Deals
slider-seed = Shuffle
slider-bid = Bid
slider-taken = Taken

## Odds

odds-exact = Exact
odds-simulated = Dealt
odds-talon = Good cards in the talon, when { $count } would help
odds-split = Cards of the suit on your left, when you lack { $count }
odds-dealt = Trumps in nine cards
odds-extra = Trumps in the extra cards, when you already hold { $count }
odds-two = Does your pair get the 2? (0 = no, 1 = yes)
odds-trend = The share dealt (solid line) ends at { $share }. The exact chance (dashed) is { $exact }.
