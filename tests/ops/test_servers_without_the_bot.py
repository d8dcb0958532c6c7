"""Servers that have only the commands, or removed the bot unheard."""

from types import SimpleNamespace

import pytest

from tests.daily.moves import query
from tests.standin.server import until


@pytest.mark.parametrize("command", ["alibi setup", "alibi status", "night start", "card"])
async def test_commands_without_the_bot_say_how_to_add_it(world, command):
    server = world.add_server(with_bot=False)
    server.install_commands_alone()
    options = {"channel": server.channel} if command == "alibi setup" else {}
    answer = await server.admin.slash(command, **options)
    assert answer.private and "add the bot" in answer and "scope=bot" in answer
    assert "Locked 0/12" in await server.admin.slash("board")


async def test_a_removal_during_a_lost_session_is_noticed_at_the_next_login(standin, bot):
    def departures():
        return query(SimpleNamespace(settings=bot), "SELECT guild_id FROM servers WHERE left_at")

    await bot.serve()
    await until(lambda: "Ready in" in bot.log)
    gone, _ = standin.world.guilds.popitem()
    standin.gateway.drop_connections(resumable=False)
    assert await until(departures, 20) == [(gone,)]
