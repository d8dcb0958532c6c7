"""The optional /health and /metrics pages. Both do their work only when asked."""

import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from datetime import timedelta

import discord
from aiohttp import web
from prometheus_client import (
    CONTENT_TYPE_LATEST,
    CollectorRegistry,
    Counter,
    Gauge,
    ProcessCollector,
    generate_latest,
)

from bot.app import Alibi
from bot.errors import AlibiError
from bot.store import outbox
from bot.store.database import NotSaved
from bot.web.server_log import server_log

_WORTH_AN_ALERT = timedelta(minutes=15)


class _Monitor(logging.Handler):
    def __init__(self, bot: Alibi) -> None:
        super().__init__(logging.WARNING)
        self._bot = bot
        self._registry = registry = CollectorRegistry()
        ProcessCollector(registry=registry)
        self._servers = Gauge("alibi_servers", "Servers that have the bot", registry=registry)
        self._owed = Gauge("alibi_outbox_size", "Deliveries still owed", registry=registry)
        self._stalled = Gauge(
            "alibi_outbox_stalled_lanes", "Queues stuck for over a minute", registry=registry
        )
        self._up = Gauge("alibi_shard_up", "1 while connected", ["shard"], registry=registry)
        self._latency = Gauge(
            "alibi_shard_latency_seconds", "The latest heartbeat", ["shard"], registry=registry
        )
        self._interactions = Counter(
            "alibi_interactions", "Commands and clicks received", ["type"], registry=registry
        )
        self._logged = Counter(
            "alibi_log_messages", "Warnings and errors logged", ["level"], registry=registry
        )
        for level in ("warning", "error"):
            self._logged.labels(level)  # so that an alert sees the step from 0 to 1

    def emit(self, record: logging.LogRecord) -> None:
        self._logged.labels(record.levelname.lower()).inc()

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        self._interactions.labels(interaction.type.name).inc()

    async def health(self, _: web.Request) -> web.Response:
        if trouble := await self._trouble():
            return web.Response(status=503, text=f"{trouble}\n")
        return web.Response(text="ok\n")

    async def metrics(self, _: web.Request) -> web.Response:
        self._servers.set(len(self._bot.guilds))
        for number, shard in self._bot.shards.items():
            self._up.labels(number).set(not shard.is_closed())
            self._latency.labels(number).set(shard.latency)
        if self._bot.is_ready():
            self._stalled.set(self._bot.outbox.stalled_lanes)
            async with self._bot.core.db.reading() as db:
                self._owed.set(await outbox.size(db))
        body = generate_latest(self._registry)
        return web.Response(body=body, headers={"Content-Type": CONTENT_TYPE_LATEST})

    async def _trouble(self) -> str | None:
        if not self._bot.is_ready():
            return "starting"
        if any(shard.is_closed() for shard in self._bot.shards.values()):
            return "not connected to Discord"
        try:
            async with self._bot.core.db.transaction() as tx:
                # Changes nothing, but has to reach the disk.
                await tx.run(f"PRAGMA user_version = {await tx.value('PRAGMA user_version')}")
        except NotSaved:
            return "cannot write to the database"
        if self._bot.outbox.stalled_lanes:
            return "deliveries have stalled"
        if abs(self._bot.clock.host_ahead_by) > _WORTH_AN_ALERT:
            return "the clock is wrong"
        return None


@asynccontextmanager
async def monitoring(bot: Alibi) -> AsyncIterator[None]:
    monitor = _Monitor(bot)
    app = web.Application()
    app.add_routes([web.get("/health", monitor.health), web.get("/metrics", monitor.metrics)])
    runner = web.AppRunner(app, access_log=None, logger=server_log, shutdown_timeout=0.5)
    await runner.setup()
    host, port = str(bot.settings.metrics_host), bot.settings.metrics_port
    try:
        await web.TCPSite(runner, host, port).start()
    except OSError as error:
        await runner.cleanup()
        raise AlibiError(f"Cannot listen on ALIBI_METRICS_PORT: {error.strerror}.") from None
    bot.add_listener(monitor.on_interaction)
    logging.root.addHandler(monitor)
    try:
        yield
    finally:
        logging.root.removeHandler(monitor)
        await runner.cleanup()
