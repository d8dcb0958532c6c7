"""The thread holds its players and watchers, and nobody else."""

from unittest.mock import Mock, patch

import discord

from tests.night.party import Party, at_the_floor

TOLD = "give Alibi's role **Manage Threads**"


def notices(thread):
    stored = thread.world.env.backend.messages[thread.id].values()
    return [each.system_metadata.recipient_id for each in stored if each.system_metadata]


async def test_with_the_invites_permissions_a_mention_lets_nobody_in(server):
    party, friend = await Party(server, 2).begin(), server.add_member("Friend")
    await party.host.say(party.thread, f"{friend.mention} look at this")
    assert notices(party.thread) == [player.id for player in party.players]
    assert TOLD not in server.channel.text

    await server.admin.say(party.thread, f"A moderator can add {friend.mention}")
    assert friend.id in notices(party.thread)
    assert party.thread.member_ids == {player.id for player in party.players}


async def test_without_manage_threads_strangers_are_taken_out_and_admins_told_once(world, server):
    await server.channel.deny_bot("manage_threads")
    party, friend = await Party(server, 1).begin(), server.add_member("Friend")
    link = server.channel.find(TOLD).content.partition("permissions=")[2]
    assert discord.Permissions(int(link.partition(">")[0])).manage_threads

    await party.host.say(party.thread, f"{friend.mention} look at this")
    assert friend.id in notices(party.thread) and party.thread.member_ids == {party.host.id}

    await party.host.press(await party.host.slash("night end"), "Yes")
    await party.host.say(party.thread, f"{friend.mention} the Solution is in here")
    assert party.thread.member_ids == {party.host.id}
    await world.restart()
    await Party(server, [party.host]).begin()
    assert server.channel.text.count(TOLD) == 1


async def test_a_stranger_brought_in_while_the_bot_is_down_is_taken_out(world, server):
    await server.channel.deny_bot("manage_threads")
    party, friend = await Party(server, 1).begin(), server.add_member("Friend")
    await world.stop()
    await party.host.say(party.thread, f"{friend.mention} look at this")
    assert friend.id in party.thread.member_ids
    await world.start()
    assert party.thread.member_ids == {party.host.id}


async def test_a_stranger_who_came_in_unnoticed_gets_nothing_and_is_taken_out(world, server):
    party = await at_the_floor(server, 1)
    path = f"/channels/{party.thread.id}/messages"
    world.env.inject_error("POST", path, status=400, code=200000, times=1)
    await party.host.press(party.status, party.status.labels[0])
    held_back, stranger = party.thread.find("held back"), server.add_member("Stranger")
    attempts = (
        lambda: stranger.slash("clues", where=party.thread, search="ann"),
        lambda: stranger.press(party.status, "Notebook"),
        lambda: stranger.press(held_back, held_back.labels[0]),
    )
    for attempt in attempts:
        party.thread.stored.thread_members[stranger.id] = world.now.isoformat()
        assert "not playing or watching" in await attempt()
        assert stranger.id not in party.thread.member_ids


async def test_a_locked_thread_loses_no_game_and_takes_no_typed_question(server):
    party = await at_the_floor(server, 1)
    await party.thread.archive(locked=True)
    await party.host.press(await party.host.slash("night status"), "Pause")
    await party.host.press(await party.host.slash("night status"), "Resume")
    asked = await party.host.slash("ask", suspect="cat", question="Why was it locked?")
    assert "does not let you" in asked and "Under way" in party.lobby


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
    assert world.discord.refusals == []
    await late.press(await late.press(party.lobby, "Watch"), "Watch anyway")
    assert late.id in party.thread.member_ids
    assert len(world.discord.refusals) == 1, "the one that shows that the thread is shut"


async def test_notices_of_arrivals_move_the_status_down_without_a_sound(world, server):
    party = await Party(server, 2).begin()
    backend, buried = world.env.backend, party.status.id
    for _ in range(8):
        notice = discord.MessageType.recipient_add.value
        backend.create_message(party.thread.id, world.bot.user.id, "added", message_type=notice)
    await world.settle()
    assert party.status.id != buried and "My card" in party.status.labels
    assert discord.MessageFlags._from_value(party.status.stored.flags).suppress_notifications


async def test_a_late_watcher_is_let_in_and_the_thread_shut_again(server):
    party, late = await Party(server, 1).begin(), server.add_member("Late")
    await party.unlock()
    await late.press(await late.press(party.lobby, "Watch"), "Watch anyway")
    assert late.id in party.thread.member_ids
    assert not party.thread.stored.thread_metadata.invitable


async def test_a_night_goes_on_if_the_thread_cannot_be_shut(server):
    party = await Party(server, 1).gather()
    refusal = discord.Forbidden(Mock(status=403), {"code": 50013, "message": "Missing Permissions"})
    with patch.object(server.world.bot.http, "edit_channel", side_effect=refusal):
        await party.begin()
    assert party.thread.stored.thread_metadata.invitable
    assert party.thread.member_ids == {party.host.id}
    assert party.round == 1
