"""The Solutions of the cases that someone has used up."""

from bot.engine.night.refusals import Reason, Refused, require
from bot.engine.night.views.table import Passage
from bot.engine.typed.night_names import find_title
from bot.runtime.core import Core
from bot.services.night.casebook.cases import OfferedCases
from bot.store import nights, solutions
from bot.store.database import Reader
from bot.store.solutions import Solution


class Solutions:
    def __init__(self, core: Core, cases: OfferedCases) -> None:
        self._db = core.db
        self._cases = cases

    async def titles(self, reader: int) -> dict[str, str]:
        return {case: kept.title for case, kept in (await self._open_to(reader)).items()}

    async def read(self, reader: int, typed: str) -> tuple[Passage, ...]:
        seen = await self._open_to(reader)
        case = find_title({case: kept.title for case, kept in seen.items()}, typed)
        if case is None:
            raise Refused(Reason.NOT_SEEN)
        async with self._db.reading() as db:
            require(case not in await cases_in_play(db, reader), Reason.STILL_IN_PLAY)
        return tuple(Passage(card.title, card.text) for card in seen[case].cards)

    async def _open_to(self, reader: int) -> dict[str, Solution]:
        """Database 2 kept no Solutions, so the cases on offer make up for those."""
        offered = (await self._cases.current()).cases
        async with self._db.reading() as db:
            seen, kept = await nights.seen_by(db, reader), await solutions.seen_by(db, reader)
        return {case: Solution.of(offered[case]) for case in seen if case in offered} | kept


async def cases_in_play(db: Reader, reader: int) -> set[str]:
    """Someone who has left a table could still tell it."""
    known = [await nights.load(db, each) for each in await nights.involving(db, reader)]
    games = (night.game for night in known if night)
    return {game.case.id for game in games if game and not game.is_over}
