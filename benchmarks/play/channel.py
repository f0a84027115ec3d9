"""`python -m benchmarks.play.channel`: what an onlooker reads of whole games, and how tall it is.

The real bot plays on a simulated server, with people who follow Hint. Every public message counts,
from the lobby to the final score. Heights are measured in Chromium on the demo's page, 400 px wide.
"""

import argparse
import asyncio
import re
import shutil
from concurrent.futures import Future
from datetime import UTC, datetime
from pathlib import Path
from statistics import median
from typing import Any, Final, NamedTuple, get_args
from unittest.mock import patch

import discord
from babel.dates import format_timedelta
from playwright.async_api import Browser, async_playwright

from benchmarks.figures import Row
from benchmarks.play.game_length import follow_hints
from benchmarks.play.hinted_game import Saloon, saloon
from benchmarks.play.panel_height import FLAGS
from cli.demo.server import locale_of
from cogs.common import drawing
from data.locales import LANGUAGES
from data.store.table import Person
from engine.core.events import Flipped
from render.words import words_for
from render.words.core.voice import Voice
from render.words.reference.entries import in_table
from services.board_game.table.snapshots import Interruptions

MOST_WORDS: Final = 100
TALLEST: Final = 640
#: People, and computer players.
TABLES: Final = {"four": (4, 0), "six": (6, 0), "solo": (1, 5)}
_WORD: Final = re.compile(r"\S*\w\S*")
_HEIGHT: Final = """async (article) => {
  await document.fonts.ready;
  while ([...article.querySelectorAll("img")].some((image) => !image.naturalWidth))
    await new Promise((done) => setTimeout(done, 50));
  return article.getBoundingClientRect().height;
}"""


class Post(NamedTuple):
    text: str
    buttons: list[str]
    alt: str


class Channel(NamedTuple):
    posts: list[Post]
    turns: int
    cards: int  # events and stories turned over
    named: int  # with their title and their flavour line
    heights: list[float]  # of the turn posts


def _draw_here(job: Any, *_: object, **__: object) -> Future[object]:  # noqa: ANN401
    drawn: Future[object] = Future()
    drawn.set_result(job())
    return drawn


async def play(
    browser: Browser | None, table: str, language: str, args: argparse.Namespace, seed: str
) -> Channel:
    people, computers = TABLES[table]
    async with saloon(people, locale_of(language), seed) as at:
        with patch.object(drawing.workers, "submit", _draw_here):
            number = await _play(at, language, computers, args.interruptions)
        seen = await at.bot.games.play.public(number)
        voice = Voice.at(words_for(language), seen.content, seen.view, seen.game.names)
        history = [m for m in at.channel.history() if not m.flags.ephemeral]
        posts = [_as_read(at, message, language) for message in history]
        everything = "\n".join(post.text for post in posts)
        cards = [
            in_table(voice, event.table, event.entry)
            for event in await at.bot.games.history.events(number)
            if isinstance(event, Flipped) and event.table in ("events", "stories")
        ]
        named = sum(
            voice.title(card) in everything and voice.words.text(card.flavour) in everything
            for card in cards
        )
        turn_posts = [m.id for m in history if m.attachments and ":income:" in str(m.components)]
        shots = args.pictures / f"{table}-{language}" if args.pictures else None
        heights = await _heights(browser, at, language, turn_posts, shots) if browser else []
        return Channel(posts, seen.game.turn, len(cards), named, heights)


async def _play(at: Saloon, language: str, computers: int, way: Interruptions) -> int:
    games = at.bot.games
    (host, *guests), words = at.members, words_for(language)
    await host.slash(at.channel, "game new", interruptions=way, language=language)
    table = await games.find(at.channel.id)
    presses = [(guest, "join") for guest in guests] + [(host, "add-computer")] * computers
    for member, button in [*presses, (host, "start")]:
        lobby = next(m for m in at.channel.history() if not m.flags.ephemeral)
        await member.click(lobby, label=words(f"lobby-{button}"))
    await at.env.settle()
    while (game := await games.info(table)).status == "running":
        if game.awaited:
            await follow_hints(games.play, table, Person(game.awaited[0].user_id))
        else:
            await at.env.advance_time(1)
        await at.env.settle()
    return table


