"""Where the tables' logs are kept: a SQLite file, or PostgreSQL."""
