"""A message and its controls as plain data, which `cogs/` sends to Discord."""
