"""What the operator sets, in the environment or in a `.env` file. The environment wins."""

import io
import os
import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Final

from dotenv.parser import parse_stream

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
#: What comes along when a value is copied from a web page or a chat.
_WRAPPING: Final = " \t\r\n\"'`“”„‘’‚«»<>\u00a0\u200b\u200e\u200f\u2060\ufeff"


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
    try:
        text = decode(found.read_bytes())
    except OSError as error:
        raise SettingsError(f"{found} cannot be read: {error.strerror}.") from None
    except UnicodeError:
        raise SettingsError(f"{found} is not plain text. Save it as UTF-8.") from None
    values: dict[str, str] = {}
    for name, value, (source, first_line), failed in parse_stream(io.StringIO(text, newline=None)):
        line = first_line + source.removesuffix(source.lstrip()).count("\n")
        name = (name or "").upper()
        if failed or (name and value is None):
            raise SettingsError(
                f"{found}, line {line}: write NAME=value, as in {TOKEN}=your-token."
            )
        if name in NAMES and _tidy(value or ""):
            values[name] = _tidy(value or "")
        # Other programs' settings may share the file, so only near misses are mistakes.
        elif name not in NAMES and (meant := closest(name, NAMES, cutoff=0.83)):
            mistake = f"there is no setting {name}. Did you mean {meant[0]}?"
            raise SettingsError(f"{found}, line {line}: {mistake}")
    return values


def _tidy(value: str) -> str:
    """Drops quotes around it, but not the bracket that ends "Ann <ann@example.org>"."""
    value = value.strip()
    return value if value.endswith(">") and "<" in value[1:] else value.strip(_WRAPPING)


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
