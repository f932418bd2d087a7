"""What people may ask of a table. Each request gives an entry for the log, or refuses."""
