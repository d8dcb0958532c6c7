"""Answering an interaction. A reply is private unless the function's name says otherwise."""

import asyncio
import logging
from collections.abc import Coroutine
from typing import Any, TypeVar

import discord

from bot.cogs.shortcuts import edit_without_echo
from bot.errors import AlibiError
from bot.render import payload
from bot.render.page import Page
from bot.services.errands import may_pass

log = logging.getLogger(__name__)

T = TypeVar("T")

_PATIENCE = 1.5  # of the 3 s that Discord allows for a first response
_INTERACTION_GONE = {10015, 10062, 40060, 50027}
_APOLOGY = "Something went wrong on the bot's side. Please try that again."


async def reply(interaction: discord.Interaction, page: Page | str) -> None:
    arguments = payload.for_sending(Page(page) if isinstance(page, str) else page)
    if interaction.response.is_done():
        await interaction.followup.send(**arguments, ephemeral=True)
    else:
        await interaction.response.send_message(**arguments, ephemeral=True)


async def reply_in_public(interaction: discord.Interaction, page: Page) -> None:
    await interaction.response.send_message(**payload.for_sending(page))


async def update(interaction: discord.Interaction, page: Page) -> None:
    """Replace the private message that was clicked. A shared one gets a private reply instead."""
    message = interaction.message
    is_private = message and (message.flags.ephemeral or interaction.context.dm_channel)
    if not is_private or interaction.response.is_done():
        await reply(interaction, page)
    elif page.picture:
        await interaction.response.edit_message(**payload.for_editing(page))
    else:
        await edit_without_echo(interaction, payload.as_json(page))


async def in_time(interaction: discord.Interaction, work: Coroutine[Any, Any, T]) -> T:
    """Await work that is rarely slow, deferring privately only when it turns out to be."""
    task = asyncio.create_task(work)
    now = asyncio.get_running_loop().time()
    defer_by = interaction.extras.setdefault("defer_by", now + _PATIENCE)  # shared by all its work
    done, _ = await asyncio.wait([task], timeout=max(0, defer_by - now))
    try:
        if not done and not interaction.response.is_done():
            await interaction.response.defer(ephemeral=True, thinking=True)
    finally:
        result = await task  # even if Discord is gone, the work is not left running unwatched
    return result


async def explain(interaction: discord.Interaction, error: BaseException) -> None:
    """The one place where an error becomes a sentence."""
    if isinstance(error, AlibiError):
        sentence = str(error)
    elif may_pass(error) or getattr(error, "code", None) in _INTERACTION_GONE:
        # The move itself is saved, and an apology would travel the road that just failed.
        log.warning("A reply did not reach Discord: %r", error)
        return
    else:
        log.error("An interaction failed", exc_info=error)
        sentence = _APOLOGY
    try:
        await reply(interaction, sentence)
    except Exception as failure:
        log.warning("An explanation did not reach Discord: %r", failure)
