"""A lobby or a status that was deleted is put back on the next command."""

import pytest

from tests.night.party import Party


@pytest.mark.parametrize("command", ["night status", "night start"])
async def test_a_lobby_comes_back(server, command):
    party = await Party(server, 4).gather()
    await server.channel.delete(party.lobby)
    await party.host.slash(command)
    (party.lobby,) = server.channel.messages
    assert "Round 1" in (await party.begin()).heading


@pytest.mark.parametrize("command", ["night status", "card", "clues"])
async def test_a_status_comes_back_once(server, command):
    party = await Party(server, 4).begin()
    before = party.thread.text
    await party.thread.delete(party.status)
    for _ in range(2):
        await party.host.slash(command, where=party.host.dm)
        assert party.thread.text == before


async def test_the_way_in_to_a_running_night_comes_back_for_an_outsider(server):
    party = await Party(server, 1).begin()
    await server.channel.delete(party.lobby)
    await server.add_member("Late").slash("night status")
    assert "Watch" in server.channel.last.labels


async def test_a_deleted_lobby_or_status_is_posted_again(server):
    party = await Party(server, 5).gather()
    await server.channel.delete(party.lobby)
    await party.players.pop().slash("night leave")
    party.lobby = server.channel.find("With 4 players")
    await party.begin()
    await party.thread.delete(party.status)
    await party["ann"].press(party.dm(party["ann"], "Round 1"), "Ready")
    assert party.heading == "Round 1 of 5 · Reading"
