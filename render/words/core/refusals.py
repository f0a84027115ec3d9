"""The sentence for each refusal of the engine: why not, and what would work."""

from typing import Final

from engine.core.questions import Refusal, RefusalCode
from render.words.core.language import Family
from render.words.core.voice import LOCATION, Voice

_REFUSAL: Final = Family("refusal-{}", RefusalCode)
_SPOT: Final = Family("refusal-spot-{}", ("location", "train", "longhorn", "high_roller"))


def refusal(voice: Voice, why: Refusal) -> str:
    words = voice.words
    if why.code != "not_at":
        return words(_REFUSAL(why.code), count=why.amount, money=words.money(why.amount))
    where = words(_SPOT(why.name) if why.name in _SPOT else LOCATION(why.name) + ".any")
    nearest = (
        words("refusal-nearest", space=why.space, count=why.amount)
        if why.space
        else words("refusal-none-about")
    )
    return f"{words(_REFUSAL(why.code), where=where)} {nearest}"
