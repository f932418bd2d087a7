"""What a game is, and a match of one: moves, options, the referee, records and the catalogue."""
