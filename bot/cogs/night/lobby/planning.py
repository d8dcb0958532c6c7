"""Opening a lobby, now or for a date, and changing that date."""

from functools import partial

from discord import Interaction
from discord.app_commands import Choice
from discord.ext import commands

from bot.cogs.context import caller_of, may_post
from bot.cogs.night.lobby.channel import bot_lacks, channel_for, may_ping
from bot.cogs.night.lobby.seating import warn_if_unable_to_talk
from bot.cogs.replies import is_first, reply, reply_in_public, show_form, update
from bot.cogs.router import handles, written
from bot.delivery import payload
from bot.engine.night import commands as c
from bot.engine.night.state import Pace
from bot.render.night import actions
from bot.render.night.lobby import joining, plans
from bot.render.night.scene import Scene
from bot.services.night.lobby.planning import NewLobby, Place, Planning, When
from bot.services.night.panels import Panels
from bot.services.night.play.tables import Tables
from bot.services.night.views import NightView


class PlanningButtons(commands.Cog):
    def __init__(self, planning: Planning, tables: Tables, panels: Panels) -> None:
        self._planning, self._tables = planning, tables
        self._panels = panels

    async def open(
        self, interaction: Interaction, case: str, pace: Pace, when: When, role: int
    ) -> None:
        """A `role` of 0 is none."""
        new, show = (
            _new_lobby(interaction, case, pace, role),
            partial(self._show, interaction, role),
        )
        if doubt := await self._planning.open(new, when, show):
            await reply(interaction, plans.when_to_open(doubt, case, pace, role))

    async def suggest_times(self, interaction: Interaction, typed: str) -> list[Choice[str]]:
        starts = await self._planning.suggest_times(interaction.guild_id or 0, typed)
        return [Choice(name=plans.label(start), value=plans.as_typed(start)) for start in starts]

    @handles(actions.OPEN_AT)
    async def open_at(
        self, interaction: Interaction, unix: int, zone: str, pace: str, role: int, case: str
    ) -> None:
        start = plans.from_id(unix, zone)
        await self.open(interaction, case.removeprefix("="), Pace(pace), start, role)

    @handles(actions.NEXT_WEEK)
    async def repeat(
        self, interaction: Interaction, night: int, unix: int, zone: str, pace: str, role: int
    ) -> None:
        new, last = _new_lobby(interaction, "", Pace(pace), role), plans.from_id(unix, zone)
        await self._planning.repeat(night, new, last, partial(self._show, interaction, role))

    @handles(actions.RESCHEDULE)
    async def ask_for_a_time(self, interaction: Interaction, night: int) -> None:
        await self._planning.check_may_reschedule(night, caller_of(interaction))
        await show_form(interaction, plans.time_form(night), plans.press_again(night))

    @handles(actions.RESCHEDULE_TYPED)
    async def reschedule_as_typed(self, interaction: Interaction, night: int) -> None:
        await self._reschedule(interaction, night, written(interaction))

    @handles(actions.RESCHEDULE_TO)
    async def reschedule_to(
        self, interaction: Interaction, night: int, unix: int, zone: str
    ) -> None:
        await self._reschedule(interaction, night, plans.from_id(unix, zone))

    @handles(actions.KEEP_OPEN)
    async def keep_open(self, interaction: Interaction, night: int) -> None:
        await self._tables.submit(night, c.KeepOpen(interaction.user.id))
        await reply(interaction, plans.KEPT_OPEN)

    async def _reschedule(self, interaction: Interaction, night: int, when: When) -> None:
        outcome = await self._planning.reschedule(night, caller_of(interaction), when)
        if isinstance(outcome, NightView):
            await update(interaction, plans.moved(Scene.of(outcome)))
        else:
            button = partial(actions.RESCHEDULE_TO, night)
            await update(interaction, plans.which_time(outcome, button))

    async def _show(self, interaction: Interaction, role: int, view: NightView) -> None:
        if view.channel == interaction.channel_id:
            await self._show_lobby(interaction, view)
            await warn_if_unable_to_talk(interaction)
        else:
            await self._panels.lobby_posted(view.night, None)
            await reply_in_public(interaction, joining.link_to_lobby(Scene.of(view)))
        if role and view.table.role is None and (channel := channel_for(interaction)):
            host_may = may_ping(interaction.user, role, channel)
            await reply(interaction, plans.not_pinged(role, host_may=host_may))

    async def _show_lobby(self, interaction: Interaction, view: NightView) -> None:
        if not await is_first(interaction):
            await self._panels.lobby_posted(view.night, None)  # saved before it is promised
            await reply(interaction, joining.ON_ITS_WAY)
            return
        message_id = None
        try:
            page = payload.for_sending(joining.lobby_page(Scene.of(view)))
            message_id = (await interaction.response.send_message(**page)).message_id
        finally:
            await self._panels.lobby_posted(view.night, message_id)


def _new_lobby(interaction: Interaction, case: str, pace: Pace, role: int) -> NewLobby:
    place, can_ping = None, False
    if channel := channel_for(interaction):
        guild, lacking = channel.guild, bot_lacks(interaction, channel)
        place = Place(guild.id, guild.name, channel.id, lacking, may_post(interaction))
        can_ping = all(may_ping(who, role, channel) for who in (interaction.user, guild.me))
    return NewLobby(caller_of(interaction), place, case, pace, role if can_ping else None)
