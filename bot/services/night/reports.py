"""Takes what delivery and the gateway learn of a night's channel and thread to the night."""

from contextlib import suppress

from bot.engine.night.commands import Command, LobbyRefused, ThreadLost, ThreadRefused
from bot.engine.night.state import Phase
from bot.runtime.core import Core
from bot.services.night.announcing import Announces
from bot.services.night.games import Games
from bot.store import nights, outbox
from bot.store.database import NotSaved, Reader, Transaction
from bot.store.night_messages import thread_lane


class Reports:
    def __init__(self, core: Core, games: Games, announcer: Announces) -> None:
        self._db = core.db
        self._games = games
        self._announcer = announcer

    async def submit(self, tx: Transaction, night_id: int, report: Command) -> None:
        thread_is_gone = isinstance(report, ThreadRefused | ThreadLost)
        if thread_is_gone:
            await nights.set_thread(tx, night_id, None)
        night = await self._games.try_apply(tx, night_id, report)
        if night is None and thread_is_gone:
            night = await _solved_but_untold(tx, night_id)
        cannot_post = thread_is_gone or isinstance(report, LobbyRefused)
        if cannot_post and night and night.state.is_over:
            await self._announcer.send_ending_by_dm(tx, night)

    async def channel_deleted(self, channel_id: int) -> None:
        """A thread, or a channel with its lobbies and threads."""
        with suppress(NotSaved):  # The night's next post finds out, as it does after downtime.
            async with self._db.transaction() as tx:
                in_thread = await nights.in_thread(tx, channel_id)
                for night_id in (*in_thread, *await nights.running_in_channel(tx, channel_id)):
                    await self.submit(tx, night_id, ThreadLost())


async def _solved_but_untold(db: Reader, night_id: int) -> nights.Night | None:
    """The status follows the ending, so the lane is empty only once all of that is posted."""
    night = await nights.load(db, night_id)
    is_solved = night and night.game and night.game.phase is Phase.SOLVED
    return night if is_solved and not await outbox.is_empty(db, thread_lane(night_id)) else None
