"""`/stats` and `/leaderboard`."""

from discord import Interaction, app_commands
from discord.app_commands import Choice
from discord.ext import commands
from discord.utils import utcnow

from bot.cogs.context import anywhere, player_of
from bot.cogs.replies import reply, update
from bot.cogs.router import handles
from bot.engine.daily.calendar import number_at
from bot.engine.daily.records import Period
from bot.render.daily import actions
from bot.render.daily.standings import PERIODS, leaderboard_page, stats_page
from bot.services.daily.standings import Standings


class StandingsCommands(commands.Cog):
    def __init__(self, standings: Standings) -> None:
        self._standings = standings

    @app_commands.command(description="See your streaks, misses and times")
    @anywhere
    async def stats(self, interaction: Interaction) -> None:
        record = await self._standings.record(interaction.user.id)
        await reply(interaction, stats_page(record, number_at(utcnow())))

    @app_commands.command(description="See who in this server has solved what")
    @app_commands.describe(period="Which cases count (default: today's)")
    @app_commands.choices(
        period=[Choice(name=label, value=period.value) for period, label in PERIODS.items()]
    )
    @anywhere
    async def leaderboard(self, interaction: Interaction, period: str = "today") -> None:
        await self._show(interaction, Period(period))

    @handles(actions.RANKS)
    async def _show(self, interaction: Interaction, period: Period) -> None:
        await self._turn(interaction, period, 0)

    @handles(actions.RANKS_PAGE)
    async def _turn(self, interaction: Interaction, period: Period, page: int) -> None:
        board = await self._standings.leaderboard(player_of(interaction), period, page)
        await update(interaction, leaderboard_page(board, page))

    @handles(actions.LIST_ME)
    async def _set_listed(self, interaction: Interaction, period: Period, listed: int) -> None:
        await self._standings.set_listed(interaction.user.id, bool(listed))
        await self._show(interaction, period)
