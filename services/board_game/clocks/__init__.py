"""Deadlines, reminders and quiet hours."""
