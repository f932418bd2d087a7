"""An evening at a table: people, games, clock, corrections and standings. It needs no server."""
