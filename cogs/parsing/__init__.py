"""Reads what people type: names, times, lengths of time and time zones."""
