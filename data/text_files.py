"""Decodes the files that people edit by hand, however their editor saved them."""

from typing import Final

from charset_normalizer import from_bytes

# cp1252 is what Notepad calls ANSI, on English and German Windows.
_ENCODINGS: Final = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252"]


def decode(raw: bytes) -> str:
    """The text without its BOM. Raises UnicodeError unless it is UTF-8, -16, -32 or cp1252."""
    readings = from_bytes(raw, cp_isolation=_ENCODINGS, threshold=1)
    # The library ranks by how much a reading looks like prose, which valid UTF-8 need not.
    for reading in sorted(readings, key=lambda reading: reading.encoding != "utf_8"):
        if "\0" not in (text := str(reading)):
            return text.removeprefix("\ufeff")
    raise UnicodeError("not plain text; save it as UTF-8")
