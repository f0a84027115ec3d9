"""A table and who sits at it: its record, its lobby, its seats and its host."""
