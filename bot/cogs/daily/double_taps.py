"""A tap redraws the board, so the second of a double tap may land on another button."""

from collections import OrderedDict
from datetime import timedelta
from typing import Any

from discord import Interaction

from bot.cogs.router import Ignored
from bot.render.action import Action
from bot.render.daily import actions

_DOUBLE_TAP = timedelta(milliseconds=500)
_COSTLY = (actions.COMMIT, actions.COMMIT_ALL, actions.FIRST_HINT)
# After these, Commit or Hint can stand where the button was.
_MOVE_THE_BUTTONS = (actions.COMMIT, actions.COMMIT_ALL, actions.TAB, actions.OPEN, actions.WIPE)


class DoubleTaps:
    def __init__(self) -> None:
        self._recent: OrderedDict[int, Interaction] = OrderedDict()
        """By player, the oldest first."""

    async def before_press(
        self, press: Interaction, action: Action[*tuple[Any, ...]], _: tuple[Any, ...]
    ) -> None:
        """Raises `Ignored`. The same button twice is let through, as that acts once anyway."""
        oldest = press.created_at - _DOUBLE_TAP
        while self._recent and next(iter(self._recent.values())).created_at < oldest:
            self._recent.popitem(last=False)
        last = self._recent.get(press.user.id)
        if last and action in _COSTLY and last.message == press.message and last.data != press.data:
            raise Ignored
        self._recent.pop(press.user.id, None)
        if action in _MOVE_THE_BUTTONS:
            self._recent[press.user.id] = press
