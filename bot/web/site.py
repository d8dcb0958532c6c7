"""The routes, and what guards every one of them."""

import asyncio
import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from aiohttp import WSCloseCode, web
from aiohttp.typedefs import Handler
from pydantic import ValidationError
from yarl import URL

from bot.errors import AlibiError
from bot.render import refusals
from bot.render import web as render
from bot.services.daily.open_pages import OpenPages
from bot.services.daily.refusals import SignedOut
from bot.services.daily.sessions import BadLink, Session, Sessions
from bot.services.limits import OverLimit
from bot.web import protocol
from bot.web.assets import load_assets
from bot.web.pages import OpenPage, Services
from bot.web.request_limit import RequestLimit, TooFast
from bot.web.server_log import server_log
from bot.web.sign_in import SignIn

log = logging.getLogger(__name__)

MOST_PAGES = 20
"""That one player may have open at once."""
_LARGEST_BODY = 4096
_HEARTBEAT_SECONDS = 45  # Proxies commonly close a socket that is quiet for a minute.


class Site:
    def __init__(
        self, address: str, sessions: Sessions, open_pages: OpenPages, services: Services
    ) -> None:
        self._address = URL(address)
        self._sessions = sessions
        self._open_pages = open_pages
        self._services = services
        self._limit = RequestLimit()
        self._sign_in = SignIn(sessions, self._limit, self._address)
        self._sockets: set[web.WebSocketResponse] = set()
        self._origin = str(self._address.origin())
        self._has_warned = False
        # Older Safari does not count a socket as 'self'.
        sockets = self._origin.replace("http", "ws", 1)
        self._headers = {
            "Content-Security-Policy": (
                "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
                f"manifest-src 'self'; connect-src 'self' {sockets}; base-uri 'none'; "
                "form-action 'none'; frame-ancestors 'none'"
            ),
            "Cross-Origin-Opener-Policy": "same-origin",
            "Cross-Origin-Resource-Policy": "same-origin",
            "Referrer-Policy": "same-origin",
            "X-Content-Type-Options": "nosniff",
        }

    def under(self, folder: str) -> "Site":
        """The same board at a longer address, where a browser keeps another sign-in."""
        address = str(self._address / folder / "")
        return Site(address, self._sessions, self._open_pages, self._services)

    def add_to(self, app: web.Application) -> None:
        """Serve the board from `app`, under the path of its address."""
        base = self._address.path.rstrip("/")
        routes = [
            *(web.get(path, asset.serve) for path, asset in load_assets().items()),
            *self._sign_in.routes,
            web.get("/socket", self._socket),
            web.post("/socket", self._why_no_socket),
        ]
        for route in routes:
            app.router.add_route(route.method, base + route.path, self._guarded(route.handler))
        app.router.add_head(f"{base}/", self._guarded(routes[0].handler))
        if base:
            app.router.add_get(base, self._add_slash)
        app.on_shutdown.append(self._close_sockets)

    @asynccontextmanager
    async def listening(self, host: str, port: int) -> AsyncIterator[None]:
        self.add_to(app := web.Application())
        runner = web.AppRunner(app, access_log=None, logger=server_log, shutdown_timeout=0.5)
        await runner.setup()
        try:
            try:
                await web.TCPSite(runner, host, port).start()
            except OSError as error:
                raise AlibiError(f"Cannot listen on ALIBI_WEB_PORT: {error.strerror}.") from None
            yield
        finally:
            await runner.cleanup()

    def _guarded(self, handler: Handler) -> Handler:
        async def guarded(request: web.Request) -> web.StreamResponse:
            response = await self._answer(request, handler)
            # A browser that is told to use its copy still has the headers that came with it.
            if not response.prepared and response.status != web.HTTPNotModified.status_code:
                response.headers.update(self._headers)
                response.headers.setdefault("Cache-Control", "no-store")
            return response

        return guarded

    async def _answer(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        # Browsers name the origin of every socket and of every request that can change something.
        changes = request.method not in ("GET", "HEAD") or "Upgrade" in request.headers
        if request.headers.get("Origin", None if changes else self._origin) != self._origin:
            self._warn_of_origin(request.headers.get("Origin"))
            return _refusal(403, render.other_origin(str(self._address)))
        try:
            return await handler(request.clone(client_max_size=_LARGEST_BODY))
        except ValidationError as error:
            return _refusal(400, render.unreadable(protocol.fault(error)))
        except (web.RequestPayloadError, ConnectionError):
            return _refusal(400, render.unreadable("its body is broken"))
        except web.HTTPRequestEntityTooLarge:
            return _refusal(413, render.unreadable(f"it is over {_LARGEST_BODY} bytes"))
        except BadLink:
            return _refusal(401, render.BAD_LINK)
        except SignedOut:
            return _refusal(401, render.SIGNED_OUT)
        except TooFast:
            return _refusal(429, render.TOO_FAST)
        except OverLimit as error:
            return web.json_response(render.refusal(error, self._services.now()), status=429)
        except AlibiError as error:
            return _refusal(503, refusals.sentence(error) or refusals.APOLOGY)

    def _warn_of_origin(self, origin: str | None) -> None:
        """Only once, as anyone can send such a request."""
        if origin and not self._has_warned:
            self._has_warned = True
            log.warning(
                "The browser board refused a page at %.100r, as ALIBI_WEB_URL is %s. "
                "If players open it at the first, change the setting to match.",
                origin,
                self._address,
            )

    def _socket_refusal(self, request: web.Request, session: Session) -> web.Response | None:
        user_id = session.player.id
        if request.query.get("player") != str(user_id):
            return _refusal(403, render.OTHER_PLAYER)
        if len(self._open_pages.of(user_id)) >= MOST_PAGES:
            return _refusal(429, render.TOO_MANY_PAGES)
        return None

    async def _why_no_socket(self, request: web.Request) -> web.StreamResponse:
        """A page cannot read the refusal of its socket. A POST names its origin as that did."""
        refusal = self._socket_refusal(request, await self._sign_in.session_of(request))
        return web.json_response({}) if refusal is None else refusal

    async def _socket(self, request: web.Request) -> web.StreamResponse:
        session = await self._sign_in.session_of(request)
        if (refusal := self._socket_refusal(request, session)) is not None:
            return refusal
        # Compression would cost each open page more memory than all the rest of it.
        socket = web.WebSocketResponse(
            compress=False, heartbeat=_HEARTBEAT_SECONDS, max_msg_size=protocol.LARGEST_REQUEST
        )
        if not socket.can_prepare(request):
            return _refusal(400, render.unreadable("this address is for a WebSocket"))
        page = OpenPage(socket, session, self._sessions, self._services, self._limit)
        await socket.prepare(request)
        self._sockets.add(socket)
        try:
            with self._open_pages.opened(session.player.id, page):
                await page.run()
        finally:
            self._sockets.discard(socket)
        return socket

    async def _add_slash(self, _: web.Request) -> web.StreamResponse:
        raise web.HTTPPermanentRedirect(self._address.raw_path)

    async def _close_sockets(self, _: web.Application) -> None:
        """A page that has lost its signal never answers, and must not hold up a stop."""
        closing = [asyncio.create_task(s.close(code=WSCloseCode.GOING_AWAY)) for s in self._sockets]
        if closing:
            await asyncio.wait(closing, timeout=0.5)


def _refusal(status: int, why: str) -> web.Response:
    return web.json_response({"refused": why}, status=status)
