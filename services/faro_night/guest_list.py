"""Who is in for a booking. On a repeating one, "I'm in" holds from night to night."""

from collections.abc import Collection
from typing import Final

from engine.faro_night.house import HouseRuleError
from services.faro_night.saves import ScheduleSave

MAX_GUESTS: Final = 200
#: Nights missed in a row, after which a guest is no longer pinged.
MOST_MISSED: Final = 3


def sign_up(save: ScheduleSave, user_id: int) -> None:
    if user_id not in save.guests:
        if len(save.guests) >= MAX_GUESTS:
            raise HouseRuleError("too_many_guests", MAX_GUESTS)
        save.guests.append(user_id)
    save.missed.pop(user_id, None)
    _strike(user_id, save.away, save.dropped)


def excuse(save: ScheduleSave, user_id: int) -> None:
    """For the coming night alone, which then does not count as missed."""
    if user_id not in save.away:
        save.away.append(user_id)


def sign_off(save: ScheduleSave, user_id: int) -> None:
    """It also spares them the call that interest in the server's event would bring."""
    remove(save, user_id)
    excuse(save, user_id)


def remove(save: ScheduleSave, user_id: int) -> None:
    save.missed.pop(user_id, None)
    _strike(user_id, save.guests, save.away, save.pinged, save.expected, save.dropped)


def take_attendance(save: ScheduleSave, played: Collection[int]) -> None:
    """Once the last night is over. Whoever played it starts afresh, even if they were excused."""
    absent = [guest for guest in save.expected if guest not in played]
    save.missed = {guest: count for guest, count in save.missed.items() if guest not in played}
    for guest in absent:
        save.missed[guest] = save.missed.get(guest, 0) + 1
        if save.missed[guest] >= MOST_MISSED:
            remove(save, guest)
            save.dropped.append(guest)
    save.expected = []


def _strike(user_id: int, *lists: list[int]) -> None:
    for people in lists:
        people[:] = [each for each in people if each != user_id]
