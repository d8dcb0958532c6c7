"""Discord's clock, which dates every response and every id."""

import asyncio
import logging
from datetime import datetime, timedelta
from email.utils import parsedate_to_datetime
from types import SimpleNamespace

import aiohttp
import discord
from discord.utils import time_snowflake

from bot.runtime.clock import TOLERANCE, Clock

log = logging.getLogger(__name__)


def compare_on_every_response(clock: Clock, trace: aiohttp.TraceConfig) -> None:
    """Logging in makes the first request, so the clock is right before anything reads it."""

    async def started(session: object, request: SimpleNamespace, params: object) -> None:
        request.started = asyncio.get_running_loop().time()

    async def ended(
        session: object, request: SimpleNamespace, params: aiohttp.TraceRequestEndParams
    ) -> None:
        if params.response.ok and (date := params.response.headers.get("Date")):
            round_trip = asyncio.get_running_loop().time() - request.started
            clock.compare(parsedate_to_datetime(date), timedelta(seconds=round_trip))

    trace.on_request_start.append(started)
    trace.on_request_end.append(ended)


async def ask_the_time(client: discord.Client) -> bool:
    try:
        await client.application_info()
    except (discord.HTTPException, aiohttp.ClientError, OSError) as error:
        log.warning("The host's clock has jumped, and Discord cannot be asked the time: %r", error)
        return False
    return True


def id_before(moment: datetime) -> int:
    """Whatever was made after the bot's clock read `moment` has a greater id."""
    return time_snowflake(moment - 2 * TOLERANCE)
