"""Bounds the practice boards that are stored for one player."""

from bot.store.database import Transaction

KEPT = 100


async def drop_oldest(tx: Transaction, user_id: int) -> None:
    await tx.run(
        """
        DELETE FROM boards WHERE rowid IN (
            SELECT rowid FROM boards WHERE user_id = ? AND case_key GLOB 'p*'
            ORDER BY rowid DESC LIMIT -1 OFFSET ?
        )
        """,
        *(user_id, KEPT),
    )
