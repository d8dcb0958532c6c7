"""What every service is built on."""

from dataclasses import dataclass

from bot.runtime.schedule import Clock, Schedule
from bot.store.database import Database


@dataclass(frozen=True, slots=True)
class Core:
    db: Database
    now: Clock
    schedule: Schedule
