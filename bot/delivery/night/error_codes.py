"""Discord's error codes, by what they mean for a night."""

import discord

AUTOMOD = {200000, 200001}
ARCHIVED = 50083
NO_SUCH_MEMBER = {10007, 10013}
CHANNEL_GONE = {10003, 10004, 160005}
"""Deleted, in a server that is gone, or locked."""
CANNOT_POST = CHANNEL_GONE | {50001, 50013}
CANNOT_EDIT = {10008, ARCHIVED, 30046}
"""Deleted, in an archived thread, or too old to be edited again just now."""


def code_of(error: Exception) -> int | None:
    return error.code if isinstance(error, discord.HTTPException) else None
