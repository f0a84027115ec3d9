"""The messages that a game owes its channel."""
