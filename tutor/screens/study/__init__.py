"""The screens of “Analyse a deal”."""
