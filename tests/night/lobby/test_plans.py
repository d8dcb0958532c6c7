"""A night with a date."""

from datetime import timedelta

import pytest

from tests.night.lobby.planning import move, planned, posts, stamp
from tests.night.party import Party, at_the_vote


async def test_a_time_of_day_needs_a_zone_which_the_server_sets_once(server):
    host = server.add_member("Hal")
    assert "/alibi timezone" in await host.slash("night start", when="Friday 8pm")
    assert stamp("2026-01-05 11:00") in await host.slash("night start", when="in 2 hours")
    assert stamp("2026-01-09 15:00") in await host.slash("night start", when="Fri 8pm London time")
    assert "No time zone" in await server.admin.slash("alibi timezone", zone="Atlantis")
    assert "No time zone" in await server.admin.slash("alibi timezone", zone="west")
    assert "different clocks" in await server.admin.slash("alibi timezone", zone="MST")
    found = await server.admin.suggestions("alibi timezone", "zone", "são paulo")
    assert found == {"America/Sao_Paulo (now 11:00 am)": "America/Sao_Paulo"}
    assert "3:00 pm" in await server.admin.slash("alibi timezone", zone="PARIS")
    await server.world.restart()
    assert stamp("2026-01-05 14:30") in await host.slash("night start", when="20:30")
    assert "has passed" in await host.slash("night start", when="yesterday 8pm")
    assert "already planned" in await host.slash("night start", when="8.30pm")
    for when in ("in 1 day", "in 2 days"):
        assert "Join" in (await host.slash("night start", when=when)).labels
    assert "5 nights planned" in await host.slash("night start", when="in 3 days")


async def test_a_doubtful_time_is_asked_about_and_nothing_typed_is_lost(server):
    await server.admin.slash("alibi timezone", zone="ET")
    host, role = server.add_member("Hal"), server.add_role("Sleuths", mentionable=True)
    assert len(await host.suggestions("night start", "when", "friday at 8")) == 2
    options = {"case": "The Sample Affair", "pace": "untimed", "role": role}
    question = await host.slash("night start", when="friday at 8", **options)
    assert question.private and not server.channel.messages
    lobby = await host.press(question, "Fri 9 Jan, 8:00 pm EST")
    assert not lobby.private and stamp("2026-01-09 20:00") in lobby
    assert "The Sample Affair" in lobby and "Untimed" in lobby
    assert server.channel.last.pings == {role.id}


async def test_a_night_keeps_its_day_and_the_zone_that_was_typed(server):
    await server.world.jump(weeks=8)  # to the Monday before New York's clocks go forward
    party = await Party(server, 2).gather(when="Saturday 8pm ET")
    assert stamp("2026-03-07 21:00") in await move(party, "9pm")
    await server.admin.slash("alibi timezone", zone="London")
    assert "“west” does not" in await move(party, "10pm west")
    question = await move(party, "10pm")
    assert stamp("2026-03-07 22:00") in await party.host.press(question, "10:00 pm EST")
    settings = await party.host.press(party.lobby, "Settings")
    await party.host.press(await party.host.press(settings, "Cancel"), "Yes")
    assert stamp("2026-03-14 22:00") in await party.host.press(party.lobby, "Same time next week")


async def test_a_role_is_pinged_only_if_the_host_and_the_bot_may(server):
    role, staff = server.add_role("Staff only"), server.add_member("Sam", mention_everyone=True)
    host = server.add_member("Hal")
    await server.channel.deny(host, "mention_everyone")
    await staff.slash("night start", when="in 1 hour", role=role)
    assert "The bot may not ping" in server.channel.seen_by(staff)[-1]
    await server.channel.allow_bot("mention_everyone")
    await host.slash("night start", role=role)
    assert "You may not ping" in server.channel.seen_by(host)[-1]
    assert not any(message.pings for message in server.channel.messages)
    await staff.slash("night start", when="in 2 hours", role=role)
    assert server.channel.last.pings == {role.id}


async def test_the_reminder_and_the_call_come_once_whatever_the_clock_does(world, server):
    party = await planned(server)
    await world.jump_to("2026-01-09 19:44")
    assert not posts(server, "⏰")
    for minutes, sign in ((1, "⏰"), (15, "🔔")):
        world.discord.replies_to_lose = 1
        await world.advance(minutes=minutes)
        await world.restart()
        world.set_host_clock(hours=-2)
        await world.restart()
        world.set_host_clock()
        await world.restart()
        (sent,) = posts(server, sign)
        assert sent.pings == {player.id for player in party.players}
    await party.host.press(sent, "Begin")
    assert "It has begun" in sent and sent.labels == ["Lobby"]
    assert len(posts(server, "⏰")) == 1 and len(server.channel.threads) == 1


