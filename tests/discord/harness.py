"""The real bot on a simulated Discord server. Every patch to simcord is in this file."""

import fnmatch
import functools
import itertools
import logging
import re
import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from random import Random
from unittest import mock

import discord
import simcord
from PIL import Image
from simcord._runtime import _CLOCK_SCOPE
from simcord.backend.errors import BackendError
from simcord.components import walk_components
from simcord.http import router
from simcord.results import ResponseMessage

from bot import create_bot
from cogs.common import drawing
from data.store.queries import lessons
from render.pictures.fingerprint import Sealed
from render.pictures.kit.picture import Picture, jpeg
from render.pictures.turn import warm_up
from services.runtime.packing import unpack
from services.runtime.steady_clock import FreezeWatch

MINUTE, HOUR, DAY = 60, 3600, 86400
NONCE_MEMORY = timedelta(minutes=3)
AS_TEXT = "\ufe0e"  # follows a black suit, and shows as nothing
UPLOAD_LIMIT = 10 * 1024 * 1024
BLANK = Picture(jpeg(Image.new("RGB", (8, 8))), "blank.jpg", "Blank")

_threads = ThreadPoolExecutor(2)


@dataclass(frozen=True)
class Control:
    """A button, or a select with its `options`."""

    custom_id: str
    label: str  # a select's placeholder
    options: list[dict] | None
    fewest: int = 1
    most: int = 1


@dataclass(frozen=True)
class Post:
    """A message that the bot created in a channel or DM."""

    at: datetime
    channel_id: int
    message_id: int
    text: str
    notified: frozenset[int] = field(default_factory=frozenset)  # whose phone buzzed


def controls(message):
    """What can be pressed or picked in a message."""
    rows = [row if isinstance(row, dict) else row.to_dict() for row in message.components]
    return [
        Control(
            part["custom_id"],
            (part.get("label") or part.get("placeholder") or "").replace(AS_TEXT, ""),
            part.get("options")
            and [one | {"label": one["label"].replace(AS_TEXT, "")} for one in part["options"]],
            part.get("min_values", 1),
            part.get("max_values", 1),
        )
        for part in walk_components(rows)
        if part.get("custom_id") and not part.get("disabled")
    ]


def labels(message):
    return [control.label for control in controls(message)]


def text_of(message):
    """Its text and that of its embeds, with commands in backticks as they were written."""
    parts = [message.content]
    for embed in message.embeds:
        parts += [embed.title, embed.description, embed.footer.text]
        parts += [f"{entry.name}\n{entry.value}" for entry in embed.fields]
    text = "\n".join(filter(None, parts)).replace(AS_TEXT, "")
    return re.sub(r"</([\w -]+):\d+>(?:( )`([^`]+)`)?", r"`/\1\2\3`", text)


def reply_to(result):
    """The newest message that an interaction sent or edited."""
    return result.followups[-1] if result.followups else result.response


def privately(result):
    """The text of an interaction's reply, which must be private."""
    message = reply_to(result)
    assert message.ephemeral, f"everyone can read: {text_of(message)}"
    return text_of(message)


