"""A game's past: its log, replay, review, results and export."""
