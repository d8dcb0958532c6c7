"""The demo's server: its people, its channels and a clock that keeps real time."""

import asyncio
import time
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from datetime import datetime

import discord
from simcord import ChannelHandle, InteractionResult, MemberActor, UserHandle
from simcord.backend.access import channel_accessible

from bot.app import create_bot
from bot.demo.simulator import Simulator
from bot.errors import AlibiError
from bot.settings import Settings

PEOPLE = ("Ada", "Ben", "Cleo", "Dev", "Esme", "Finn", "Gus", "Hana")

_DAILY_TOPIC = "A new case every midnight. Press Play, or type / to see the commands."
_NIGHT_TOPIC = (
    "Type /night start to open a lobby. Begin alone for an Inquest, "
    "or switch between the people here to fill a table."
)
_TICK = 0.03
_FIRST_POST_WITHIN = 120.0
_ANSWER_WITHIN = 3.0


class DemoWorld:
    def __init__(self, env: Simulator) -> None:
        self.env = env
        self.backend = env.backend
        self.guild = env.create_guild("The Drawing Room")
        self.daily = self.guild.create_text_channel("daily-case", topic=_DAILY_TOPIC)
        self.guild.create_text_channel("game-night", topic=_NIGHT_TOPIC)
        self.guild.create_role("Sleuths", mentionable=True)
        admin = self.guild.create_role("Admin", permissions=discord.Permissions(manage_guild=True))
        self.people = {
            name: self.guild.add_member(env.create_user(name), roles=[] if number else [admin])
            for number, name in enumerate(PEOPLE)
        }
        self.dismissed: set[int] = set()
        self.read_up_to: dict[int, int] = {}
        """By place alone: whoever they play as, one human is reading."""
        self.changed = asyncio.Event()

    def places(self, person: MemberActor) -> list[ChannelHandle]:
        """Each channel followed by its threads, then the person's DMs."""
        everywhere = [
            place
            for channel in self.guild.channels.values()
            for place in (channel, *channel.threads)
        ]
        visible = [p for p in everywhere if channel_accessible(self.backend, p.id, person.id)]
        return [*visible, person.user.dm_channel]

    def announce_change(self) -> None:
        self.changed.set()
        self.changed = asyncio.Event()

    async def answer_to(self, result: InteractionResult) -> InteractionResult:
        if not await _within(_ANSWER_WITHIN, lambda: result.acknowledged):
            raise AlibiError("The bot did not answer in time.")
        return result

    def skip(self, seconds: float) -> None:
        self.env.leap(seconds)
        self.announce_change()

    async def keep_time(self) -> None:
        last = time.time()
        while True:
            await asyncio.sleep(_TICK)
            now = time.time()
            self.env.leap(max(0, now - last))
            last = now
            if self.backend.transcript:
                self.backend.transcript.clear()
                self.backend.http_requests.clear()
                self.announce_change()

    async def set_up_daily(self) -> None:
        await _within(_FIRST_POST_WITHIN, self.env.bot.is_ready)
        await self.people[PEOPLE[0]].slash(self.daily, "alibi setup", channel=self.daily)
        posted = self.backend.messages[self.daily.id]

        def is_done() -> bool:
            is_posted = any(not message.is_ephemeral for message in posted.values())
            return is_posted and any(message.is_ephemeral for message in posted.values())

        if not await _within(_FIRST_POST_WITHIN, is_done):
            raise AlibiError("The bot did not post today's case.")
        self.dismissed |= {message.id for message in posted.values() if message.is_ephemeral}


def actor_in(place: ChannelHandle, person: MemberActor) -> MemberActor | UserHandle:
    return person if place.guild else person.user


@asynccontextmanager
async def open_demo_world(settings: Settings, start: datetime) -> AsyncIterator[DemoWorld]:
    env = Simulator(create_bot(settings, drafts=True), start)
    env.waits_for_bot = False
    world = DemoWorld(env)
    async with env.running():
        clock = asyncio.create_task(world.keep_time())
        try:
            await world.set_up_daily()
            yield world
        finally:
            clock.cancel()


async def _within(seconds: float, condition: Callable[[], bool]) -> bool:
    give_up = time.monotonic() + seconds
    while not condition():
        if time.monotonic() > give_up:
            return False
        await asyncio.sleep(0.005)
    return True
