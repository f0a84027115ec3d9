"""The result of one check."""

from typing import Literal, NamedTuple


class Finding(NamedTuple):
    level: Literal["ok", "note", "FAIL"]  # with a note the bot works, but could be set up better
    subject: str
    what: str
    mend: str = ""

    def __str__(self) -> str:
        first, *rest = self.what.splitlines() + ([f"To mend: {self.mend}"] if self.mend else [])
        return "\n".join(
            [f"{self.level:<5} {self.subject}: {first}", *(f"{'':6}{line}" for line in rest)]
        )
