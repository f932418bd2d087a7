"""An evening at a table: its people, games, clock, undo, corrections and standings."""
