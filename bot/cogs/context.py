"""Who is playing, and where commands may be used."""

from typing import TypeVar

import discord
from discord import app_commands

from bot.store.players import Player

T = TypeVar("T")


def anywhere(command: T) -> T:
    """In servers and DMs, whether a server or the person installed the app."""
    app_commands.allowed_installs(guilds=True, users=True)(command)
    app_commands.allowed_contexts(guilds=True, dms=True, private_channels=True)(command)
    return command


def player_of(interaction: discord.Interaction) -> Player:
    """A server that lacks the bot is treated like a DM: nothing is stored about it."""
    guild_id = interaction.guild_id
    has_bot = guild_id is not None and interaction.client.get_guild(guild_id) is not None
    return Player(interaction.user.id, interaction.user.display_name, guild_id if has_bot else None)
