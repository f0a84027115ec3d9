"""Why a board game refuses a request."""

from typing import Literal, TypeAlias

from data.store.errors import DeniedError

GameDenialCode: TypeAlias = Literal[
    # The lobby
    "already_started",
    "not_started",
    "already_seated",
    "not_invited",
    "table_full",  # amount: the limit
    "too_few_players",  # amount: the least
    "too_many_invited",  # amount: the limit
    "bad_option",
    "nobody_seated",
    "too_many_seated",  # amount: how many are
    "not_finished",
    "no_invitation",
    # Play
    "not_seated",
    "seat_given_away",
    "paused",
    "not_paused",
    "over",
    "stand_in_playing",
    "no_such_order",
    "hints_off",
    "no_lesson",
    # Seats
    "no_such_seat",
    "not_your_seat",
    "owner_active",
    "two_seats",
    "no_seat_to_take",
    "nobody_playing",
    "host_must_play",
    "no_offer",
    # Consent and holidays
    "just_declined",
    "nothing_to_agree",
    "holiday_too_long",  # amount: the days left
    "on_holiday",
]


class GameDeniedError(DeniedError):
    def __init__(self, code: GameDenialCode, amount: int = 0) -> None:
        Exception.__init__(self, code, amount)
        self.code, self.amount = code, amount
