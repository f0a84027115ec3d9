"""What every cog stands on: the bot's services, the guard, replies, languages and pictures."""
