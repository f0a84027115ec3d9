"""Cards on a table: a hand, a fight, a showdown, a game of Faro."""
