"""Experiments over many deals: what a hand takes, and how good a rule or a bot is."""
