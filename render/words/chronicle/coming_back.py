"""What a player is told of the time since they last played."""

from typing import Final, NamedTuple

from engine.core.questions import Seat
from render.words.chronicle import in_figures, net_changes, turns_of
from render.words.chronicle.deeds import CARDS, ICONS, Deed, Events
from render.words.chronicle.memory import Memory, fame_in
from render.words.chronicle.sentences import card_line, passage
from render.words.core.safety import length
from render.words.core.voice import Voice

_IN_VIEW: Final = 2  # deeds; more would crowd out the buttons
_WORTH_KNOWING: Final = 30  # the least weight of somebody else's deed


class News(NamedTuple):
    own: list[str]  # a line for each deed that concerns the player, the weightiest first
    others: list[str]  # the same for everybody else's
    net: str

    def in_view(self, limit: int) -> str:
        """What mattered most and the net change are kept, whatever the limit."""
        whole, least = ("\n".join(filter(None, [*self.own[:n], self.net])) for n in (_IN_VIEW, 1))
        return whole if length(whole) <= limit else least

    def besides(self, shown: str, limit: int) -> str:
        """The other lines, as far as they fit."""
        kept: list[str] = []
        for line in (*self.own, *self.others):
            if line not in shown and length("\n".join([*kept, line])) <= limit:
                kept.append(line)
        return "\n".join(kept)


def news_for(voice: Voice, seat: Seat, events: Events) -> News:
    def concerns(deed: Deed) -> bool:
        if deed.kind in (*CARDS, "black-bandit"):
            return bool(net_changes(deed.events).get(seat))
        return seat in (deed.seat, deed.rival, *deed.others) and deed.kind != "last-round"

    def line(deed: Deed) -> str:
        told = card_line(voice, deed) if deed.kind in CARDS else passage(voice, [deed], brief=True)
        return f"{ICONS[deed.kind]} {told}"

    deeds = [deed for turn in turns_of(Memory(voice).deeds(events)) for deed in turn]
    ranked = sorted((d for d in reversed(deeds) if d.kind != "cast"), key=lambda d: -d.weight)
    changes = in_figures(voice, net_changes(events).get(seat, {}), fame_in(events)[seat])
    return News(
        [line(deed) for deed in ranked if concerns(deed)],
        [line(deed) for deed in ranked if deed.weight >= _WORTH_KNOWING and not concerns(deed)],
        voice.words("chronicle-away", changes=changes) if changes else "",
    )
