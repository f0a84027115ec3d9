"""What the bot clears away by itself."""
