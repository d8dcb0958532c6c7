"""Opening a lobby, now or for a date, and changing that date."""

from contextlib import suppress
from functools import partial

import discord
from discord import Interaction
from discord.app_commands import Choice
from discord.ext import commands

from bot.cogs.context import caller_of, may_post
from bot.cogs.night.lobby.channel import is_text_channel, nearest_text_channel
from bot.cogs.night.lobby.seating import require_permissions, warn_if_unable_to_talk
from bot.cogs.replies import is_first, reply, reply_in_public, show_form, update
from bot.cogs.router import handles, written
from bot.delivery import payload
from bot.engine.night import commands as c
from bot.engine.night.refusals import Refused
from bot.engine.night.state import Pace
from bot.engine.typed.start_times import Start
from bot.errors import AlibiError
from bot.render.night import actions, refusals
from bot.render.night.lobby import joining, plans
from bot.render.night.scene import Scene
from bot.services.night.lobby.lobbies import Lobbies
from bot.services.night.lobby.planning import Times
from bot.services.night.panels import Panels
from bot.services.night.play.tables import Tables
from bot.services.night.views import NightView


class Planning(commands.Cog):
    def __init__(self, lobbies: Lobbies, tables: Tables, times: Times, panels: Panels) -> None:
        self._lobbies, self._tables = lobbies, tables
        self._times = times
        self._panels = panels

    async def start(
        self, interaction: Interaction, case: str, pace: Pace, when: str, role: int
    ) -> None:
        """A `role` of 0 is none."""
        if not when.strip() or when.strip().casefold() == "now":
            await self._open(interaction, case, pace, None, role)
            return
        reading = await self._times.read(_channel_for(interaction).guild.id, when)
        if reading.is_sure:
            await self._open(interaction, case, pace, reading.starts[0], role)
        else:
            await reply(interaction, plans.when_to_open(reading, case, pace, role))

    async def suggest_times(self, interaction: Interaction, typed: str) -> list[Choice[str]]:
        with suppress(Refused):
            reading = await self._times.read(interaction.guild_id or 0, typed)
            return [
                Choice(name=plans.label(start), value=plans.as_typed(start))
                for start in reading.starts
            ]
        return []

    @handles(actions.OPEN_AT)
    async def open_at(
        self, interaction: Interaction, unix: int, zone: str, pace: str, role: int, case: str
    ) -> None:
        start = plans.from_id(unix, zone)
        await self._open(interaction, case.removeprefix("="), Pace(pace), start, role)

    @handles(actions.NEXT_WEEK)
    async def again(
        self, interaction: Interaction, night: int, unix: int, zone: str, pace: str, role: int
    ) -> None:
        seen = await self._lobbies.prepare_to_repeat(night, caller_of(interaction))
        last = plans.from_id(unix, zone)
        start = await self._times.a_week_on(_channel_for(interaction).guild.id, last)
        await self._open(interaction, "", Pace(pace), start, role, seen)

    @handles(actions.RESCHEDULE)
    async def ask_for_a_time(self, interaction: Interaction, night: int) -> None:
        await self._lobbies.settings(night, caller_of(interaction))
        await show_form(interaction, plans.time_form(night), plans.press_again(night))

    @handles(actions.RESCHEDULE_TYPED)
    async def move(self, interaction: Interaction, night: int) -> None:
        plan = (await self._lobbies.settings(night, caller_of(interaction))).table.plan
        reading = await self._times.read(interaction.guild_id or 0, written(interaction), plan)
        if reading.is_sure:
            await self.move_to(interaction, night, *plans.to_id(reading.starts[0]))
        else:
            question = plans.which_time(reading, partial(actions.RESCHEDULE_TO, night))
            await update(interaction, question)

    @handles(actions.RESCHEDULE_TO)
    async def move_to(self, interaction: Interaction, night: int, unix: int, zone: str) -> None:
        view = await self._lobbies.move(night, caller_of(interaction), plans.from_id(unix, zone))
        await update(interaction, plans.moved(Scene.of(view)))

    @handles(actions.KEEP_OPEN)
    async def keep_open(self, interaction: Interaction, night: int) -> None:
        await self._tables.submit(night, c.KeepOpen(interaction.user.id))
        await reply(interaction, plans.KEPT_OPEN)

    async def _open(
        self,
        interaction: Interaction,
        case: str,
        pace: Pace,
        start: Start | None,
        role: int,
        seen: frozenset[str] = frozenset(),
    ) -> None:
        channel = _channel_for(interaction)
        assert isinstance(interaction.user, discord.Member)
        host_may = _may_ping(interaction.user, role, channel)
        pinged = role if host_may and _may_ping(channel.guild.me, role, channel) else None
        host = caller_of(interaction)._replace(channel_id=channel.id)
        async with self._lobbies.opening(
            host, channel.guild.name, case, pace, start=start, role=pinged, seen=seen
        ) as view:
            if view.channel == interaction.channel_id:
                await self._show_lobby(interaction, view)
                await warn_if_unable_to_talk(interaction)
            else:
                await self._panels.lobby_posted(view.night, None)
                await reply_in_public(interaction, joining.link_to_lobby(Scene.of(view)))
        if role and not pinged:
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


def _channel_for(interaction: Interaction) -> discord.TextChannel:
    """Where this person's lobby would go."""
    here = interaction.channel
    if interaction.guild is None:
        raise AlibiError(refusals.NEEDS_A_TEXT_CHANNEL)
    if is_text_channel(here):
        require_permissions(interaction)
    if not may_post(interaction):
        raise AlibiError(refusals.MAY_NOT_POST)
    if isinstance(here, discord.TextChannel) and is_text_channel(here):
        return here
    return nearest_text_channel(interaction)


def _may_ping(member: discord.Member, role_id: int, channel: discord.TextChannel) -> bool:
    role = channel.guild.get_role(role_id)
    if role is None or role.is_default():
        return False
    return role.mentionable or channel.permissions_for(member).mention_everyone
