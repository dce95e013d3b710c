"""Score sheets of real games: reading them as people write them, and exporting them."""
