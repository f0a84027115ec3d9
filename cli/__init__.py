"""The `anteup` command, for whoever hosts the bot."""
