"""Who a request is from. No other part of the site knows about links or cookies."""

from aiohttp import web
from yarl import URL

from bot.render import web as render
from bot.services.daily.refusals import SignedOut
from bot.services.daily.sessions import SESSION_LIFE, OtherPlayer, Session, Sessions
from bot.web import protocol
from bot.web.request_limit import RequestLimit

_COOKIE = "alibi_session"


class SignIn:
    def __init__(self, sessions: Sessions, limit: RequestLimit, address: URL) -> None:
        self._sessions = sessions
        self._limit = limit
        self._address = address

    @property
    def routes(self) -> list[web.RouteDef]:
        return [
            web.post("/session", self._begin),
            web.get("/session", self._renew),
            web.delete("/session", self._end),
            web.delete("/sessions", self._end_all),
            web.post("/link", self._link),
        ]

    async def session_of(self, request: web.Request) -> Session:
        """Raises `SignedOut`."""
        session = await self._sessions.find(request.cookies.get(_COOKIE, ""))
        self._limit.spend(session.player.id)
        return session

    async def _held_by(self, request: web.Request) -> Session | None:
        try:
            return await self._sessions.find(request.cookies.get(_COOKIE, ""))
        except SignedOut:
            return None

    async def _begin(self, request: web.Request) -> web.Response:
        asked = protocol.SignIn.model_validate_json(await request.read())
        self._limit.spend(self._sessions.owner_of(asked.token), 10)
        held = await self._held_by(request)
        try:
            session = await self._sessions.sign_in(asked.token, held, switch=asked.switch)
        except OtherPlayer as clash:
            return web.json_response(render.switch(clash.held, clash.linked), status=409)
        return self._welcome(session, fresh=held is None)

    async def _renew(self, request: web.Request) -> web.Response:
        return self._welcome(await self.session_of(request), fresh=False)

    async def _link(self, request: web.Request) -> web.Response:
        link = await self._sessions.link_for_another_browser(await self.session_of(request))
        return web.json_response({"link": link})

    async def _end(self, request: web.Request) -> web.Response:
        if session := await self._held_by(request):
            await self._sessions.sign_out(session, everywhere=False)
        return self._goodbye()

    async def _end_all(self, request: web.Request) -> web.Response:
        """Not rate-limited, or whoever shares the account could keep its owner from this."""
        if not (session := await self._held_by(request)):
            raise SignedOut
        await self._sessions.sign_out(session, everywhere=True)
        return self._goodbye()

    def _goodbye(self) -> web.Response:
        response = web.json_response({})
        response.del_cookie(_COOKIE, path=self._address.raw_path)
        return response

    def _welcome(self, session: Session, *, fresh: bool) -> web.Response:
        """`fresh` tells the page that whatever the device kept is from a session that has ended."""
        player = session.player
        response = web.json_response({"id": str(player.id), "name": player.name, "fresh": fresh})
        response.set_cookie(
            _COOKIE,
            session.secret,
            max_age=int(SESSION_LIFE.total_seconds()),
            path=self._address.raw_path,
            secure=self._address.scheme == "https",
            httponly=True,
            samesite="Strict",
        )
        return response
