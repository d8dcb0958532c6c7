"""Comes before a move at a table. A DM is no way round what the server has forbidden someone."""

from typing import Any

import discord
from discord import Interaction

from bot.delivery.members import Members, named
from bot.errors import AlibiError
from bot.render.action import Action
from bot.render.night import actions as a
from bot.render.night import silenced
from bot.services.membership import NoName
from bot.services.night.nicknames import Nicknames

# These post nothing, or have their words checked later. Any other button is worth a request.
_QUIET = {
    *(a.CARD, a.BALLOT, a.DECK, a.LEAF, a.QUESTION, a.BLOCKED, a.TABLE),
    *(a.NOTEBOOK, a.SECTION, a.PAGE, a.LOOK_UP, a.SEARCH, a.SEARCHED),
    *(a.READY, a.DOWN, a.PASS, a.STEADY, a.ACCUSE, a.LEAVE, a.LEAVE_SURE, a.GIVE_UP),
    *(a.ASK, a.ASK_SUSPECT, a.ASKED, a.REVEAL),
}


class SpeechCheck:
    def __init__(self, nicknames: Nicknames, members: Members) -> None:
        self._nicknames = nicknames
        self._members = members

    async def before_press(
        self, interaction: Interaction, action: Action[*tuple[Any, ...]], arguments: tuple[Any, ...]
    ) -> None:
        if action.template.startswith("night:"):
            await self._check(
                interaction, arguments[0], speaks=action not in _QUIET, own_words=False
            )

    async def before_own_words(self, interaction: Interaction, night: int) -> None:
        await self._check(interaction, night, speaks=True, own_words=True)

    async def _check(
        self, interaction: Interaction, night: int, *, speaks: bool, own_words: bool
    ) -> None:
        """Also keeps their name at the table up to date."""
        venue = await self._nicknames.venue(night, interaction.user.id)
        if venue is None:
            return
        member: discord.Member | NoName
        if isinstance(interaction.user, discord.Member) and interaction.guild_id == venue.guild_id:
            member = interaction.user
        elif speaks:
            member = await self._members.fetch(venue.guild_id, interaction.user.id)
        else:
            return
        if member is NoName.LEFT:
            raise AlibiError(silenced.NOT_A_MEMBER)
        if member is NoName.UNKNOWN:
            if own_words:
                raise AlibiError(silenced.COULD_NOT_CHECK)
            return  # A card's words are the writer's, and an outage must not cost a move.
        if speaks and member.timed_out_until and member.is_timed_out():
            raise AlibiError(silenced.timed_out(member.timed_out_until))
        if own_words and not _may_talk(member, venue.channel_id):
            raise AlibiError(silenced.MAY_NOT_TALK)
        if venue.known_as not in (None, named(member)):
            await self._nicknames.rename(night, named(member))


def _may_talk(member: discord.Member, channel_id: int) -> bool:
    """A thread takes its permissions from its channel."""
    channel = member.guild.get_channel(channel_id)
    held = channel.permissions_for(member) if channel else discord.Permissions.none()
    return held.view_channel and held.send_messages_in_threads
