"""Both tables from `/faro-night start` to the podium."""

import json
import random
import re
from collections import Counter

import pytest

from cli.main import main
from engine.faro_night.house import STAKE
from render.words import length
from tests.discord.harness import controls, labels, privately, reply_to, text_of
from tests.faro_night.saloon import (
    cards,
    finish_round,
    is_over,
    open_night,
    panel_of,
    public_text,
    round_message,
    round_number,
    sit,
    stored_night,
    tap,
    wait_for,
)

HOSTILE = [
    "@everyone",
    "*" * 32,
    "[a](b)",
    "W" * 32,
    "🤠" * 16,
    "Дмитрий",
    "山田太郎",
    "<@1>",
    "@" * 32,
]


def check_books(night):
    for player in night.players:
        lines = player.ledger.values()
        assert player.bankroll == STAKE + sum(n.won - n.lost + n.borrowed for n in lines)


def verified(capsys, server):
    """What `anteup verify` prints for the posted seed, whose hash must be the one posted first."""
    seed = re.search(r"verify (\w+)", server.latest().content)[1]
    promised = re.search(r"[0-9a-f]{64}", server.messages()[0].content)[0]
    assert seed not in "\n".join(map(text_of, server.messages()[:-1]))
    assert main(["verify", seed, "--hash", promised]) == 0
    return capsys.readouterr().out


async def test_fifty_people_bet_at_one_instant_and_are_paid_across_a_restart(server, capsys):
    names = [f"{HOSTILE[n % len(HOSTILE)]}{n:_>32}"[:30] + f"{n:02}" for n in range(50)]
    crowd = [server.member(f"user{n}", nick=name) for n, name in enumerate(names)]
    await open_night(server, crowd[0], rounds=2)
    backed = []
    edits = Counter()
    for number in (1, 2):
        table = round_message(server)
        before = server.picture(table)
        opened = await server.at_once(*(member.click(table, label="Bet") for member in crowd))
        panels = [reply_to(result) for result in opened]
        picks = [cards(panel)[n % 3] for n, panel in enumerate(panels)]
        taps = zip(crowd, panels, picks, strict=True)
        await server.at_once(*(member.click(panel, label=rank) for member, panel, rank in taps))
        backed.append(picks)
        await server.wait(3)
        table = round_message(server)
        assert "50 of 50 ready" in table.content
        assert server.picture(table) == before
        assert " on " not in table.attachments[0].description.replace("On show", "")
        if number == 1:
            late = server.member("Late")
            assert "All 50 seats" in privately(await late.click(table, label="Bet"))
        await wait_for(server, lambda: "on the layout" in round_message(server).content)
        await server.restart(down_for=30)
        await wait_for(server, lambda: "Stay for 3:1" in labels(round_message(server)))
        table = round_message(server)
        await server.at_once(*(member.click(table, label="Stay for 3:1") for member in crowd))
        while not is_over(server) and round_number(server) == number:
            sent = len(server.env.http_requests)
            await server.wait(5)
            edits[server.now] = sum(
                request.path.startswith("/channels/") for request in server.env.http_requests[sent:]
            )
            assert all(length(m.content) < 2000 for m in server.messages())

    rows = [
        row.split() for row in verified(capsys, server).splitlines() if row[:5].strip().isdigit()
    ]
    night = stored_night(server)
    for n, member in enumerate(crowd):
        nets = [
            dict(zip(row[4:], (-20, 20, 60, -20), strict=True))[picks[n]]
            for row, picks in zip(rows, backed, strict=True)
        ]
        assert night.player(member.id).bankroll == STAKE + sum(nets)
    check_books(night)
    assert 0 < max(edits.values()) <= 5
    assert not any(post.notified for post in server.posts)
    assert not re.search("@everyone|<@", public_text(server))
    podium, chart = server.messages()[-2:]
    assert [m.attachments[0].filename for m in (podium, chart)] == [
        "faro-podium.jpg",
        "faro-bankrolls.jpg",
    ]
    await crowd[0].click(podium, label="Standings")
    pages = [message for message in server.messages(crowd[0]) if message.id > chart.id]
    assert sum(page.content.count("**$") for page in pages) == 50
    assert all(length(page.content) <= 2000 for page in pages)


async def test_three_people_play_a_classic_deck_to_the_podium(server, ann, bob, cat, capsys):
    rng, told = random.Random(4), set()
    await open_night(server, ann, table="classic")

    def listening(happened):
        told.update(re.findall(r"\w+[♠♥♦♣]", round_message(server).content))
        return happened

    for number in range(1, 11):
        for member in (ann, bob, cat):
            panel = await sit(server, member)
            if "Borrow $100" in labels(panel):
                panel = await tap(server, member, "Borrow $100")
            if member is bob:
                panel = await tap(server, member, "Copper: to lose")
            if calls := [control for control in controls(panel) if control.options]:
                value = rng.choice(calls[0].options)["value"]
                await member.select(panel, [value], custom_id=calls[0].custom_id)
                assert "›" in panel_of(server, member).content
            else:
                spots = cards(panel) + [label for label in labels(panel) if label == "High card"]
                await member.click(panel, label=rng.choice(spots))
        if number == 4:
            await server.restart()
        await wait_for(
            server, lambda n=number: listening(is_over(server) or round_number(server) > n), step=3
        )

    dealt = re.findall(r"\w+[♠♥♦♣]", verified(capsys, server))
    assert (len(dealt), told) == (52, set(dealt[1:]))
    night = stored_night(server)
    check_books(night)
    best = max(night.players, key=lambda player: (player.result, player.gp))
    assert f"{best.name} wins the night with ${best.result}!" in server.messages()[-2].content
    assert main(["games", "--database", str(server.database), "--json"]) == 0
    (listed,) = json.loads(capsys.readouterr().out)
    assert (listed["kind"], listed["status"], listed["turn"]) == ("faro-night", "finished", 10)


@pytest.mark.parametrize(("table", "spot"), [("ante_up", None), ("classic", "Hohe Karte")])
async def test_a_german_server_hears_german_while_each_panel_speaks_its_owners_language(
    server, ann, table, spot
):
    server.guild_locale = "de"
    dora = server.member("Dora", locale="de")
    await open_night(server, dora, table=table, rounds=2, seconds=15)
    while not is_over(server):
        assert "You have" in (await sit(server, ann)).content
        panel = await sit(server, dora)
        assert (
            "Dein Einsatz: 20\u00a0$ auf"
            in (await tap(server, dora, spot or cards(panel)[0])).content
        )
        await finish_round(server, step=10)
    assert "Dora gewinnt den Abend" in public_text(server)
    assert "Siegertreppchen" in server.messages()[-2].attachments[0].description
