"""The Table menu, with the controls of the host and the moderators."""

import discord

from bot.cogs.night.desk import Desk, acknowledge, authority, is_inside, is_moderator, is_private
from bot.cogs.replies import reply, update
from bot.cogs.router import Handler, chosen
from bot.engine.night import commands as c
from bot.engine.night.state import OVER
from bot.render.night import menus
from bot.render.night.lobby import lobby_summary
from bot.render.page import Page
from bot.services.night.announcer import scene_of
from bot.store.nights import Night


class Hosting(Desk):
    def routes(self) -> dict[str, Handler]:
        return {
            "table": self.show_table,
            "pause": self.pause,
            "resume": self.resume,
            "skip": self.move_on,
            "replace": self.replace,
            "end": self.end,
        }

    async def show_table(self, interaction: discord.Interaction, night: str) -> None:
        await reply(interaction, _table(interaction, await self.look_up(interaction, night)))

    async def pause(self, interaction: discord.Interaction, night: str) -> None:
        await self._order(interaction, night, c.Pause(*authority(interaction)))

    async def resume(self, interaction: discord.Interaction, night: str) -> None:
        await self._order(interaction, night, c.Resume(*authority(interaction)))

    async def move_on(self, interaction: discord.Interaction, night: str, beat: str) -> None:
        await self._order(interaction, night, c.MoveOn(*authority(interaction), int(beat)))

    async def replace(self, interaction: discord.Interaction, night: str) -> None:
        player = int(chosen(interaction)[0])
        await self._order(interaction, night, c.Replace(*authority(interaction), player))

    async def end(self, interaction: discord.Interaction, night: str, sure: str = "") -> None:
        if sure:
            after = await self.submit(interaction, night, c.End(*authority(interaction)))
            await update(interaction, menus.ended(scene_of(after)))
        else:
            found = await self.look_up(interaction, night)
            await reply(interaction, menus.confirm_end(scene_of(found)))

    async def _order(self, interaction: discord.Interaction, night: str, order: c.Order) -> None:
        after = await self.submit(interaction, night, order)
        if is_private(interaction):
            await update(interaction, _table(interaction, after))
        else:
            await acknowledge(interaction)


def _table(interaction: discord.Interaction, night: Night) -> Page:
    game, scene = night.game, scene_of(night)
    if not game.round or game.phase in OVER or not is_inside(interaction, night):
        return lobby_summary(scene)
    in_charge = interaction.user.id == game.host or is_moderator(interaction)
    return menus.table_page(scene, interaction.user.id, in_charge)