def _as_read(at: Saloon, message: discord.Message, language: str) -> Post:
    """With mentions, commands and times as Discord shows them."""
    text = "\n".join([message.content, *(embed.description or "" for embed in message.embeds)])
    for member in at.members:
        text = text.replace(f"<@{member.id}>", f"@{member.name}")

    def relative(time: re.Match[str]) -> str:
        ahead = datetime.fromtimestamp(int(time[1]), UTC) - at.env.now()
        return format_timedelta(ahead, add_direction=True, locale=language)

    text = re.sub(r"<(/[^:>]+):\d+>", r"\1", re.sub(r"<t:(\d+):R>", relative, text))
    text = text.replace("\ufe0e", "").strip()
    controls = (part for row in message.components for part in getattr(row, "children", ()))
    labels = [label for part in controls if (label := getattr(part, "label", None))]
    return Post(text, labels, " ".join(file.description or "" for file in message.attachments))


async def _heights(
    browser: Browser, at: Saloon, language: str, wanted: list[int], shots: Path | None
) -> list[float]:
    """Each post is shown alone, so that it has the bot's name above it."""
    stored = at.env.backend.messages[at.channel.id]
    posts = {n: stored[n] for n in sorted(stored) if stored[n].visible_to(None)}
    heights: list[float] = []
    options = {"viewers": at.members[:1], "layout": "channel", "locale": locale_of(language)}
    async with at.env.preview(at.channel, **options) as preview:  # type: ignore[arg-type]
        page = await browser.new_page(viewport={"width": 400, "height": 800})
        page.set_default_timeout(600_000)  # a busy machine is no failure
        await page.goto(preview.url)
        for number in posts if shots else wanted:
            stored.clear()
            stored[number] = posts[number]
            await preview.refresh()
            article = page.locator(f'article[data-message-id="{number}"]')
            await article.wait_for()
            height = await article.evaluate(_HEIGHT)
            heights += [height] * (number in wanted)
            if shots:
                await page.screenshot(path=shots / f"{list(posts).index(number):02}.png")
        await page.close()
    return heights


def _rows(title: str, channels: list[Channel]) -> list[Row]:
    posts = [post for channel in channels for post in channel.posts]
    turns = sum(channel.turns for channel in channels)
    read = sum(len(_WORD.findall(" ".join([post.text, *post.buttons]))) for post in posts) / turns
    alt = sum(len(_WORD.findall(post.alt)) for post in posts) / turns
    cards, named = sum(c.cards for c in channels), sum(c.named for c in channels)
    words = f"{read:.0f} with buttons; alt texts {alt:.0f}"
    rows = [
        Row(f"{title}: words a turn", words, str(MOST_WORDS), read <= MOST_WORDS),
        Row(f"{title}: events and stories named", f"{named} of {cards}", "all", named == cards),
    ]
    if heights := [height for channel in channels for height in channel.heights]:
        measured = f"median {median(heights):.0f} px, tallest {max(heights):.0f} px"
        rows.append(
            Row(f"{title}: turn post", measured, f"{TALLEST} px", median(heights) <= TALLEST)
        )
    return rows


def transcript(channel: Channel) -> str:
    def one(post: Post) -> str:
        buttons = " ".join(f"[{label}]" for label in post.buttons)
        return "\n".join(filter(None, [post.text, post.alt and f"(🖼 {post.alt})", buttons]))

    return "\n\n----\n\n".join(map(one, channel.posts)) + "\n"


async def _report(args: argparse.Namespace) -> bool:
    rows: list[Row] = []
    async with async_playwright() as playwright:
        launch = playwright.chromium.launch
        browser = (
            None if args.no_browser else await launch(executable_path=args.chromium, args=FLAGS)
        )
        for table in args.table or TABLES:
            for language in args.language or LANGUAGES:
                seeds = (f"{args.seed} {table} {language} {n}" for n in range(args.games))
                channels = [await play(browser, table, language, args, seed) for seed in seeds]
                rows += (new := _rows(f"{table} ({language})", channels))
                print(*new, sep="\n", flush=True)
                if args.transcripts:
                    path = args.transcripts / f"{table}-{language}.txt"
                    path.parent.mkdir(parents=True, exist_ok=True)
                    path.write_text(transcript(channels[0]), "utf-8")
    return all(row.met for row in rows)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.play.channel", description=__doc__)
    add = parser.add_argument
    add("--table", choices=TABLES, action="append", help="default: all")
    add("--language", choices=LANGUAGES, action="append", help="default: all")
    add("--games", type=int, default=2, help="for each table and language")
    add("--interruptions", choices=get_args(Interruptions), default="planned")
    add("--seed", default="channel")
    add("--chromium", default=shutil.which("chromium"), help="default: Playwright's own")
    add("--no-browser", action="store_true", help="leave out the heights")
    add("--transcripts", type=Path, help="a folder for each table's first game, as text")
    add("--pictures", type=Path, help="a folder for a screenshot of every post")
    raise SystemExit(not asyncio.run(_report(parser.parse_args())))


if __name__ == "__main__":
    main()
