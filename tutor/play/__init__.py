"""Playing whole deals: a table of people and bots, and a match of many deals."""
