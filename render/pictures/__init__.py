"""Views and events, drawn."""

from render.pictures.kit.picture import Picture

__all__ = ["Picture"]
