"""What every kind of table runs on: the clock and the worker processes."""
