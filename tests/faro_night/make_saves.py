"""`python -m tests.faro_night.make_saves VERSION` keeps what this release stores of Faro nights.

Run it once for each release that changes what is stored. Never change an earlier release's files.
"""

import sys
from datetime import UTC, datetime, timedelta
from pathlib import Path

import msgspec
from msgspec.structs import replace

from engine.faro_night import build_views, dealer
from engine.faro_night.house import NightOptions, PosseRole
from services.faro_night import messages, saves
from tests.faro_night.scenes import new_night, random_night

AT = datetime(2026, 1, 2, 19, tzinfo=UTC)
ROLES = (PosseRole(71, "Lawmen"), PosseRole(72, "Outlaws"))


def last_round(table, format_, **more):
    """With its bets open, so that its podium does not depend on how later regulars play."""
    night = new_night(table, format=format_, regulars=2, **more)
    beats = random_night(night, ["Ann", "Bob", "Cy", "Dee"])
    return next(each for each in beats if each.round == each.options.rounds)


def weekly_booking():
    return saves.ScheduleSave(
        options=NightOptions(format="pool", regulars=2, posses=ROLES),
        wall_time=datetime(2026, 1, 2, 20),  # noqa: DTZ001
        zone="Europe/Berlin",
        weekly=True,
        number=5,
        guests=[1, 2, 3],
        night_id=105,
        fortnightly=True,
        rotate=True,
        role_id=70,
        moved_to=AT + timedelta(days=1),
        moved_zone="America/New_York",
        once=NightOptions(format="knockout", rounds=4),
        away=[2],
        missed={3: 2},
        last_night_id=104,
        expected=[1, 3],
        dropped=[4],
    )


def notices(night):
    options, beat = night.options, messages.Beat(build_views.public_view(night), AT)
    dealer.advance(night)
    dealer.end(night)
    booking = messages.Booking(
        5, options, AT, "Europe/Berlin", True, (1, 3), True, True, 70, True, dropped=(4,),
        excused=(2,),
    )  # fmt: skip
    series = weekly_booking()
    change = series.parts, replace(series, rotate=False).parts
    return [
        messages.Opening(options, beat.view.seed_hash, guests=(1,), greeting=3),
        beat,
        messages.Podium(build_views.public_view(night), True),
        messages.Reminder(10, "betting", AT, (AT - timedelta(hours=6),)),
        messages.Invitation(booking, fresh=True),
        messages.LastCall(AT, (1, 3), 70, spared=(2,), opened=True),
        messages.CalledOff(AT, "skipped", (1, 3), series=True),
        messages.Changed(booking, AT - timedelta(days=1), change),
        messages.Listing(AT, options),
    ]


def main(version):
    folder = Path(__file__).parent / f"release_{version.replace('.', '_')}"
    folder.mkdir()
    nights = {
        "knockout": last_round("ante_up", "knockout"),
        "pool": last_round("classic", "pool"),
        "posses": last_round("ante_up", "posses", posses=ROLES),
    }
    files = {
        name: saves.dump(saves.NightSave(night=night, until=AT, agreed=[1], asked_in=2))
        for name, night in nights.items()
    }
    files["schedule"] = saves.dump(weekly_booking())
    files["notices"] = msgspec.msgpack.encode(list(map(messages.encode, notices(nights["posses"]))))
    for name, stored in files.items():
        (folder / f"{name}.msgpack").write_bytes(stored)


if __name__ == "__main__":
    main(sys.argv[1])
