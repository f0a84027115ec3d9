"""Reads the options that `/faro-night start` and `schedule` share."""

import re
from typing import Any, Final

import discord

from cogs.common.base_bot import Interaction
from cogs.common.language import words_of
from cogs.common.refusals import DeclinedError
from cogs.parsing.vocabulary import any_of
from data.fuzzy import fold
from engine.faro_night.house import MAX_POSSES, HouseRuleError, PosseRole
from render.words import safe_name

#: The `format` of a repeating booking that takes each in turn.
ROTATE: Final = "rotate"

_MENTION: Final = re.compile(r"<@&([0-9]{1,20})>")


def given_options(interaction: Interaction, posses: str | None, **typed: object) -> dict[str, Any]:
    """The fields of `NightOptions` that were given. Naming posses is enough to choose Posses."""
    given = {name: value for name, value in typed.items() if value is not None}
    if posses is not None:
        if given.setdefault("format", "posses") not in ("posses", ROTATE):
            raise DeclinedError(words_of(interaction)("faro-night-posses-need-format"))
        given["posses"] = _posse_roles(interaction, posses)
    elif given.get("format") == "posses":
        given["posses"] = ()
    if given.get("format") == ROTATE:
        del given["format"]
    return given


def role_to_ping(interaction: Interaction, role: discord.Role) -> int:
    """Only a role that the organiser could ping themselves, and that the bot can."""
    words = words_of(interaction)
    if role.is_default():
        raise DeclinedError(words("faro-night-role-everyone"))
    both_may = interaction.permissions & interaction.app_permissions
    if not role.mentionable and not both_may.mention_everyone:
        raise DeclinedError(words("faro-night-role-silent", role=role.mention))
    return role.id


def _posse_roles(interaction: Interaction, typed: str) -> tuple[PosseRole, ...]:
    """Mentions, or names with commas between them."""
    known = [role for role in getattr(interaction.guild, "roles", ()) if not role.is_default()]
    by_name = {fold(role.name): role for role in known} | {role.mention: role for role in known}
    parts = [
        part.strip()
        for part in re.split(r"[,;]|(?=@)(?<!<@)(?<!<)", _MENTION.sub(r",\g<0>,", typed))
    ]
    found = {}
    for part in filter(None, parts):
        if role := by_name.get(fold(part.removeprefix("@"))):
            found[role.id] = PosseRole(role.id, role.name)
        elif not re.fullmatch(any_of("names.versus"), fold(part)):
            raise DeclinedError(
                words_of(interaction)("faro-night-no-such-role", typed=safe_name(part))
            )
    if not found:
        raise HouseRuleError("posses", MAX_POSSES)
    return tuple(found.values())
