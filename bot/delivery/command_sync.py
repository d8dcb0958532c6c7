"""Tells Discord about the slash commands, but only when they have changed."""

import logging
from typing import Any

import discord
from discord import app_commands

from bot.delivery.discordpy_patches import as_stored, store_commands, stored_commands

log = logging.getLogger(__name__)

# Discord adds ids and defaults of its own, so only what we set is compared.
_COMPARED = (
    "type",
    "name",
    "description",
    "required",
    "autocomplete",
    "value",
    "min_value",
    "max_value",
    "min_length",
    "max_length",
    "default_member_permissions",
)
_UNORDERED = ("contexts", "integration_types", "channel_types")
_ENTRY_POINT = 4  # a type of command


async def sync_if_changed(tree: app_commands.CommandTree[discord.Client]) -> None:
    client = tree.client
    application = client.application
    assert application is not None
    if application.guild_integration_config and not application.user_integration_config:
        # A command may name only those installs that are ticked in the portal.
        for command in tree.get_commands():
            command.allowed_installs = app_commands.AppInstallationType(guild=True, user=False)
    theirs = await stored_commands(client, application.id)
    ours = as_stored(tree)
    # Turning on Activities in the portal adds this one, and Discord refuses a list without it.
    ours += [command for command in theirs if command.get("type") == _ENTRY_POINT]
    if _by_name(theirs) != _by_name(ours):
        await store_commands(client, application.id, ours)
        log.info("Sent Discord %d slash commands", len(ours))


def _by_name(commands: list[Any]) -> dict[tuple[int, str], object]:
    return {(command["type"], command["name"]): _essence(command) for command in commands}


def _essence(part: Any) -> dict[str, object]:
    return {
        **{key: str(part[key]) for key in _COMPARED if part.get(key)},
        **{key: sorted(part.get(key) or ()) for key in _UNORDERED},
        **{key: [_essence(p) for p in part.get(key) or ()] for key in ("options", "choices")},
    }
