"""Every action of a turn as a slash command."""
