"""Answers to the game's questions, from people and from computer players."""
