"""The life of the bot's process, from taking the lock to a clean stop."""

import asyncio
import gc
import logging
import os
import signal
import sys
import threading
from contextlib import AsyncExitStack, suppress
from importlib.metadata import version
from typing import Any

import discord

from bot.app import Alibi
from bot.delivery import discordpy_patches
from bot.errors import AlibiError
from bot.ops.backups import require_sound
from bot.ops.lock import sole_use_of
from bot.ops.login import (
    REJECTED,
    BadToken,
    pause_before_login,
    plain_failures,
    proxy_from,
    token_from,
)
from bot.ops.logs import start_logging
from bot.runtime.case_worker import in_a_process
from bot.services.backups import damage_marker, is_checked_before_start
from bot.settings import Settings, unknown_variables
from bot.store.schema import version_of

log = logging.getLogger(__name__)

_SECONDS_TO_STOP = 4.0


def serve(settings: Settings) -> None:
    """Run until told to stop."""
    token, proxy = token_from(settings), proxy_from(settings)
    exists = version_of(settings.db)  # somebody else's file does not even get a lock beside it
    with sole_use_of(settings.db):
        if exists and is_checked_before_start(settings.db):
            require_sound(settings.db)
        damage_marker(settings.db).unlink(missing_ok=True)
        start_logging(settings, token)
        try:
            with plain_failures():
                asyncio.run(_run(Alibi(settings, in_a_process, proxy=proxy), token))
        except AlibiError:
            raise
        except Exception:
            log.exception("Alibi crashed")  # the log hides the token; Python's own report would not
            raise AlibiError("Alibi stopped on the unexpected error above.") from None
    log.info("Stopped")


async def _run(bot: Alibi, token: str) -> None:
    _watch_connections(bot)
    async with AsyncExitStack() as stack:
        await stack.enter_async_context(bot)
        if bot.settings.metrics_port:
            from bot.ops.monitor import monitoring  # unasked for, it would only take up memory

            await stack.enter_async_context(monitoring(bot))
        connection = asyncio.create_task(_connect(bot, token, stack))
        for number in (signal.SIGTERM, signal.SIGINT):
            with suppress(NotImplementedError):  # on Windows, Ctrl-C cancels this task instead
                asyncio.get_running_loop().add_signal_handler(number, _stop, connection)
        with suppress(asyncio.CancelledError):
            await connection
        await _finish_answering(bot)


async def _finish_answering(bot: Alibi) -> None:
    """Take no more clicks, and answer those under way while the database is still open."""
    await asyncio.gather(*(shard.disconnect() for shard in bot.shards.values()))
    await asyncio.gather(*discordpy_patches.running_handlers(), return_exceptions=True)


async def _connect(bot: Alibi, token: str, until_stopped: AsyncExitStack) -> None:
    await bot.login(token)
    log.info("Alibi %s is %s, on %s", version("alibi-bot"), bot.user, bot.settings.db)
    if bot.site:
        host, port = str(bot.settings.web_host), bot.settings.web_port
        await until_stopped.enter_async_context(bot.site.listening(host, port))
        log.info("The browser board is on %s port %d, for %s", host, port, bot.settings.web_url)
    for name in unknown_variables():
        log.warning("%s is not a setting, so it has no effect", name)
    shards, logins = await discordpy_patches.shards_and_logins(bot)
    if pause := pause_before_login(logins, shards):
        log.warning("Only %d logins are left today, so waiting %d s", logins.remaining, pause)
        await asyncio.sleep(pause)
    _tune_interpreter()
    connected = asyncio.create_task(bot.connect())
    rejected = asyncio.create_task(bot.outbox.token_rejected.wait())
    try:
        damage = bot.backups.damage
        ends: list[asyncio.Future[Any]] = [connected, rejected, damage]
        await asyncio.wait(ends, return_when=asyncio.FIRST_COMPLETED)
        if damage.done():
            raise AlibiError(damage.result())
        if rejected.done():
            raise BadToken(REJECTED)
        await connected
    finally:
        connected.cancel()
        rejected.cancel()


def _tune_interpreter() -> None:
    # What is loaded by now stays for good, and would lengthen every full sweep.
    gc.collect()
    gc.freeze()
    # While a thread works out a hint, the event loop waits this long after each system call.
    sys.setswitchinterval(0.0001)


def _stop(connection: asyncio.Task[None]) -> None:
    log.info("Stopping")
    connection.cancel()
    deadline = threading.Timer(_SECONDS_TO_STOP, _leave_now)
    deadline.daemon = True
    deadline.start()


def _leave_now() -> None:
    """A dead link can hold a goodbye up for half a minute, and every move is on disk already."""
    log.warning("Stopped without waiting any longer for Discord")
    os._exit(0)


def _watch_connections(bot: Alibi) -> None:
    @bot.listen()
    async def on_ready() -> None:
        log.info("Ready in %d server(s), on %s shard(s)", len(bot.guilds), bot.shard_count)

    @bot.listen()
    async def on_shard_disconnect(shard: int) -> None:
        log.info("Shard %d is disconnected", shard)

    @bot.listen()
    async def on_shard_resumed(shard: int) -> None:
        log.info("Shard %d resumed", shard)

    @bot.listen()
    async def on_shard_connect(shard: int) -> None:
        log.info("Shard %d logged in", shard)
        discordpy_patches.reconnect_sooner(bot.shards[shard])

    @bot.listen()
    async def on_guild_join(guild: discord.Guild) -> None:
        log.info("Added to server %d", guild.id)

    @bot.listen()
    async def on_guild_remove(guild: discord.Guild) -> None:
        log.info("Removed from server %d", guild.id)
