"""Signing in to the browser board: a link that lasts an hour, traded for a lasting session."""

import hashlib
import secrets
from dataclasses import dataclass
from datetime import datetime, timedelta

from itsdangerous import BadData, Signer

from bot.engine.daily.keys import CaseKey, parse_key
from bot.engine.daily.player import Player
from bot.runtime.core import Core
from bot.services.daily.open_pages import OpenPages
from bot.store import browsers, cases, players
from bot.store.database import Reader, moment

LINK_LIFE = timedelta(minutes=55)
SESSION_LIFE = timedelta(days=180)
"""From when it was last used."""
MOST_SESSIONS = 20
_DAY = timedelta(days=1)


class BadLink(Exception):
    """Forged, expired, or made before its player signed out or was erased."""


class SignedOut(Exception): ...


@dataclass(frozen=True, slots=True)
class Session:
    secret: str
    """What the browser holds."""
    player: Player
    """In no server, as a move in the browser joins none."""
    home: int | None
    """Their server, if they play in just one: where the victory card ranks them."""


class Sessions:
    def __init__(self, core: Core, open_pages: OpenPages, address: str, key: str) -> None:
        self._db, self._now = core.db, core.now
        self._open_pages = open_pages
        self._address = address
        self._signer = Signer(key, salt="link", digest_method=hashlib.sha256)
        core.schedule.add("drop unused sessions", self._drop_unused)

    @classmethod
    async def open(cls, core: Core, open_pages: OpenPages, address: str) -> "Sessions":
        async with core.db.transaction() as tx:
            return cls(core, open_pages, address, await cases.installation_secret(tx, "links"))

    def link(self, user_id: int, key: CaseKey) -> str:
        """The token is in the fragment, which reaches no log, referrer or link preview."""
        token = self._signer.sign(f"{user_id}_{key}_{self._now().timestamp():.6f}")
        return f"{self._address}#{key}/{token.decode()}"

    def owner_of(self, token: str) -> int:
        return self._read(token)[0]

    async def sign_in(self, token: str, held: Session | None) -> Session:
        """`held` is the browser's session so far, which goes on if it is this player's."""
        user_id, key, made = self._read(token)
        async with self._db.transaction() as tx:
            session = await _session(tx, secrets.token_urlsafe(32), user_id)
            # A board younger than its link belongs to someone who was erased and came back.
            board = (await players.board_row(tx, session.player, key)).board
            is_void = await browsers.signed_out_since(tx, user_id, made)
            if is_void or not board or made < board.opened:
                raise BadLink
            if held and held.player.id == user_id:
                return held
            if held:
                await browsers.delete_session(tx, _digest(held.secret))
            await browsers.keep_newest_sessions(tx, user_id, MOST_SESSIONS - 1)
            await browsers.add_session(tx, _digest(session.secret), user_id, self._now())
        if held:
            self._open_pages.session_ended(held.player.id)
        return session

    async def find(self, secret: str) -> Session | None:
        now, digest = self._now(), _digest(secret)
        async with self._db.reading() as db:
            found = await browsers.session(db, digest)
            if not found or now - found[1] > SESSION_LIFE:
                return None
            session = await _session(db, secret, found[0])
        if now - found[1] > _DAY:
            self._db.in_background(lambda tx: browsers.see_session(tx, digest, now))
        return session

    async def sign_out(self, session: Session) -> None:
        async with self._db.transaction() as tx:
            await browsers.delete_session(tx, _digest(session.secret))
            await browsers.note_sign_out(tx, session.player.id, self._now())
        self._open_pages.session_ended(session.player.id)

    def _read(self, token: str) -> tuple[int, CaseKey, datetime]:
        try:
            user_id, key, made = self._signer.unsign(token).decode().split("_")
        except BadData:
            raise BadLink from None
        if self._now() - moment(float(made)) > LINK_LIFE:
            raise BadLink
        return int(user_id), parse_key(key), moment(float(made))

    async def _drop_unused(self, now: datetime) -> None:
        async with self._db.transaction() as tx:
            await browsers.drop_before(tx, now - SESSION_LIFE)


async def require_live(db: Reader, session: Session) -> None:
    if not await browsers.session(db, _digest(session.secret)):
        raise SignedOut


async def _session(db: Reader, secret: str, user_id: int) -> Session:
    servers = await browsers.memberships(db, user_id)
    guild_id, name = servers[0] if servers else (None, "")
    return Session(secret, Player(user_id, name, None), guild_id if len(servers) == 1 else None)


def _digest(secret: str) -> str:
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()
