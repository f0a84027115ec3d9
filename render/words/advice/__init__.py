"""Hints, tips, plans and the review in words. Each is for one player alone."""
