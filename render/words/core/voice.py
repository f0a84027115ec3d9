"""Names for one game's players, places, cards and items, in one language."""

from collections.abc import Sequence
from functools import cached_property
from typing import Final

from engine.box.board import Location
from engine.box.cards import Card
from engine.box.content import Content, PokerCard
from engine.box.entry import Entry
from engine.core.events import ShownHand
from engine.core.names import told_apart
from engine.core.questions import MAN_IN_BLACK, Seat
from engine.core.views import PublicView
from engine.options import GameOptions
from render.words.core.language import Family, Words
from render.words.core.safety import escape, plain_name

LOCATION: Final = Family("location-{}", Location)


class Voice:
    """Give it people's names as they typed them. Methods return plain text unless they say so."""

    def __init__(
        self,
        words: Words,
        content: Content,
        options: GameOptions,
        names: Sequence[str] = (),
        characters: Sequence[str] = (),
    ) -> None:
        self.words = words
        self.content = content
        self.options = options
        self._names = told_apart(names, reserved=(words("man-in-black"), words("sheriff")))
        self._characters = characters

    def __getstate__(self) -> dict[str, object]:
        """For the process that draws, which works out the cached properties again."""
        return {name: value for name, value in vars(self).items() if not hasattr(Voice, name)}

    @classmethod
    def at(cls, words: Words, content: Content, view: PublicView, names: Sequence[str]) -> "Voice":
        characters = [player.character for player in view.players]
        return cls(words, content, view.options, names, characters)

    def renamed(self, names: Sequence[str]) -> "Voice":
        return Voice(self.words, self.content, self.options, names, self._characters)

    @cached_property
    def faces(self) -> dict[Card, PokerCard]:
        return self.content.faces(self.options.alternates)

    def name(self, seat: Seat) -> str:
        if seat == MAN_IN_BLACK:
            return self.words("man-in-black")
        typed = self._names[seat] if seat < len(self._names) else ""
        return plain_name(typed, "") or self.character(seat) or self.words("seat", number=seat + 1)

    def who(self, seat: Seat) -> str:
        """The name as bold markdown."""
        return f"**{escape(self.name(seat))}**"

    def subject(self, seat: Seat) -> str:
        """Like `who`, to open a sentence with: the Man in Black takes an article."""
        return self.words("man-in-black.subject") if seat == MAN_IN_BLACK else self.who(seat)

    def object(self, seat: Seat) -> str:
        """Like `subject`, for the one whom something is done to."""
        return self.words("man-in-black.object") if seat == MAN_IN_BLACK else self.who(seat)

    def character(self, seat: Seat) -> str:
        """Empty until the draft is over."""
        chosen = self.character_id(seat)
        return self.title(self.content.characters[chosen]) if chosen else ""

    def character_id(self, seat: Seat) -> str:
        return self._characters[seat] if 0 <= seat < len(self._characters) else ""

    def title(self, entry: Entry) -> str:
        return self.words.text(entry.title) or entry.id

    def item(self, item: str, upgraded: bool = False) -> str:
        """A trailing "+" on the id also means upgraded, as in the content files."""
        title = self.title(self.content.items[item.rstrip("+")])
        return f"{title}+" if upgraded or item.endswith("+") else title

    def power(self, power: str) -> str:
        """The title of the card, item or character that has this power."""
        return self.title(self._bearers[power]) if power in self._bearers else power

    def card(self, card: Card) -> str:
        """As in "K♠ Determination"."""
        return f"{card} {self.title(self.faces[card])}"

    def wilds(self, hand: ShownHand) -> list[Card]:
        """POKER-2: only a player uses Bonuses."""
        plays = hand.seat not in (None, MAN_IN_BLACK)
        return [card for card in hand.own if plays and self.faces[card].power == "cheat"]

    def own_cards(self, hand: ShownHand) -> str:
        """As in "K♠ 2♥ (wild)"."""
        wild = dict.fromkeys(self.wilds(hand), f" ({self.words('picture-wild')})")
        return " ".join(card + wild.get(card, "") for card in hand.own)

    def region(self, space: str) -> str:
        return self.title(self.content.regions[self.content.spaces[space].region])

    def place(self, space: str) -> str:
        """As in "Bank D10" or "Spike's View V3"."""
        location = self.content.spaces[space].location
        return f"{self.words(LOCATION(location)) if location else self.region(space)} {space}"

    def to(self, space: str) -> str:
        """As in "to the bank (D10)", for the middle of a sentence."""
        if location := self.content.spaces[space].location:
            return f"{self.words(LOCATION(location) + '.to')} ({space})"
        return self.words("space-to", space=space, region=self.region(space))

    def on(self, space: str) -> str:
        """As in "at the bank (D10)"."""
        if location := self.content.spaces[space].location:
            return f"{self.words(LOCATION(location) + '.at')} ({space})"
        return self.words("space-at", space=space, region=self.region(space))

    def ranch(self, colour: str) -> str:
        """The space of the ranch that cattle of this colour come from."""
        ranches = self.content.board.located("ranch")
        return next((r for r in ranches if self.content.spaces[r].colour == colour), colour)

    @cached_property
    def _bearers(self) -> dict[str, Entry]:
        found: dict[str, Entry] = {}
        for face in (*self.faces.values(), *self.content.cards.values()):
            found.setdefault(face.power, face)
        for item in self.content.items.values():
            for power in item.basic.powers + (item.upgraded.powers if item.upgraded else ()):
                found.setdefault(power, item)
        for character in self.content.characters.values():
            for power in character.ability.powers:
                found.setdefault(power, character)
        return found
