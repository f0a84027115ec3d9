"""The result of one check, as it is printed. The words are in findings.toml."""

import tomllib
from importlib.resources import files
from typing import Final

_WORDS: Final = tomllib.loads(files("cli.doctor").joinpath("findings.toml").read_text("utf-8"))


def finding(name: str, *facts: object) -> str:
    """`name` is such as "Token.missing". The text begins with its level: ok, note or FAIL."""
    subject, key = name.split(".")
    level, *parts = _WORDS[subject][key]
    text = "\nTo mend: ".join(parts).format(*facts)
    return f"{level:<5} {subject}: " + f"\n{'':6}".join(text.splitlines())
