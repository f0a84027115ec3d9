"""A night on the simulated server, played through the controls that people can see."""

import re
import sqlite3
from contextlib import closing

from engine.box.cards import RANKS
from engine.faro_night.shoe import ante_up_deal
from services.faro_night import saves
from tests.discord.harness import controls, labels, reply_to, text_of


async def open_night(server, host, **options):
    await server.slash(host, "faro-night start", **options)


def round_message(server, channel=None):
    rounds = [
        m for m in server.messages(channel=channel) if re.match("## (Round|Runde)", m.content)
    ]
    return rounds[-1]


def round_number(server, channel=None):
    return int(round_message(server, channel).content.split()[2])


def public_text(server, channel=None):
    return "\n".join(map(text_of, server.messages(channel=channel)))


def is_over(server):
    return "anteup verify" in server.latest().content


async def sit(server, member, channel=None):
    """Press Bet, and return the panel."""
    message = round_message(server, channel)
    return reply_to(await member.click(message, label=labels(message)[0]))


async def tap(server, member, label, channel=None):
    """Press a button of the newest panel, and return it as it is afterwards."""
    await server.press(member, label, channel)
    return panel_of(server, member, channel)


def cards(panel):
    return [label for label in labels(panel) if label in RANKS]


def panel_of(server, member, channel=None):
    return [message for message in server.messages(member, channel) if message.ephemeral][-1]


async def bet(server, member, spot, channel=None):
    panel = await sit(server, member, channel)
    if spot in labels(panel):
        await member.click(panel, label=spot)
    else:
        menu = next(control for control in controls(panel) if control.options)
        (value,) = (option["value"] for option in menu.options if option["label"] == spot)
        await member.select(panel, [value], custom_id=menu.custom_id)
    return panel_of(server, member, channel)


async def wait_for(server, happened, step=1, patience=400):
    """The seconds that passed until it had."""
    for waited in range(0, patience * step, step):
        if happened():
            return waited
        await server.wait(step)
    raise AssertionError(f"it never happened; the channel ends with:\n{text_of(server.latest())}")


async def finish_round(server, step=3):
    number = round_number(server)
    await wait_for(server, lambda: is_over(server) or round_number(server) > number, step)


def sql(server, query, *values):
    with closing(sqlite3.connect(server.database)) as db, db:
        return db.execute(query, values).fetchall()


def stored_night(server):
    """The latest night with its secrets, which a test may read and a player may not."""
    query = "SELECT save FROM tables WHERE kind = 'faro-night' ORDER BY created_at"
    return saves.load(sql(server, query)[-1][0], saves.NightSave).night


def coming(server):
    """This Ante Up round's loser, winner, jackpot and unturned card."""
    night = stored_night(server)
    return ante_up_deal(night.seed, night.round).order
