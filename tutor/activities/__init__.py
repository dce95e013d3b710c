"""Intent in, scene out: everything that the page shows is decided here."""
