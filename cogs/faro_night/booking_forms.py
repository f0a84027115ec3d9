"""A booking's two forms, filled in: its time and its terms. Only what is edited is changed."""

from collections.abc import Callable
from datetime import timedelta
from typing import Any, Final, TypeAlias, cast, get_args

from cogs.common.base_bot import Interaction
from cogs.common.language import words_of
from cogs.common.refusals import DeclinedError
from cogs.common.replies import redraw
from cogs.controls.forms import Field, open_form
from cogs.controls.router import Press, on_press
from cogs.faro_night.addresses import faro_address
from cogs.faro_night.booking_replies import require_organiser
from cogs.faro_night.options import ROTATE
from cogs.faro_night.scheduling import Request
from cogs.parsing.durations import parse_length
from data.store.table import Table
from engine.faro_night import house
from render.faro_night.booking_text import PART, repeat, weekday
from render.faro_night.phrases import FORMAT, TABLE, duration
from render.words import Words, safe_name
from services.faro_night.booking_parts import Change, Parts
from services.faro_night.bookings import Bookings
from services.runtime.kinds import Venue

#: By part: what it holds now, and the labels of its choices unless it is typed.
Form: TypeAlias = dict[str, tuple[str, dict[str, str]]]


def _time_form(words: Words, parts: Parts) -> Form:
    night = parts.usual
    return {
        "day": (weekday(words, night.day) if parts.weeks else night.day.isoformat(), {}),
        "hour": (f"{night.hour:%H:%M}", {}),
        "zone": (night.zone, {}),
        "repeat": (str(parts.weeks), {str(weeks): repeat(words, weeks) for weeks in range(3)}),
    }


def _terms_form(words: Words, parts: Parts) -> Form:
    options = parts.usual.options
    formats: dict[str, str] = {each: words(FORMAT(each)) for each in house.FORMATS}
    formats |= {ROTATE: words("faro-night-format-about-rotate")} if parts.weeks else {}
    regulars = map(str, range(len(house.HABITS) + 1))
    return {
        "format": (ROTATE if parts.rotate else options.format, formats),
        "table": (options.table, {each: words(TABLE(each)) for each in get_args(house.Table)}),
        "rounds": (str(options.rounds), {}),
        "seconds": (duration(words, options.seconds), {}),
        "regulars": (str(options.regulars), {count: count for count in regulars}),
    }


_FORMS: Final[dict[str, Callable[[Words, Parts], Form]]] = {
    "time": _time_form,
    "terms": _terms_form,
}


@on_press("faro", "form", asks=True)
async def _open(interaction: Interaction, press: Press) -> None:
    words, (_, _, form) = words_of(interaction), await _current(interaction, press)
    fields = [
        Field(part, words(PART(part)), text, choices=choices)
        for part, (text, choices) in form.items()
    ]
    address = faro_address(press.table, "filled", spot=_which(press))
    await open_form(interaction, address, words("faro-night-button-change"), fields)


@on_press("faro", "filled")
async def _filled(interaction: Interaction, press: Press) -> None:
    words, (schedules, table, form) = words_of(interaction), await _current(interaction, press)
    typed = {part: text.strip() for part, text in zip(form, press.values, strict=True)}
    new = {part: text for part, text in typed.items() if text not in ("", form[part][0])}
    options: dict[str, Any] = {part: new[part] for part in ("table", "format") if part in new}
    numbers = (part for part in ("rounds", "seconds", "regulars") if part in new)
    options |= {part: _number(words, part, new[part]) for part in numbers}
    if rotate := new.get("format") == ROTATE:
        del options["format"]
    change = Change(
        options=options,
        rotate=rotate if "format" in new else None,
        weeks=int(new["repeat"]) if "repeat" in new else None,
    )
    # The "@" makes an hour of a bare number.
    when = f"{new.get('day', '')} {'@ ' * ('hour' in new)}{new.get('hour', '')}".strip()
    venue = Venue(table.guild_id, table.channel_id, table.language)
    request = Request(schedules, venue, change, when or None, new.get("zone"))
    await redraw(interaction, await request.run(interaction))


async def _current(interaction: Interaction, press: Press) -> tuple[Bookings, Table, Form]:
    require_organiser(interaction)
    schedules = cast(Bookings, interaction.client.kinds[Bookings.name])
    table = await schedules.store.table(press.table)
    return schedules, table, _FORMS[_which(press)](words_of(interaction), schedules.parts(table))


def _which(press: Press) -> str:
    return press.detail.partition(":")[2]


def _number(words: Words, part: str, typed: str) -> int:
    if typed.isdecimal():
        return int(typed)
    if part == "seconds" and (length := parse_length(typed)):
        return length // timedelta(seconds=1)
    raise DeclinedError(
        words("faro-night-no-number", part=words(PART(part)), typed=safe_name(typed))
    )
