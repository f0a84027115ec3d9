"""The table service: board games between the engine and Discord. It hands out only views."""
