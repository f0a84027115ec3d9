"""`/game`: the lobby, and running a table."""
