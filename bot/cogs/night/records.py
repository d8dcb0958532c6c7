"""The buttons of a closing card and of game night's standings."""

from discord import Interaction
from discord.ext import commands

from bot.cogs.context import player_of
from bot.cogs.replies import update
from bot.cogs.router import handles
from bot.engine.night.views.results import Span
from bot.render.night import records
from bot.services.daily.standings import Standings
from bot.services.night.records import NightRecords


class NightStandings(commands.Cog):
    def __init__(self, nights: NightRecords, standings: Standings) -> None:
        self._nights, self._standings = nights, standings

    @handles(records.RANKS)
    async def show(self, interaction: Interaction, span: Span) -> None:
        await self._turn(interaction, span, 0)

    @handles(records.TURN)
    async def _turn(self, interaction: Interaction, span: Span, page: int) -> None:
        board = await self._nights.leaderboard(player_of(interaction), span, page)
        await update(interaction, records.leaderboard_page(board, page))

    @handles(records.LIST_ME)
    async def _set_listed(self, interaction: Interaction, span: Span, listed: int) -> None:
        await self._standings.set_listed(interaction.user.id, bool(listed))
        await self.show(interaction, span)
