"""Pidro: the rules of thumb, and the strong bot."""
