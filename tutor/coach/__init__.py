"""What a player's moves cost, for warnings and the review."""
