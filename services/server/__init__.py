"""What spans a whole server: ratings, seasons and the queue of people looking for a game."""
