"""The one way in which a match is saved, so that its pages, message and deadline all follow."""

from collections.abc import Callable
from datetime import datetime
from functools import partial
from typing import Protocol

from bot.engine.match import rules
from bot.engine.match.refusals import MatchRefusal, Reason
from bot.engine.match.state import Match
from bot.runtime.core import Core
from bot.services.daily.open_pages import OpenPages
from bot.store import cases, matches
from bot.store.database import Reader, Transaction

_DUE_AT_ONCE = 20


class Messenger(Protocol):
    async def queue(self, tx: Transaction, match_id: int, *, is_new: bool) -> None:
        """Have its public message show it as it then stands."""


class MatchSaver:
    def __init__(self, core: Core, open_pages: OpenPages, messenger: Messenger) -> None:
        self._db, self._now = core.db, core.now
        self._open_pages = open_pages
        self._messenger = messenger
        self.when_phase_changes: list[Callable[[int], None]] = []
        """Each is given the match's id, once the change is on the disk."""
        self._deadlines = core.schedule.add("start and close matches", self._meet_deadlines)

    async def save(self, tx: Transaction, before: Match | None, match: Match) -> None:
        """It counts as touched even if nothing has changed."""
        await matches.set_due(tx, match.id, due := rules.due(match, self._now()))
        if match == before:
            return
        await matches.save(tx, match)
        was, now = _players(before), _players(match)
        if was != now:
            await matches.change_players(tx, match.id, now - was, was - now)
        tx.after_commit.append(partial(self._open_pages.match_changed, was | now, match))
        await self._messenger.queue(tx, match.id, is_new=before is None)
        if before is None or before.phase is not match.phase:
            if match.is_over:
                await cases.mark_dealt(tx, match.code)
            tx.after_commit.append(partial(self._deadlines.ring_by, due))
            tx.after_commit += [partial(tell, match.id) for tell in self.when_phase_changes]

    async def _meet_deadlines(self, now: datetime) -> datetime | None:
        async with self._db.transaction() as tx:
            for match_id in await matches.due_by(tx, now, _DUE_AT_ONCE):
                match = await matches.load(tx, match_id)
                if match and not match.is_over:
                    await self.save(tx, match, rules.time_up(match, self._now()))
                else:
                    await matches.delete(tx, match_id)
            return await matches.next_due(tx)


async def load_match(db: Reader, match_id: int) -> Match:
    if match := await matches.load(db, match_id):
        return match
    raise MatchRefusal(Reason.NO_SUCH_MATCH)


def _players(match: Match | None) -> set[int]:
    return {seat.user_id for seat in match.seats if seat.user_id} if match else set()
