"""What every service is built on."""

from dataclasses import dataclass
from typing import Protocol

import discord

from bot.services.courier import Courier
from bot.services.schedule import Schedule
from bot.services.workshop import Workshop
from bot.settings import Settings
from bot.store.database import Database


@dataclass(frozen=True, slots=True)
class Core:
    client: discord.Client
    settings: Settings
    db: Database
    courier: Courier
    schedule: Schedule
    workshop: Workshop


class Eraser(Protocol):
    """A service that stores something about people or servers. Erasing twice is harmless."""

    async def forget(self, user_id: int) -> None: ...

    async def forget_guild(self, guild_id: int) -> None: ...
