"""`/help`: the game in six short pages."""

from typing import Final, NamedTuple

from render.words.core.language import Family, Words

_PAGE: Final = Family("help-page-{}", ("start", "turn", "fame", "fights", "table", "server"))


class Page(NamedTuple):
    title: str
    text: str


def help_pages(words: Words) -> list[Page]:
    return [Page(words(page + ".title"), words(page)) for page in _PAGE.ids.values()]
