"""The class file. Each module reads and writes one kind of row."""
