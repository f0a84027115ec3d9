"""`python -m benchmarks.play.panel_height`: every panel of whole games, measured in Chromium.

The page is the demo's, 400 px wide. A panel's height runs from the end of its picture to the end
of its message: the result, the warnings, the purse, the question and all controls.
"""

import argparse
import asyncio
import shutil
from copy import deepcopy
from statistics import median
from typing import Any, Final, get_args

from playwright.async_api import Browser, async_playwright
from simcord.results import ResponseMessage

from benchmarks.figures import Row
from benchmarks.play.hinted_game import HintedGame, Saloon, saloon
from cli.demo.server import locale_of
from data.locales import LANGUAGES
from render.panel.height import SCREEN
from services.board_game.table.snapshots import Interruptions

FLAGS: Final = [
    "--disable-background-networking", "--disable-component-update", "--disable-sync",
    "--disable-quic", "--no-first-run",
]  # fmt: skip
_AT_ONCE: Final = 40  # the page shows the last 50 messages
_EPHEMERAL: Final = 64
_HEIGHTS: Final = """async (ids) => {
  await document.fonts.ready;
  const messages = ids.map((id) => document.querySelector(`article[data-message-id="${id}"]`));
  return messages.map((message) => {
    const box = message.querySelector(".embed-card");
    const top = box.getBoundingClientRect().top - parseFloat(getComputedStyle(box).marginTop);
    return message.getBoundingClientRect().bottom - top;
  });
}"""


async def measure(
    browser: Browser, language: str, people: int, interruptions: Interruptions, seed: str
) -> list[tuple[float, dict[str, Any]]]:
    """Each panel with its height: as it opens, after each tap, and with its hint."""
    panels: list[dict[str, Any]] = []
    async with saloon(people, locale_of(language), seed) as at:

        def keep(panel: ResponseMessage) -> None:
            stored = at.env.backend.messages[at.channel.id][panel.id]
            panels.append(deepcopy({"embeds": stored.embeds, "components": stored.components}))

        for reading in (False, True):
            await HintedGame(at, keep, reading=reading).play(language, interruptions)
        unlike = list({repr(panel["embeds"]) + _titles(panel): panel for panel in panels}.values())
        return list(zip(await _heights(browser, at, language, unlike), unlike, strict=True))


def _titles(panel: dict[str, Any]) -> str:
    parts = (part for row in panel["components"] for part in row["components"])
    return " | ".join(part.get("label") or f"<{part.get('placeholder')}>" for part in parts)


async def _heights(
    browser: Browser, at: Saloon, language: str, panels: list[dict[str, Any]]
) -> list[float]:
    """Copies of the panels are shown to one person, many at once."""
    env, viewer = at.env, at.members[0]
    channel = at.guild.create_text_channel("measuring")
    private = {"id": "1", "type": 2, "user": {"id": str(viewer.id), "username": viewer.name}}
    heights: list[float] = []
    async with env.preview(
        channel, viewers=[viewer], layout="channel", locale=locale_of(language)
    ) as preview:
        page = await browser.new_page(viewport={"width": 400, "height": 800})
        await page.goto(preview.url)
        for start in range(0, len(panels), _AT_ONCE):
            env.backend.messages.get(channel.id, {}).clear()
            copies = [
                env.backend.create_message(
                    channel.id, env.backend.bot_user.id, **panel,
                    flags=_EPHEMERAL, interaction_metadata=private, broadcast=False,
                )
                for panel in panels[start : start + _AT_ONCE]
            ]  # fmt: skip
            await preview.refresh()
            ids = [str(one.id) for one in copies]
            await page.wait_for_selector(f'article[data-message-id="{ids[-1]}"]', timeout=120_000)
            heights += await page.evaluate(_HEIGHTS, ids)
        await page.close()
    return heights


async def _report(args: argparse.Namespace) -> bool:
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=args.chromium, args=FLAGS)
        all_fit = True
        for language in args.language or LANGUAGES:
            found = await measure(browser, language, args.people, args.interruptions, args.seed)
            heights = [height for height, _ in found]
            measured = f"tallest {max(heights):.0f} px, median {median(heights):.0f} px"
            fits = max(heights) <= SCREEN
            print(Row(f"{len(found)} panels ({language})", measured, f"{SCREEN} px", fits))
            for height, panel in found:
                if height > SCREEN:
                    print(
                        f"\n{height:.0f} px:",
                        panel["embeds"][0]["description"],
                        _titles(panel),
                        sep="\n",
                    )
            all_fit &= fits
        await browser.close()
    return all_fit


def main() -> None:
    parser = argparse.ArgumentParser(
        prog="python -m benchmarks.play.panel_height", description=__doc__
    )
    parser.add_argument(
        "--chromium", default=shutil.which("chromium"), help="default: Playwright's own"
    )
    parser.add_argument("--language", choices=LANGUAGES, action="append", help="default: all")
    parser.add_argument("--people", type=int, choices=range(2, 7), default=4)
    parser.add_argument("--interruptions", choices=get_args(Interruptions), default="planned")
    parser.add_argument("--seed", default="panels")
    raise SystemExit(not asyncio.run(_report(parser.parse_args())))


if __name__ == "__main__":
    main()
