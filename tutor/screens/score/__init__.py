"""The scorekeeper and the sheet check, for games with real cards."""
