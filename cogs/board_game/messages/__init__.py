"""What a board game posts in its channel: turn messages, pings and reminders."""
