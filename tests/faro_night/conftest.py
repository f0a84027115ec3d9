from tests.discord.conftest import ann, bob, cat, server

__all__ = ["ann", "bob", "cat", "server"]
