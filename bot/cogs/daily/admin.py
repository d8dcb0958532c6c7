"""`/alibi`: where a server's daily case goes."""

from contextlib import suppress

import discord
from discord import Interaction, app_commands
from discord.ext import commands

from bot import permissions
from bot.cogs.context import FailedCheck
from bot.cogs.replies import reply
from bot.delivery.daily_posts import DailyPosts
from bot.errors import AlibiError
from bot.render.daily import admin
from bot.render.night.lobby import plans
from bot.services.daily.member_names import MemberNames
from bot.services.daily.subscriptions import Subscriptions
from bot.services.night.lobby.time_zones import TimeZones


@app_commands.allowed_installs(guilds=True, users=False)
@app_commands.allowed_contexts(guilds=True, dms=False, private_channels=False)
@app_commands.default_permissions(manage_guild=True)
class Admin(commands.GroupCog, name="alibi", description="Set up Alibi for this server"):
    def __init__(
        self, subscriptions: Subscriptions, posts: DailyPosts, names: MemberNames, zones: TimeZones
    ) -> None:
        self._zones = zones
        self._subscriptions = subscriptions
        self._posts = posts
        self._names = names

    async def interaction_check(self, interaction: Interaction, /) -> bool:
        # Hiding the commands from others is only a default, which a server can undo by accident.
        if not interaction.permissions.manage_guild:
            raise FailedCheck(admin.MANAGERS_ONLY)
        return True

    @app_commands.command(description="Set up the daily case. What you leave out stays as it is")
    @app_commands.describe(
        channel="Where the case is posted",
        role="A role to ping with each case (at first: nobody)",
        discussion="Open a discussion thread under each case (at first: no)",
        hour="When to post it, from 0 to 23 in /alibi timezone (at first: midnight Eastern)",
        clear_role="Stop pinging the role",
        clear_hour="Go back to posting at midnight Eastern",
    )
    async def setup(
        self,
        interaction: Interaction,
        channel: discord.TextChannel | None = None,
        role: discord.Role | None = None,
        discussion: bool | None = None,
        hour: app_commands.Range[int, 0, 23] | None = None,
        clear_role: bool = False,
        clear_hour: bool = False,
    ) -> None:
        guild = interaction.guild
        assert guild is not None
        if role and clear_role:
            raise AlibiError(admin.ROLE_AND_NO_ROLE)
        if hour is not None and clear_hour:
            raise AlibiError(admin.HOUR_AND_NO_HOUR)
        if role and role.is_default():
            raise AlibiError(admin.NOT_EVERYONE)
        had = await self._subscriptions.choices(guild.id)
        place = channel or guild.get_channel(had.channel_id or 0)
        if place is None:
            raise AlibiError(admin.NAME_A_CHANNEL)
        role = None if clear_role else role or guild.get_role(had.role_id or 0)
        discussion = had.discussion if discussion is None else discussion
        hour = had.hour if hour is None and not clear_hour else hour
        held = place.permissions_for(guild.me)
        needed = permissions.DAILY | permissions.DISCUSSION if discussion else permissions.DAILY
        if lacking := permissions.missing(held, needed):
            raise AlibiError(admin.setup_refused(lacking, place.id))
        await self._posts.forget_if_deleted(guild.id, place.id)
        status = await self._subscriptions.subscribe(
            guild.id, place.id, role.id if role else None, discussion, hour
        )
        done = admin.setup_done(
            status,
            role_is_silent=role is not None and not (role.mentionable or held.mention_everyone),
            lacking=permissions.missing(held, permissions.NIGHT | permissions.PICTURE),
        )
        await reply(interaction, done)

    @commands.Cog.listener("on_guild_channel_update")
    @commands.Cog.listener("on_guild_role_update")
    @commands.Cog.listener("on_member_update")  # Discord sends the bot's own, with no intent.
    async def _retry_what_was_refused(
        self, _: object, changed: discord.abc.GuildChannel | discord.Role | discord.Member
    ) -> None:
        with suppress(AlibiError):  # The disk refused it, and each hour brings another try.
            await self._subscriptions.catch_up(changed.guild.id)
            await self._posts.retry_discussion(changed.guild)

    @app_commands.command(description="See where the daily case goes, and whether it got there")
    async def status(self, interaction: Interaction) -> None:
        assert interaction.guild_id is not None
        status = await self._subscriptions.status(interaction.guild_id)
        if status and not self._posts.obstacle(status.to):
            await self._posts.forget_if_deleted(interaction.guild_id, status.to.channel_id)
            status = await self._subscriptions.status(interaction.guild_id)
        if status is None:
            await reply(interaction, admin.NOT_SET_UP)
            return
        obstacle, role_is_gone = (
            self._posts.obstacle(status.to),
            self._posts.role_is_gone(status.to),
        )
        await reply(interaction, admin.status_report(status, obstacle, role_is_gone=role_is_gone))

    @app_commands.command(description="Stop posting the daily case in this server")
    async def off(self, interaction: Interaction) -> None:
        assert interaction.guild_id is not None
        was_on = await self._subscriptions.unsubscribe(interaction.guild_id)
        await reply(interaction, admin.TURNED_OFF if was_on else admin.NOT_SET_UP)

    @app_commands.command(description="Take a name off this server's leaderboard and recaps")
    @app_commands.describe(member="Whose name. Their own boards and streaks are untouched")
    async def remove(self, interaction: Interaction, member: discord.User) -> None:
        assert interaction.guild_id is not None
        was_listed = await self._names.remove(interaction.guild_id, member.id)
        await reply(interaction, admin.removed(member.id, was_listed))

    @app_commands.command(description="Put back a name that was taken off the leaderboard")
    @app_commands.describe(member="Whose name")
    async def restore(self, interaction: Interaction, member: discord.User) -> None:
        assert interaction.guild_id is not None
        was_off = await self._names.restore(interaction.guild_id, member.id, member.display_name)
        await reply(interaction, admin.restored(member.id, was_off))

    @app_commands.command(description="Set the time zone for game nights and the daily post's hour")
    @app_commands.describe(zone="A large city in it, such as London or New York")
    async def timezone(self, interaction: Interaction, zone: str) -> None:
        assert interaction.guild_id is not None
        now_there = await self._zones.set_zone(interaction.guild_id, zone)
        await self._subscriptions.catch_up(interaction.guild_id)
        status = await self._subscriptions.status(interaction.guild_id)
        await reply(interaction, plans.zone_set(now_there) + admin.hour_moved(status))

    @timezone.autocomplete("zone")
    async def _suggest_zones(self, _: Interaction, typed: str) -> list[app_commands.Choice[str]]:
        return [
            app_commands.Choice(name=plans.zone_label(now_there), value=str(now_there.tzinfo))
            for now_there in await self._zones.zones_like(typed)
        ]
