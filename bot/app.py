"""Wires settings, store, services and cogs into a bot."""

from contextlib import AsyncExitStack

import discord
from discord import app_commands
from discord.ext import commands

from bot.cogs.daily import daily_cogs
from bot.cogs.night import add_game_night
from bot.cogs.privacy import PrivacyCommands
from bot.cogs.replies import explain
from bot.cogs.router import Router
from bot.cogs.shortcuts import skim_clicked_messages, sweep_rate_limits_rarely
from bot.cogs.sync import sync_if_changed
from bot.services.core import Core, Eraser
from bot.services.courier import Courier
from bot.services.pacer import Pacer
from bot.services.privacy import Privacy
from bot.services.schedule import Schedule
from bot.services.workshop import Workshop, in_a_thread
from bot.settings import Settings, load_settings
from bot.store.database import Database


class _Tree(app_commands.CommandTree[discord.Client]):
    async def on_error(
        self, interaction: discord.Interaction, error: app_commands.AppCommandError, /
    ) -> None:
        await explain(interaction, getattr(error, "original", error))


class Alibi(commands.AutoShardedBot):
    core: Core
    """There from `setup_hook` on."""

    def __init__(self, settings: Settings, workshop: Workshop = in_a_thread) -> None:
        super().__init__(
            command_prefix=(),
            help_command=None,
            tree_cls=_Tree,
            intents=discord.Intents(guilds=True, dm_reactions=True),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
        )
        skim_clicked_messages(self)
        sweep_rate_limits_rarely(self)
        self.settings = settings
        self._workshop = workshop
        self.router = Router()
        self._background = AsyncExitStack()
        self._store = AsyncExitStack()

    async def setup_hook(self) -> None:
        try:
            await self._build_core()
            await self._add_cogs()
            await sync_if_changed(self.tree)
        except BaseException:
            await self._store.aclose()
            raise

    async def _build_core(self) -> None:
        db = await self._store.enter_async_context(Database.opened(self.settings.db))
        courier = Courier(self, db, Pacer(self.settings.requests_per_second))
        self._background.push_async_callback(courier.close)
        schedule = Schedule()
        self._background.push_async_callback(schedule.close)
        self.core = Core(self, self.settings, db, courier, schedule, self._workshop)

    async def _add_cogs(self) -> None:
        erasers: list[Eraser] = [await add_game_night(self, self.core, self.router)]
        for cog in await daily_cogs(self.core, self.router):
            await self.add_cog(cog)
        await self.add_cog(PrivacyCommands(self.router, Privacy(self.core, erasers)))

    async def on_ready(self) -> None:
        self.core.schedule.start()
        await self.core.courier.resume()

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        await self.router.dispatch(interaction)

    async def close(self) -> None:
        try:
            await self._background.aclose()  # first, or an errand could meet a closed HTTP session
            await super().close()
        finally:
            await self._store.aclose()


def create_bot(settings: Settings | None = None) -> Alibi:
    """The bot, ready to start. Without settings it reads the environment; it needs no token."""
    return Alibi(settings or load_settings())
