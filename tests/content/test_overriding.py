from importlib.resources import files
from pathlib import Path

import pytest

from cli.main import main
from data.content import ContentError, load_content
from engine.box.rewards import Reward

BOX = load_content()
EXAMPLE = Path(__file__).parents[2] / "docs" / "example-content"
OUTLAW = '[outlaws.rex]\nsource = "published"\nfight = 3\nreward = { lp = 2 }\n'


def test_an_entry_replaces_its_namesake_whole_and_leaves_the_rest(load):
    content = load('[events.jailbreak]\nsource = "published"\ntrain_to = "F1"')
    mine = content.events["jailbreak"]
    assert (mine.source, mine.train_to, mine.place, mine.flavour) == ("published", "F1", (), {})
    assert content.events | {"jailbreak": BOX.events["jailbreak"]} == BOX.events
    assert content.stories == BOX.stories


def test_a_new_name_adds_an_entry_and_gives_it_a_title(load):
    outlaws = load(OUTLAW).outlaws
    assert list(outlaws) == [*BOX.outlaws, "rex"]
    assert (outlaws["rex"].reward, outlaws["rex"].title["de"]) == (Reward(lp=2), "Rex")


def test_the_built_in_content_is_untouched_by_a_folder(load, tmp_path):
    load('replace = ["outlaws"]\n' + OUTLAW)
    assert "rex" not in load_content().outlaws
    assert load("# nothing yet") == load_content()


def test_an_entry_can_be_removed(load):
    assert set(BOX.events) - set(load("events.jailbreak.remove = true").events) == {"jailbreak"}


def test_a_table_can_be_replaced_from_any_file_of_the_folder(load, tmp_path):
    (tmp_path / "z.toml").write_text('replace = ["outlaws"]')
    assert list(load(OUTLAW).outlaws) == ["rex"]


def test_the_supply_is_overridden_field_by_field(load):
    supply = load("[supply]\nBandits = 4").supply
    assert (supply.bandits, supply.die) == (4, BOX.supply.die)


def test_a_copy_of_the_built_in_files_changes_nothing(tmp_path):
    for file in (files("data") / "box").iterdir():
        (tmp_path / file.name).write_bytes(file.read_bytes())
    assert load_content(tmp_path) == BOX


def test_an_entry_given_in_two_files_names_both(complaint, tmp_path):
    (tmp_path / "also.toml").write_text(OUTLAW)
    assert complaint(OUTLAW) == "mine.toml: outlaws.rex: is also given in also.toml."


def test_files_are_found_in_subfolders_and_under_notepads_names_but_not_if_hidden(tmp_path):
    (tmp_path / "tokens").mkdir()
    (tmp_path / "tokens" / "Outlaws.TOML.txt").write_text(OUTLAW)
    (tmp_path / "._outlaws.toml").write_bytes(b"\0\5\26\7")
    (tmp_path / "notes.txt").write_text("Buy sleeves.")
    assert "rex" in load_content(tmp_path).outlaws


@pytest.mark.parametrize(
    ("name", "cause"),
    [("nowhere", "no such folder"), ("notes.txt", "is a file"), (".", "no readable .toml file")],
)
def test_a_wrong_path_is_refused(tmp_path, name, cause):
    (tmp_path / "notes.txt").touch()
    with pytest.raises(ContentError, match=cause):
        load_content(tmp_path / name)


def test_check_content_says_what_a_good_folder_changes(capsys):
    assert main(["check-content", str(EXAMPLE)]) == 0
    said = capsys.readouterr().out.splitlines()
    assert said[0] == "No mistakes."
    assert {
        "supply: changed die",
        "events: changed stampede",
        "events: removed jailbreak",
        "claim_jumpers: added red_mcgraw",
    } <= set(said)


def test_check_content_lists_every_mistake_and_fails(tmp_path, capsys):
    (tmp_path / "a.toml").write_text(OUTLAW.replace("lp", "nugets"))
    (tmp_path / "b.toml").write_text('[supply]\ndie = ["gravle"]')
    assert main(["check-content", str(tmp_path)]) == 1
    assert capsys.readouterr().err.splitlines() == [
        'b.toml: supply: die: "gravle" is not known here. Did you mean "gravel"?',
        'a.toml: outlaws.rex: reward: "nugets" is not a field here. Did you mean "nuggets"?',
        "2 mistakes.",
    ]


def test_a_folder_for_1_0_may_lack_an_item_that_a_kit_has_gained_since(load):
    content = load("[items.gazette]\nremove = true\n[goals.authentic_life]\nremove = true")
    assert "gazette" in BOX.characters["fee_lee_wong"].kit.items
    changed = [name for name, one in content.characters.items() if one != BOX.characters[name]]
    assert changed == ["fee_lee_wong"]
    assert content.characters["fee_lee_wong"].kit.items == ("revolver",)
