"""People are told apart, and keep the name that their server knows them by."""

from tests.discord.board_game.staging import Panel, stage, view_of
from tests.discord.harness import privately, text_of


async def test_two_people_of_one_name_are_numbered_in_buttons_commands_and_messages(
    server, scene, ann
):
    sams = [server.member("Sam"), server.member("Sam")]
    scene.player(hand="K♠")
    game = await stage(server, scene, ann, *sams)
    assert {"Rob Sam #1", "Rob Sam #2"} <= set((await Panel.open(server, ann)).labels)
    assert "Sam #2" in privately(await server.slash(ann, "board")).replace("\\", "")
    await server.slash(ann, "fight", choice="rob sam 2")
    assert (await view_of(game, ann)).turn.attacked == (2,)
    assert "**Sam \\#2**" in text_of(server.latest(ann))


async def test_a_move_by_dm_keeps_the_nickname(server, scene, bob):
    ann = server.member("ann_1987", nick="Calamity")
    scene.player(at="D10")
    game = await stage(server, scene, ann, bob)
    await server.slash(ann, "work")
    await ann.user.slash("work")
    assert (await view_of(game, ann)).me.money == 20
    assert (await game.games.info(game.id)).names[0] == "Calamity"
