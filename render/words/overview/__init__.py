"""How things stand: a player, the board, the ratings."""
