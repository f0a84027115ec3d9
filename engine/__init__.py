"""The rules of the game and the computer players: no I/O, no clock, no Discord, no prose."""
