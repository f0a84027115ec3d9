"""What the operator sets, in the environment or in a `.env` file. The environment wins."""

import io
import logging
import os
import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Final

from dotenv import dotenv_values

from data.fuzzy import closest
from data.text_files import decode

TOKEN: Final = "DISCORD_TOKEN"
DATABASE: Final = "ANTEUP_DATABASE"
CONTENT: Final = "ANTEUP_CONTENT"
LOG_LEVEL: Final = "ANTEUP_LOG_LEVEL"
KEEP_DAYS: Final = "ANTEUP_KEEP_DAYS"
CONTACT: Final = "ANTEUP_CONTACT"
NAMES: Final = (TOKEN, DATABASE, CONTENT, LOG_LEVEL, KEEP_DAYS, CONTACT)

MOST_KEEP_DAYS: Final = 36_500

_LOG_LEVELS: Final = ("DEBUG", "INFO", "WARNING", "ERROR")
_QUOTES: Final = "\"'`“”„‘’‚«»<>"
_INVISIBLE: Final = re.compile("[\u200b-\u200f\u2060\ufeff]")
_SHELL_PREFIX: Final = re.compile(r"^[ \t]*(?:set[ \t]+|\$env:)", re.IGNORECASE | re.MULTILINE)
#: Such as another program's private key. None of our settings spans lines.
_SPANS_LINES: Final = re.compile(r"""^[^#=\n]+=[ \t]*(["'])[^"']*\n[^"']*\1""", re.MULTILINE)

logging.getLogger("dotenv").setLevel(logging.ERROR)  # a bad line gets our own message


class SettingsError(Exception):
    """Its text is ready to print, and never repeats a token."""


@dataclass(frozen=True, slots=True)
class Settings:
    token: str | None = field(repr=False)
    database: Path
    content: Path | None
    log_level: str
    keep_days: int | None = None  # after which a finished game is deleted
    contact: str = ""  # of the operator, for the privacy policy


def load_settings(
    environ: Mapping[str, str] = os.environ, env_file: Path = Path(".env")
) -> Settings:
    """Raises `SettingsError`."""
    values = _values(environ, env_file)
    log_level = values.get(LOG_LEVEL, "INFO").upper()
    if log_level not in _LOG_LEVELS:
        raise SettingsError(f"{LOG_LEVEL} must be one of {', '.join(_LOG_LEVELS)}.")
    return Settings(
        token=_token(values[TOKEN]) if TOKEN in values else None,
        database=_path(values, DATABASE) or _default_database(environ),
        content=_path(values, CONTENT),
        log_level=log_level,
        keep_days=_days(values.get(KEEP_DAYS, "off")),
        contact=values.get(CONTACT, ""),
    )


def content_folder(
    environ: Mapping[str, str] = os.environ, env_file: Path = Path(".env")
) -> Path | None:
    """For commands that need no other setting. Raises `SettingsError`."""
    return _path(_values(environ, env_file), CONTENT)


def _values(environ: Mapping[str, str], env_file: Path) -> dict[str, str]:
    given = {name: value for name in NAMES if (value := _tidy(environ.get(name, "")))}
    return _read(env_file) | given


def _default_database(environ: Mapping[str, str]) -> Path:
    home = environ.get("XDG_DATA_HOME") or environ.get("LOCALAPPDATA") or "~/.local/share"
    return Path(home).expanduser() / "anteup" / "anteup.db"


def _read(env_file: Path) -> dict[str, str]:
    # Notepad adds ".txt" to the name, and Explorer then hides it.
    candidates = (env_file, env_file.with_name(env_file.name + ".txt"))
    found = next((file for file in candidates if file.is_file()), None)
    if found is None:
        return {}
    values: dict[str, str] = {}
    # Line by line, since dotenv skips what it cannot read and does not say where a name stood.
    for number, line in enumerate(_text_of(found).split("\n"), 1):
        if line.strip()[:1] in ("", "#"):
            continue
        parsed = dotenv_values(stream=io.StringIO(line), interpolate=False)
        name, value = next(iter(parsed.items()), ("", None))
        name, where = name.upper(), f"{found}, line {number}"
        if value is None:
            raise SettingsError(f"{where}: write NAME=value, as in {TOKEN}=your-token.")
        if name in NAMES and _tidy(value):
            values[name] = _tidy(value)
        # Other programs' settings may share the file, so only near misses are mistakes.
        elif name not in NAMES and (meant := closest(name, NAMES, cutoff=0.85)):
            raise SettingsError(f"{where}: there is no setting {name}. Did you mean {meant[0]}?")
    return values


def _text_of(file: Path) -> str:
    try:
        raw = file.read_bytes()
        # `echo … >> .env` in Windows PowerShell appends UTF-16 to a file that is not.
        text = decode(raw if b"\0" in raw[:4] else raw.replace(b"\0", b""))
    except OSError as error:
        raise SettingsError(f"{file} cannot be read: {error.strerror}.") from None
    except UnicodeError:
        raise SettingsError(f"{file} is not plain text. Save it as UTF-8.") from None
    text = _SHELL_PREFIX.sub("", _INVISIBLE.sub("", re.sub("\r\n?", "\n", text)))
    return _SPANS_LINES.sub(lambda found: "\n" * found[0].count("\n"), text)


def _tidy(value: str) -> str:
    """Drops quotes around it, but not the bracket that ends "Ann <ann@example.org>"."""
    value = _INVISIBLE.sub("", value).strip()
    inner_bracket = value.endswith(">") and "<" in value[1:]
    return value if inner_bracket else value.strip(_QUOTES).strip()


def _token(value: str) -> str:
    token = re.sub(r"(?i)^bot\s+", "", value)
    if not re.fullmatch(r"[\w.-]+", token, re.ASCII):
        raise SettingsError(
            f"{TOKEN} holds a space or another character that no token has. Copy it again."
        )
    return token


def _days(value: str) -> int | None:
    """0 is refused: it could mean "at once" as well as "never"."""
    if value.lower() in ("off", "never", "none", "no", "false"):
        return None
    number = re.fullmatch(r"(?i)([0-9]{1,5}) *(d|days?|tage?)?", value)
    if not number or not 1 <= int(number[1]) <= MOST_KEEP_DAYS:
        raise SettingsError(
            f"{KEEP_DAYS} must be a whole number of days from 1 to {MOST_KEEP_DAYS}, "
            "or off to keep finished games."
        )
    return int(number[1])


def _path(values: Mapping[str, str], name: str) -> Path | None:
    if name not in values:
        return None
    if any(letter < " " for letter in values[name]):
        raise SettingsError(
            f"{name}: between double quotes a backslash is an escape. Use single quotes, or none."
        )
    return Path(os.path.expandvars(values[name])).expanduser()
