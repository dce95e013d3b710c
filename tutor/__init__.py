"""The rules of Pidro and Preferenssi, and everything that teaches them. Plain Python, no widgets."""
