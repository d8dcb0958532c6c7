"""The lobby's buttons, and coming and going later on."""

from discord import Interaction
from discord.ext import commands

from bot.cogs.context import caller_of
from bot.cogs.replies import reply, update
from bot.cogs.router import chosen, handles
from bot.engine.night import commands as c
from bot.engine.night.state import Pace
from bot.render.night import actions
from bot.render.night.lobby import joining
from bot.render.night.play import menus
from bot.render.night.scene import Scene
from bot.render.page import Page
from bot.services.night.lobby.lobbies import Lobbies
from bot.services.night.panels import Panels
from bot.services.night.play.tables import Tables
from bot.services.night.views import NightView


class Seating(commands.Cog):
    def __init__(self, lobbies: Lobbies, tables: Tables, panels: Panels) -> None:
        self._lobbies = lobbies
        self._tables = tables
        self._panels = panels

    @handles(actions.JOIN)
    async def join(self, interaction: Interaction, night: int) -> None:
        await self._note_lobby(interaction, night)
        view = await self._lobbies.enter(night, caller_of(interaction), c.Join)
        await reply(interaction, joining.joined(Scene.of(view), interaction.user.id))
        await warn_if_unable_to_talk(interaction)

    @handles(actions.WISH)
    async def wish(self, interaction: Interaction, night: int) -> None:
        await self._note_lobby(interaction, night)
        seat = None if chosen(interaction) == [joining.AT_RANDOM] else chosen(interaction)[0]
        view = await self._lobbies.enter(night, caller_of(interaction), lambda p: c.Wish(p, seat))
        await reply(interaction, joining.joined(Scene.of(view), interaction.user.id))
        await warn_if_unable_to_talk(interaction)

    @handles(actions.WATCH)
    async def warn_watcher(self, interaction: Interaction, night: int) -> None:
        view = await self._lobbies.open_to_watch(night, caller_of(interaction))
        await reply(interaction, joining.watch_warning(Scene.of(view)))

    @handles(actions.WATCH_SURE)
    async def watch(self, interaction: Interaction, night: int) -> None:
        view = await self._lobbies.enter(night, caller_of(interaction), c.Watch)
        await update(interaction, joining.watching(Scene.of(view)))

    @handles(actions.LEAVE)
    async def leave(self, interaction: Interaction, night: int) -> None:
        await self._leave(interaction, night, c.Leave(interaction.user.id, sure=False))

    @handles(actions.GIVE_UP_SEAT)
    async def give_up_seat(self, interaction: Interaction, night: int) -> None:
        await self._leave(interaction, night, c.GiveUpSeat(interaction.user.id))

    @handles(actions.LEAVE_SURE)
    async def leave_and_end(self, interaction: Interaction, night: int) -> None:
        await self._leave(interaction, night, c.Leave(interaction.user.id))

    @handles(actions.SETTINGS)
    async def settings(self, interaction: Interaction, night: int) -> None:
        view = await self._lobbies.settings(night, caller_of(interaction))
        await self._show_settings(interaction, view)

    @handles(actions.CASE)
    async def change_case(self, interaction: Interaction, night: int) -> None:
        view = await self._lobbies.change_case(night, caller_of(interaction), *chosen(interaction))
        await self._show_settings(interaction, view)

    @handles(actions.PACE)
    async def change_pace(self, interaction: Interaction, night: int) -> None:
        order = c.SetUp(*caller_of(interaction).authority, pace=Pace(chosen(interaction)[0]))
        await self._show_settings(interaction, await self._tables.submit(night, order))

    @handles(actions.UNSEAT)
    async def unseat(self, interaction: Interaction, night: int) -> None:
        view = await self._lobbies.remove(night, caller_of(interaction), int(*chosen(interaction)))
        await self._show_settings(interaction, view)

    @handles(actions.SEATS)
    async def show_free_seats(self, interaction: Interaction, night: int) -> None:
        view, free = await self._lobbies.free_seats(night, caller_of(interaction))
        await reply(interaction, menus.seats_page(Scene.of(view), free))

    @handles(actions.SIT)
    async def sit(self, interaction: Interaction, night: int, seat: str) -> None:
        caller = caller_of(interaction)
        view = await self._lobbies.enter(night, caller, lambda person: c.TakeSeat(person, seat))
        await update(interaction, Page(menus.seated(Scene.of(view), seat)))
        await warn_if_unable_to_talk(interaction)

    async def _leave(self, interaction: Interaction, night: int, command: c.Command) -> None:
        view, left = await self._tables.submit_unless_final(night, command)
        if left:
            await update(interaction, menus.left(Scene.of(view), interaction.user.id))
        else:
            await reply(interaction, menus.confirm_leaving(Scene.of(view)))

    async def _show_settings(self, interaction: Interaction, view: NightView) -> None:
        cases = await self._lobbies.cases_for(caller_of(interaction))
        await update(interaction, joining.settings_page(Scene.of(view), cases, interaction.user.id))

    async def _note_lobby(self, interaction: Interaction, night: int) -> None:
        """A crash just after posting the lobby leaves the bot not knowing where it is."""
        assert interaction.message is not None
        await self._panels.lobby_posted(night, interaction.message.id)


async def warn_if_unable_to_talk(interaction: Interaction) -> None:
    if interaction.guild_id and not interaction.permissions.send_messages_in_threads:
        await reply(interaction, joining.CANNOT_TALK)
