"""What all content entries have in common."""

from typing import Literal, TypeAlias

from msgspec import Struct

#: Words by language code. The engine only carries them.
Text: TypeAlias = dict[str, str]


class ContentTable(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """A table in a content file."""


class Entry(ContentTable, frozen=True, kw_only=True):
    id: str
    source: Literal["published", "house"]  # "house" if any part of the face is our design
    title: Text = {}
    flavour: Text = {}
    note: Text = {}  # for a mixed face, which part is ours
