"""Opening a lobby, joining it, and beginning."""

import discord
import pytest

from bot.engine.night import commands as c
from bot.engine.night import events as e
from bot.engine.night.state import TEAM
from bot.render.night.refusals import SENTENCES
from tests.night.engine_table import EngineTable, of_kind, person
from tests.night.party import Party, at_the_floor


def test_twelve_are_seated_by_wish_and_lot_at_one_table():
    table = EngineTable(1)
    table.do(*(c.Wish(person(number), TEAM) for number in range(2, 10)), c.Wish(person(10), "bob"))
    assert "already picked" in SENTENCES[table.refusal(c.Wish(person(11), "bob"))]
    table.do(c.Join(person(11)), c.Join(person(12)))
    game = table.begin().game
    assert game.holders(TEAM) == (2, 3, 4, 5, 6, 7, 8) and game.holder("bob") == 10
    assert {game.seating[player] for player in (1, 9, 11, 12)} == {"ann", "cat", "dev", "eve"}
    assert of_kind(e.Begun, table.events) == [e.Begun(moved=((9, e.WhyUnmet.TEAM_FULL),))]


async def test_start_posts_a_lobby_with_the_host_seated_and_tries_their_dms(server):
    host = server.add_member("Hal")
    lobby = await host.slash("night start", case=" the SAMPLE ")
    assert not lobby.private
    assert "The Sample Affair" in lobby and "**Hal** · host" in lobby
    assert {"Join", "Begin"} <= set(lobby.labels)
    assert "You have a seat" in host.dm.last
    assert not server.channel.threads


async def test_begin_opens_a_private_thread_for_players_and_watchers_only(server):
    party = await Party(server, 2).gather()
    watcher, _ = server.add_member("Wat"), server.add_member("Passer-by")
    warning = await watcher.press(party.lobby, "Watch")
    assert warning.private and "played only once" in warning
    await watcher.press(warning, "Watch anyway")
    assert "Only the host" in await party.players[1].press(party.lobby, "Begin")
    stale = party.lobby.snapshot()
    await party.begin()

    (made,) = (r.json for r in server.world.env.http_requests if r.path.endswith("/threads"))
    assert made["type"] == discord.ChannelType.private_thread.value
    assert party.thread.member_ids == {person.id for person in (*party.players, watcher)}
    assert not server.world.discord.refusals
    assert f"<#{party.thread.id}>" in party.lobby
    assert "already begun" in await party.host.press(stale, "Begin")
    assert len(server.channel.threads) == 1
    assert not watcher.dm.messages
    assert "you have no seat" in await party.card(watcher)


@pytest.mark.parametrize(
    ("players", "wish", "why"),
    [
        (3, "Ann McAnnson", "the bot plays every suspect"),
        (4, "Eve McEveson", "the bot plays the suspect you picked"),
        (5, "The Detective team", "only at six players or more"),
    ],
)
async def test_a_wish_that_the_head_count_rules_out_is_explained(server, players, wish, why):
    party = Party(server, players)
    party.lobby = await party.host.slash("night start", case="sample")
    for player in party.players[1:]:
        await player.press(party.lobby, "Join")
    await party.host.choose(party.lobby, wish)
    assert len(party.lobby.options) == 7
    await party.begin()
    assert why in party.thread.find("was moved")


async def test_one_too_many_for_the_detective_team_is_told_why(server):
    party = Party(server, 8)
    party.lobby = await party.host.slash("night start", case="sample")
    for player in party.players[4:]:
        await player.choose(party.lobby, "The Detective team")
    for player in party.players[1:4]:
        await player.press(party.lobby, "Join")
    await party.begin()
    assert "others asked for the Detective first" in party.thread.text
    assert [p for p in party.players if "Your briefing" in p.dm.text] == party.players[4:7]


async def test_the_host_role_passes_on_and_the_last_to_leave_closes_the_lobby(server):
    party = await Party(server, 2).gather()
    first, second = party.players
    await first.press(party.lobby, "Leave")
    assert "**Player2** presses **Begin**" in party.lobby and "Player1" not in party.lobby
    await second.slash("night leave")
    assert "last player left" in party.lobby and not party.lobby.labels


