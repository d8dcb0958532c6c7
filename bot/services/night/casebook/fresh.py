"""Fresh cases: dealt off the event loop, a few an hour to each person."""

import asyncio
from functools import partial

from bot.content.troupe import load_troupe
from bot.engine.casebook.case import Case
from bot.engine.casebook.fresh.codes import CODES
from bot.engine.casebook.fresh.dealer import deal
from bot.engine.night.refusals import Reason, require
from bot.runtime.case_queue import CaseQueue
from bot.runtime.case_worker import CaseWorker
from bot.runtime.core import Core
from bot.services.limits import Limit, spend

_CASES_IN_MEMORY = 16


class FreshCases:
    def __init__(self, core: Core, seed: str, worker: CaseWorker, queue: CaseQueue) -> None:
        self._db, self._now = core.db, core.now
        self._seed = seed
        self._worker, self._queue = worker, queue
        self._recent: dict[int, Case] = {}

    async def case(self, code: int, asker: int) -> Case:
        require(code in CODES, Reason.NO_SUCH_CODE)
        if case := self._recent.get(code):
            return case
        async with self._db.transaction() as tx:
            await spend(tx, asker, Limit.FRESH_CASES, self._now())
        async with self._queue.turn(asker):
            if code not in self._recent:
                troupe = await asyncio.to_thread(load_troupe)
                self._recent[code] = await self._worker(partial(deal, self._seed, code, troupe))
                if len(self._recent) > _CASES_IN_MEMORY:
                    del self._recent[next(iter(self._recent))]
            return self._recent[code]
