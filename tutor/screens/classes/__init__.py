"""The teacher's view of her classes."""
