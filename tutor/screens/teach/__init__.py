"""A teacher's tools that need no class server: reports and handouts."""
