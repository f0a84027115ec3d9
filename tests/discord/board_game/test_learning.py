import re
from pathlib import Path

from msgspec.structs import replace

from cogs.common.commands import FluentTranslator
from render.message.mentions import clickable
from tests.discord.board_game.staging import Panel, stage
from tests.discord.harness import privately, reply_to
from tests.service.saloon import MOD

DOCS = Path(__file__).parents[3] / "docs"


async def test_help_has_six_pages_that_cover_the_servers_commands_too(server, ann):
    guide = await Panel.open(server, ann, "help")
    pages = [guide.text]
    while "Next" in guide.labels:
        await guide.press("Next")
        pages.append(guide.text)
    assert len(set(pages)) == 6
    for command in ("tables", "leaderboard", "season start", "checkup", "game replace"):
        assert f"`/{command}`" in pages[-1]


async def test_a_command_that_is_named_is_a_mention_also_in_german_and_after_a_restart(server):
    greta = server.member("Greta", locale="de")
    for _ in range(2):
        ids = {command.name: command.id for command in await server.bot.tree.fetch_commands()}
        page = reply_to(await server.slash(greta, "help")).embeds[0].description
        assert f"</game new:{ids['game']}> öffnet" in page
        text = reply_to(await server.slash(greta, "rules", topic="Spielplan")).content
        assert f"</board:{ids['board']}> `ort:Bank`" in text
        await server.restart()


async def test_mentions_leave_peoples_text_alone_and_never_overfill_a_message(server):
    assert clickable("\\`/help\\` `/nonsense`", 2000) == "\\`/help\\` `/nonsense`"
    crowded = clickable("`/help` " * 240, 2000)
    assert (len(crowded) <= 2000, crowded.count("/help"), crowded[:7]) == (True, 240, "</help:")


async def test_rules_answers_first_and_keeps_the_numbered_rule_behind_a_button(server, ann):
    reply = await Panel.open(server, ann, "rules", topic="how do I rob the bank?")
    assert "$80 and 3 Wanted points" in reply.text
    assert "LOC-5" not in reply.text
    assert "LOC-5" in privately(await reply.press("The exact rule"))


async def test_rules_offers_three_topics_when_it_is_unsure(server, ann):
    reply = await Panel.open(server, ann, "rules", topic="purple elephants juggling gold bananas")
    assert reply.text.startswith("I'm not sure")
    assert len(reply.labels) == 3
    await reply.press("Prospecting")
    assert "two dice" in reply.text


async def test_rules_finds_a_card_by_half_its_name_and_answers_in_the_askers_language(server, ann):
    hit, *_ = await ann.autocomplete(server.channel, "rules", "topic", "quickd")
    english = privately(await server.slash(ann, "rules", topic=hit["value"]))
    assert "Quickdraw" in english
    greta = server.member("Greta", locale="de")
    assert privately(await server.slash(greta, "rules", topic="quickdraw")) != english


async def test_rules_gives_the_cards_that_the_channels_game_began_with(server, scene, ann, bob):
    game, box = await stage(server, scene, ann, bob), server.bot.content
    dearer = replace(box.items["mustang"], price=90)
    server.bot.content = replace(box, items=box.items | {"mustang": dearer})
    assert "$50" in privately(await server.slash(ann, "rules", topic="mustang"))
    await game.games.host.end(game.id, MOD)
    assert "$90" in privately(await server.slash(ann, "rules", topic="mustang"))


async def test_rules_says_when_it_finds_nothing(server, ann):
    assert "found nothing" in privately(await server.slash(ann, "rules", topic="xqzzy"))


async def test_stats_add_up_finished_games(server, scene, ann, bob, cat):
    scene.player(at="D10", nuggets=3, wounds=1)
    scene.state.last_round = 1
    await stage(server, scene, ann, bob)
    assert "No finished game" in privately(await server.slash(cat, "stats"))
    await server.slash(ann, "deposit")
    await server.jump(600)
    await server.slash(ann, "endturn")
    await server.slash(bob, "endturn")
    hers = privately(await server.slash(cat, "stats", member=ann))
    for shown in ("**Wins:** 1", "Fee Lee Wong: played 1×, won 1×", "Gold sold: 3 LP (75%)"):
        assert shown in hers
    assert "Wounds: −1 LP" in hers
    assert "typical turn" in hers
    assert f"{ann.mention} (1)" in privately(await server.slash(cat, "stats"))
    assert "**Wins:** 0" in privately(await server.slash(cat, "stats", member=bob))


async def test_the_command_reference_lists_every_command_in_both_languages(server):
    tree, names = server.bot.tree, set()
    for command in tree.get_commands():
        payload = await command.get_translated_payload(tree, FluentTranslator())
        leaves = [option for option in payload["options"] if option["type"] == 1]
        for path in [(payload, leaf) for leaf in leaves] or [(payload,)]:
            english = " ".join(part["name"] for part in path)
            german = " ".join(part["name_localizations"]["de"] for part in path)
            names.add((english, german))
    reference = (DOCS / "commands.md").read_text(encoding="utf-8")
    assert set(re.findall(r"^\| `/([^`]+)` \| `/([^`]+)` \|", reference, re.MULTILINE)) == names
