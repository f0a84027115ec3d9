"""The `anteup` command, for whoever hosts the bot."""

import old_names  # noqa: F401
