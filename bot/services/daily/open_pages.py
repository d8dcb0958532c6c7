"""Tells a player's open pages what happens to their boards, wherever it happens."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import Protocol

from bot.engine.daily.board import Board
from bot.engine.daily.keys import CaseKey
from bot.engine.match.state import Match


class PageListener(Protocol):
    def board_changed(self, key: CaseKey, board: Board) -> None:
        """Called once the change is on the disk, in the order of the changes."""

    def match_changed(self, match: Match) -> None:
        """Likewise, of any match that the player is in or has just left."""

    def session_ended(self) -> None:
        """One of the player's sessions has ended, or all of them."""


class OpenPages:
    def __init__(self) -> None:
        self._by_player: dict[int, list[PageListener]] = {}

    def of(self, user_id: int) -> tuple[PageListener, ...]:
        """The oldest first."""
        return tuple(self._by_player.get(user_id, ()))

    @contextmanager
    def opened(self, user_id: int, listener: PageListener) -> Iterator[None]:
        self._by_player.setdefault(user_id, []).append(listener)
        try:
            yield
        finally:
            self._by_player[user_id].remove(listener)
            if not self._by_player[user_id]:
                del self._by_player[user_id]

    def board_changed(self, user_id: int, key: CaseKey, board: Board) -> None:
        for listener in self.of(user_id):
            listener.board_changed(key, board)

    def match_changed(self, user_ids: Iterable[int], match: Match) -> None:
        for user_id in user_ids:
            for listener in self.of(user_id):
                listener.match_changed(match)

    def session_ended(self, user_id: int) -> None:
        for listener in self.of(user_id):
            listener.session_ended()
