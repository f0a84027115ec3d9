"""The board game in Discord: its commands, its private panel and its public messages."""
