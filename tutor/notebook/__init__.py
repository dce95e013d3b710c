"""What the teaching notebooks call, apart from the widgets."""
