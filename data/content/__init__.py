"""Reads the box's TOML files, and a folder that overrides them, into a `Content`."""

from data.content.loading import load_content
from data.content.mistakes import ContentError, Mistake

__all__ = ["ContentError", "Mistake", "load_content"]
