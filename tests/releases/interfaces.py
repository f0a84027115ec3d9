"""What a release offers. `python -m tests.releases.interfaces 1.1` records it as 1.1.json."""

import argparse
import asyncio
import contextlib
import io
import json
import sys
import tempfile
from importlib import import_module
from pathlib import Path

import simcord

from bot import create_bot
from cli.main import COMMANDS, main
from cogs.common.commands import FluentTranslator
from data import settings

HERE = Path(__file__).parent


async def slash_commands(database):
    """A line for each command, option and choice, in English and in German."""
    bot = create_bot(database)
    try:
        async with simcord.run(bot):
            tree, translator = bot.tree, FluentTranslator()
            payloads = [
                await c.get_translated_payload(tree, translator) for c in tree.get_commands()
            ]
    finally:
        await bot.close()

    def lines(part, language, before):
        name = f"{before}{(part.get('name_localizations') or {}).get(language, part['name'])}"
        yield name
        if part.get("type", 0) > 2:
            yield f"{name} type={part['type']}"
            if not part.get("required"):
                yield f"{name} optional"
        yield from (f"{name}={choice['value']}" for choice in part.get("choices", ()))
        for option in part.get("options", ()):
            yield from lines(option, language, f"{name} ")

    return {line for p in payloads for language in ("en", "de") for line in lines(p, language, "/")}


def flags():
    found = set()
    for name in COMMANDS:
        parser = argparse.ArgumentParser()
        import_module(f"cli.{name.replace('-', '_')}_command").configure(parser)
        for action in parser._actions:
            for flag in action.option_strings or [action.dest]:
                found |= {f"{name} {flag}", *(f"{name} {flag}={c}" for c in action.choices or ())}
    return found


def setting_names():
    return {v for v in vars(settings).values() if isinstance(v, str) and v.isupper() and "_" in v}


def json_fields(database):
    """Of `simulate --json`, `games --json` and an exported game."""

    def printed(*words):
        with contextlib.redirect_stdout(io.StringIO()) as output:
            assert main([*map(str, words)]) == 0
        return output.getvalue()

    def fields(value, before, depth):
        for one in value if isinstance(value, list) else [value]:
            for key in one if isinstance(one, dict) and depth else ():
                yield f"{before}.{key}"
                yield from fields(one[key], f"{before}.{key}", depth - 1)

    save, out = HERE.parent / "service/saves/1.0/mid-fight.json", database.with_suffix(".json")
    printed("import", save, "--database", database)
    games = json.loads(printed("games", "--json", "--database", database))
    printed("export", games[0]["id"], out, "--database", database)
    simulated = json.loads(printed("simulate", "--games", 1, "--seed", 1, "--json"))
    return {
        *fields(games, "games", 1),
        *fields(simulated, "simulate", 1),
        *fields(json.loads(out.read_text("utf-8")), "export", 2),
    }


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        offered = {
            "commands": sorted(asyncio.run(slash_commands(Path(scratch, "bot.db")))),
            "flags": sorted(flags()),
            "settings": sorted(setting_names()),
            "json": sorted(json_fields(Path(scratch, "cli.db"))),
        }
    text = json.dumps(offered, indent=0, ensure_ascii=False, sort_keys=True)
    (HERE / f"{sys.argv[1]}.json").write_text(text + "\n", "utf-8")
