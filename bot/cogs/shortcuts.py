"""Where we reach into discord.py for speed, which is why its minor version is pinned.

A board has some fifty options. discord.py makes objects of them all when a click arrives, and again
when Discord echoes our reply. Nothing reads those, and they cost more than the rest of the click.
"""

import time
from typing import Any

import discord
from discord.http import Route
from discord.webhook.async_ import async_context

_CALLBACK = "/interactions/{webhook_id}/{webhook_token}/callback"
_SECONDS_BETWEEN_SWEEPS = 60


def skim_clicked_messages(client: discord.Client) -> None:
    """From now on `interaction.message` comes without its embeds and components."""
    parsers = client._connection.parsers
    parse = parsers["INTERACTION_CREATE"]

    def parse_less(event: dict[str, Any]) -> None:
        if message := event.get("message"):
            event = event | {"message": message | {"embeds": [], "components": []}}
        parse(event)

    parsers["INTERACTION_CREATE"] = parse_less


async def edit_without_echo(interaction: discord.Interaction, message: dict[str, Any]) -> None:
    """`interaction.response.edit_message`, without asking Discord to send the message back."""
    kind = discord.InteractionResponseType.message_update
    route = Route("POST", _CALLBACK, webhook_id=interaction.id, webhook_token=interaction.token)
    body = {"type": kind.value, "data": message}
    await async_context.get().request(route, interaction._session, payload=body)
    interaction.response._response_type = kind


def sweep_rate_limits_rarely(client: discord.Client) -> None:
    """discord.py goes over every channel's limit for each new channel: at midnight, n² steps."""
    sweep = client.http._try_clear_expired_ratelimits
    due = 0.0

    def sweep_if_due() -> None:
        nonlocal due
        if time.monotonic() >= due:
            due = time.monotonic() + _SECONDS_BETWEEN_SWEEPS
            sweep()

    client.http._try_clear_expired_ratelimits = sweep_if_due  # type: ignore[method-assign]
