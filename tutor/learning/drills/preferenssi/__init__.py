"""Exercises on a Preferenssi deal and on the settlement, with their misconceptions."""
