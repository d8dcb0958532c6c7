"""Comes before every button and command of a night, and tells `Access` what Discord says."""

from functools import partial
from typing import Any

import discord
from discord import Interaction

from bot.cogs.context import MODERATOR, is_moderator
from bot.delivery.members import Members, named
from bot.render.action import Action
from bot.render.night import actions as a
from bot.services.membership import NoName
from bot.services.night.access import Access, Speech, Standing, Venue

# These post nothing, or have their words checked later. Any other button is worth a request.
_QUIET = {
    *(a.CARD, a.BALLOT, a.DECK, a.DECK_PAGE, a.QUESTION, a.BLOCKED, a.TABLE),
    *(a.NOTEBOOK, a.SECTION, a.PAGE, a.LOOK_UP, a.SEARCH, a.SEARCHED, a.FOUND),
    *(
        a.READY,
        a.FACE_DOWN,
        a.NO_MORE_QUESTIONS,
        a.READY_TO_PRESENT,
        a.ACCUSE,
        a.LEAVE,
        a.LEAVE_SURE,
        a.GIVE_UP_SEAT,
    ),
    *(a.ASK, a.ASK_SUSPECT, a.ASK_FREELY, a.ASK_SUGGESTED, a.ASKED, a.REVEAL),
    *(a.CONFRONT, a.CONFRONT_AGAIN, a.DOUBT, a.BREAK_PAGE),
    *(a.OFFER, a.OFFER_PAGE, a.TAKE_BACK, a.RETHINK, a.REST, a.SHARE_RANK),
}


class AccessCheck:
    def __init__(self, access: Access, members: Members) -> None:
        self._access = access
        self._members = members

    async def before_press(
        self, interaction: Interaction, action: Action[*tuple[Any, ...]], arguments: tuple[Any, ...]
    ) -> None:
        if action.template.startswith("night:"):
            speech = Speech.NOTHING if action in _QUIET else Speech.SET_WORDS
            await self.check(interaction, arguments[0], speech)

    async def check(self, interaction: Interaction, night: int, speech: Speech) -> None:
        look_up = partial(self._standing, interaction)
        if standing := await self._access.check(night, interaction.guild_id, speech, look_up):
            interaction.extras[MODERATOR] = standing.moderator

    async def _standing(self, interaction: Interaction, venue: Venue) -> Standing | NoName:
        member: discord.Member | NoName
        if isinstance(interaction.user, discord.Member):
            member = interaction.user
        else:
            member = await self._members.fetch(venue.guild_id, interaction.user.id)
        if isinstance(member, NoName):
            return member
        if interaction.channel_id in (venue.channel_id, venue.thread_id):
            held = interaction.permissions
        elif channel := member.guild.get_channel(venue.channel_id):
            held = channel.permissions_for(member)  # A thread has its channel's permissions.
        else:
            held = discord.Permissions.none()
        thread = member.guild.get_thread(venue.thread_id or 0)
        is_locked = thread is not None and thread.locked
        may_talk = held.view_channel and held.send_messages_in_threads and not is_locked
        return Standing(named(member), member.timed_out_until, may_talk, is_moderator(held))
