"""The Table menu, with the controls for those in charge."""

from discord import Interaction
from discord.ext import commands

from bot.cogs.context import caller_of
from bot.cogs.replies import acknowledge, is_private, reply, update
from bot.cogs.router import chosen, handles
from bot.engine.night import commands as c
from bot.render.night import actions
from bot.render.night.lobby.joining import lobby_summary
from bot.render.night.play import menus
from bot.render.night.scene import Scene
from bot.render.page import Page
from bot.services.night.play.tables import Tables


class Hosting(commands.Cog):
    def __init__(self, tables: Tables) -> None:
        self._tables = tables

    @handles(actions.TABLE)
    async def show_table(self, interaction: Interaction, night: int) -> None:
        await reply(interaction, await self._table(interaction, night))

    @handles(actions.PAUSE)
    async def pause(self, interaction: Interaction, night: int) -> None:
        await self._order(interaction, night, c.Pause(*caller_of(interaction).authority))

    @handles(actions.RESUME)
    async def resume(self, interaction: Interaction, night: int) -> None:
        await self._order(interaction, night, c.Resume(*caller_of(interaction).authority))

    @handles(actions.MOVE_ON)
    async def move_on(self, interaction: Interaction, night: int, phase_id: int) -> None:
        order = c.MoveOn(*caller_of(interaction).authority, phase_id, sure=False)
        view, made = await self._tables.submit_unless_final(night, order)
        if made:
            await update(interaction, menus.moved_on(Scene.of(view)))
        else:  # A new message, so that a double tap cannot confirm it.
            await reply(interaction, menus.confirm_closing_the_vote(Scene.of(view)))

    @handles(actions.MOVE_ON_SURE)
    async def close_the_vote(self, interaction: Interaction, night: int, phase_id: int) -> None:
        view = await self._tables.submit(
            night, c.MoveOn(*caller_of(interaction).authority, phase_id)
        )
        await update(interaction, menus.moved_on(Scene.of(view)))

    @handles(actions.REPLACE)
    async def replace(self, interaction: Interaction, night: int) -> None:
        player = int(chosen(interaction)[0])
        await self._order(interaction, night, c.Replace(*caller_of(interaction).authority, player))

    @handles(actions.END)
    async def ask_to_end(self, interaction: Interaction, night: int) -> None:
        view = await self._tables.prepare_to_end(night, caller_of(interaction))
        await reply(interaction, menus.confirm_end(Scene.of(view)))

    @handles(actions.END_SURE)
    async def end(self, interaction: Interaction, night: int) -> None:
        view = await self._tables.submit(night, c.End(*caller_of(interaction).authority))
        await update(interaction, menus.ended(Scene.of(view)))

    async def _order(self, interaction: Interaction, night: int, order: c.HostCommand) -> None:
        await self._tables.submit(night, order)
        if is_private(interaction):
            await update(interaction, await self._table(interaction, night))
        else:
            await acknowledge(interaction)

    async def _table(self, interaction: Interaction, night: int) -> Page:
        view, sees_table, in_charge = await self._tables.roster(night, caller_of(interaction))
        if not sees_table:
            return lobby_summary(Scene.of(view), in_charge)
        return menus.table_page(Scene.of(view), interaction.user.id, in_charge)
