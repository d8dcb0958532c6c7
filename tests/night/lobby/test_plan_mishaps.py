"""A planned night outlives what can go wrong in the days before it."""

import re

import pytest

from tests.daily.moves import query
from tests.night.lobby.planning import move, planned, posts, stamp
from tests.night.party import Party


@pytest.mark.parametrize("permission", ["send_messages", "view_channel"])
async def test_notices_that_the_channel_refuses_come_by_dm(world, server, permission):
    party = await planned(server)
    await server.channel.deny_bot(permission)
    for time, sign in (("19:45", "⏰"), ("20:00", "🔔"), ("20:50", "⏳")):
        await world.jump_to(f"2026-01-09 {time}")
        assert sign in party.host.dm.last and "could not post" in party.host.dm.last
    assert [player.dm.text.count("🔔") for player in party.players] == [1, 1]
    assert party.host.dm.find("🔔").labels == ["Wait", "Lobby"]
    await party.host.press(party.host.dm.last, "Keep it open")
    await world.jump(minutes=20)
    await server.channel.deny_bot()
    assert (await party.begin()).round == 1


@pytest.mark.parametrize("code", [50001, 50013])
async def test_a_refused_edit_does_not_close_a_planned_lobby(world, server, code):
    party = await planned(server)
    world.env.inject_error("PATCH", "/channels/*/messages/*", status=403, code=code)
    await server.admin.press(party.lobby, "Join")
    await world.jump_to("2026-01-09 20:00")
    (call,) = posts(server, "🔔")
    assert server.admin.id in call.pings and server.admin.name in party.lobby


@pytest.mark.parametrize(("players", "has_room"), [(2, True), (4, False), (5, False), (7, True)])
async def test_begin_asks_before_it_leaves_someone_out(world, server, players, has_room):
    party = await planned(server, players)
    host, busy = party.host, party.players[-1]
    await world.jump_to("2026-01-09 20:00")
    elsewhere = await Party(server, [busy]).gather()
    asked = await host.press(party.lobby, "Begin")
    assert f"left out: **{busy.name}**" in asked and not server.channel.threads
    await host.press(asked, "Begin without them")
    assert ("Take a seat" in server.channel.find("began without you").content) == has_room
    await busy.press(elsewhere.lobby, "Leave")
    seats = await busy.press(party.lobby, "Take a seat")
    assert ("The Detective team" in seats.labels) == has_room


async def test_someone_left_out_of_a_locked_night_of_two_tables_can_follow(server):
    party = await planned(server, 12, when="in 10 minutes")
    host, busy = party.host, party.players[-1]
    await host.press(await host.press(await host.press(party.lobby, "Settings"), "Door"), "Lock")
    elsewhere = await Party(server, [busy]).gather()
    await host.press(await host.press(party.lobby, "Begin"), "2 tables")
    assert "Take a seat" in server.channel.find("began without you").content
    await busy.press(elsewhere.lobby, "Leave")
    seats = await busy.press(party.lobby, "Take a seat")
    assert "You now play" in await busy.press(seats, "The Detective team")


async def test_the_last_player_is_asked_before_leaving_cancels_the_night(server):
    party, watcher = await planned(server, 1), server.admin
    await watcher.press(await watcher.press(party.lobby, "Watch"), "Watch anyway")
    asked = await party.host.press(party.lobby, "Leave")
    assert stamp("2026-01-09 20:00") in asked and "Join" in party.lobby.labels
    await party.host.press(asked, "Yes")
    assert "last player left" in party.lobby
    assert server.channel.find("is cancelled").pings == {watcher.id}


async def test_any_player_can_begin_ten_minutes_after_the_call(world, server):
    party = await planned(server, 3, pace="untimed")
    absent, guest, _ = party.players
    await world.jump_to("2026-01-09 20:30")  # The call is late, and the ten minutes count from it.
    (call,) = posts(server, "🔔")
    await world.jump(minutes=9)
    assert "Only the host" in await guest.press(call, "Begin")
    await world.jump(minutes=1)
    assert "Only the host" in await server.add_member("Passer-by").press(call, "Begin")
    assert "you become the host" in await guest.press(call, "Begin")
    await world.jump(minutes=50)
    (warning,) = posts(server, "lobby closes")
    assert warning.pings == {player.id for player in party.players}
    await guest.press(await guest.press(warning, "Begin"), "Begin now")
    (party.thread,) = server.channel.threads
    await guest.choose(await party.controls(guest), absent.name)
    assert absent.id not in party.thread.member_ids


async def test_any_press_by_the_host_keeps_the_night_theirs_for_ten_minutes(world, server):
    party = await planned(server, when="in 10 minutes")
    guest = party.players[1]
    await world.jump(minutes=10)
    (call,) = posts(server, "It is time")
    for message, button in ((call, "Wait"), (party.lobby, "Settings")):
        await party.host.press(message, button)
        await world.jump(minutes=9)
        assert "Only the host" in await guest.press(call, "Begin")
    await world.jump(minutes=1)
    assert "Case" in await guest.press(party.lobby, "Settings")


async def test_a_guest_who_has_left_the_server_does_not_watch_or_see_the_case(world, server):
    party = await planned(server, when="in 10 minutes")
    gone = party.players.pop()
    await server.remove_member(gone)
    asked = await party.host.press(party.lobby, "Begin")
    assert f"left out: **{gone.name}**" in asked
    await party.host.press(asked, "Begin without them")
    (party.thread,) = server.channel.threads
    assert "0 watchers" in await party.controls()
    await party.skip_to("Revelation")
    assert query(world, "SELECT user_id FROM seen_cases") == [(party.host.id,)]


async def test_one_stuck_greeting_holds_up_no_notice(world, server):
    party = await planned(server, when="in 40 minutes")
    world.env.inject_error("POST", "/users/@me/channels", status=503, times=1000)
    await server.admin.press(party.lobby, "Join")
    await world.jump(minutes=25)
    await world.jump(minutes=15)
    assert not server.admin.dm.messages
    assert (len(posts(server, "⏰")), len(posts(server, "🔔"))) == (1, 1)


async def test_no_notice_keeps_a_time_that_no_longer_holds(world, server):
    def times_shown():
        return {at for m in server.channel.messages for at in re.findall(r"<t:(\d+)", m.text)}

    party = await planned(server, role=server.add_role("Sleuths", mentionable=True))
    invitation = server.channel.find("is hosting")
    await world.jump_to("2026-01-09 19:50")
    for day in (10, 11):
        await move(party, f"{day} January 8pm")
        assert stamp(f"2026-01-{day} 20:00") in invitation and len(times_shown()) == 1
    await party.host.press(await party.host.slash("night end"), "Yes")
    assert ["is cancelled" in message for message in posts(server, "<t:")] == [True]
    assert "It has closed" in invitation
