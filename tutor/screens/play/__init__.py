"""Games against the bots, problems and shared deals."""
