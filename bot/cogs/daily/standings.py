"""`/stats` and `/leaderboard`."""

import discord
from discord import app_commands
from discord.app_commands import Choice
from discord.ext import commands
from discord.utils import utcnow

from bot.cogs.context import anywhere, player_of
from bot.cogs.replies import reply, update
from bot.cogs.router import Router
from bot.engine.daily.calendar import number_at
from bot.engine.daily.records import Period
from bot.render.daily.standings import PERIODS, leaderboard_page, stats_page
from bot.services.standings import Standings


class StandingsCommands(commands.Cog):
    def __init__(self, router: Router, standings: Standings) -> None:
        self._standings = standings
        router.add("ranks:show", self._show)
        router.add("ranks:list", self._set_listed)

    @app_commands.command(description="See your streaks, misses and times")
    @anywhere
    async def stats(self, interaction: discord.Interaction) -> None:
        record = await self._standings.record(interaction.user.id)
        await reply(interaction, stats_page(record, number_at(utcnow())))

    @app_commands.command(description="See who in this server has solved what")
    @app_commands.describe(period="Which cases count (default: today's)")
    @app_commands.choices(
        period=[Choice(name=label, value=period.value) for period, label in PERIODS.items()]
    )
    @anywhere
    async def leaderboard(self, interaction: discord.Interaction, period: str = "today") -> None:
        await self._show(interaction, period)

    async def _show(self, interaction: discord.Interaction, period: str, page: str = "0") -> None:
        board = await self._standings.leaderboard(player_of(interaction), Period(period))
        await update(interaction, leaderboard_page(board, int(page)))

    async def _set_listed(self, interaction: discord.Interaction, period: str, listed: str) -> None:
        await self._standings.set_listed(interaction.user.id, listed == "1")
        await self._show(interaction, period)
