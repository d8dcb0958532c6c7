"""Asks Discord about one member at a time, which unlike a list takes no privileged intent."""

import discord

from bot.delivery.outbox.job import is_transient
from bot.delivery.rate_limit import as_bulk
from bot.engine.names import Named
from bot.services.membership import NoName

_NO_SUCH_MEMBER = {10007, 10013}


class Members:
    def __init__(self, client: discord.Client) -> None:
        self._client = client

    async def fetch(self, guild_id: int, user_id: int) -> discord.Member | NoName:
        guild = self._client.get_guild(guild_id)
        if guild is None or guild.unavailable:
            return NoName.UNKNOWN
        try:
            return await guild.fetch_member(user_id)
        except discord.HTTPException as error:
            return NoName.LEFT if error.code in _NO_SUCH_MEMBER else NoName.UNKNOWN
        except Exception as error:
            if is_transient(error):
                return NoName.UNKNOWN
            raise

    async def is_gone(self, guild_id: int, channel_id: int, user_id: int) -> bool:
        """Whether they have left the server, or can no longer see the channel."""
        member = await self.fetch(guild_id, user_id)
        if isinstance(member, NoName):
            return member is NoName.LEFT
        channel = member.guild.get_channel(channel_id)
        return channel is not None and not channel.permissions_for(member).view_channel

    async def is_gone_in_bulk(self, guild_id: int, channel_id: int, user_id: int) -> bool:
        with as_bulk():
            return await self.is_gone(guild_id, channel_id, user_id)

    async def may_post(self, guild_id: int, channel_id: int, user_id: int) -> bool:
        """False too if Discord does not say."""
        member = await self.fetch(guild_id, user_id)
        if isinstance(member, NoName) or member.is_timed_out():
            return False
        if (channel := member.guild.get_channel_or_thread(channel_id)) is None:
            return False
        held = channel.permissions_for(member)
        return (
            held.send_messages_in_threads
            if isinstance(channel, discord.Thread)
            else held.send_messages
        )

    async def name(self, guild_id: int, user_id: int) -> Named | NoName:
        with as_bulk():
            member = await self.fetch(guild_id, user_id)
        return member if isinstance(member, NoName) else named(member)


def named(user: discord.abc.User) -> Named:
    return Named(user.id, user.display_name, user.name)
