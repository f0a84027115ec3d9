"""One server's users, channels and messages, in the shapes that Discord's documentation gives."""

import itertools
from datetime import UTC, datetime

import discord

from cogs.common.permissions import INVITED_WITH

JOINED = "2026-01-01T00:00:00+00:00"
MANAGE_EVENTS = discord.Permissions(manage_events=True).value
EPHEMERAL, LOADING = 1 << 6, 1 << 7
TEXT_CHANNEL, PUBLIC_THREAD, PRIVATE_THREAD, FORUM = 0, 11, 12, 15


class World:
    BOT, GUILD, CHANNEL = (10**17 + number for number in range(1, 4))

    def __init__(self):
        self.channels = {self.CHANNEL: TEXT_CHANNEL}
        self.messages = {}  # by id, private ones included
        self.commands = []
        self.threads = {}  # by id: the fields of one that the bot has opened
        self.events = {}
        self.granted = (INVITED_WITH | discord.Permissions(use_application_commands=True)).value
        self.application = {
            "id": str(self.BOT), "name": "Ante Up", "description": "", "icon": None, "flags": 0,
            "owner": self.user(1), "verify_key": "", "bot_public": False,
            "bot_require_code_grant": False, "integration_types_config": {"0": {}},
            "privacy_policy_url": "https://example.org/privacy",
        }  # fmt: skip
        self._count = itertools.count()

    def new_id(self):
        return discord.utils.time_snowflake(datetime.now(UTC)) + next(self._count) % 2**22

    def user(self, user_id):
        name = "Ante Up" if user_id == self.BOT else f"Player {user_id % 1000}"
        user = {"id": str(user_id), "username": name, "discriminator": "0", "avatar": None}
        return user | {"bot": user_id == self.BOT}

    def member(self, user_id):
        return {"user": self.user(user_id), "roles": [], "joined_at": JOINED, "flags": 0}

    def channel(self, channel_id):
        kind = self.channels[channel_id]
        channel = {
            "id": str(channel_id),
            "guild_id": str(self.GUILD),
            "type": kind,
            "name": "saloon",
        }
        if kind in (TEXT_CHANNEL, FORUM):
            return channel | {"position": 0, "permission_overwrites": []}
        state = {"archived": False, "auto_archive_duration": 1440, "archive_timestamp": JOINED}
        thread = {"parent_id": str(self.CHANNEL), "owner_id": "1", "thread_metadata": state}
        return (
            channel
            | thread
            | {"message_count": 0, "member_count": 1}
            | self.threads.get(channel_id, {})
        )

    def add_thread(self, thread_id, parent_id, name):
        self.channels[thread_id] = PUBLIC_THREAD
        self.threads[thread_id] = {"parent_id": parent_id, "owner_id": str(self.BOT), "name": name}
        return self.channel(thread_id)

    def add_event(self, body):
        known = {"id": str(self.new_id()), "guild_id": str(self.GUILD), "status": 1}
        event = self.events[known["id"]] = body | known | {"entity_id": None, "channel_id": None}
        return event

    def guild(self):
        everyone = {"id": str(self.GUILD), "name": "@everyone", "position": 0}
        seen = [number for number, kind in self.channels.items() if kind in (TEXT_CHANNEL, FORUM)]
        return {
            "id": str(self.GUILD), "name": "Darkrock", "owner_id": "1", "unavailable": False,
            "roles": [everyone | {"permissions": str(self.granted)}],
            "channels": list(map(self.channel, seen)),
            "members": [self.member(self.BOT)], "member_count": 100,
        }  # fmt: skip

    def add_message(self, channel_id, body, files):
        message = {
            "id": str(self.new_id()), "channel_id": str(channel_id), "type": 0, "content": "",
            "author": self.user(self.BOT), "timestamp": JOINED, "edited_timestamp": None,
            "components": [], "embeds": [], "attachments": [], "flags": body.get("flags", 0),
        }  # fmt: skip
        self.messages[message["id"]] = message
        return self.edit_message(message, body, files)

    def edit_message(self, message, body, files):
        for field, empty in (("content", ""), ("components", []), ("embeds", [])):
            if field in body:
                message[field] = body[field] or empty
        if "attachments" in body:
            message["attachments"] = [
                {"id": str(self.new_id()), "filename": name, "size": len(data)}
                | dict.fromkeys(("url", "proxy_url"), f"attachment://{name}")
                for name, data in files
            ]
        return message

    def public(self, channel_id=CHANNEL):
        return [
            message
            for message in self.messages.values()
            if message["channel_id"] == str(channel_id) and not message["flags"] & EPHEMERAL
        ]

    def interaction(self, kind, user_id, channel_id, data):
        number = str(self.new_id())
        return {
            "id": number, "token": f"token{number}", "application_id": str(self.BOT), "version": 1,
            "type": kind, "data": data, "guild_id": str(self.GUILD), "context": 0,
            "channel_id": str(channel_id), "channel": self.channel(channel_id),
            "member": self.member(user_id) | {"permissions": str(self.granted | MANAGE_EVENTS)},
            "app_permissions": str(self.granted), "locale": "en-US", "guild_locale": "en-US",
            "authorizing_integration_owners": {"0": str(self.GUILD)}, "entitlements": [],
            "attachment_size_limit": 10 * 2**20,
        }  # fmt: skip


def buttons(message):
    """Their custom ids, by label."""
    parts = (part for row in message["components"] for part in row.get("components", ()))
    return {part["label"]: part["custom_id"] for part in parts if part.get("label")}
