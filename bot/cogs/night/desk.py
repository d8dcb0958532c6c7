"""What every game-night handler needs. Handlers get a button's id in pieces, as strings."""

import discord

from bot.cogs.replies import in_time, reply
from bot.engine.night.commands import Command
from bot.engine.night.refusals import Reason
from bot.engine.night.state import Person
from bot.errors import AlibiError
from bot.permissions import NIGHT, missing
from bot.render.text import listing
from bot.services.night.service import Nights, refusal
from bot.store.nights import Night


class Desk:
    def __init__(self, nights: Nights) -> None:
        self.nights = nights

    async def look_up(self, interaction: discord.Interaction, night: str) -> Night:
        return await in_time(interaction, self.nights.get(int(night)))

    async def submit(self, interaction: discord.Interaction, night: str, command: Command) -> Night:
        return await in_time(interaction, self.nights.submit(int(night), command))

    async def person(self, interaction: discord.Interaction) -> Person:
        user = interaction.user
        return await in_time(interaction, self.nights.person(user.id, user.display_name))


def is_moderator(interaction: discord.Interaction) -> bool:
    held = interaction.permissions
    return held.administrator or held.manage_guild or held.manage_threads or held.manage_messages


def authority(interaction: discord.Interaction) -> tuple[int, bool]:
    return interaction.user.id, is_moderator(interaction)


def is_private(interaction: discord.Interaction) -> bool:
    message = interaction.message
    return message is not None and (message.flags.ephemeral or interaction.guild_id is None)


def require_begun(night: Night) -> None:
    if not night.game.round:
        raise refusal(Reason.NIGHT_OVER if night.game.ending else Reason.NOT_BEGUN)


def is_inside(interaction: discord.Interaction, night: Night) -> bool:
    """Whether they may see what the table sees. Anyone else could still want to play the case."""
    person = night.game.person(interaction.user.id)
    return interaction.channel_id == night.thread_id or (person is not None and person.present)


def require_permissions(interaction: discord.Interaction) -> None:
    if lacking := missing(interaction.app_permissions, NIGHT):
        raise AlibiError(
            f"To host a game night here the bot needs {listing(f'**{p}**' for p in lacking)}. "
            "An admin can grant that in the channel's permissions."
        )


async def acknowledge(interaction: discord.Interaction) -> None:
    """For a press whose result the table can see, where a reply would only be clutter."""
    if interaction.response.is_done():
        await reply(interaction, "Done.")
    else:
        await interaction.response.defer()  # On a button this shows nothing and edits nothing.
