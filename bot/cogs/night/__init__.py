"""Game night in Discord: commands and clicks in, private answers out."""

import asyncio
import logging

from discord.ext import commands

from bot.cogs.night.hosting import Hosting
from bot.cogs.night.listeners import NightListeners
from bot.cogs.night.play import Play
from bot.cogs.night.seating import Seating
from bot.cogs.night.slash import NightCommands, TableCommands
from bot.cogs.router import Router
from bot.content.casebook import load_casebook
from bot.services.core import Core
from bot.services.night.letters import Letters
from bot.services.night.service import Nights
from bot.services.night.stage import Stage

log = logging.getLogger(__name__)


async def add_game_night(bot: commands.AutoShardedBot, core: Core, router: Router) -> Nights:
    casebook = await asyncio.to_thread(load_casebook, core.settings.cases)
    for skipped in casebook.skipped:
        log.warning("%s", skipped)
    nights = Nights(core, casebook.cases)
    stage = Stage(nights, core.courier)
    Letters(nights, core.courier)

    seating, play, hosting = Seating(nights), Play(nights, stage), Hosting(nights)
    for action, handler in (seating.routes() | play.routes() | hosting.routes()).items():
        router.add(f"night:{action}", handler)
    await bot.add_cog(NightCommands(nights, seating, hosting))
    await bot.add_cog(TableCommands(nights, play))
    await bot.add_cog(NightListeners(bot, nights, stage))
    return nights
