"""What a night's own server allows someone, wherever they press or type from."""

from collections.abc import Awaitable, Callable
from contextlib import suppress
from datetime import datetime
from enum import Enum, auto
from typing import NamedTuple, TypeAlias

from bot.engine.names import Named
from bot.engine.night.commands import Rename
from bot.engine.night.refusals import Reason, require
from bot.runtime.core import Core
from bot.services.membership import NoName
from bot.services.night.games import Games
from bot.services.night.refusals import TimedOut
from bot.store import nights
from bot.store.database import NotSaved
from bot.store.nights import Night


class Speech(Enum):
    """What a move would have the bot post for someone."""

    NOTHING = auto()
    SET_WORDS = auto()
    """The case's words, or the bot's."""
    OWN_WORDS = auto()


class Venue(NamedTuple):
    guild_id: int
    channel_id: int
    thread_id: int | None


class Standing(NamedTuple):
    """What a server says of a member, in a night's channel."""

    named: Named
    timed_out_until: datetime | None
    may_talk: bool
    moderator: bool


LookUp: TypeAlias = Callable[[Venue], Awaitable[Standing | NoName]]


class Access:
    def __init__(self, core: Core, games: Games) -> None:
        self._db, self._now = core.db, core.now
        self._games = games

    async def check(
        self, night_id: int, guild_id: int | None, speech: Speech, look_up: LookUp
    ) -> Standing | None:
        """For a request from that server, or with None from a DM. Gives what was looked up."""
        async with self._db.reading() as db:
            night = await nights.load(db, night_id)
        if night is None:
            return None
        # Another server's button with this number was made for some other night.
        require(guild_id in (None, night.guild_id), Reason.NIGHT_OVER)
        is_running = not night.state.is_over
        speaks = is_running and speech is not Speech.NOTHING
        if guild_id is None and not speaks:  # From a DM, looking up costs a request.
            return None
        standing = await look_up(Venue(night.guild_id, night.channel_id, night.thread_id))
        if speaks:
            self._require_may_speak(standing, speech)
        if isinstance(standing, NoName):
            return None
        if is_running:
            await self._update_name(night, standing.named)
        return standing

    def _require_may_speak(self, standing: Standing | NoName, speech: Speech) -> None:
        require(standing is not NoName.LEFT, Reason.NOT_A_MEMBER)
        if isinstance(standing, NoName):  # An outage must not cost a move whose words are safe.
            require(speech is Speech.SET_WORDS, Reason.COULD_NOT_CHECK)
        elif standing.timed_out_until and standing.timed_out_until > self._now():
            raise TimedOut(standing.timed_out_until)
        else:
            require(standing.may_talk or speech is Speech.SET_WORDS, Reason.MAY_NOT_TALK)

    async def _update_name(self, night: Night, named: Named) -> None:
        known = night.state.person(named.id)
        if known and (known.id, known.name, known.username) != named:
            with suppress(NotSaved):  # Their next press tries again.
                async with self._db.transaction() as tx:
                    await self._games.try_apply(tx, night.id, Rename(*named))
