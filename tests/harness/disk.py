"""A database that refuses every write."""

from contextlib import asynccontextmanager


async def refuse_writes(world, refuse=True):
    writer = world.bot.core.db._writer
    async with writer.turn:
        writer.sqlite.execute(f"PRAGMA query_only = {refuse}")


@asynccontextmanager
async def read_only_disk(world):
    await world.run(refuse_writes(world))
    with world.expect_error("refused a write"):
        yield
    await world.run(refuse_writes(world, False))
