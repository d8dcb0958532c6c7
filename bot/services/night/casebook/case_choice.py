"""Which case someone means: a written one, a fresh one by its code, or the next for them."""

from collections.abc import Collection

from bot.engine.casebook.case import Case
from bot.engine.casebook.fresh import codes
from bot.engine.night.refusals import Reason, Refused
from bot.engine.typed.night_names import find_case
from bot.runtime.core import Core
from bot.services.night.casebook.cases import OfferedCases
from bot.services.night.casebook.fresh import FreshCases
from bot.services.night.refusals import NoSuchNightCase, UnplayableDraft
from bot.services.night.views import Caller
from bot.store import night_results, nights


class CaseChooser:
    def __init__(self, core: Core, written: OfferedCases, fresh: FreshCases) -> None:
        self._db = core.db
        self._written = written
        self._fresh = fresh

    async def typed(self, caller: Caller, typed: str, seen: Collection[str]) -> Case:
        """With nothing typed, a written case that is not in `seen`, or else a fresh one."""
        cases = list((await self._written.current()).cases.values())
        for each in cases:  # An admin's case may be called "1984".
            if typed.strip().casefold() in (each.id, each.title.casefold()):
                return each
        if (code := codes.read_code(typed)) is not None:
            return await self._by_code(caller, code)
        if codes.asks_for_any(typed):
            return await self.next_fresh(caller, seen)
        if case := find_case(cases, typed, seen):
            return case
        if not typed.strip():
            return await self.next_fresh(caller, seen)
        if faults := self._written.why_unplayable(typed):
            raise UnplayableDraft(faults)
        raise NoSuchNightCase(typed, [each.title for each in cases])

    async def picked(self, caller: Caller, value: str, seen: Collection[str], now: str) -> Case:
        """From the menu of a lobby whose case is `now`."""
        if case := (await self._written.current()).cases.get(value):
            return case
        if value == codes.FRESH:
            return await self.next_fresh(caller, seen, after=codes.code_of(now) or 0)
        if (code := codes.code_of(value)) is None:
            raise Refused(Reason.CASE_WITHDRAWN)
        return await self._by_code(caller, code)

    async def next_fresh(self, caller: Caller, seen: Collection[str], after: int = 0) -> Case:
        """One that is not in `seen`, and that no other table in the server has had."""
        async with self._db.reading() as db:
            taken = await nights.cases_in_use(db, caller.guild_id)
            taken |= await night_results.cases_played(db, caller.guild_id)
        return await self._by_code(caller, codes.next_code(seen, taken, after))

    async def _by_code(self, caller: Caller, code: int) -> Case:
        """A folder that has the id wins, or one id would stand for two cases."""
        written = (await self._written.current()).cases.get(codes.id_of(code))
        return written or await self._fresh.case(code, caller.id)
