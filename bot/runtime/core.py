"""What every service is built on."""

from dataclasses import dataclass

from bot.runtime.clock import Now
from bot.runtime.schedule import Schedule
from bot.store.database import Database


@dataclass(frozen=True, slots=True)
class Core:
    db: Database
    now: Now
    schedule: Schedule
