"""What one chat message costs the bot, as the number of running nights grows.

    python -m benchmarks.table_talk [--messages 5000] [--nights 20]

The baseline is discord.py reading the same message with Alibi's listener taken out.
"""

import argparse
import asyncio
import tempfile
import time
from pathlib import Path

from bot.app import create_bot
from bot.permissions import NEEDED
from tests.harness import open_world


async def cost(world, channel, author, messages):
    """Microseconds of CPU, from the gateway's parsed JSON to the end of every listener."""
    user = {"id": author.id, "username": author.name, "discriminator": "0", "avatar": None}
    payload = {"id": 1, "type": 0, "channel_id": channel.id, "guild_id": channel.server.id}
    payload |= {"author": user, "content": "", "edited_timestamp": None}
    payload |= {"attachments": [], "embeds": [], "mentions": [], "mention_roles": []}
    began = time.process_time()
    for _ in range(messages):
        world.bot._connection.parse_message_create(payload)
        await asyncio.sleep(0)
    return (time.process_time() - began) / messages * 1e6


async def measure(messages, nights, db):
    async with open_world(create_bot, NEEDED, db=db) as world:
        server = world.add_server()
        await world.restart()

        async def report(label):
            spent = await cost(world, server.channel, server.admin, messages)
            print(f"{label}: {spent:.0f} µs a message")

        await report("No night")
        for host in server.add_members(nights):
            await host.press(await host.slash("night start"), "Begin")
        await report(f"{nights} nights in the channel")
        await world.run(world.bot.remove_cog("PresenceListeners"))
        await report("Baseline, without the listener")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--messages", type=int, default=5000)
    parser.add_argument("--nights", type=int, default=20)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        asyncio.run(measure(options.messages, options.nights, Path(folder) / "alibi.db"))


if __name__ == "__main__":
    main()
