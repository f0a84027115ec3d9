"""What `hard` has learned from self-play: what the end of a turn is really worth."""
