"""The stand-in's front door, where latency, limits and faults meet every request."""

import asyncio
import time
from collections import Counter
from email.utils import format_datetime

import orjson
from aiohttp import web

from bot.permissions import NEEDED
from tests.standin.clock import Clock
from tests.standin.faults import Fault, Faults
from tests.standin.gateway import Gateway
from tests.standin.interactions import Interactions
from tests.standin.limits import Limits
from tests.standin.rest import Rest
from tests.standin.world import Refusal, World

TOKEN = "c3RhbmQtaW4.loopback.only-good-for-the-stand-in"


class StandIn:
    """`latency` is a request's round trip, in the clock's seconds."""

    def __init__(self, *, servers=1, shards=1, latency=0.0, clock=None, seed=0):
        self.clock = clock or Clock()
        self.latency = latency
        self.world = World(self.clock, NEEDED.value)
        self.guilds = [self.world.add_guild() for _ in range(servers)]
        self.gateway = Gateway(self.world, TOKEN, shards)
        self.rest = Rest(self.world, self.gateway)
        self.interactions = Interactions(self.world, self.gateway)
        self.limits = Limits(self.clock)
        self.faults = Faults(seed)
        self.requests = Counter()
        self.limited = Counter()  # 429s that the bot earned, by "global" or route
        self.unknown_routes = []

    async def __aenter__(self):
        app = web.Application(client_max_size=25 << 20)
        app.router.add_get("/gateway", self._connect)
        for part, metered in ((self.interactions, False), (self.rest, True)):
            for method, path, action in part.routes():
                app.router.add_route(method, "/api" + path, self._handler(action, metered))
        app.router.add_route("*", "/{path:.*}", self._unknown)
        app.on_response_prepare.append(self._date)
        self._runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.1)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0, backlog=1024).start()
        self.port = self._runner.addresses[0][1]
        self.gateway.url = f"ws://127.0.0.1:{self.port}/gateway"
        return self

    async def __aexit__(self, *error):
        await self._runner.cleanup()
        assert not self.unknown_routes, f"The stand-in lacks {set(self.unknown_routes)}"

    async def outage(self, seconds):
        """Answer nothing for a while, and forget the gateway's sessions."""
        self.faults.outage = True
        self.gateway.drop_connections(resumable=False)
        await self.clock.sleep(seconds)
        self.faults.outage = False

    async def _date(self, request, response):
        response.headers["Date"] = format_datetime(self.clock.now(), usegmt=True)

    async def _connect(self, request):
        return _error(503) if self.faults.outage else await self.gateway.serve(request)

    async def _unknown(self, request):
        self.unknown_routes.append(f"{request.method} {request.path}")
        return _error(404)

    def _handler(self, action, metered):
        async def handle(request):
            try:
                sent = await _read(request)
            except ConnectionError:
                return _error(400)  # The sender died halfway.
            if self.latency:
                await self.clock.sleep(self.latency / 2)
            response = self._answer(request, sent, action, metered)
            if self.latency:
                await self.clock.sleep(self.latency / 2)
            return response

        return handle

    def _answer(self, request, sent, action, metered):
        route = action.__name__
        self.requests[route] += 1
        headers = {}
        if metered:
            if request.headers.get("Authorization") != f"Bot {self.gateway.token}":
                return _error(401)
            if wait := self.limits.global_wait():
                self.limited["global"] += 1
                return _too_many(wait, everywhere=True)
            place = request.match_info.get("channel_id") or request.match_info.get("guild_id")
            wait, headers = self.limits.route_wait(route, place)
            if wait:
                self.limited[route] += 1
                return _too_many(wait)
        fault = self.faults.draw(route)
        match fault:
            case Fault.RATE_LIMITED | Fault.GLOBALLY_LIMITED:
                return _too_many(1.0, everywhere=fault is Fault.GLOBALLY_LIMITED)
            case Fault.BAD_GATEWAY:
                return _error(502)
            case Fault.UNAVAILABLE:
                return _error(503)
            case Fault.RESET:
                return _hang_up(request)
        try:
            response = _json(action(sent, **request.match_info), headers=headers)
        except Refusal as refusal:
            body = {"code": refusal.code, "message": str(refusal)}
            response = _json(body, refusal.status, headers)
        if fault is Fault.REPLY_LOST:
            return _hang_up(request)
        return _error(503) if fault is Fault.REPLY_UNAVAILABLE else response


async def until(condition, seconds=30):
    """Wait, in real seconds, for something that the bot's process should bring about."""
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        if time.monotonic() > deadline:
            raise TimeoutError(f"Still waiting after {seconds} s.")
        await asyncio.sleep(0.02)
    return result


async def _read(request):
    """The body and the query, as one."""
    if request.content_type == "multipart/form-data":
        body = orjson.loads((await request.post())["payload_json"])
    else:
        body = orjson.loads(await request.read() or "{}")
    return {**request.query, **body} if request.query else body


def _json(body, status=200, headers=None):
    if body is None:
        return web.Response(status=204, headers=headers)
    # discord.py wants this content type exactly, without a charset.
    data = orjson.dumps(body)
    return web.Response(body=data, status=status, headers=headers, content_type="application/json")


def _error(status):
    return _json({"code": 0, "message": f"{status}"}, status)


def _too_many(seconds, *, everywhere=False):
    # Without Via, discord.py takes a 429 for a ban.
    return _json({"retry_after": seconds, "global": everywhere}, 429, {"Via": "1.1 stand-in"})


def _hang_up(request):
    if request.transport:
        request.transport.abort()
    return web.Response()
