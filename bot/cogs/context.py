"""Who is playing, and where commands may be used."""

from typing import TypeVar

from discord import Interaction, Member, Permissions, Thread, app_commands

from bot import permissions
from bot.engine.daily.player import Player
from bot.errors import AlibiError
from bot.render import refusals
from bot.services.night.views import Caller

T = TypeVar("T")

MODERATOR = "moderator"
"""In `Interaction.extras`, once its night is known: whether they moderate the night's channel."""


class FailedCheck(AlibiError, app_commands.CheckFailure):
    """From a check, discord.py passes only its own kind of error to the error handler."""


def require_the_bot(interaction: Interaction) -> None:
    """A server can add the commands alone, and only those that work `anywhere` can do with that."""
    command = interaction.command
    if interaction.guild_id is None or not isinstance(command, app_commands.Command):
        return
    installs = (command.root_parent or command).allowed_installs
    if installs is None or installs.user:
        return
    guild = interaction.client.get_guild(interaction.guild_id)
    if guild is None:
        raise FailedCheck(refusals.bot_missing(permissions.invite_link(interaction.application_id)))
    if guild.unavailable:
        raise FailedCheck(refusals.SERVER_UNAVAILABLE)


def anywhere(command: T) -> T:
    """In servers and DMs, whether a server or the person installed the app."""
    app_commands.allowed_installs(guilds=True, users=True)(command)
    app_commands.allowed_contexts(guilds=True, dms=True, private_channels=True)(command)
    return command


def is_moderator(held: Permissions) -> bool:
    return held.administrator or held.manage_guild or held.manage_threads or held.manage_messages


def caller_of(interaction: Interaction) -> Caller:
    user = interaction.user
    moderator = interaction.extras.get(MODERATOR, is_moderator(interaction.permissions))
    channel_id = interaction.channel_id or 0
    return Caller(
        user.id, user.display_name, moderator, interaction.guild_id, channel_id, user.name
    )


def may_post(interaction: Interaction) -> bool:
    """Buttons and commands work even for someone who may not send messages."""
    held = interaction.permissions
    until = interaction.user.timed_out_until if isinstance(interaction.user, Member) else None
    if until and until > interaction.created_at:
        return False
    if isinstance(interaction.channel, Thread):
        return held.send_messages_in_threads
    return interaction.guild_id is None or held.send_messages


def player_of(interaction: Interaction) -> Player:
    """A server that lacks the bot is treated like a DM: nothing is stored about it."""
    guild_id = interaction.guild_id
    has_bot = guild_id is not None and interaction.client.get_guild(guild_id) is not None
    user, channel_id = interaction.user, interaction.channel_id
    return Player(user.id, user.display_name, guild_id if has_bot else None, channel_id=channel_id)
