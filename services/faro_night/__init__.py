"""Faro nights on the shared store: the evening itself, its schedule and its leaderboard."""
