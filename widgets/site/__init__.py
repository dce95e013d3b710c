"""The static site: the same `tutor` package under Pyodide, behind the same JavaScript."""
