"""Play at a prompt."""
