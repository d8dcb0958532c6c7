"""What game night's services ask of delivery. Each call only adds jobs to the transaction."""

from collections.abc import Sequence
from typing import Protocol

from bot.engine.night.events import Event
from bot.store.database import Transaction
from bot.store.nights import Night


class Announces(Protocol):
    async def announce(
        self, tx: Transaction, before: Night, after: Night, events: Sequence[Event]
    ) -> None:
        """Takes the night before and after a move."""

    async def lobby_opened(self, tx: Transaction, night: Night) -> None: ...

    async def show_lobby(self, tx: Transaction, night: Night) -> None: ...

    async def show_status(self, tx: Transaction, night: Night) -> None: ...

    async def read_ballots(self, tx: Transaction, night: Night) -> None: ...

    async def send_ending_by_dm(self, tx: Transaction, night: Night) -> None: ...
