"""Whole games between computer players, with no Discord, and what they add up to."""
