"""Whatever a release offered keeps working in every later one."""

import json

import pytest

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
