"""How clubs keep score: the conventions, what they allow, and rows that are no deal."""
