"""The portal's switches, and a token that stops working."""

import re
from unittest.mock import Mock

import discord
import pytest

from bot.ops.checks import install_settings
from tests.standin import payloads
from tests.standin.people import Person
from tests.standin.server import TOKEN, StandIn, until

LAUNCH = {"id": "7", "type": 4, "name": "launch", "description": "Launch an activity", "handler": 2}


async def test_a_401_stops_the_bot_and_the_next_start_sends_only_what_is_owed(bot, standin):
    standin.world.commands = [LAUNCH]
    channel, admin = standin.guilds[0].channel, Person(standin, "Ada", admin=True)
    await bot.serve()
    await until(lambda: "Ready in" in bot.log)
    standin.gateway.token = "reset in the portal"
    await admin.slash(channel, "alibi setup", channel=channel)
    assert await bot.exited(15) == 78
    assert bot.log.splitlines()[-1].startswith("Discord rejected DISCORD_TOKEN")
    assert standin.requests["create_message"] == 1
    standin.gateway.token = TOKEN
    await bot.serve()
    await until(lambda: channel.messages)
    commands = {command["name"]: command for command in standin.world.commands}
    assert commands["launch"]["handler"] == 2 and "board" in commands
    assert standin.requests["put_commands"] == 1


def installing(*scopes, permissions=0):
    link = {"scopes": scopes, "permissions": str(permissions)}
    return {"integration_types_config": {"0": {"oauth2_install_params": link}, "1": {}}}


PORTAL = {
    "no bot scope": (installing("applications.commands"), "FAIL.*add the bot scope"),
    "too few permissions": (installing("bot", permissions=1 << 10), "note.*lacks Send Messages, "),
    "near the cap": ({"approximate_guild_count": 90}, "note.*100 servers"),
    "no server install": ({"integration_types_config": {"1": {}}}, "FAIL.*Tick Guild Install"),
}


@pytest.mark.parametrize(("portal", "finding"), PORTAL.values(), ids=PORTAL)
def test_doctor_checks_the_install_settings(portal, finding):
    data = payloads.application(StandIn().world) | portal
    remarks = install_settings(discord.AppInfo(Mock(), data))
    assert re.search(finding, "\n".join(map(" ".join, remarks)))
