"""Decodes the files that people edit by hand, however their editor saved them."""

from typing import Final

# cp1252 is what Notepad calls ANSI, on English and German Windows.
_ENCODINGS: Final = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]


def decode(raw: bytes) -> str:
    """The text without its BOM. Raises UnicodeError unless it is UTF-8, -16, -32 or cp1252."""
    import chardet  # here, since every worker process would carry its 9 MB

    found = chardet.detect(raw, max_bytes=len(raw) + 1, include_encodings=_ENCODINGS)["encoding"]
    if found is None:
        raise UnicodeError("not plain text; save it as UTF-8")
    return raw.decode(found)
