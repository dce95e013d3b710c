"""The class playing together: tables, tournaments, and one question for all."""
