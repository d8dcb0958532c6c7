"""How a simulated person copes with a bot that comes and goes."""

import asyncio
from collections import Counter

from bot.render.night.refusals import SENTENCES
from bot.render.refusals import NOT_SAVED

REFUSALS = frozenset(SENTENCES.values())
_TRIES = 5000


class Patience:
    """Shared by a crowd, so it also holds their tally."""

    def __init__(self, standin, rng, thinking_seconds):
        self.standin, self.rng, self.thinking_seconds = standin, rng, thinking_seconds
        self.tally = Counter()
        self.waits = []

    async def think(self):
        await self.standin.clock.sleep(self.rng.uniform(0.5, 1.5) * self.thinking_seconds)
        await self.standin.gateway.online.wait()

    async def once(self, act):
        """The interaction, or None if the person cannot tell that it took effect."""
        await self.think()
        interaction = await act()
        self.waits.append(interaction.latency if interaction.acknowledged else float("inf"))
        if not interaction.answered:
            self.tally["unanswered"] += 1
        elif NOT_SAVED in interaction.text:
            self.tally["not saved"] += 1
        else:
            self.tally["answered"] += 1
            return interaction
        return None

    async def insist(self, act):
        for _ in range(_TRIES):
            if interaction := await self.once(act):
                return interaction
        raise TimeoutError("The bot never answered.")

    async def wait_for(self, find):
        while not (found := find()):  # noqa: ASYNC110 - people look; nothing tells them
            await asyncio.sleep(0.05)
        return found


def control(message, *routes):
    """The first usable control whose id begins with one of these routes."""
    for route in routes:
        for candidate in message.controls if message else ():
            if f"{candidate['custom_id']}:".startswith(f"{route}:"):
                return candidate
    return None
