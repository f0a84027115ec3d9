"""Finds content files, and reads them however an editor saved them."""

import re
import tomllib
import unicodedata
from pathlib import Path
from typing import Final, TypeAlias

from data.content.mistakes import ContentError, Mistake
from data.text_files import decode

Table: TypeAlias = dict[str, object]

MAX_BYTES: Final = 1 << 20
# tomllib's memory grows with the square of a dotted key's parts, and by 1 KB for each.
MAX_DOTS_IN_A_LINE: Final = 50
MAX_DOTS: Final = 40_000

# What pasting from a web page or a word processor leaves behind, unseen.
_INVISIBLE: Final = str.maketrans(
    {"\u00a0": " ", "\u202f": " ", "\u3000": " ", "\ufeff": "", "\u200b": "", "\x1a": ""}
)
_HINTS: Final = (
    (r"^\s*```", "Delete the ``` lines, which come with text copied from a chat."),
    (r"[=\[,]\s*[“”„‘’]", 'Use straight quotes (") around text, not curly ones.'),
    (r"=\s*(?!true|false)(?i:true|false)\b", "Write true and false in lower case."),
    (r"=\s*\$", "Write money as a bare number, without the $."),
    (r"^\s*[\w.]+\s*:", "Put = between a field and its value, not a colon."),
    (r"^\s*\[[^\]\"]*\w +\w", "Write a name with _ in place of spaces."),
    (r"=\s*\[?\s*(?!true|false)\d*[^\W\d]", 'Put text in quotes, as in at = ["D5"].'),
)


def find(folder: Path) -> list[Path]:
    """Every content file in the folder or below it, but for hidden ones."""
    if not folder.is_dir():
        cause = "this is a file; name its folder." if folder.exists() else "no such folder."
        raise ContentError([Mistake(str(folder), "", cause)])
    found = sorted(
        path
        for path in folder.rglob("*")
        # Notepad adds ".txt" to a name unless told not to, and Windows then hides it.
        if path.name.lower().endswith((".toml", ".toml.txt"))
        and not any(part.startswith((".", "~$")) for part in path.relative_to(folder).parts)
        and not path.is_dir()
    )
    if not found:
        raise ContentError([Mistake(str(folder), "", "no readable .toml file in this folder.")])
    return found


def read(path: Path, name: str) -> Table:
    try:
        with path.open("rb") as file:
            raw = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise _refusal(name, f"cannot be read ({error.strerror}).") from error
    if len(raw) > MAX_BYTES:
        raise _refusal(name, "is larger than 1 MB, far more than any box holds.")
    try:
        text = decode(raw)
    except UnicodeError:
        text = None
    if text is None or text.startswith("{\\rtf"):
        raise _refusal(name, "is not plain text. Save it as UTF-8.")
    text = unicodedata.normalize("NFC", re.sub(r"\r+\n?", "\n", text).translate(_INVISIBLE))
    if not text.strip():
        raise _refusal(name, "is empty.")
    _check_dots(text, name)
    try:
        return tomllib.loads(text)
    except ValueError as error:
        raise _syntax(name, text, str(error)) from error
    except RecursionError as error:
        raise _refusal(name, "is nested too deeply.") from error


def _check_dots(text: str, name: str) -> None:
    """Only a lone dot outside a comment line can join the parts of a key."""
    dots = 0
    for number, line in enumerate(text.split("\n"), 1):
        count = 0 if line.lstrip().startswith("#") else len(re.findall(r"(?<!\.)\.(?!\.)", line))
        if count > MAX_DOTS_IN_A_LINE:
            raise _refusal(name, f"line {number} has more than {MAX_DOTS_IN_A_LINE} dots.")
        dots += count
    if dots > MAX_DOTS:
        raise _refusal(name, f"has more than {MAX_DOTS:,} dots. Split it into several files.")


def _syntax(name: str, text: str, complaint: str) -> ContentError:
    lines = text.split("\n")
    located = re.fullmatch(r"(.*) \(at line (\d+), column \d+\)", complaint, re.DOTALL)
    if located is None:
        return _refusal(name, f"is not valid TOML: {complaint[:200]}.")
    number = int(located[2])
    line = lines[number - 1]
    headers = re.findall(r"^\s*\[([^\[\]\n]+)\]", "\n".join(lines[:number]), re.MULTILINE)
    hint = next((hint for pattern, hint in _HINTS if re.search(pattern, line)), f"{located[1]}.")
    if located[1].startswith(("Cannot overwrite", "Cannot declare", "Duplicate")):
        hint = "This is given twice."
    cause = f"line {number} is not valid TOML: {line.strip()[:80]} ({hint})"
    return ContentError([Mistake(name, headers[-1].strip() if headers else "", cause)])


def _refusal(name: str, cause: str) -> ContentError:
    return ContentError([Mistake(name, "", cause)])
