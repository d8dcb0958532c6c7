"""F12: installs without the bot, unheard removals, hurried DMs and who may do what in a thread."""

# ruff: noqa: F401, F811 - the night's `world` fixture is imported

from types import SimpleNamespace

import pytest

from tests.night.conftest import extra_cases, world
from tests.night.party import Party
from tests.ops.conftest import bot, standin
from tests.play.moves import query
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


@pytest.mark.parametrize("status", [400, 403])
async def test_being_told_to_slow_down_does_not_end_a_players_dms(world, server, status):
    party = await Party(server, 1).gather()
    dms = f"/channels/{party.host.dm.id}/messages"
    world.env.inject_error("POST", dms, status=status, code=40003)
    await party.begin()
    assert "Private briefing" in party.host.dm.text and not party.times_said("cannot DM you")


async def test_players_who_may_not_talk_in_threads_are_warned(server):
    host, guest, free = server.add_members(3)
    for person in (host, guest):
        await server.channel.deny(person, "send_messages_in_threads")
    await host.slash("night start")
    for person in (guest, free):
        await person.press(server.channel.last, "Join")
    warned = [
        any("Send Messages in Threads" in message for message in server.channel.seen_by(person))
        for person in (host, guest, free)
    ]
    assert warned == [True, True, False]


async def test_a_night_needs_no_permission_beyond_its_invite_link(world, server):
    party, late = await Party(server, 4).begin(), server.add_member("Late")
    await late.press(await late.press(party.lobby, "Watch"), "Watch anyway")
    assert late.id in party.thread.member_ids
    assert world.discord.refusals == []
    assert party.times_said("Don't @mention anyone") == 1
