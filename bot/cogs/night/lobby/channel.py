"""Where a night can be played: only an ordinary text channel holds a private thread."""

import discord
from discord import Interaction

from bot import permissions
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
        may_post = channel.permissions_for(host).send_messages
        return is_text_channel(channel) and may_post and not lacking

    parent = getattr(here, "parent_id", None)
    category = getattr(guild.get_channel(parent) if parent else here, "category_id", None)
    suitable = list(filter(suits, guild.text_channels))
    if not suitable:
        raise AlibiError(refusals.NEEDS_A_TEXT_CHANNEL)
    return min(suitable, key=lambda each: (each.id != parent, each.category_id != category))
