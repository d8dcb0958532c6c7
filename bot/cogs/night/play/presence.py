"""Hears who is still at a table. Of a message it uses only who sent it, and where."""

import re

import discord
from discord.ext import commands

from bot.cogs.night.lobby.channel import is_our_private_thread
from bot.services.night.panels import Panels
from bot.services.night.play.presence import Presence

_NIGHT_COMMANDS = ("night", "ask", "card", "clues")
_NIGHT_BUTTON = re.compile(r"night:\w+:(\d{1,18})\b")


class PresenceListeners(commands.Cog):
    def __init__(self, client: discord.Client, presence: Presence, panels: Panels) -> None:
        self._client = client
        self._presence = presence
        self._panels = panels

    @commands.Cog.listener()
    async def on_message(self, message: discord.Message) -> None:
        if not is_our_private_thread(message.channel, self._client):
            return
        thread = message.channel.id
        # Discord's notice that someone was added is in the name of whoever added them.
        if message.author == self._client.user and not message.is_system():
            if not message.flags.ephemeral:
                self._panels.bot_posted(thread)
        elif night := await self._presence.spoke(message.author.id, thread):
            await self._panels.someone_posted(night, thread, message.id)

    @commands.Cog.listener()
    async def on_routed(self, interaction: discord.Interaction) -> None:
        """After a button's own handler, as a move has shown presence already."""
        data = dict(interaction.data or {})
        name = str(data.get("custom_id") or data.get("name"))
        pressed = _NIGHT_BUTTON.match(name)
        if (
            pressed
            or name in _NIGHT_COMMANDS
            or is_our_private_thread(interaction.channel, self._client)
        ):
            night = int(pressed[1]) if pressed else None
            await self._presence.acted(interaction.user.id, interaction.guild_id, night)
