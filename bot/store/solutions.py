"""A copy of the Solution of each case that someone has seen, which outlasts night and case."""

from pydantic import BaseModel

from bot.engine.casebook.case import Card, Case
from bot.store import set_aside
from bot.store.database import Reader, Transaction


class Solution(BaseModel, frozen=True):
    title: str
    cards: tuple[Card, ...]

    @classmethod
    def of(cls, case: Case) -> "Solution":
        return cls(title=case.title, cards=case.solution)


async def save(tx: Transaction, case: Case) -> None:
    body = Solution.of(case).model_dump_json()
    await tx.run("INSERT OR REPLACE INTO solutions VALUES (?, ?)", case.id, body)


async def seen_by(db: Reader, user_id: int) -> dict[str, Solution]:
    query = "SELECT case_id, body FROM seen_cases JOIN solutions USING (case_id) WHERE user_id = ?"
    parse = Solution.model_validate_json
    return {
        case: solution
        for case, body in await db.all(query, user_id)
        if (solution := await set_aside.read(db, parse, body, "solutions", case_id=case))
    }
