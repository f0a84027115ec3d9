"""The real bot on a simulated Discord server, shown in a browser."""
