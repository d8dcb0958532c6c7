"""The daily case's commands and buttons."""

from discord.ext import commands

from bot.cogs.admin import Admin
from bot.cogs.daily.clicks import BoardClicks
from bot.cogs.daily.learning import Learning
from bot.cogs.daily.more import MoreCases
from bot.cogs.daily.standings import StandingsCommands
from bot.cogs.daily.typed import TypedMoves
from bot.cogs.router import Router
from bot.services.almanac import Almanac
from bot.services.boards import Boards
from bot.services.core import Core
from bot.services.posting import Posting
from bot.services.practice import Dealer
from bot.services.standings import Standings


async def daily_cogs(core: Core, router: Router) -> list[commands.Cog]:
    almanac = await Almanac.open(core)
    boards, standings = Boards(core, almanac), Standings(core.db)
    return [
        Admin(Posting(core, almanac)),
        TypedMoves(boards),
        BoardClicks(router, boards),
        Learning(router, boards),
        MoreCases(router, boards, Dealer(core, almanac), standings),
        StandingsCommands(router, standings),
    ]
