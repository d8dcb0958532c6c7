"""Begin, and what a big or a spoiled lobby is offered first."""

from discord import Interaction
from discord.ext import commands

from bot.cogs.context import caller_of
from bot.cogs.night.lobby.channel import bot_lacks
from bot.cogs.replies import is_private, reply, update
from bot.cogs.router import chosen, handles
from bot.render.night import actions
from bot.render.night.lobby import joining, splitting
from bot.render.night.scene import Scene
from bot.render.page import Page
from bot.services.night.lobby.beginnings import Beginnings
from bot.services.night.lobby.lobbies import Lobbies
from bot.services.night.panels import Panels
from bot.services.night.views import SeatingChoice


class Beginning(commands.Cog):
    def __init__(self, beginnings: Beginnings, lobbies: Lobbies, panels: Panels) -> None:
        self._beginnings = beginnings
        self._lobbies = lobbies
        self._panels = panels

    @handles(actions.BEGIN)
    async def begin(self, interaction: Interaction, night: int) -> None:
        assert interaction.message is not None  # A crash may have left its place unknown.
        await self._panels.lobby_posted(night, interaction.message.id)
        choice = await self._begin(interaction, night, None)
        await reply(interaction, splitting.choice_page(choice) if choice else joining.BEGUN)

    @handles(actions.BEGIN_AS)
    async def begin_as(self, interaction: Interaction, night: int, tables: int) -> None:
        choice = await self._begin(interaction, night, tables)
        await update(interaction, splitting.choice_page(choice) if choice else Page(joining.BEGUN))

    @handles(actions.SWITCH_TO_UNSEEN)
    async def switch_case(self, interaction: Interaction, night: int) -> None:
        caller = caller_of(interaction)
        news = splitting.switched(Scene.of(await self._lobbies.switch_to_unseen(night, caller)))
        if is_private(interaction):  # They were choosing how to sit.
            choice = await self._beginnings.choice(night, caller)
            await update(interaction, splitting.choice_page(choice, news))
        else:
            await reply(interaction, news)

    @handles(actions.GUESTS)
    async def list_guests(self, interaction: Interaction, night: int) -> None:
        view = await self._lobbies.settings(night, caller_of(interaction))
        await update(interaction, splitting.removal_page(Scene.of(view), interaction.user.id))

    @handles(actions.UNSEAT_FROM)
    async def unseat(self, interaction: Interaction, night: int, _menu: int) -> None:
        view = await self._lobbies.remove(night, caller_of(interaction), int(*chosen(interaction)))
        await update(interaction, splitting.removal_page(Scene.of(view), interaction.user.id))

    async def _begin(
        self, interaction: Interaction, night: int, tables: int | None
    ) -> SeatingChoice | None:
        caller, lacking = caller_of(interaction), bot_lacks(interaction)
        return await self._beginnings.begin(night, caller, tables, lacking)
