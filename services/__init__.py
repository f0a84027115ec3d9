"""What a table does between Discord and the rules: lobbies, deadlines, reminders and bookings."""

import old_names  # noqa: F401
