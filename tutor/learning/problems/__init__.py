"""Open-card problems, and the search that found them."""
