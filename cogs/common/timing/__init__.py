"""When things may happen: background jobs, requests to Discord, and commands that come late."""
