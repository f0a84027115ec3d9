"""What the operator sets, in the environment or in a `.env` file. The environment wins."""

import codecs
import difflib
import io
import os
import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Final

from dotenv.parser import parse_stream

TOKEN: Final = "DISCORD_TOKEN"
DATABASE: Final = "ANTEUP_DATABASE"
CONTENT: Final = "ANTEUP_CONTENT"
LOG_LEVEL: Final = "ANTEUP_LOG_LEVEL"
NAMES: Final = (TOKEN, DATABASE, CONTENT, LOG_LEVEL)

_LOG_LEVELS: Final = ("DEBUG", "INFO", "WARNING", "ERROR")
_QUOTES: Final = "\"'`“”„‘’‚«»<>"
_INVISIBLE: Final = re.compile("[\u200b-\u200f\u2060\ufeff]")
_SHELL_PREFIX: Final = re.compile(r"^[ \t]*(?:set[ \t]+|\$env:)", re.IGNORECASE | re.MULTILINE)


class SettingsError(Exception):
    """Its text is ready to print, and never repeats a token."""


@dataclass(frozen=True, slots=True)
class Settings:
    token: str | None = field(repr=False)
    database: Path
    content: Path | None
    log_level: str


def load_settings(
    environ: Mapping[str, str] = os.environ, env_file: Path = Path(".env")
) -> Settings:
    """Raises `SettingsError`."""
    given = {name: value for name in NAMES if (value := _tidy(environ.get(name, "")))}
    values = _read(env_file) | given
    log_level = values.get(LOG_LEVEL, "INFO").upper()
    if log_level not in _LOG_LEVELS:
        raise SettingsError(f"{LOG_LEVEL} must be one of {', '.join(_LOG_LEVELS)}.")
    return Settings(
        token=_token(values[TOKEN]) if TOKEN in values else None,
        database=_path(values, DATABASE) or _default_database(environ),
        content=_path(values, CONTENT),
        log_level=log_level,
    )


def content_folder(environ: Mapping[str, str] = os.environ) -> Path | None:
    """From the environment alone."""
    value = _tidy(environ.get(CONTENT, ""))
    return _path({CONTENT: value}, CONTENT) if value else None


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
        text = _SHELL_PREFIX.sub("", _INVISIBLE.sub("", _decode(found.read_bytes())))
    except OSError as error:
        raise SettingsError(f"{found} cannot be read: {error.strerror}.") from None
    values: dict[str, str] = {}
    for binding in parse_stream(io.StringIO(text, newline=None)):
        source = binding.original.string
        blank_lines = source[: len(source) - len(source.lstrip())].count("\n")
        where = f"{found}, line {binding.original.line + blank_lines}"
        if binding.error or (binding.key and binding.value is None):
            raise SettingsError(f"{where}: write NAME=value, as in {TOKEN}=your-token.")
        name, value = (binding.key or "").upper(), _tidy(binding.value or "")
        if name in NAMES and value:
            values[name] = value
        elif name not in NAMES and (meant := _meant(name)):
            raise SettingsError(f"{where}: there is no setting {name}. Did you mean {meant}?")
    return values


def _meant(name: str) -> str | None:
    """Other programs' settings may share the file, so only near misses are mistakes."""
    return next(iter(difflib.get_close_matches(name, NAMES, n=1, cutoff=0.85)), None)


def _decode(raw: bytes) -> str:
    if raw.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        return raw.decode("utf-32", "replace")
    if raw.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return raw.decode("utf-16", "replace")
    if b"\0" in raw[:2]:
        return raw.decode("utf-16-be" if raw[0] == 0 else "utf-16-le", "replace")
    # `echo … >> .env` in Windows PowerShell appends UTF-16 to whatever was there.
    raw = raw.replace(b"\0", b"")
    try:
        return raw.decode("utf-8")
    except UnicodeDecodeError:
        return raw.decode("cp1252", "replace")


def _tidy(value: str) -> str:
    return _INVISIBLE.sub("", value).strip().strip(_QUOTES).strip()


def _token(value: str) -> str:
    token = re.sub(r"(?i)^bot\s+", "", value)
    if not re.fullmatch(r"[\w.-]+", token, re.ASCII):
        raise SettingsError(
            f"{TOKEN} holds a space or another character that no token has. Copy it again."
        )
    return token


def _path(values: Mapping[str, str], name: str) -> Path | None:
    if name not in values:
        return None
    if any(letter < " " for letter in values[name]):
        raise SettingsError(
            f"{name}: between double quotes a backslash is an escape. Use single quotes, or none."
        )
    return Path(os.path.expandvars(values[name])).expanduser()
