"""`/forgetme`, and noticing when a server adds or removes the bot."""

import discord
from discord import Interaction, app_commands
from discord.ext import commands

from bot.cogs.context import anywhere, player_of
from bot.cogs.replies import reply, update
from bot.cogs.router import handles
from bot.render import privacy
from bot.services.privacy import Privacy


class PrivacyCommands(commands.Cog):
    def __init__(self, service: Privacy) -> None:
        self._privacy = service

    @app_commands.command(description="Erase everything that Alibi has stored about you")
    @anywhere
    async def forgetme(self, interaction: Interaction) -> None:
        await reply(interaction, privacy.CONFIRM)

    @handles(privacy.ERASE)
    async def _erase(self, interaction: Interaction) -> None:
        await self._privacy.forget(player_of(interaction))
        await update(interaction, privacy.ERASED)

    @handles(privacy.KEEP)
    async def _cancel(self, interaction: Interaction) -> None:
        await update(interaction, privacy.KEPT)

    @commands.Cog.listener()
    async def on_ready(self) -> None:
        await self._privacy.logged_in()

    @commands.Cog.listener()
    async def on_guild_join(self, guild: discord.Guild) -> None:
        await self._privacy.joined(guild.id)

    @commands.Cog.listener()
    async def on_guild_remove(self, guild: discord.Guild) -> None:
        await self._privacy.left(guild.id)
