"""Where a night can be played: only an ordinary text channel holds a private thread."""

import discord
from discord import Interaction

from bot import permissions


def is_text_channel(channel: object) -> bool:
    return getattr(channel, "type", None) is discord.ChannelType.text


def is_our_private_thread(channel: object, client: discord.Client) -> bool:
    """All other chat stops here, before the database."""
    if not isinstance(channel, discord.Thread) or client.user is None:
        return False
    return channel.is_private() and channel.owner_id == client.user.id


def channel_for(interaction: Interaction) -> discord.TextChannel | None:
    """This one, else a thread's parent, one in its category, or any that suits host and bot."""
    guild, host, here = interaction.guild, interaction.user, interaction.channel
    if guild is None or not isinstance(host, discord.Member):
        return None
    if isinstance(here, discord.TextChannel) and is_text_channel(here):
        return here

    def suits(channel: discord.TextChannel) -> bool:
        host_may_post = channel.permissions_for(host).send_messages
        return is_text_channel(channel) and host_may_post and not bot_lacks(interaction, channel)

    parent = getattr(here, "parent_id", None)
    category = getattr(guild.get_channel(parent) if parent else here, "category_id", None)
    return min(
        filter(suits, guild.text_channels),
        key=lambda each: (each.id != parent, each.category_id != category),
        default=None,
    )


def bot_lacks(interaction: Interaction, channel: discord.TextChannel | None = None) -> list[str]:
    """Of a night's permissions, by default in the interaction's own channel."""
    held = interaction.app_permissions
    if channel and channel.id != interaction.channel_id:
        held = channel.permissions_for(channel.guild.me)
    return permissions.missing(held, permissions.NIGHT)


def may_ping(who: discord.abc.User, role_id: int, channel: discord.TextChannel) -> bool:
    role = channel.guild.get_role(role_id)
    if role is None or role.is_default() or not isinstance(who, discord.Member):
        return False
    return role.mentionable or channel.permissions_for(who).mention_everyone
