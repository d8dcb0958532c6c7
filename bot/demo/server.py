"""Serves the demo's page on loopback, to that page alone."""

import asyncio
import signal
import socket
import tempfile
from collections.abc import Callable
from contextlib import suppress
from datetime import datetime
from importlib.resources import files
from pathlib import Path

from aiohttp import WSMessage, web
from aiohttp.typedefs import Handler
from simcord import BackendError, SetupError
from simcord.backend.cdn import CDN_BASE

from bot.app import Alibi
from bot.demo.actions import perform
from bot.demo.screen import Json, Screen
from bot.demo.world import DemoWorld, open_demo_world
from bot.errors import AlibiError
from bot.settings import Settings

_STATIC = Path(__file__).with_name("static")
_FONTS = Path(str(files("simcord") / "preview" / "static" / "fonts"))
_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; frame-ancestors 'none'",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Cache-Control": "no-cache",
}
_LARGEST_REQUEST = 64 * 1024


async def serve(
    settings: Settings, start: datetime, listener: socket.socket, on_ready: Callable[[], None]
) -> None:
    """Run until Ctrl-C or SIGTERM, on a database that is then thrown away."""
    if this := asyncio.current_task():
        with suppress(NotImplementedError):  # Windows
            asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, this.cancel)
    with tempfile.TemporaryDirectory(prefix="alibi-demo-") as folder:
        throwaway: Json = {"db": Path(folder) / "demo.db", "token": None, "metrics_port": None}
        throwaway["web_url"] = f"http://127.0.0.1:{listener.getsockname()[1]}/board/"
        async with open_demo_world(settings.model_copy(update=throwaway), start) as world:
            runner = web.AppRunner(_Site(world).app, access_log=None, shutdown_timeout=0.1)
            await runner.setup()
            try:
                with world.env.time_context():  # so that the browser board keeps the demo's time
                    await web.SockSite(runner, listener).start()
                on_ready()
                await asyncio.Event().wait()
            finally:
                await runner.cleanup()


@web.middleware
async def _own_page_only(request: web.Request, handler: Handler) -> web.StreamResponse:
    """Any site open in the browser can aim at loopback, directly or by rebinding its name."""
    is_loopback = request.host.partition(":")[0] in ("127.0.0.1", "localhost")
    if not is_loopback or request.headers.get("Origin") not in (None, f"http://{request.host}"):
        raise web.HTTPForbidden(text="The demo answers only its own page.")
    response = await handler(request)
    if not response.prepared:
        for name, value in _HEADERS.items():
            response.headers.setdefault(name, value)
    return response


class _Site:
    def __init__(self, world: DemoWorld) -> None:
        self._world = world
        self.app = web.Application(middlewares=[_own_page_only])
        self.app.add_routes(
            [
                web.get("/", self._page),
                web.get("/socket", self._socket),
                web.get("/attachments/{path:.+}", self._attachment),
                web.static("/static", _STATIC),
                web.static("/fonts", _FONTS),
            ]
        )
        bot = world.env.bot
        assert isinstance(bot, Alibi) and bot.site
        bot.site.add_to(self.app)
        for name in world.people:
            bot.site.under(name).add_to(self.app)

    async def _page(self, request: web.Request) -> web.StreamResponse:
        return web.FileResponse(_STATIC / "index.html")

    async def _attachment(self, request: web.Request) -> web.Response:
        picture = self._world.backend.cdn.get(CDN_BASE + request.path)
        if picture is None:
            raise web.HTTPNotFound
        return web.Response(body=picture, content_type="image/png")

    async def _socket(self, request: web.Request) -> web.StreamResponse:
        page = web.WebSocketResponse(max_msg_size=_LARGEST_REQUEST)
        await page.prepare(request)
        screen = Screen(self._world)
        following: asyncio.Task[None] | None = None
        try:
            async for frame in page:
                answer = await self._answer(screen, frame)
                await page.send_json({"answer": answer, "screen": screen.update()})
                following = following or asyncio.create_task(self._follow(screen, page))
        except ConnectionError:
            pass  # the tab was closed while the bot was answering
        finally:
            if following:
                following.cancel()
        return page

    async def _answer(self, screen: Screen, frame: WSMessage) -> Json:
        try:
            return await perform(screen, frame.json())
        except (AlibiError, BackendError, SetupError) as error:
            return {"error": str(error)}
        except (ValueError, TypeError, KeyError):
            return {"error": "The demo could not read that request."}

    async def _follow(self, screen: Screen, page: web.WebSocketResponse) -> None:
        with suppress(ConnectionError):
            while True:
                changed = self._world.changed
                await page.send_json({"screen": screen.update()})
                await changed.wait()
