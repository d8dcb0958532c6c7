"""What a night must hear of besides clicks: reactions, outages and deleted things."""

import discord
from discord.ext import commands

from bot.cogs.context import caller_of
from bot.services.night.deadlines import SHARD_WITH_THE_DMS, Deadlines
from bot.services.night.panels import Panels
from bot.services.night.play.tables import Tables
from bot.services.night.play.votes import Votes
from bot.services.night.reports import Reports

_TABLE_COMMANDS = {"night", "card", "clues"}


class NightListeners(commands.Cog):
    def __init__(
        self,
        client: discord.Client,
        deadlines: Deadlines,
        tables: Tables,
        panels: Panels,
        votes: Votes,
        reports: Reports,
    ) -> None:
        self._client = client
        self._deadlines = deadlines
        self._tables = tables
        self._panels = panels
        self._votes = votes
        self._reports = reports

    @commands.Cog.listener()
    async def on_interaction(self, interaction: discord.Interaction) -> None:
        """Whoever types a command may be doing so because the buttons have gone."""
        is_command = interaction.type is discord.InteractionType.application_command
        if is_command and interaction.data and interaction.data.get("name") in _TABLE_COMMANDS:
            caller = caller_of(interaction)
            own = [view.night for view in await self._tables.nights_meant(caller)]
            for night in {*own, *await self._tables.in_channel(caller.channel_id)}:
                await self._panels.restore_if_deleted(night)

    # The raw events, because the others need the message to be cached.
    @commands.Cog.listener("on_raw_reaction_add")
    @commands.Cog.listener("on_raw_reaction_remove")
    async def on_reaction(self, event: discord.RawReactionActionEvent) -> None:
        if self._client.user and event.user_id == self._client.user.id:
            return
        added = event.event_type == "REACTION_ADD"
        await self._votes.react(event.user_id, event.message_id, str(event.emoji), added=added)

    @commands.Cog.listener()
    async def on_shard_connect(self, shard: int) -> None:
        if shard == SHARD_WITH_THE_DMS:  # A new login replays nothing.
            self._votes.look_for_unheard_votes()
        self._deadlines.connected(shard)

    @commands.Cog.listener()
    async def on_shard_resumed(self, shard: int) -> None:
        self._deadlines.connected(shard)

    @commands.Cog.listener()
    async def on_shard_disconnect(self, shard: int) -> None:
        self._deadlines.disconnected(shard)

    @commands.Cog.listener()
    async def on_guild_unavailable(self, guild: discord.Guild) -> None:
        self._deadlines.disconnected(guild.id)

    @commands.Cog.listener("on_guild_available")
    @commands.Cog.listener("on_guild_join")
    @commands.Cog.listener("on_guild_remove")
    async def on_guild_outage_over(self, guild: discord.Guild) -> None:
        self._deadlines.connected(guild.id)

    @commands.Cog.listener()
    async def on_raw_thread_delete(self, event: discord.RawThreadDeleteEvent) -> None:
        await self._reports.channel_deleted(event.thread_id)

    @commands.Cog.listener()
    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        await self._reports.channel_deleted(channel.id)
