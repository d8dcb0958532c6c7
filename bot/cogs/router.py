"""Sends each click to a handler by its custom id, so buttons outlive any restart."""

from collections.abc import Awaitable, Callable
from typing import Any, TypeAlias, cast

import discord

from bot.cogs.replies import explain, reply

Handler: TypeAlias = Callable[..., Awaitable[None]]

_CLICKS = (discord.InteractionType.component, discord.InteractionType.modal_submit)


class Router:
    """Unlike discord.py's `DynamicItem`, it answers unknown ids and failures too."""

    def __init__(self) -> None:
        self._handlers: dict[str, Handler] = {}

    def add(self, route: str, handler: Handler) -> None:
        """A route is two words, as in `daily:play`. The rest of the id arrives as strings."""
        self._handlers[route] = handler

    async def dispatch(self, interaction: discord.Interaction) -> None:
        if interaction.type not in _CLICKS:
            return
        parts = _data(interaction)["custom_id"].split(":")
        try:
            if handler := self._handlers.get(":".join(parts[:2])):
                await handler(interaction, *parts[2:])
            else:
                await reply(interaction, "That button is no longer in use.")
        except Exception as error:
            await explain(interaction, error)


def chosen(interaction: discord.Interaction) -> list[str]:
    """The values picked in a select."""
    return list(_data(interaction).get("values", ()))


def _data(interaction: discord.Interaction) -> dict[str, Any]:
    return cast(dict[str, Any], interaction.data)
