"""A night counts the people who are there, and tells them what is done to them."""

import pytest

from bot.engine.night import commands as c
from bot.engine.night.state import Phase
from bot.engine.night.views.results import closing_of, results_of
from bot.engine.night.views.table import final_report
from tests.night.engine_table import EngineTable
from tests.night.party import Party


@pytest.mark.parametrize("how", ["leaves the server", "loses the channel"])
async def test_four_less_one_are_dealt_an_inquest(server, how):
    party = await Party(server, 4).gather()
    gone = party.players[-1]
    if how == "leaves the server":
        await server.remove_member(gone)
    else:
        await server.channel.deny(gone, "view_channel")
    asked = await party.host.press(party.lobby, "Begin")
    assert f"left out: **{gone.name}**" in asked and not server.channel.threads
    await party.host.press(asked, "Begin without them")
    (thread,) = server.channel.threads
    assert len(thread.member_ids) == 3 and "Open round 1" in thread.last.labels


async def test_nobody_is_left_out_because_discord_does_not_answer(world, server):
    party = await Party(server, 2).gather()
    world.env.inject_error("GET", "/guilds/*/members/*", status=503, times=100)
    assert len((await party.begin()).thread.member_ids) == 2


async def test_a_lobby_hears_what_a_moderator_does_to_it(server):
    party, admin = await Party(server, 3).gather(when="in 2 hours"), server.admin
    host, heir, guest = party.players
    settings = await admin.press(party.lobby, "Settings")
    await admin.choose(settings, "Untimed")
    assert server.channel.find("changed the pace").pings == {host.id}
    await admin.submit(await admin.press(settings, "time"), "in 3 hours")
    assert server.channel.find("has moved").pings == {host.id, heir.id, guest.id}
    await admin.choose(await admin.press(party.lobby, "Settings"), host.name)
    assert "You were removed" in host.dm.last
    assert server.channel.find("now the host").pings == {heir.id}
    await admin.press(await admin.slash("night end"), "Yes")
    assert server.channel.find("is cancelled").pings == {heir.id, guest.id}


async def test_someone_with_closed_dms_is_let_back_in_the_channel(server):
    party = Party(server, 2)
    host, guest = party.players
    guest.close_dms()
    settings = await host.press((await party.gather()).lobby, "Settings")
    await host.choose(settings, guest.name)
    await host.choose(await host.press(settings, "Door"), guest.name)
    assert server.channel.find("may come back").pings == {guest.id}


async def test_players_hear_that_their_game_was_ended_for_them(server):
    party = await Party(server, 2).begin()
    await server.admin.press(await server.admin.slash("night end"), "Yes")
    assert party.thread.find("called off").pings == {player.id for player in party.players}


async def test_next_week_avoids_the_case_just_played_whoever_presses_days_later(world, server):
    party = Party(server, 1)
    party.lobby = await party.host.slash("night start", when="in 5 minutes")
    title = party.lobby.embeds[0].title
    await (await party.begin()).skip_to("Revelation")
    await party.host.press(await party.host.slash("night end"), "Yes")  # which leaves no result
    await world.jump(days=2)
    assert (await server.admin.press(party.lobby, "next week")).embeds[0].title != title


@pytest.mark.parametrize(
    ("goes", "wins"), [(c.Leave(2), True), (c.Replace(1, False, 2), False)], ids=["left", "removed"]
)
def test_the_thread_the_card_and_the_record_agree_on_a_voter_who_has_gone(goes, wins):
    table = EngineTable(5).begin().vote({1: "cat", 2: "cat", 4: "ann", 5: "ann"})
    table.do(goes)
    game = table.move_on_to(Phase.SOLVED).game
    verdict = final_report(game).verdict
    assert dict(verdict.tally) == {"cat": 2, "ann": 2}
    assert (2 in verdict.winners, 2 in closing_of(game).players) == (wins, wins)
    assert {result.player for result in results_of(game) if result.caught} == set(verdict.winners)
