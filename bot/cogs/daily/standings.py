"""`/stats` and `/leaderboard`."""

from discord import Interaction, app_commands
from discord.app_commands import Choice
from discord.ext import commands

from bot.cogs.context import anywhere, player_of
from bot.cogs.night.records import NightStandings
from bot.cogs.replies import reply, update
from bot.cogs.router import handles
from bot.engine.daily.calendar import number_at
from bot.engine.daily.records import Period
from bot.engine.night.views.results import Span
from bot.render.daily import actions
from bot.render.daily.standings import PERIODS, leaderboard_page, stats_page
from bot.render.night.records import SPANS
from bot.services.daily.standings import Standings
from bot.services.night.records import NightRecords

_NIGHTS = {f"nights-{span}": span for span in Span}


class StandingsCommands(commands.Cog):
    def __init__(
        self, standings: Standings, nights: NightRecords, night_pages: NightStandings
    ) -> None:
        self._standings = standings
        self._nights, self._night_pages = nights, night_pages

    @app_commands.command(description="See your streaks, misses, times and game nights")
    @anywhere
    async def stats(self, interaction: Interaction) -> None:
        record = await self._standings.record(interaction.user.id)
        nights = await self._nights.scores(interaction.user.id)
        await reply(interaction, stats_page(record, number_at(interaction.created_at), nights))

    @app_commands.command(description="See who in this server has solved what")
    @app_commands.describe(period="Which cases count (default: today's)")
    @app_commands.choices(
        period=[
            *(Choice(name=label, value=period.value) for period, label in PERIODS.items()),
            *(Choice(name=f"Game nights: {SPANS[s].lower()}", value=v) for v, s in _NIGHTS.items()),
        ]
    )
    @anywhere
    async def leaderboard(self, interaction: Interaction, period: str = "today") -> None:
        if period in _NIGHTS:
            await self._night_pages.show(interaction, _NIGHTS[period])
        else:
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
