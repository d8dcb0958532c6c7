"""How a service has the daily's posts brought up to date."""

from typing import Protocol

from bot.store.database import Transaction


class PostEdits(Protocol):
    async def player_changed(self, tx: Transaction, user_id: int, since: int = 0) -> None:
        """For the posts that could name them, from case `since` on.

        It goes by their servers and results, so call it while those are stored.
        """
