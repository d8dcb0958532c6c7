"""Who is in charge of a night, and so has the host's controls."""

from datetime import datetime

from bot.engine.night.state import Entry, Game, Phase
from bot.engine.night.timing.paces import WAIT_FOR_THE_HOST


def is_in_charge(game: Game, person: int, now: datetime, *, moderator: bool) -> bool:
    """None of them need be at the table. An organiser who was removed is an outsider like any."""
    known = game.person(person)
    organises = person == game.organiser and not (known and known.entry is Entry.BARRED)
    return moderator or person == game.host or organises or stands_in_for_host(game, person, now)


def stands_in_for_host(game: Game, person: int, now: datetime) -> bool:
    """Every player of a planned lobby does, once its host has kept them waiting."""
    plan = game.plan
    if game.phase is not Phase.LOBBY or not (plan and plan.called):
        return False
    waiting_since = plan.host_pressed_at or plan.called_at or plan.at
    is_guest = person in game.players and person != game.host
    return is_guest and now >= waiting_since + WAIT_FOR_THE_HOST