async def test_after_long_downtime_there_is_one_call_and_then_a_warning(world, server):
    party = await planned(server)
    await world.restart(downtime=timedelta(days=5))
    assert (len(posts(server, "⏰")), len(posts(server, "🔔"))) == (0, 1)
    await world.jump(hours=3)
    assert "lobby closes" in server.channel.last and "Join" in party.lobby.labels
    await world.jump(minutes=10)
    assert "closed itself" in party.lobby


async def test_a_quiet_lobby_warns_its_host_and_can_be_kept_open(world, server):
    party = await Party(server, 2).gather()
    await world.advance(minutes=50)
    warning = server.channel.last
    assert "lobby closes" in warning and warning.pings == {party.host.id}
    assert "no seat" in await server.admin.press(warning, "Keep it open")
    await party.players[1].press(warning, "Keep it open")
    assert not warning.labels
    await world.advance(minutes=59)
    assert len(posts(server, "lobby closes")) == 1 and "Join" in party.lobby.labels
    await world.advance(minutes=1)
    assert "closed itself" in party.lobby and not posts(server, "lobby closes")


async def test_an_rsvp_keeps_nobody_from_playing_and_the_night_begins_without_them(server):
    party = await planned(server, 3)
    host, busy, free = party.players
    elsewhere = await Party(server, [busy]).begin()
    own = await host.slash("night start", case="sample")
    assert "one table at a time" in await host.press(party.lobby, "Begin")
    await host.press(own, "Leave")
    asked = await host.press(party.lobby, "Begin")
    assert "Begin it now?" in asked and "left out: **Player2**" in asked
    await host.press(asked, "Begin without them")
    assert server.channel.threads[-1].member_ids == {host.id, free.id}
    assert server.channel.find("began without you").pings == {busy.id}
    assert elsewhere.round == 1
    assert "one table at a time" in await free.slash("night start")


async def test_the_host_moves_it_cancels_it_and_sets_up_next_week_s(world, server):
    party = await planned(server)
    host, guest = party.players
    await world.jump_to("2026-01-09 19:50")
    assert "has passed" in await move(party, "yesterday 8pm")
    await host.press(await move(party, "Saturday at 7"), "7:00 pm")
    saturday = stamp("2026-01-10 19:00")
    assert saturday in party.lobby and saturday in guest.dm.last
    assert server.channel.find("has moved").pings == {guest.id}
    await world.jump_to("2026-01-10 18:50")
    assert (len(posts(server, "⏰")), len(posts(server, "🔔"))) == (1, 0)
    assert "⏰" in server.channel.last

    confirm = await host.press(await host.press(party.lobby, "Settings"), "Cancel")
    await host.press(confirm, "Yes")
    assert server.channel.find("is cancelled").pings == {guest.id}
    assert "Only the host" in await guest.press(party.lobby, "next week")
    await world.jump(days=2)  # by when the night is erased
    assert not posts(server, "🔔")
    assert stamp("2026-01-17 19:00") in await host.press(party.lobby, "next week")
    assert "already planned" in await host.press(party.lobby, "next week")


@pytest.mark.parametrize("name", ["art", "general"])
async def test_the_lobby_opens_in_the_channel_where_it_was_asked_for(server, name):
    channels = {"general": server.channel, "art": server.add_channel("art")}
    await server.admin.slash("night start", where=channels[name])
    assert "Join" in channels[name].last.labels


async def test_two_planned_nights_are_told_apart_by_their_dates(server):
    host, early, late = server.admin, stamp("2026-01-06 09:00"), stamp("2026-01-07 09:00")
    kept = await host.slash("night start", when="in 1 day")
    cancelled = await host.slash("night start", when="in 2 days")
    for command in ("status", "leave", "end"):
        which = await host.slash(f"night {command}")
        assert f"1. {early}" in which and f"2. {late}" in which
    confirm = await host.press(which, "2. ")
    assert late in confirm
    assert late in await host.press(confirm, "Yes")
    assert "called off" in cancelled and "Join" in kept.labels


async def test_a_time_set_later_is_held_to_the_limits_on_planning(server):
    host = server.admin

    async def set_time(lobby, typed):
        return await host.submit(
            await host.press(await host.press(lobby, "Settings"), "time"), typed
        )

    lobbies = [await host.slash("night start", when=f"in {days} days") for days in range(1, 6)]
    assert "already planned" in await set_time(lobbies[0], "in 2 days")
    assert stamp("2026-01-06 09:00") in lobbies[0]
    assert "is now on" in await set_time(lobbies[0], "in 6 days")
    undated = await host.slash("night start")
    assert "5 nights planned" in await set_time(undated, "in 7 days")
    assert "<t:" not in undated


async def test_a_night_with_no_date_is_repeated_at_the_time_that_it_opened(world, server):
    await world.jump(seconds=30)
    party = await at_the_vote(server, 1)
    await party.vote(team="cat")
    await party.close_vote()
    lobby = await party.host.press(server.channel.find("This spoils nothing"), "next week")
    assert stamp("2026-01-12 09:00") in lobby and "The Sample Affair" not in lobby
