"""One activity for each link: it takes intents, and gives the screen to show."""