async def test_an_abandoned_lobby_closes_itself_and_frees_its_players(world, server):
    party = await Party(server, 2).gather()
    assert "already have a seat" in await party.host.slash("night start", case="sample")
    stale = party.lobby.snapshot()
    await world.jump(minutes=50)
    await world.jump(minutes=11)
    assert "closed itself" in party.lobby
    assert "is over" in await server.admin.press(stale, "Join")
    assert "Join" in (await party.host.slash("night start", case="sample")).labels


async def test_a_player_sits_at_one_table_per_server_while_tables_run_side_by_side(server):
    first = await Party(server, 1).begin()
    second = await Party(server, [server.add_member("Other")]).gather()
    assert "one table at a time" in await first.host.press(second.lobby, "Join")
    await second.begin()
    await second.open_floor()
    assert "Opening" in first.heading and "floor is open" in second.heading


async def test_those_in_the_thread_at_the_revelation_have_seen_the_case(server):
    party = await Party(server, 3).begin()
    _, stays, goes = party.players
    for leaver in (stays, goes, goes):
        await leaver.slash("night leave")
    assert party.thread.member_ids == {party.host.id, stays.id}
    await party.skip_to("Revelation")
    await party.host.press(await party.host.slash("night end"), "Yes")

    lobby = await server.admin.slash("night start", case="sample")
    assert "seen this case" not in await goes.press(lobby, "Join")
    assert "seen this case" in await stays.press(lobby, "Join")
    assert "**Player2** has seen this case" in lobby
    assert "The Sample Affair (you have seen it)" in await stays.suggestions("night start", "case")


async def test_a_lobby_warns_of_someone_who_sees_the_case_while_waiting_in_it(server):
    watched, waiting = await Party(server, 1).begin(), await Party(server, [server.admin]).gather()
    await watched.unlock()
    await server.admin.press(await server.admin.press(watched.lobby, "Watch"), "Watch anyway")
    assert "seen this case" not in waiting.lobby
    await watched.move_on_to("Revelation")
    assert "has seen this case" in waiting.lobby


async def test_a_seated_moderator_is_asked_which_night_to_end(server):
    own = await Party(server, [server.admin]).begin()
    other = await Party(server, 1).gather()
    check = await server.admin.press(await server.admin.slash("night end"), "Player1's table")
    assert "The Sample Affair" in await server.admin.press(check, "Yes")
    assert "called off" in other.lobby and "called off" not in own.lobby


async def test_the_default_case_is_one_that_the_host_has_not_played(server):
    party = Party(server, 1)
    party.lobby = await party.host.slash("night start")
    played = party.lobby.embeds[0].title
    await party.begin()
    await party.skip_to("Revelation")
    await party.host.press(await party.host.slash("night end"), "Yes")
    assert (await party.host.slash("night start")).embeds[0].title != played


async def test_the_host_changes_case_pace_and_company_in_the_lobby(server):
    host, guest = server.add_members(2)
    lobby = await host.slash("night start")
    assert "Only the host" in await guest.press(lobby, "Settings")
    settings = await host.press(lobby, "Settings")
    await host.choose(settings, "The Sample Affair")
    await host.choose(settings, "Play-by-post")
    assert "The Sample Affair" in lobby and "a day a round" in lobby
    await guest.press(lobby, "Join")
    await host.choose(await host.press(lobby, "Settings"), "Player2")
    assert "Player2" not in lobby


async def test_start_says_what_is_wrong_with_the_place_or_the_case(server):
    host = server.add_member("Hal")
    assert "text channel" in await host.slash("night start", where=host.dm)
    unknown = await host.slash("night start", case="@everyone")
    assert unknown.private and "The Sample Affair" in unknown and not unknown.pings
    await server.channel.deny_bot("create_private_threads", "send_messages_in_threads")
    for place in (server.add_channel("news", "news"), server.add_channel("vc", "voice")):
        assert "text channel" in await host.slash("night start", where=place)
    refused = await host.slash("night start")
    assert "Create Private Threads" in refused and "Send Messages in Threads" in refused
    assert "not at a game night" in await host.slash("card")


async def test_someone_outside_the_thread_learns_nothing_of_the_case(server):
    party = await at_the_floor(server, 4)
    outsider = server.add_member("Outsider")
    answers = [await outsider.slash(command) for command in ("clues", "card", "night status")]
    answers.append(await outsider.press(party.lobby, "Take a seat"))
    for shown in (*answers, party.lobby):
        assert not any(words in shown for words in ("Gist", "Eve", "Opening 1"))
