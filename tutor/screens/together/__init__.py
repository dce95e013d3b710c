"""Playing with other people, as a player sees it."""
