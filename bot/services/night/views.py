"""What a front end may know of a night, and of whoever is asking."""

from dataclasses import dataclass
from datetime import datetime
from typing import NamedTuple

from bot.engine.night.authority import is_in_charge
from bot.engine.night.state import NightState
from bot.engine.night.views.table import TableView, table_view
from bot.store.nights import Night


@dataclass(frozen=True, slots=True)
class NightView:
    night: int
    server: str
    channel: int
    thread: int | None
    table: TableView


class Caller(NamedTuple):
    id: int
    name: str
    moderator: bool
    guild_id: int | None
    channel_id: int
    username: str = ""

    @property
    def authority(self) -> tuple[int, bool]:
        """What every `HostCommand` begins with."""
        return self.id, self.moderator

    def is_in_charge(self, state: NightState, now: datetime) -> bool:
        return is_in_charge(state, self.id, now, moderator=self.moderator)


class CaseOnOffer(NamedTuple):
    id: str
    title: str
    blurb: str
    seen: bool
    minutes: int | None
    difficulty: str | None


class SeatingChoice(NamedTuple):
    """What the host is asked before it begins."""

    view: NightView
    players: int
    table_counts: tuple[int, ...]
    busy: tuple[int, ...]
    """Those who joined, and are now seated elsewhere."""
    gone: tuple[int, ...]
    """Those who joined, and can no longer see the channel."""
    is_early: bool
    takes_over: bool
    """Whether it is a guest who asks, and would become the host."""

    @property
    def needs_asking(self) -> bool:
        is_unusual = self.is_early or self.takes_over or bool(self.busy or self.gone)
        return self.table_counts != (1,) or is_unusual


def view_of(night: Night) -> NightView:
    table = table_view(night.state)
    return NightView(night.id, night.guild_name, night.channel_id, night.thread_id, table)
