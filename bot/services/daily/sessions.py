"""Signing in to the browser board: a link that works once, traded for a lasting session."""

import hashlib
import secrets
from dataclasses import dataclass
from datetime import datetime, timedelta

from itsdangerous import BadData, Signer

from bot.engine.daily.keys import CaseKey, parse_key
from bot.engine.daily.player import Player
from bot.runtime.core import Core
from bot.services.daily.open_pages import OpenPages
from bot.services.daily.refusals import SignedOut
from bot.services.limits import Limit, spend
from bot.store import browsers, cases, limit_uses, markers, players
from bot.store.database import Reader, Transaction, moment

LINK_LIFE = timedelta(minutes=55)
SESSION_LIFE = timedelta(days=180)
"""From when it was last used."""
MOST_SESSIONS = 20
_DAY = timedelta(days=1)


class BadLink(Exception):
    """Forged, used, expired, or made before its player signed out or was erased."""


@dataclass
class OtherPlayer(Exception):
    """The link is good, and the browser is signed in as someone else."""

    held: Player
    linked: Player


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
        made, nonce = self._now().timestamp(), secrets.token_hex(4)
        token = self._signer.sign(f"{user_id}_{key}_{made:.6f}_{nonce}")
        return f"{self._address}#{key}/{token.decode()}"

    async def link_for_another_browser(self, session: Session) -> str:
        # In a transaction, so that it is either refused or older than a sign-out.
        async with self._db.transaction() as tx:
            key = await players.any_key(tx, session.player.id)
            if not (key and await browsers.session(tx, _digest(session.secret))):
                raise SignedOut
            return self.link(session.player.id, key)

    def owner_of(self, token: str) -> int:
        return self._read(token)[0]

    async def sign_in(self, token: str, held: Session | None, *, switch: bool) -> Session:
        """`held` is the browser's session so far. Another player's ends only if `switch`."""
        async with self._db.transaction() as tx:
            user_id = await self._use_link(tx, token)
            if held and held.player.id == user_id:
                return held
            session = await _session(tx, secrets.token_urlsafe(32), user_id)
            if held and not switch:
                raise OtherPlayer(held.player, session.player)  # which leaves the link unused
            if held:
                await browsers.delete_session(tx, _digest(held.secret))
            evicted = await browsers.keep_newest_sessions(tx, user_id, MOST_SESSIONS - 1)
            await browsers.add_session(tx, _digest(session.secret), user_id, self._now())
        if held:
            self._open_pages.session_ended(held.player.id)
        if evicted:
            self._open_pages.session_ended(user_id)
        return session

    async def check(self, secret: str) -> int:
        """Whose session it is. Every request passes here. Raises `SignedOut`."""
        now, digest = self._now(), _digest(secret)
        async with self._db.reading() as db:
            found = await browsers.session(db, digest)
        if not found or now - found[1] > SESSION_LIFE:
            raise SignedOut
        if now - found[1] > _DAY:
            self._db.in_background(lambda tx: browsers.see_session(tx, digest, now))
        return found[0]

    async def find(self, secret: str) -> Session:
        """Raises `SignedOut`."""
        user_id = await self.check(secret)
        async with self._db.reading() as db:
            return await _session(db, secret, user_id)

    async def sign_out(self, session: Session, *, everywhere: bool) -> None:
        """Either way, the links made so far are void."""
        async with self._db.transaction() as tx:
            await browsers.delete_session(tx, _digest(session.secret))
            if everywhere:
                await browsers.keep_newest_sessions(tx, session.player.id, 0)
            await browsers.note_sign_out(tx, session.player.id, self._now())
        self._open_pages.session_ended(session.player.id)

    async def _use_link(self, tx: Transaction, token: str) -> int:
        user_id, key, made, nonce = self._read(token)
        marker = await markers.of(tx, user_id, f"link {nonce}")
        is_used = await limit_uses.lapses(tx, marker)
        # A board younger than its link belongs to someone who was erased and came back.
        board = (await players.board_row(tx, Player(user_id, "", None), key)).board
        is_erased = not board or made < board.opened
        if is_used or is_erased or await browsers.signed_out_since(tx, user_id, made):
            raise BadLink
        await spend(tx, user_id, Limit.SIGN_INS, self._now())
        await limit_uses.add(tx, marker, self._now() + LINK_LIFE)
        return user_id

    def _read(self, token: str) -> tuple[int, CaseKey, datetime, str]:
        try:
            user_id, key, made, nonce = self._signer.unsign(token).decode().split("_")
        except (BadData, ValueError):
            raise BadLink from None
        if self._now() - moment(float(made)) >= LINK_LIFE:
            raise BadLink
        return int(user_id), parse_key(key), moment(float(made)), nonce

    async def _drop_unused(self, now: datetime) -> None:
        async with self._db.transaction() as tx:
            await browsers.drop_before(tx, now - SESSION_LIFE)


async def _session(db: Reader, secret: str, user_id: int) -> Session:
    servers = await browsers.memberships(db, user_id)
    guild_id, name = servers[0] if servers else (None, "")
    player = Player(user_id, name, None, _digest(secret))
    return Session(secret, player, guild_id if len(servers) == 1 else None)


def _digest(secret: str) -> str:
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()
