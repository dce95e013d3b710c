"""The rules of Pidro and Preferenssi, and all that teaches them. Plain Python, no widgets."""
