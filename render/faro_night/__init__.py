"""A Faro night in words and pictures."""
