"""The board game between the engine and Discord. Only views come out."""
