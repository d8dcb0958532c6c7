"""What moderators do to people, and people to their own names."""

from datetime import timedelta

import discord
from simcord.backend.models import Overwrite
from simcord.enums import OverwriteType


async def _edit(person, **changes):
    person.world.env.backend.edit_member(person.server.id, person.id, changes)
    await person.world.settle()


async def time_out(person, **span):
    await _edit(person, timed_out_until=(person.world.now + timedelta(**span)).isoformat())


async def rename(person, nickname):
    await _edit(person, nick=nickname)


async def mute(person, permission):
    denied = discord.Permissions(**{permission: True}).value
    overwrite = Overwrite(person.id, OverwriteType.MEMBER, deny=denied)
    person.world.env.backend.set_overwrite(person.server.channel.id, overwrite)
    await person.world.settle()
