"""Whatever a release offered keeps working in every later one."""

import functools
import json
import subprocess
import sys
from importlib import import_module

import pytest

from old_names import ARGUMENTS
from tests.releases import interfaces

each_release = pytest.mark.parametrize(
    "release",
    [
        pytest.param(json.loads(file.read_text("utf-8")), id=file.stem)
        for file in sorted(interfaces.HERE.glob("*.json"))
    ],
)


@each_release
async def test_slash_commands_options_and_choices(release, tmp_path):
    offered = await interfaces.slash_commands(tmp_path / "anteup.db")
    assert sorted(set(release["commands"]) - offered) == []


@each_release
def test_flags_and_settings(release):
    assert sorted(set(release["flags"]) - interfaces.flags()) == []
    assert sorted(set(release["settings"]) - interfaces.setting_names()) == []


@each_release
def test_json_fields(release, tmp_path):
    assert sorted(set(release["json"]) - interfaces.json_fields(tmp_path / "anteup.db")) == []


def takes_the_same_calls(then, now):
    old, _, old_named = (part.split() for part in then.partition("*"))
    new, _, new_named = (part.split() for part in now.partition("*"))
    optional = {name.rstrip("?"): name.endswith("?") for name in new + new_named}

    def today(name):
        name = name.rstrip("?")
        return name if name in optional else ARGUMENTS.get(name, name)

    required_then = {today(name) for name in old + old_named if not name.endswith("?")}
    return (
        [today(name) for name in old] == [name.rstrip("?") for name in new[: len(old)]]
        and all(today(name) in optional for name in old_named)
        and all(has_default or name in required_then for name, has_default in optional.items())
    )


def broken_names(release):
    for path, names in release["python"].items():
        module = import_module(path)
        for name, then in names.items():
            try:
                now = interfaces.signature(functools.reduce(getattr, name.split("."), module))
            except AttributeError:
                yield f"{path}:{name} is gone"
                continue
            if not takes_the_same_calls(then, now):
                yield f"{path}:{name}({then}) is now ({now})"


@each_release
def test_module_paths_functions_classes_and_arguments(release):
    assert "\n".join(broken_names(release)) == ""


@pytest.mark.parametrize(
    ("now", "same"),
    [
        ("a b? c? * d? e?", True),
        ("a? b? d?", True),
        ("b? a * d?", False),
        ("a b * d?", False),
        ("a b?", False),
        ("a b? * d? e", False),
    ],
)
def test_a_changed_signature_is_noticed(now, same):
    assert takes_the_same_calls("a b? * d?", now) == same


def test_an_old_path_imports_first_thing_and_gives_the_very_same_class():
    script = (
        "from data.tables.room import Room\n"
        "from services.board_game.repository import GameRepository\n"
        "assert Room is GameRepository"
    )
    subprocess.run([sys.executable, "-c", script], cwd=interfaces.HERE.parents[1], check=True)
