"""What a table does between Discord and the rules: lobbies, deadlines, reminders and bookings."""
