"""Helpers for tests of nights with a date."""

from tests.harness.world import eastern
from tests.night.party import Party


def stamp(new_york_time):
    return f"<t:{int(eastern(new_york_time).timestamp())}:F>"


def posts(server, words):
    return [message for message in server.channel.messages if words in message]


async def planned(server, players=2, when="Friday 8pm", **options):
    await server.admin.slash("alibi timezone", zone=" new york ")
    return await Party(server, players).gather(when=when, **options)


async def move(party, typed):
    settings = await party.host.press(await party.host.slash("night status"), "Settings")
    return await party.host.submit(await party.host.press(settings, "time"), typed)
