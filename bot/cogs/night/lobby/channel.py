"""Where a night can be played: only an ordinary text channel holds a private thread."""

import discord
from discord import Interaction

from bot import permissions
from bot.cogs.context import may_post
from bot.errors import AlibiError
from bot.render.night import refusals


def is_text_channel(channel: object) -> bool:
    return getattr(channel, "type", None) is discord.ChannelType.text


def may_hold_a_night(channel: object, client: discord.Client) -> bool:
    """All other chat stops here, before the database."""
    if not isinstance(channel, discord.Thread) or client.user is None:
        return False
    return channel.is_private() and channel.owner_id == client.user.id


def nearest_text_channel(interaction: Interaction) -> discord.TextChannel:
    """This one, else a thread's parent, one in its category, or any that suits host and bot."""
    guild, host, here = interaction.guild, interaction.user, interaction.channel
    if guild is None or not isinstance(host, discord.Member):
        raise AlibiError(refusals.NEEDS_A_TEXT_CHANNEL)
    if isinstance(here, discord.TextChannel) and is_text_channel(here):
        return here

    def suits(channel: discord.TextChannel) -> bool:
        lacking = permissions.missing(channel.permissions_for(guild.me), permissions.NIGHT)
        host_may_post = channel.permissions_for(host).send_messages
        return is_text_channel(channel) and host_may_post and not lacking

    parent = getattr(here, "parent_id", None)
    category = getattr(guild.get_channel(parent) if parent else here, "category_id", None)
    suitable = list(filter(suits, guild.text_channels))
    if not suitable:
        raise AlibiError(refusals.NEEDS_A_TEXT_CHANNEL)
    return min(suitable, key=lambda each: (each.id != parent, each.category_id != category))


def require_permissions(interaction: Interaction) -> None:
    if lacking := permissions.missing(interaction.app_permissions, permissions.NIGHT):
        raise AlibiError(refusals.lacks(lacking))


def channel_for(interaction: Interaction) -> discord.TextChannel:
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


def may_ping(who: discord.abc.User, role_id: int, channel: discord.TextChannel) -> bool:
    role = channel.guild.get_role(role_id)
    if role is None or role.is_default() or not isinstance(who, discord.Member):
        return False
    return role.mentionable or channel.permissions_for(who).mention_everyone