class Server(logging.Handler):
    """One server with one channel to begin with. Use it through the `server` fixture."""

    def __init__(self, database, seed="seed", *, pictures=True, offers_lesson=False):
        """Without `pictures`, each is a blank one, which makes a long test much quicker.

        Unless it `offers_lesson`, a newcomer gets no second reply on joining their first game.
        """
        super().__init__(logging.ERROR)
        self.database = database
        self.seed = seed  # games get "seed-1", "seed-2" and so on
        self.pictures = pictures
        self.drawn = []  # the name of each function that was asked for a picture
        self.uploaded = []  # file names
        self.posts = []
        self.locales = {}  # by user id
        self.guild_locale = "en-US"
        self.closed_dms = set()  # user ids
        self._games = itertools.count(1)
        self._logged = []
        self._nonces = {}
        self._lost_replies = []
        self._patches = [
            # A table's id decides when its reminders catch up after an outage.
            mock.patch("data.store.table.secrets", mock.Mock(randbelow=Random(seed).randrange)),
            mock.patch.object(
                drawing.workers, "submit", functools.partial(self._draw, drawing.workers.submit)
            ),
            # It goes by real time, and would take a stalled test machine for an outage.
            mock.patch.object(FreezeWatch, "start"),
            mock.patch.object(router, "dispatch", functools.partial(self._http, router.dispatch)),
            mock.patch.object(
                simcord.interactions,
                "base_payload",
                functools.partial(self._interaction, simcord.interactions.base_payload),
            ),
        ]

        if not offers_lesson:
            self._patches.append(mock.patch.object(lessons, "mark_offered", return_value=False))

    async def __aenter__(self):
        for patch in self._patches:
            patch.start()
        logging.getLogger().addHandler(self)
        self.env = env = simcord.Env(self._new_bot(), settle_timeout=120)
        # Timers follow the virtual clock alone, however slow the machine is.
        env._schedule_timer = lambda *_: None
        settle = env._settle_internal
        env._settle_internal = lambda **how: settle(**how | {"idle": 0.0005, "timeout": None})
        try:
            await env.start()
        except BaseException:
            await self._release()
            raise
        _CLOCK_SCOPE.set(env)  # so that a test's own calls to the store see virtual time too
        self.guild = env.create_guild("Darkrock")
        self.channel = self.guild.create_text_channel("saloon")
        await env.settle()
        return self

    async def __aexit__(self, *failure):
        try:
            await self.env.shutdown()
        finally:
            _CLOCK_SCOPE.set(None)
            await self._release()

    @property
    def bot(self):
        return self.env.bot

    @property
    def now(self):
        return self.env.now()

    def member(self, name, *, locale=None, nick=None, moderator=False, **permissions):
        """Someone joins the server. Permissions are given by name: `manage_events=True`."""
        if moderator:
            permissions["manage_channels"] = True
        allowed = discord.Permissions(**permissions)
        roles = [self.guild.create_role(name, permissions=allowed)] if permissions else []
        member = self.guild.add_member(self.env.create_user(name), roles=roles, nick=nick)
        if locale:
            self.locales[member.id] = locale
        return member

    def messages(self, viewer=None, channel=None):
        """Oldest first: the public ones, and with a `viewer` their private ones too."""
        stored = self.env.backend.messages.get((channel or self.channel).id, {})
        return [
            ResponseMessage(self.env, message)
            for _, message in sorted(stored.items())
            if message.visible_to(viewer.id if viewer else None)
        ]

    def latest(self, viewer=None, channel=None):
        return self.messages(viewer, channel)[-1]

    def picture(self, message):
        """The bytes of a message's picture."""
        return self.env.backend.cdn.get(message.attachments[0].url)

    def pings(self, member):
        """Each post that notified this person."""
        return [post for post in self.posts if member.id in post.notified]

    async def slash(self, member, name, /, **options):
        return await member.slash(self.channel, name, **options)

    async def press(self, member, label, channel=None):
        """Press the newest button with this label that the person can see."""
        for message in reversed(self.messages(member, channel)):
            if label in labels(message):
                return await member.click(message, label=label)
        raise AssertionError(f"{member.name} sees no {label!r} button")

    async def at_once(self, *acts, and_later=False):
        """Clicks or commands, not yet awaited, all of which arrive before any is handled.

        `and_later`: nor does any that is made while these are being handled wait for the bot.
        """
        settle = self.env._settle_internal
        with mock.patch.object(self.env, "_settle_internal", mock.AsyncMock()):
            results = [await act for act in acts]
            if and_later:
                await settle()
        await self.env.settle()
        return results

    async def wait(self, seconds):
        """Time passes, and each timer fires at its own moment."""
        await self.env.advance_time(seconds)

    async def jump(self, seconds):
        """Time passes in one leap, after which everything overdue happens. It is no outage."""
        self.env.backend.advance_clock(seconds)
        await self.env.settle()

    async def restart(self, down_for=0):
        """The process stops, and a new one starts on the same database."""
        await self.env.settle()
        await self.bot.close()
        await self.env._detach_bot()
        self.env.backend.advance_clock(down_for)
        await self.env.restart_bot(self._new_bot())

    async def deny(self, channel=None, **permissions):
        """Set the bot's permissions in a channel: `deny(attach_files=True)`. None: all back."""
        denied = discord.Permissions(**permissions).value
        overwrite = simcord.backend.models.Overwrite(self.bot.user.id, 1, 0, denied)
        self.env.backend.set_overwrite((channel or self.channel).id, overwrite)
        await self.env.settle()

    def lose_reply(self, method, path):
        """The next such request takes effect, but the bot never hears that it did."""
        self._lost_replies.append((method, path))

    def take_errors(self):
        """What was logged at ERROR so far. Whatever is not taken fails the test."""
        taken, self._logged = self._logged, []
        return taken

    def emit(self, record):
        # The log leaves out an exception's message, which may name a card. A test may see it.
        self._logged.append(f"{self.format(record)}\n{sys.exception()!r}")

    def check(self):
        assert not self._logged, "errors were logged:\n" + "\n".join(self._logged)
        self.env._raise_errors_since(self.env._errors_acknowledged)
        for record in self.env.backend.interactions.values():
            assert record.responded, f"never acknowledged: {record}"
            assert not record.loading, f"left thinking: {record}"
            assert len(record.autocomplete_choices or ()) <= 25

    def _new_bot(self):
        return create_bot(self.database, new_seed=lambda: f"{self.seed}-{next(self._games)}")

    def patch(self, patch):
        """Until the server closes."""
        patch.start()
        self._patches.append(patch)

    async def _release(self):
        logging.getLogger().removeHandler(self)
        for patch in self._patches:
            patch.stop()
        await self.bot.close()

    def _draw(self, in_worker, job):
        """A test's stand-in for a drawing function exists only in this process."""
        job = unpack(job.body) if isinstance(job, Sealed) else job
        if not job.func.__module__.startswith("render."):
            return _threads.submit(job)
        if job.func is not warm_up:
            self.drawn.append(job.func.__name__)
        return in_worker(job) if self.pictures else _threads.submit(lambda: BLANK)

    def _interaction(self, base_payload, backend, **facts):
        record, payload = base_payload(backend, **facts)
        payload["locale"] = self.locales.get(facts["user_id"], "en-US")
        if "guild_locale" in payload:
            payload["guild_locale"] = self.guild_locale
        return record, payload

    def _http(self, dispatch, backend, method, path, **request):
        """What simcord leaves out: closed DMs, nonces, notifications and the upload limits."""
        for file in request.get("files") or ():
            assert file.fp.getbuffer().nbytes <= UPLOAD_LIMIT
            assert file.description, f"{file.filename} has no alt text"
            self.uploaded.append(file.filename)
        send = functools.partial(dispatch, backend, method, path, **request)
        if method == "POST" and fnmatch.fnmatch(path, "/channels/*/messages"):
            response = self._post(send, int(path.split("/")[2]), request["json"])
        else:
            response = send()
        for lost in self._lost_replies:
            if lost[0] == method and fnmatch.fnmatch(path, lost[1]):
                self._lost_replies.remove(lost)
                raise TimeoutError
        return response

    def _post(self, send, channel_id, body):
        reader = next((u for u, dm in self.env.backend.dm_channels.items() if dm == channel_id), 0)
        if reader in self.closed_dms:
            raise BackendError(403, 50007, "Cannot send messages to this user")
        nonce = body.get("nonce") if body.get("enforce_nonce") else None
        assert len(str(nonce)) <= 25
        if nonce in self._nonces and self.now - self._nonces[nonce][0] < NONCE_MEMORY:
            return self._nonces[nonce][1]
        response = send()
        if nonce is not None:
            self._nonces[nonce] = (self.now, response)
        text = (body.get("content") or "").replace(AS_TEXT, "")
        allowed = body["allowed_mentions"]
        assert not allowed.get("parse"), "mentions must be allowed one by one"
        notified = {int(user) for user in allowed.get("users", ()) if f"<@{user}>" in text}
        if reader:
            notified = {reader}
        if discord.MessageFlags._from_value(body.get("flags", 0)).silent:
            notified = set()
        self.posts.append(
            Post(self.now, channel_id, int(response["id"]), text, frozenset(notified))
        )
        return response
