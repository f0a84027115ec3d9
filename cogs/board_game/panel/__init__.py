"""A player's private panel, and the commands that open it."""
