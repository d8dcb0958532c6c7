"""Who is in charge of a night, and so has the host's controls."""

from datetime import datetime

from bot.engine.night.commands import HostCommand, Resume
from bot.engine.night.refusals import Reason, require
from bot.engine.night.state import Game, Lobby, NightState
from bot.engine.night.timing.clock import has_run_out


def is_in_charge(state: NightState, person: int, now: datetime, *, moderator: bool) -> bool:
    """None of them need be at the table."""
    stands_in = isinstance(state, Lobby) and stands_in_for_host(state, person, now)
    return moderator or person in (state.host, state.organiser) or stands_in


def stands_in_for_host(lobby: Lobby, person: int, now: datetime) -> bool:
    """Every player of a planned lobby does, once its host has kept them waiting."""
    is_guest = person in lobby.players and person != lobby.host
    return is_guest and not lobby.is_over and has_run_out(lobby.host_clock, now)


def require_in_charge(state: NightState, order: HostCommand, now: datetime) -> None:
    table_away = isinstance(state, Game) and state.table_away
    is_back = table_away and isinstance(order, Resume) and order.by in state.players
    in_charge = is_in_charge(state, order.by, now, moderator=order.moderator)
    require(in_charge or is_back, Reason.NOT_HOST)
