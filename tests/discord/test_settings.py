from pathlib import Path

import pytest

from bot import create_bot
from data.settings import NAMES, SettingsError, content_folder, load_settings

ROOT = Path(__file__).parents[2]
TOKEN = "MTIz.GaBc-d.e_f"
CLEAN = f"# Grüße\nDISCORD_TOKEN={TOKEN}\nANTEUP_DATABASE=games.db\n"


@pytest.fixture
def load(tmp_path):
    def load_saved(saved, name=".env", **environ):
        (tmp_path / name).write_bytes(saved if isinstance(saved, bytes) else saved.encode())
        return load_settings(environ, tmp_path / ".env")

    return load_saved


@pytest.mark.parametrize(
    "saved",
    [
        CLEAN.encode("utf-8-sig"),
        CLEAN.encode("utf-16"),
        CLEAN.encode("utf-16-be"),
        CLEAN.encode("cp1252"),
        CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "\r"),
        CLEAN.replace("=", " = ").replace("\n", "  \n\n"),
        CLEAN.replace("DISCORD_TOKEN", "discord_token"),
        CLEAN.replace("DISCORD_TOKEN", "export DISCORD_TOKEN"),
        CLEAN.replace(TOKEN, f'"{TOKEN}" # mine'),
        CLEAN.replace(TOKEN, f"“{TOKEN}”"),
        CLEAN.replace(TOKEN, f"<{TOKEN}>\u200b"),
        CLEAN.replace(TOKEN, f"Bot {TOKEN}"),
        CLEAN + "DISCORD_TOKEN=\nOTHER_PROGRAM=1",
        'OTHER_KEY="-----BEGIN\nabc def\n-----END"\n' + CLEAN,
    ],
)
def test_an_env_file_loads_however_it_was_saved(load, saved):
    settings = load(saved)
    assert (settings.token, settings.database) == (TOKEN, Path("games.db"))


def test_the_name_that_notepad_gives_it_is_found(load):
    assert load(CLEAN, name=".env.txt").token == TOKEN


def test_the_environment_wins_unless_it_is_empty(load):
    settings = load(CLEAN, DISCORD_TOKEN="", ANTEUP_DATABASE="other.db")
    assert (settings.token, settings.database) == (TOKEN, Path("other.db"))


def test_the_database_lives_outside_the_source_tree_by_default(load):
    assert load("", XDG_DATA_HOME="/data").database == Path("/data/anteup/anteup.db")


@pytest.mark.parametrize(
    ("saved", "cause"),
    [
        (f"\n\n{TOKEN}\n", "line 3: write NAME=value"),
        (f"DISCORD_TOKEN: {TOKEN}", "line 1: write NAME=value"),
        (f'DISCORD_TOKEN="{TOKEN}', "line 1: write NAME=value"),
        (f"DISCORD_TOKN={TOKEN}", "Did you mean DISCORD_TOKEN?"),
        (f"DISCORD_TOKEN={TOKEN} {TOKEN}", "Copy it again"),
        ('ANTEUP_DATABASE="C:\\anteup\\games.db"', "backslash"),
        (f"$env:DISCORD_TOKEN={TOKEN}", "Did you mean DISCORD_TOKEN?"),
        (f"set DISCORD_TOKEN={TOKEN}", "line 1: write NAME=value"),
        (
            b"ANTEUP_DATABASE=games.db\n" + f"DISCORD_TOKEN={TOKEN}\r\n".encode("utf-16-le"),
            "as UTF-8",
        ),
        ("ANTEUP_LOG_LEVEL=loud", "must be one of"),
        ("OTHER='a\nb'\nDISCORD_TOKEN", "line 3: write NAME=value"),
        (b"PK\3\4\x81\x8d\xff\xfe\x90", "Save it as UTF-8"),
    ],
)
def test_a_mistake_is_named_without_repeating_the_token(load, saved, cause):
    with pytest.raises(SettingsError) as raised:
        load(saved)
    assert cause in str(raised.value)
    assert TOKEN not in str(raised.value)


@pytest.mark.parametrize(
    ("typed", "days"), [("", None), ("off", None), ("90", 90), ("90 Days", 90)]
)
def test_finished_games_are_kept_unless_a_number_of_days_is_set(load, typed, days):
    assert load(f"ANTEUP_KEEP_DAYS={typed}").keep_days == days


@pytest.mark.parametrize("typed", ["0", "-1", "1.5", "1,000", "6 months", "36501", "9" * 5000])
def test_a_number_of_days_that_could_delete_too_much_is_refused(load, typed):
    with pytest.raises(SettingsError, match="whole number of days"):
        load(f"ANTEUP_KEEP_DAYS={typed}")


def test_a_contact_keeps_its_address(load):
    assert load("ANTEUP_CONTACT=Jörg <j@example.org>").contact == "Jörg <j@example.org>"


def test_printing_the_settings_shows_no_token(load):
    assert TOKEN not in repr(load(CLEAN))


def test_the_content_folder_is_read_from_the_env_file_too(tmp_path, monkeypatch):
    monkeypatch.delenv("ANTEUP_CONTENT", raising=False)
    monkeypatch.chdir(tmp_path)
    plain = create_bot(tmp_path / "anteup.db").content
    Path(".env").write_text(f"ANTEUP_CONTENT={ROOT / 'docs/example-content'}")
    assert content_folder() == ROOT / "docs/example-content"
    assert create_bot(tmp_path / "anteup.db").content != plain


@pytest.mark.parametrize("name", NAMES)
def test_each_setting_is_documented_and_passed_on_by_compose(name):
    assert f"{name}: ${{{name}" in (ROOT / "compose.yaml").read_text()
    assert f"| `{name}` |" in (ROOT / "docs/hosting.md").read_text("utf-8")


def test_the_windows_steps_write_an_env_file_that_compose_can_read():
    page = (ROOT / "docs/hosting.md").read_text("utf-8")
    steps = page.partition("```powershell")[2].partition("```")[0]
    assert "Set-Content -Encoding ascii .env" in steps
    assert (ROOT / steps.partition(" -r ")[2].split()[0].replace("\\", "/")).is_file()
