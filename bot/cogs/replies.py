"""Answering an interaction. A reply is private unless the function's name says otherwise."""

import asyncio
import logging
from dataclasses import replace

from discord import HTTPException, Interaction

from bot.delivery import payload
from bot.delivery.discordpy_patches import edit_clicked_message
from bot.delivery.outbox.job import is_transient
from bot.render import refusals
from bot.render.page import Form, Page, Select
from bot.render.text import DONE

log = logging.getLogger(__name__)

_PATIENCE = 1.5  # of the 3 s that Discord allows for a first response
_INVALID_BODY = 50035
_INTERACTION_GONE = {10015, 10062, 40060, 50027}


def defer_if_slow(interaction: Interaction) -> None:
    """Every interaction starts here, so that no handler need wonder whether it could be slow."""
    loop = asyncio.get_running_loop()
    interaction.extras["timer"] = loop.call_later(_PATIENCE, _defer, interaction)


def _defer(interaction: Interaction, thinking: bool = True) -> None:
    """Without `thinking`, the reply that is put off is an edit of the message that was clicked."""
    deferring = interaction.response.defer(ephemeral=True, thinking=thinking)
    interaction.extras["deferring"] = asyncio.create_task(deferring)


async def is_first(interaction: Interaction) -> bool:
    """Whether the answer that the caller is about to give can still be the first response."""
    interaction.extras["answering"] = True
    if timer := interaction.extras.get("timer"):
        timer.cancel()
    if deferring := interaction.extras.get("deferring"):
        # Even one that failed may have arrived, and would leave them watching the bot think.
        await asyncio.gather(deferring, return_exceptions=True)
    return not (deferring or interaction.response.is_done())


def is_private(interaction: Interaction) -> bool:
    """Whether the message that was clicked is one that only its reader sees."""
    message = interaction.message
    return message is not None and (message.flags.ephemeral or interaction.context.dm_channel)


async def reply(interaction: Interaction, page: Page | str) -> None:
    await _show(interaction, Page(page) if isinstance(page, str) else page, in_place=False)


async def reply_in_public(interaction: Interaction, page: Page) -> None:
    if await is_first(interaction):
        await interaction.response.send_message(**payload.for_sending(page))
    else:  # The deferral was private, so this needs a message of its own.
        await reply(interaction, DONE)
        await interaction.followup.send(**payload.for_sending(page))


async def update(interaction: Interaction, page: Page) -> None:
    """Replace the private message that was clicked. A shared one gets a private reply instead."""
    await _show(interaction, page, in_place=is_private(interaction))


async def redraw(interaction: Interaction, page: Page) -> None:
    """Replace the reply that it was given, which Discord allows for 15 minutes."""
    await interaction.edit_original_response(**payload.for_editing(page))


async def _show(interaction: Interaction, page: Page, *, in_place: bool) -> None:
    """A link that Discord refuses costs only its button."""
    try:
        await _send(interaction, page, in_place=in_place)
    except HTTPException as error:
        if error.code != _INVALID_BODY or (unlinked := _without_links(page)) == page:
            raise
        log.warning("Discord refused a link, perhaps ALIBI_WEB_URL: %r", error.text)
        await _send(interaction, unlinked, in_place=in_place)


def _without_links(page: Page) -> Page:
    rows = (
        row if isinstance(row, Select) else tuple(button for button in row if not button.url)
        for row in page.rows
    )
    return replace(page, rows=tuple(filter(None, rows)))


async def _send(interaction: Interaction, page: Page, *, in_place: bool) -> None:
    if await is_first(interaction) and await _respond(interaction, page, in_place=in_place):
        return
    if "deferring" in interaction.extras and "filled" not in interaction.extras:
        await interaction.edit_original_response(**payload.for_editing(page))
        interaction.extras["filled"] = True
    else:
        await interaction.followup.send(**payload.for_sending(page), ephemeral=True)


async def _respond(interaction: Interaction, page: Page, *, in_place: bool) -> bool:
    """False if a picture's upload would have missed the deadline, and the reply was deferred."""
    timer = interaction.extras.get("timer")
    try:
        async with asyncio.timeout_at(timer.when() if timer and page.picture else None):
            if in_place:
                await edit_clicked_message(interaction, **payload.for_editing(page))
            else:
                await interaction.response.send_message(**payload.for_sending(page), ephemeral=True)
    except TimeoutError:
        _defer(interaction, thinking=not in_place)
        await is_first(interaction)  # which waits for that
        return False
    return True


async def acknowledge(interaction: Interaction) -> None:
    """For a press whose result everyone can see, where a reply would only be clutter."""
    if await is_first(interaction):
        await interaction.response.defer()  # On a button this shows nothing and edits nothing.
    else:
        await reply(interaction, DONE)


async def show_form(interaction: Interaction, form: Form, if_too_late: Page) -> None:
    if await is_first(interaction):
        await interaction.response.send_modal(payload.modal(form))
    else:
        await reply(interaction, if_too_late)


async def explain(interaction: Interaction, error: BaseException) -> None:
    """The one place where an error becomes a reply."""
    if (sentence := refusals.sentence(error)) is None:
        is_lost = is_transient(error) or getattr(error, "code", None) in _INTERACTION_GONE
        if is_lost and interaction.extras.get("answering"):
            # The move itself is saved, and an apology would travel the road that just failed.
            log.warning("A reply did not reach Discord: %r", error)
            return
        log.error("An interaction failed", exc_info=error)
    try:
        await reply(interaction, sentence or refusals.APOLOGY)
    except Exception as failure:
        log.warning("An explanation did not reach Discord: %r", failure)
