"""The typefaces of the pictures. Each has its licence beside it."""

from importlib.resources import files


def font_path(name: str) -> str:
    return str(files(__name__) / f"{name}.ttf")
