"""`anteup doctor` against the loopback Discord."""

import gzip
import re

from discord import Permissions

from data.store.backup import daily_copies
from tests.service.make_saves import SAVES
from tests.service.saloon import GUILD
from tests.wire.conftest import slow
from tests.wire.loopback import until


def findings(host, level):
    return re.findall(rf"^{level} +(.*)", host.log, re.MULTILINE)


async def test_it_names_each_thing_to_mend_and_changes_nothing(discord, host):
    discord.world.application |= {
        "interactions_endpoint_url": "https://example.org/clicks",
        "bot_require_code_grant": True,
        "bot_public": True,
        "flags": 1 << 19,
        "integration_types_config": {
            "0": {"oauth2_install_params": {"scopes": [], "permissions": "0"}}
        },
    }
    discord.world.granted &= ~Permissions(create_events=True).value
    host.database.write_bytes(b"not a database" * 100)
    (host.folder / "box").mkdir()
    (host.folder / "box/items.toml").write_text("[[[")
    host.settings["ANTEUP_CONTENT"] = "box"
    await host.launch("doctor")
    assert await host.exit_status() == 1
    failed = findings(host, "FAIL")
    assert [line.partition(":")[0] for line in failed] == [
        "Content",
        "Database",
        "Portal",
        "Portal",
    ]
    for fact in ("items.toml", "Endpoint URL", "Code Grant", "Install Link to None", "privileged"):
        assert fact in host.log
    assert "without the bot" in host.log
    assert "on 1, the bot's roles lack some of: Create Events." in host.log
    assert "Commands: Discord has none yet." in findings(host, "note")
    assert host.log.count("To mend:") == len(failed) + len(findings(host, "note"))
    assert {request.method for request in discord.requests} == {"GET"}
    assert discord.gateway.identified == 0


async def test_it_names_a_server_that_the_bot_has_left_in_a_database_of_1_0(host):
    host.database.write_bytes(gzip.decompress((SAVES / "1.0/database.db.gz").read_bytes()))
    await host.launch("doctor")
    assert await host.exit_status() == 0
    assert f"is not on them: {GUILD}." in host.log
    assert "the next start backs it up and upgrades it" in host.log
    assert host.sql("PRAGMA user_version") == [(2,)]


@slow
async def test_it_is_content_with_a_bot_that_has_run_until_its_token_is_reset(discord, host):
    host.settings["ANTEUP_CONTACT"] = "Ann <ann@example.org>"
    await host.run()
    await until(lambda: daily_copies(host.database))
    await host.stop()
    await host.launch("doctor")
    assert await host.exit_status() == 0
    assert findings(host, "note") == []
    assert f"Commands: Discord has all {len(discord.world.commands)}" in findings(host, "ok")

    next(c for c in discord.world.commands if c["name"] == "game")["options"].pop()
    await host.launch("doctor")
    assert await host.exit_status() == 0
    assert findings(host, "note") == ["Commands: these differ from this release's: /game."]

    discord.token = "reset"
    await host.launch("doctor")
    assert await host.exit_status() == 1
    assert findings(host, "FAIL") == ["Token: Discord refuses it."]
