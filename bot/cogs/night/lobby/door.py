"""The Door menu, and the signs that a stranger is in the thread."""

from collections.abc import Iterable
from contextlib import suppress

import discord
from discord import Interaction
from discord.ext import commands

from bot.cogs.context import caller_of
from bot.cogs.night.lobby.channel import is_our_private_thread
from bot.cogs.replies import update
from bot.cogs.router import chosen, handles
from bot.engine.night import commands as c
from bot.render.night import actions
from bot.render.night.lobby.door import door_page
from bot.render.night.scene import Scene
from bot.services.night.lobby.doors import Doors
from bot.services.night.play.tables import Tables


class Door(commands.Cog):
    def __init__(self, client: discord.Client, doors: Doors, tables: Tables) -> None:
        self._client = client
        self._doors, self._tables = doors, tables

    @handles(actions.DOOR)
    async def show(self, interaction: Interaction, night: int) -> None:
        view = await self._doors.for_the_host(night, caller_of(interaction))
        await update(interaction, door_page(Scene.of(view)))

    @handles(actions.LOCK)
    async def lock(self, interaction: Interaction, night: int, locked: int) -> None:
        order = c.Lock(*caller_of(interaction).authority, bool(locked))
        await self._order(interaction, night, order)

    @handles(actions.REMOVE_WATCHER)
    async def remove_watcher(self, interaction: Interaction, night: int, _menu: int) -> None:
        order = c.RemoveWatcher(*caller_of(interaction).authority, int(*chosen(interaction)))
        await self._order(interaction, night, order)

    @handles(actions.LET_BACK)
    async def let_back(self, interaction: Interaction, night: int, _menu: int) -> None:
        order = c.LetBack(*caller_of(interaction).authority, int(*chosen(interaction)))
        await self._order(interaction, night, order)

    @commands.Cog.listener()
    async def on_message(self, message: discord.Message) -> None:
        """A mention adds someone to a thread, and Discord's notice of an addition mentions them.

        The event for a thread's new members would need a privileged intent.
        """
        if is_our_private_thread(message.channel, self._client) and (people := _present([message])):
            await self._doors.found_in_thread(message.channel.id, people)

    @commands.Cog.listener()
    async def on_shard_ready(self, shard: int) -> None:
        """Someone may have come in while the bot was away, or since the backup that it runs on."""
        guilds = (guild for guild in self._client.guilds if guild.shard_id == shard)
        for thread in [thread for guild in guilds for thread in guild.threads]:
            if is_our_private_thread(thread, self._client) and await self._doors.has_night(
                thread.id
            ):
                with suppress(discord.HTTPException):  # Their next word or press gives them away.
                    latest = [message async for message in thread.history()]
                    await self._doors.found_in_thread(thread.id, _present(reversed(latest)))

    @commands.Cog.listener()
    async def on_routed(self, interaction: Interaction) -> None:
        if interaction.channel_id and is_our_private_thread(interaction.channel, self._client):
            await self._doors.found_in_thread(interaction.channel_id, [interaction.user.id])

    async def _order(self, interaction: Interaction, night: int, order: c.HostCommand) -> None:
        await update(interaction, door_page(Scene.of(await self._tables.submit(night, order))))


def _present(messages: Iterable[discord.Message]) -> set[int]:
    """Whom these messages, the oldest first, show to be in their thread."""
    people: set[int] = set()
    for message in messages:
        if message.type is discord.MessageType.recipient_remove:
            people -= {user.id for user in message.mentions}
        else:
            people |= {user.id for user in (message.author, *message.mentions) if not user.bot}
    return people
