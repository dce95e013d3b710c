"""Each way of serving the tutor, and how it starts."""
