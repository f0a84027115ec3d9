"""Discord: one cog per family of commands, the panels, the courier and the clock."""
